"""Wrong claims, in games where the players count for themselves."""

from collections.abc import Iterator
from dataclasses import dataclass

from pegwise.coach.reasons.words import made
from pegwise.rules.actions import Claim
from pegwise.rules.events import Pegged, Source
from pegwise.rules.game import Game
from pegwise.rules.scoring import Scores, total
from pegwise.rules.speech import say_count


@dataclass(frozen=True, slots=True)
class Miscount:
    deal: int
    seat: int
    source: Source
    claimed: int
    worth: int
    points_lost: int  # those missed, and those that the opponent pegged as an excess or for muggins
    said: str  # what was really there, in words


def miscounts(game: Game) -> tuple[Miscount, ...]:
    """Every wrong claim but one that won the game anyway. All its cards were face up."""
    return tuple(_miscounts(game))


def _miscounts(game: Game) -> Iterator[Miscount]:
    for state, action, caused in game.steps():
        if not isinstance(action, Claim) or not (due := state.due):
            continue
        worth, needed = total(due.scores), game.rules.target - state.scores[due.seat]
        if action.points == worth or min(action.points, worth) >= needed:
            continue
        pegs = [peg for peg in caused if isinstance(peg, Pegged) and peg.source is Source.OTHER]
        given = sum(peg.after - peg.before for peg in pegs)
        lost = max(worth - action.points, 0) + given
        said = _said(due.source, due.scores)
        yield Miscount(state.deal, due.seat, due.source, action.points, worth, lost, said)


def _said(source: Source, scores: Scores) -> str:
    return made(scores) if scores and source in (Source.PLAY, Source.HEELS) else say_count(scores)
