"""Help at the table: hints, the warning before a costly throw, and the guided first hand."""

from dataclasses import replace

from msgspec import field

from pegwise.app.protocol import Merged, Payload, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.study.advice import Advice, advice
from pegwise.app.study.caller import StudyCaller, coached
from pegwise.app.table import moves as table
from pegwise.app.table import seating
from pegwise.app.table.calls import Chosen, Position
from pegwise.app.table.view import Table, table_for
from pegwise.coach import hints
from pegwise.coach.judgement import judge_all
from pegwise.coach.lesson import FIRST_HAND
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.view import View


class Throwing(Position, frozen=True):
    cards: Chosen


class Adviser(Payload, frozen=True):
    name: str = field(name="from")


class TableHint(Merged[hints.Hint, Advice, Adviser]):
    """With the adviser's own figures, and no other player's."""


@endpoint("GET table/hint", slow=True)
def hint(me: StudyCaller, game: int, revision: int) -> TableHint:
    view, name = _asked_of(me, game, revision)
    return _hint(name, view, hints.hint(view, seating.adviser(name)))


@endpoint("POST table/warning", slow=True)
def warning(me: StudyCaller, body: Throwing) -> TableHint | None:
    """A better throw if this one is costly, and otherwise null. Nothing is thrown."""
    view, name = _asked_of(me, body.game, body.revision)
    found = hints.warning(view, tuple(map(parse_card, body.cards)), seating.adviser(name))
    return _hint(name, view, found) if found else None


@endpoint("POST table/lesson")
def lesson(me: StudyCaller) -> Table:
    game = seating.fresh(Game.new(dealer=0), "otto", me.person)
    return table_for(
        me, table.put_on_table(me, replace(game, origin=Origin.LESSON, stacked=(FIRST_HAND,)))
    )


def _asked_of(me: StudyCaller, game: int, revision: int) -> tuple[View, str]:
    """What the person sees, and whose advice they take."""
    saved = coached(table.at(me, game, revision))
    seat = saved.seat_of(me.person)
    if saved.ended or saved.seats[seat].behind:
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    return saved.game.view(seat), seating.player_for(me.settings().hints, saved.game.rules)


def _hint(name: str, view: View, found: hints.Hint) -> TableHint:
    by_master = name == "master"
    context = advice(judge_all(view)[0]) if by_master else Advice(Scoring.under(view.rules))
    return TableHint(found, context, Adviser(name))
