"""What one game adds to the history of its first player."""

from collections.abc import Iterator

from pegwise.app.protocol import Payload
from pegwise.app.store.saved import FIRST, Origin, Saved
from pegwise.app.table.view import Ended, ended
from pegwise.coach.miscounts import miscounts
from pegwise.coach.review import not_covered
from pegwise.coach.statistics import counts
from pegwise.rules.events import Source
from pegwise.rules.variants import Counting, Rules


class PastMatch(Payload, frozen=True):
    target: int
    american: bool
    standing: tuple[int, ...]
    over: bool


class PastGame(Payload, frozen=True):
    """A game's line in the list. It holds no card. This is a stored format too."""

    game: int
    started: str
    players: tuple[str, ...]
    rules: str
    counting: Counting
    origin: Origin
    counted: bool
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    match: PastMatch | None
    reviewable: bool
    friend: bool = False  # it was between people
    ended: Ended | None = None
    # These two are filled in as the list is read.
    error: float | None = None
    resumable: bool = False


def way_of(rules: Rules) -> str:
    """Statistics are kept apart by this."""
    return f"{rules.name} {rules.counting}"


def against(saved: Saved) -> str:
    return " and ".join(saved.players[FIRST + 1 :])


def summary(saved: Saved) -> PastGame:
    state, rules = saved.game.state, saved.game.rules
    match = rules.match
    return PastGame(
        game=saved.id,
        started=saved.started,
        players=saved.players,
        rules=rules.name,
        counting=rules.counting,
        origin=saved.origin,
        counted=saved.counted,
        scores=state.scores,
        winner=saved.winner,
        skunk=state.skunk,
        match=PastMatch(match.target, match.american, state.standing, saved.match_over)
        if match
        else None,
        reviewable=not_covered(rules) is None and saved.coached,
        friend=saved.shared,
        ended=ended(saved),
    )


def average_name(whose: str, dealer: bool, source: Source) -> str:
    return f"{whose} {'dealer' if dealer else 'pone'} {source}"


def figures(saved: Saved) -> Iterator[tuple[str, int]]:
    """The amounts that a finished game adds to the running sums, by name."""
    state = saved.game.state
    won = saved.winner == FIRST
    yield "won", won
    yield "skunks won", won and state.skunk > 0
    yield "skunks lost", not won and state.skunk > 0
    if saved.match_over:
        yield "matches won", won
    if state.rules.counting is not Counting.AUTO:
        own = (miscount for miscount in miscounts(saved.game) if miscount.seat == FIRST)
        yield "miscounted", sum(miscount.points_lost for miscount in own)
    for count in counts(saved.game):
        whose = "yours" if count.seat == FIRST else "theirs"
        yield average_name(whose, count.dealer, count.source), count.points
