"""Erasing a person, which reaches their tables and their history."""

from pegwise.app.history.caller import HistoryCaller
from pegwise.app.protocol import Nothing, Steps, endpoint
from pegwise.app.store import imports
from pegwise.app.store.erasure import erase_some
from pegwise.app.table import leaving


@endpoint("DELETE me", slow=True)
def erase(me: HistoryCaller) -> Steps[Nothing]:
    with me.store.database.writing():
        imports.forget(me.store.database, me.person)
        for game in me.store.open_tables(me.person):
            leaving.leave(me, game)
        me.people.begin_erasing(me.person)
    while erase_some(me.store, me.people, me.person):
        yield
    return Nothing()
