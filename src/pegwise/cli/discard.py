"""`pegwise discard`: settle what to throw to the crib."""

from collections.abc import Sequence
from typing import Annotated, Any

from typer import Argument, Option

from pegwise.cli import output, position, rollout
from pegwise.coach.board import stance
from pegwise.coach.judgement import Judgement, skunks_matter
from pegwise.engine.analysis import Spread, rank_throws, spread
from pegwise.engine.options import ThrowOption
from pegwise.engine.players import master, supports
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_dealt, parse_hand
from pegwise.rules.cards import RANKS, Card, Cards, codes
from pegwise.rules.errors import NotationError, PegwiseError
from pegwise.rules.position import throw_view
from pegwise.rules.variants import GAMES, SIX_CARD, Rules, rules_named

Row = tuple[ThrowOption, Spread]


def command(
    cards: Annotated[
        list[str],
        Argument(help='The cards dealt: 5H 5C JD 4S 9C KD. Bracket your own throw: "(9C KD)".'),
    ],
    dealer: position.DealerFlag = False,
    pone: position.PoneFlag = False,
    score: position.ScoreOption = None,
    scoring: position.ScoringOption = Scoring.WIN.value,
    player: Annotated[
        str | None,
        Option(
            help="Who advises: otto, or master (the default with --score, --scoring, --rollout)."
        ),
    ] = None,
    game: Annotated[str, Option("--rules", help=f"{', '.join(GAMES)}.")] = SIX_CARD.name,
    starters: Annotated[
        bool, Option("--starters", help="Also show what each starter makes of each hand.")
    ] = False,
    trials: rollout.TrialsOption = None,
    seed: rollout.SeedOption = None,
    as_json: output.JsonFlag = False,
) -> None:
    """Rank every throw from a hand."""
    dealer, scores = position.role_and_scores(dealer, pone, score)
    rules, scoring = rules_named(game), Scoring.of(scoring)
    hand, chosen = _read(" ".join(cards), rules)
    for_master = {"--score": scores, "--scoring": scoring is not Scoring.WIN, "--rollout": trials}
    flags = [flag for flag, given in for_master.items() if given]
    if flags and not supports("master", rules):
        raise PegwiseError(f"{flags[0]} is for Master, who plays six-card only.")
    usual = "master" if flags else "otto"
    name = usual if player is None else player.strip().lower()
    options = rank_throws(
        hand, dealer=dealer, scores=scores, player=name, rules=rules, scoring=scoring
    )
    rows = [(option, spread(option.keep, option.throw)) for option in options]
    notes = _notes(hand, name, scores, scoring)
    view = throw_view(hand, dealer=dealer, scores=scores, rules=rules)
    played_out = rollout.play_out(view, options, chosen, scoring, trials, seed)
    if as_json:
        asked = {"hand": codes(hand), "dealer": dealer, "player": name, "notes": notes}
        listed = [
            _as_json(row, starters) | rollout.of_move(played_out, row[0].throw) for row in rows
        ]
        output.print_json(asked | {"options": listed} | rollout.of_all(played_out))
        return
    standing = f"   Score {scores[0]}–{scores[1]}" if scores else ""
    crib = "Your crib" if dealer else "Opponent's crib"
    if rules.partners:
        crib = "Your side's crib" if dealer else "Opponents' crib"
    output.say(f"Hand {output.cards(hand)}   {crib}{standing}   Advice from {name.title()}")
    output.say()
    skunks = name == "master" and skunks_matter(options, master(scoring).stakes(view))
    _print_throws(rows, dealer, chosen, skunks, scoring)
    if name == "master":
        best = Judgement(view, options, options[0], master(scoring).stakes(view))
        output.say()
        for words in filter(None, (best.why, stance(best))):
            output.say(str(words))
    rollout.print_table(played_out, "Throw")
    if starters:
        output.say()
        _print_starters(rows)
    for note in notes:
        output.say(output.dim(note))


def _read(text: str, rules: Rules) -> tuple[Cards, Cards]:
    """The cards dealt, and those that are marked as the throw."""
    if rules.thrown == 1:
        kept, chosen = parse_dealt(text, rules.dealt, {})
        if len(chosen) > 1:
            raise NotationError(f"In {rules.name} each player throws one card, not {len(chosen)}.")
        return kept + chosen, chosen
    read = parse_hand(text, rules.dealt)
    if read.starter:
        raise NotationError(
            f"The {read.starter.name} is marked as the starter, which is turned after the throw. "
            "Give only the cards dealt."
        )
    return read.cards + read.throw, read.throw


def _notes(hand: Cards, name: str, scores: Sequence[int] | None, scoring: Scoring) -> list[str]:
    notes = []
    if not all(card.suit for card in hand):
        some = any(card.suit for card in hand)
        lack = "Some cards have no suit" if some else "No suits were given"
        notes.append(f"{lack}, so flush and nob were not counted.")
    if name == "otto" and scores:
        notes.append("Otto takes no notice of the score; Master does.")
    if name == "otto" and scoring is not Scoring.WIN:
        notes.append("Otto takes no notice of the stakes; Master does.")
    if name == "master" and not scores:
        notes.append("No --score was given, so it was taken as 0-0.")
    return notes


def _as_json(row: Row, starters: bool) -> dict[str, Any]:
    option, hand = row
    fields: dict[str, Any] = {
        "keep": codes(option.keep),
        "throw": codes(option.throw),
        "hand": option.hand,
        "least": hand.least,
        "most": hand.most,
        "crib": option.crib,
        "play": option.play,
        "value": option.value,
        **position.chances_json(option),
    }
    if starters:
        fields["starters"] = [{"card": str(card), "points": n} for card, n in hand.starters]
    return {name: value for name, value in fields.items() if value is not None}


def _print_throws(
    rows: Sequence[Row], dealer: bool, chosen: Cards, skunks: bool, scoring: str
) -> None:
    lines = []
    for option, hand in rows:
        line = {
            "Keep": output.cards(sorted(option.keep)),
            "Throw": output.cards(sorted(option.throw)),
            "Hand": f"{option.hand:.2f}",
            "Least": str(hand.least),
            "Most": str(hand.most),
            "Crib": f"{option.crib if dealer else -option.crib:+.2f}",
        }
        if option.play is not None:
            line["Play"] = f"{option.play:+.2f}"
        line |= position.ranking_columns(option, skunks, scoring)
        if chosen:
            line["Yours"] = "<--" if sorted(option.throw) == sorted(chosen) else ""
        lines.append(line)
    header = list(lines[0])
    align = "".join("<" if title in ("Keep", "Throw", "Yours") else ">" for title in header)
    output.table([list(line.values()) for line in lines], align, header)


def _print_starters(rows: Sequence[Row]) -> None:
    ranks = range(1, len(RANKS) + 1)
    lines = [
        [output.cards(sorted(option.keep)), *(_cell(hand.of_rank(rank)) for rank in ranks)]
        for option, hand in rows
    ]
    header = ["With starter", *(f"{Card(rank).label} " for rank in ranks)]
    output.table(lines, "<" + ">" * len(ranks), header)
    if any(cell.endswith("+") for line in lines for cell in line[1:]):
        output.say(output.dim("+ means more with the right suit, for a flush or his nob."))


def _cell(scores: Sequence[int]) -> str:
    if not scores:
        return "– "
    return f"{min(scores)}{'+' if max(scores) > min(scores) else ' '}"
