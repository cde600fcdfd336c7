"""Wrong claims, in games where the players count for themselves."""

from collections.abc import Iterator
from dataclasses import dataclass

from pegwise.rules.actions import Claim
from pegwise.rules.events import Pegged, Source
from pegwise.rules.game import Game
from pegwise.rules.scoring import Scores, total


@dataclass(frozen=True, slots=True)
class Miscount:
    deal: int
    seat: int
    source: Source
    claimed: int
    scores: Scores  # what was really there
    given: int  # pegged by the opponent, as an excess or for muggins

    @property
    def worth(self) -> int:
        return total(self.scores)

    @property
    def missed(self) -> int:
        return max(self.worth - self.claimed, 0)

    @property
    def points_lost(self) -> int:
        return self.missed + self.given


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
        yield Miscount(state.deal, due.seat, due.source, action.points, due.scores, given)
