"""Help at the table: hints, the warning before a costly throw, and the guided first hand."""

from dataclasses import replace

from msgspec import field

from pegwise.app.history.backup import moves_of
from pegwise.app.protocol import Merged, Payload, endpoint
from pegwise.app.store.hints import Helped, add_help
from pegwise.app.store.saved import Origin, Saved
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
from pegwise.rules.cards import Cards, codes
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
    saved, view, name = _asked_of(me, game, revision)
    found = hints.hint(view, seating.adviser(name))
    _remember(me, saved, view.seat)
    return _hint(name, view, found)


@endpoint("POST table/warning", slow=True)
def warning(me: StudyCaller, body: Throwing) -> TableHint | None:
    """A better throw if this one is costly, and otherwise null. Nothing is thrown."""
    saved, view, name = _asked_of(me, body.game, body.revision)
    throw = tuple(map(parse_card, body.cards))
    if not (found := hints.warning(view, throw, seating.adviser(name))):
        return None
    _remember(me, saved, view.seat, throw)
    return _hint(name, view, found)


@endpoint("POST table/lesson")
def lesson(me: StudyCaller) -> Table:
    game = seating.fresh(Game.new(dealer=0), "otto", me.person)
    return table_for(
        me, table.put_on_table(me, replace(game, origin=Origin.LESSON, stacked=(FIRST_HAND,)))
    )


def _asked_of(me: StudyCaller, game: int, revision: int) -> tuple[Saved, View, str]:
    """The game, what the person sees of it, and whose advice they take."""
    saved = coached(table.at(me, game, revision))
    seat = saved.seat_of(me.person)
    if saved.ended or saved.seats[seat].behind:
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    return saved, saved.game.view(seat), me.settings().hints


def _remember(me: StudyCaller, saved: Saved, seat: int, throw: Cards = ()) -> None:
    """So that the move which follows does not raise a rating."""
    helped = Helped(len(moves_of(saved.game, seat)), " ".join(codes(throw)))
    add_help(me.store.database, saved.id, seat, [helped])


def _hint(name: str, view: View, found: hints.Hint) -> TableHint:
    by_master = name == "master"
    context = advice(judge_all(view)[0]) if by_master else Advice(Scoring.under(view.rules))
    return TableHint(found, context, Adviser(name))
