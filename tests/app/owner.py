"""Reaching past the routes, as the owner. `app` is the server's application."""

import json

from pegwise.app.core import OWNER
from pegwise.app.table import moves as table


def asker(app):
    return app.state.core.caller(app.state.core.local())


def current(app):
    return table.current(asker(app))


def put_on_table(app, saved):
    return table.put_on_table(asker(app), saved)


def work(app, **options):
    """Run the jobs until none is left."""
    while app.state.core.work(**options):
        pass


def change_settings(store, **changes):
    with store.database.writing() as sql:
        sql.execute(
            "INSERT INTO personal VALUES (?, 'settings', ?)"
            " ON CONFLICT (person, name) DO UPDATE SET value = json_patch(value, excluded.value)",
            (OWNER, json.dumps(changes)),
        )
