"""`pegwise discard`: settle what to throw to the crib."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, cast

from typer import Argument, Option

from pegwise.cli import output, position, rollout
from pegwise.coach.board import stance
from pegwise.coach.judgement import judge_all, options_from, skunks_matter
from pegwise.engine.analysis import (
    Spread,
    crib_to_me,
    dealer_place,
    dealt_view,
    default_adviser,
    read_dealt,
    spread,
)
from pegwise.engine.options import ThrowOption
from pegwise.engine.players import adviser
from pegwise.engine.stakes import Scoring
from pegwise.notation.scores import dashed
from pegwise.rules.cards import RANKS, Card, Cards, codes
from pegwise.rules.variants import GAMES, SIX_CARD, Rules, rules_named
from pegwise.rules.view import View

_TIES = "Master's figures here come from a sample of deals, which cannot tell a tie from the first."


class Row(NamedTuple):
    option: ThrowOption
    hand: Spread
    tie: bool  # sampling cannot tell it from the first


def command(
    cards: Annotated[
        list[str],
        Argument(help='The cards dealt: 5H 5C JD 4S 9C KD. Bracket your own throw: "(9C KD)".'),
    ],
    dealer: position.DealerFlag = False,
    pone: position.PoneFlag = False,
    dealt_by: Annotated[
        str | None,
        Option(metavar="PLACE", help="With three or four players: left, partner or right."),
    ] = None,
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
    rules, scoring = rules_named(game), Scoring.of(scoring)
    seat, scores = position.dealer_and_scores(rules, dealer, pone, score, dealt_by)
    hand, chosen = read_dealt(" ".join(cards), rules)
    if trials:
        position.require_six_card(rules, "--rollout")
    usual = "master" if trials else default_adviser(scores, scoring)
    name = usual if player is None else player.strip().lower()
    view = dealt_view(hand, seat, scores, rules)
    moves = judge_all(view, scoring) if name == "master" else []
    options = cast(Sequence[ThrowOption], options_from(adviser(name, scoring), view))
    ties = [move.option for move in moves if move.within_noise]
    rows = [Row(each, spread(each.keep, each.throw), each in ties) for each in options]
    notes = _notes(hand, name, scores, scoring, rules)
    played_out = rollout.play_out(view, options, chosen, scoring, trials, seed)
    if as_json:
        asked = {"hand": codes(hand), "dealer": view.owns_crib, "player": name, "notes": notes}
        listed = [
            _as_json(row, starters) | rollout.of_move(played_out, row.option.throw) for row in rows
        ]
        output.print_json(asked | {"options": listed} | rollout.of_all(played_out))
        return
    standing = f"   Score {dashed(rules.by_side(view.scores), '–')}" if scores else ""
    crib = _whose_crib(view)
    output.say(f"Hand {output.cards(hand)}   {crib}{standing}   Advice from {name.title()}")
    output.say()
    rows = _distinct(rows)
    skunks = bool(moves) and skunks_matter(options, moves[0].stakes)
    _print_throws(rows, chosen, skunks, scoring)
    if moves:
        output.say()
        for words in filter(None, (moves[0].why, stance(moves[0]))):
            output.say(str(words))
    rollout.print_table(played_out, "Throw")
    if starters:
        output.say()
        _print_starters(rows)
    if any(row.tie for row in rows):
        notes.append(_TIES)
    for note in notes:
        output.say(output.dim(note))


def _whose_crib(view: View) -> str:
    if view.is_dealer or view.rules.seats == 2:
        return "Your crib" if view.is_dealer else "Opponent's crib"
    place = dealer_place(view)
    return "Partner's crib" if place == "partner" else f"Opponent's crib, on your {place}"


def _distinct(rows: Sequence[Row]) -> list[Row]:
    """Without suits, two cards of one rank make the same throw."""
    by_throw: dict[Cards, Row] = {}
    for row in rows:
        by_throw.setdefault(tuple(sorted(row.option.throw)), row)
    return list(by_throw.values())


def _notes(
    hand: Cards, name: str, scores: Sequence[int] | None, scoring: Scoring, rules: Rules
) -> list[str]:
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
        notes.append(f"No --score was given, so it was taken as {dashed(0 for _ in rules.sides)}.")
    if name == "master" and len(rules.sides) > 2:
        notes.append("There are two opponents, so the points of each count half against you.")
    return notes


def _as_json(row: Row, starters: bool) -> dict[str, Any]:
    option, hand, tie = row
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
    if tie:
        fields["tie"] = True
    if starters:
        fields["starters"] = [{"card": str(card), "points": n} for card, n in hand.starters]
    return {name: value for name, value in fields.items() if value is not None}


def _print_throws(rows: Sequence[Row], chosen: Cards, skunks: bool, scoring: str) -> None:
    lines = []
    for option, hand, tie in rows:
        line = {
            "Keep": output.cards(sorted(option.keep)),
            "Throw": output.cards(sorted(option.throw)),
            "Hand": f"{option.hand:.2f}",
            "Least": str(hand.least),
            "Most": str(hand.most),
            "Crib": f"{crib_to_me(option):+.2f}",
        }
        if option.play is not None:
            line["Play"] = f"{option.play:+.2f}"
        line |= position.ranking_columns(option, skunks, scoring)
        if any(row.tie for row in rows):
            line[""] = "tie" if tie else ""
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
        for option, hand, _ in rows
    ]
    header = ["With starter", *(f"{Card(rank).label} " for rank in ranks)]
    output.table(lines, "<" + ">" * len(ranks), header)
    if any(cell.endswith("+") for line in lines for cell in line[1:]):
        output.say(output.dim("+ means more with the right suit, for a flush or his nob."))


def _cell(scores: Sequence[int]) -> str:
    if not scores:
        return "– "
    return f"{min(scores)}{'+' if max(scores) > min(scores) else ' '}"
