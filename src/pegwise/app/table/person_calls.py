"""Changes to a person that reach their tables: their name, and their settings."""

from contextlib import suppress

from msgspec import UNSET, UnsetType, structs

from pegwise.app.errors import DamagedGameError, StaleError
from pegwise.app.people.calls import Me, Naming, who
from pegwise.app.people.names import checked_name, unused_name
from pegwise.app.protocol import Body, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.store.settings import Adviser, Computer, Pace, Settings
from pegwise.app.table import moves, seating
from pegwise.app.table.caller import TableCaller


class SettingsChange(Body, frozen=True):
    """Only the fields that are given change."""

    opponent: Computer | UnsetType = UNSET
    hints: Adviser | UnsetType = UNSET
    pace: Pace | UnsetType = UNSET
    large_print: bool | UnsetType = UNSET
    four_colour: bool | UnsetType = UNSET
    sound: bool | UnsetType = UNSET
    speak: bool | UnsetType = UNSET
    warn: bool | UnsetType = UNSET
    quick: bool | UnsetType = UNSET


@endpoint("PATCH me")
def change_name(me: TableCaller, body: Naming) -> Me:
    rename(me, body.name)
    return who(me)


def rename(me: TableCaller, typed: str) -> None:
    """Games that are going on take the new name. Finished ones stay as they were."""
    name = checked_name(typed)
    with me.store.database.writing():
        if name == me.people.name(me.person):
            return
        me.people.rename(me.person, unused_name(me, name, but=me.person))
        for game in me.store.unfinished_with_people(me.person):
            with suppress(DamagedGameError):
                saved = me.store.load(game)
                moves.change(me, saved, seating.named(me, saved))


@endpoint("PATCH settings")
def change(me: TableCaller, body: SettingsChange) -> Settings:
    given = {name: value for name, value in structs.asdict(body).items() if value is not UNSET}
    with me.store.database.writing():
        changed = structs.replace(me.settings(), **given)
        me.people.save_settings(me.person, changed)
    if "opponent" in given:
        with suppress(DamagedGameError, StaleError):
            _take_the_seat(me, changed.opponent)
    return changed


def _take_the_seat(me: TableCaller, opponent: str) -> None:
    """Until the cards are dealt, a new opponent can simply sit down."""
    saved = moves.current(me)
    undealt = saved.origin is Origin.TABLE and not saved.dealt
    if undealt and len(saved.computers) == 1 and not saved.shared and opponent != saved.computer:
        moves.put_on_table(me, seating.fresh(saved.game, opponent, me.person), leaving=saved)
