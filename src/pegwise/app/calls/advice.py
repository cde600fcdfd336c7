"""Help at the table: hints, the warning before a costly throw, and the guided first hand."""

from dataclasses import replace

from msgspec import field

from pegwise.app import seating, table
from pegwise.app.asker import Asker, coached
from pegwise.app.calls.play import Chosen, Position
from pegwise.app.protocol import Shape, call
from pegwise.app.saved import FIRST, Origin
from pegwise.app.shown import Table, shown_to
from pegwise.app.story import Codes, coded
from pegwise.coach import hints
from pegwise.coach.lesson import FIRST_HAND
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.notation import parse_card
from pegwise.rules.view import View


class Throwing(Position, frozen=True):
    cards: Chosen


class ThrowFigures(Shape, frozen=True):
    keep: Codes
    throw: Codes
    hand: float
    crib: float
    value: float
    play: float | None
    win: float | None


class PlayFigures(Shape, frozen=True):
    card: str
    points: int
    value: float
    win: float | None


class Hint(Shape, frozen=True):
    adviser: str = field(name="from")
    cards: Codes
    advice: str
    why: str
    options: list[ThrowFigures | PlayFigures]


@call("GET table/hint", slow=True)
def hint(me: Asker, game: int, revision: int) -> Hint:
    view, name = _asked_of(me, game, revision)
    return _hint(name, hints.hint(view, seating.adviser(name)))


@call("POST table/warning", slow=True)
def warning(me: Asker, body: Throwing) -> Hint | None:
    """A better throw if this one is costly, and otherwise null. Nothing is thrown."""
    view, name = _asked_of(me, body.game, body.revision)
    found = hints.warning(view, tuple(map(parse_card, body.cards)), seating.adviser(name))
    return _hint(name, found) if found else None


@call("POST table/lesson")
def lesson(me: Asker) -> Table:
    game = seating.fresh(Game.new(dealer=FIRST), "otto", me.person)
    return shown_to(me, table.sit(me, replace(game, origin=Origin.LESSON, stacked=(FIRST_HAND,))))


def _asked_of(me: Asker, game: int, revision: int) -> tuple[View, str]:
    """What the person sees, and whose advice they take."""
    saved = coached(table.at(me, game, revision))
    seat = saved.seat_of(me.person)
    if saved.ended or saved.seats[seat].behind:
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    return saved.game.view(seat), seating.able(me.settings().hints, saved.game.rules)


def _hint(name: str, found: hints.Hint) -> Hint:
    options = [_figures(option) for option in found.options]
    return Hint(name, coded(found.cards), found.advice, found.why, options)


def _figures(option: ThrowOption | PlayOption) -> ThrowFigures | PlayFigures:
    if isinstance(option, PlayOption):
        return PlayFigures(str(option.card), option.points, option.value, option.win)
    return ThrowFigures(*throw_figures(option))


def throw_figures(
    option: ThrowOption,
) -> tuple[Codes, Codes, float, float, float, float | None, float | None]:
    """The fields of ThrowFigures."""
    cards = coded(option.keep), coded(option.throw)
    return *cards, option.hand, option.crib, option.value, option.play, option.win
