"""`pegwise lay`: settle which card to lay."""

from collections.abc import Sequence
from typing import Annotated, Any

from typer import Argument, Option

from pegwise.cli import output, position, rollout
from pegwise.coach.board import stance
from pegwise.coach.judgement import Judgement, judge_all, skunks_matter
from pegwise.coach.questions import LikelyReply, likely_replies, notes_on, read_kept, read_played
from pegwise.engine.options import Forecast, PlayOption
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import Card, codes
from pegwise.rules.position import play_view
from pegwise.rules.variants import SIX_CARD, rules_named
from pegwise.rules.view import View

_RANKS_SHOWN = 5
_REPLIES_SHOWN = 3


def command(
    cards: Annotated[list[str], Argument(help="The four cards kept, laid or not: 4H 5C 6D TS.")],
    dealer: position.DealerFlag = False,
    pone: position.PoneFlag = False,
    played: Annotated[
        str, Option(metavar="CARDS", help='Every card laid so far, by both: "3C TS TD".')
    ] = "",
    starter: Annotated[str, Option(metavar="CARD", help="The starter.")] = "",
    thrown: Annotated[str, Option(metavar="CARDS", help='Your own throw: "5D QH".')] = "",
    score: position.ScoreOption = None,
    scoring: position.ScoringOption = Scoring.WIN.value,
    game: Annotated[str, Option("--rules", hidden=True)] = SIX_CARD.name,
    trials: rollout.TrialsOption = None,
    seed: rollout.SeedOption = None,
    as_json: output.JsonFlag = False,
) -> None:
    """Rank every card that can be laid, in six-card."""
    position.require_six_card(rules_named(game), "pegwise lay")
    seat, scores = position.dealer_and_scores(SIX_CARD, dealer, pone, score)
    dealer, scoring = seat == 0, Scoring.of(scoring)
    own = read_kept(" ".join(cards), thrown, starter)
    view = play_view(*own, read_played(played), dealer=dealer, scores=scores)
    moves, forecast = judge_all(view, scoring), master(scoring).forecast(view)
    board = stance(moves[0])
    notes = notes_on(view) + ["No --score was given, so it was taken as 0-0."] * (scores is None)
    played_out = rollout.play_out(view, moves[0].options, (), scoring, trials, seed)
    if as_json:
        output.print_json(
            {
                "hand": codes(view.hand),
                "dealer": dealer,
                "count": view.count,
                "options": [
                    _as_json(move, forecast) | rollout.of_move(played_out, move.chosen)
                    for move in moves
                ],
                "holds": {str(Card(rank)): chance for rank, chance in forecast.holds.items()},
                "board": board and str(board),
                "notes": notes,
                **rollout.of_all(played_out),
            }
        )
        return
    _print_position(view)
    output.say()
    _print_moves(moves, forecast, scoring)
    output.say()
    for words in filter(None, (moves[0].why, board, _holds(forecast))):
        output.say(str(words))
    rollout.print_table(played_out, "Lay")
    for note in notes:
        output.say(output.dim(note))


def _option(move: Judgement) -> PlayOption:
    assert isinstance(move.option, PlayOption)
    return move.option


def _as_json(move: Judgement, forecast: Forecast) -> dict[str, Any]:
    option = _option(move)
    replies = [
        {"rank": str(reply.rank), "chance": reply.chance, "points": reply.points}
        for reply in likely_replies(move.view, option.card, forecast)
    ]
    figures = {"card": str(option.card), "points": option.points, "value": option.value}
    return figures | position.chances_json(option) | {"why": move.why_not, "replies": replies}


def _print_position(view: View) -> None:
    parts = [f"Hand {output.cards(view.hand)}", "Dealer" if view.is_dealer else "Pone"]
    parts.append(f"Score {view.scores[0]}–{view.scores[1]}")
    parts.append(f"Count {view.count} ({output.cards(view.sequence)})" if view.count else "To lead")
    output.say("   ".join(parts))


def _print_moves(moves: Sequence[Judgement], forecast: Forecast, scoring: str) -> None:
    skunks = skunks_matter(moves[0].options, moves[0].stakes)
    lines = []
    for option in map(_option, moves):
        line = {"Lay": output.cards([option.card]), "Points": str(option.points)}
        line |= position.ranking_columns(option, skunks, scoring)
        replies = likely_replies(moves[0].view, option.card, forecast)[:_REPLIES_SHOWN]
        lines.append(line | {"Likely replies": ", ".join(map(_reply, replies)) or "none"})
    header = list(lines[0])
    output.table([list(line.values()) for line in lines], f"<{'>' * (len(header) - 2)}<", header)


def _reply(reply: LikelyReply) -> str:
    scores = f" for {reply.points}" if reply.points else ""
    return f"{'Go' if reply.rank == 'go' else reply.rank.label}{scores} ({reply.chance:.0%})"


def _holds(forecast: Forecast) -> str | None:
    likeliest = sorted(forecast.holds.items(), key=lambda held: -held[1])[:_RANKS_SHOWN]
    ranks = [f"{Card(rank).label} ({chance:.0%})" for rank, chance in likeliest if chance >= 0.005]
    return f"The opponent is likeliest to hold {', '.join(ranks)}." if ranks else None
