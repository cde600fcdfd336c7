"""What one game adds to the history."""

from collections.abc import Iterator

from pegwise.coach.miscounts import miscounts
from pegwise.coach.review import not_covered
from pegwise.coach.statistics import counts
from pegwise.rules.events import Source
from pegwise.rules.variants import Counting, Rules
from pegwise.server.seating import YOU
from pegwise.server.store import Origin, Saved
from pegwise.server.wire import Json, plain

# In any other game the cards could be known beforehand, or were someone else's.
COUNTED = (Origin.TABLE, Origin.IMPORT)


def way_of(rules: Rules) -> str:
    """Statistics are kept apart by this."""
    return f"{rules.name} {rules.counting}"


def against(saved: Saved) -> str:
    return " and ".join(saved.players[YOU + 1 :])


def summary(saved: Saved) -> Json:
    """The game's line in the list. It holds no card."""
    state, rules = saved.game.state, saved.game.rules
    standing = {"standing": state.standing, "over": state.match_over}
    return {
        "game": saved.id,
        "started": saved.started,
        "players": saved.players,
        "rules": rules.name,
        "counting": rules.counting,
        "origin": saved.origin,
        "counted": saved.origin in COUNTED,
        "scores": state.scores,
        "winner": state.winner,
        "skunk": state.skunk,
        "match": rules.match and plain(rules.match) | standing,
        "reviewable": not_covered(rules) is None,
    }


def average_name(whose: str, dealer: bool, source: Source) -> str:
    return f"{whose} {'dealer' if dealer else 'pone'} {source}"


def figures(saved: Saved) -> Iterator[tuple[str, int]]:
    """The amounts that a finished game adds to the running sums, by name."""
    state = saved.game.state
    won = state.winner == YOU
    yield "won", won
    yield "skunks won", won and state.skunk > 0
    yield "skunks lost", not won and state.skunk > 0
    if state.match_over:
        yield "matches won", won
    if state.rules.counting is not Counting.AUTO:
        own = (miscount for miscount in miscounts(saved.game) if miscount.seat == YOU)
        yield "miscounted", sum(miscount.points_lost for miscount in own)
    for count in counts(saved.game):
        whose = "yours" if count.seat == YOU else "theirs"
        yield average_name(whose, count.dealer, count.source), count.points
