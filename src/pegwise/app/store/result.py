"""What a game meant for one person. It holds no card, and need not come from any."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pegwise.app.store.saved import Origin, Saved
from pegwise.rules.events import Source
from pegwise.rules.game import HowStopped
from pegwise.rules.variants import GAMES, Counting

# The counts that are averaged, by whether their maker dealt. The order is a stored format.
AVERAGED = (
    (True, Source.HAND), (True, Source.CRIB), (True, Source.PLAY),
    (False, Source.HAND), (False, Source.PLAY),
)  # fmt: skip


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    mark: str | None = None  # a computer player has none, nor has a name in a typed record
    person: int | None = None

    @property
    def key(self) -> str:
        """A person is who they are, whatever their name. Anyone else is their name."""
        return self.mark or repr(self.name.casefold())


class PastMatch(Struct, frozen=True):
    target: int
    american: bool
    standing: tuple[int, ...]
    over: bool
    games: int | None = None  # the N of "best of N"


class Stopped(Struct, frozen=True):
    how: HowStopped
    seat: int


class Result(Struct, frozen=True):
    """This is a stored format. A game that is still going on is listed as one with no winner."""

    started: str
    origin: Origin
    rules: str
    counting: Counting
    players: tuple[Player, ...]  # by seat
    seat: int  # of the person whose result it is
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    match: PastMatch | None
    ended: Stopped | None
    counted: bool  # it goes into the statistics
    real_cards: bool = False
    target: int | None = None  # unless it is the game's usual one

    @property
    def partners(self) -> list[Player]:
        side = GAMES[self.rules].side_of(self.seat)
        return [self.players[seat] for seat in side if seat != self.seat]

    @property
    def opponents(self) -> list[Player]:
        return [self.players[seat] for seat in GAMES[self.rules].opponents_of(self.seat)]

    @property
    def winners(self) -> list[Player]:
        side = () if self.winner is None else GAMES[self.rules].side_of(self.winner)
        return [self.players[seat] for seat in side]

    @property
    def won(self) -> bool | None:
        side = GAMES[self.rules].side_of(self.seat)
        return None if self.winner is None else self.winner in side

    @property
    def lineup(self) -> str:
        """The same for every game with these partners and opponents, wherever they sat."""
        sides = (self.partners, self.opponents)
        return " v ".join(" ".join(sorted(each.key for each in side)) for side in sides)


def joined(marks: Iterable[str | None]) -> str:
    """The same for the same people in any order."""
    return " ".join(sorted(filter(None, marks)))


def result_of(saved: Saved, seat: int, marks: Sequence[str | None]) -> Result:
    state, rules = saved.game.state, saved.game.rules
    match = rules.match
    by_seat = zip(saved.players, marks, saved.seats, strict=True)
    return Result(
        started=saved.started,
        origin=saved.origin,
        rules=rules.name,
        counting=rules.counting,
        players=tuple(Player(name, mark, each.person) for name, mark, each in by_seat),
        seat=seat,
        scores=state.scores,
        winner=saved.winner,
        skunk=state.skunk,
        match=PastMatch(match.target, match.american, state.standing, saved.match_over, match.games)
        if match
        else None,
        ended=Stopped(*saved.ended) if saved.ended else None,
        counted=saved.counted,
        real_cards=saved.game.real_cards,
        target=None if rules.target == GAMES[rules.name].target else rules.target,
    )


def points_of(saved: Saved, seat: int) -> list[int]:
    """For each of AVERAGED: this seat's points and number of counts, then its opponents'."""
    from pegwise.coach.statistics import counts  # a first move does not wait for the coach

    opponents = saved.game.rules.opponents_of(seat)
    points = [0] * (4 * len(AVERAGED))
    for count in counts(saved.game):
        if count.seat == seat or count.seat in opponents:
            at = 4 * AVERAGED.index((count.dealer, count.source)) + (0 if count.seat == seat else 2)
            points[at] += count.points
            points[at + 1] += 1
    return points


def miscounted_by(saved: Saved, seat: int) -> int | None:
    """The points that this seat lost by wrong claims, if the players counted for themselves."""
    from pegwise.coach.miscounts import miscounts

    if saved.game.rules.counting is Counting.AUTO:
        return None
    return sum(each.points_lost for each in miscounts(saved.game) if each.seat == seat)
