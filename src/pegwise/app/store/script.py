"""Running a migration's statements."""

import sqlite3


def run(sql: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this stays inside the transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            sql.execute(statement)
            statement = ""
