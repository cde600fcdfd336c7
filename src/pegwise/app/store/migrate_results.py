"""Version 3 of the history: one result for each person of a finished game, and no totals.

It reads version 2's tables, and replays nothing. What needs the cards is left for a job.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from pegwise.app.store.script import run

_TABLES = """
    CREATE TABLE identities (
        person INTEGER PRIMARY KEY,            -- stays when they are erased, if they had a seat
        mark TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),  -- who they are, on any host
        alias TEXT,                            -- another mark that a backup of theirs gives
        edits INTEGER NOT NULL DEFAULT 0       -- rises when a result of theirs changes or goes
    );
    CREATE INDEX identities_by_mark ON identities (mark);
    INSERT INTO identities (person)
        SELECT id FROM people UNION SELECT person FROM seats WHERE person;
    CREATE TRIGGER person_added AFTER INSERT ON people BEGIN
        DELETE FROM identities WHERE person = new.id;
        INSERT INTO identities (person) VALUES (new.id);
    END;
    CREATE TRIGGER person_erased AFTER DELETE ON people BEGIN
        DELETE FROM identities WHERE person = old.id
            AND NOT EXISTS (SELECT 1 FROM seats WHERE person = old.id);
    END;
    CREATE TRIGGER absent_seat_removed AFTER DELETE ON seats
    WHEN old.person NOT IN (SELECT id FROM people) BEGIN
        DELETE FROM identities WHERE person = old.person
            AND NOT EXISTS (SELECT 1 FROM seats WHERE person = old.person);
    END;

    DROP TABLE results;
    CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER REFERENCES games ON DELETE CASCADE,  -- NULL for a result without one
        started TEXT NOT NULL,
        rules TEXT,
        counting TEXT,
        lineup TEXT,                           -- the same for the same partners and opponents
        people TEXT,                           -- the marks of everyone who played
        winners TEXT,                          -- and of those who won
        won INTEGER,                           -- NULL if it is not in the statistics
        skunk INTEGER,
        ended_match INTEGER,
        points TEXT,                           -- JSON, for the averages; NULL without cards
        miscounted INTEGER,
        pending TEXT,                          -- the next task of the backlog
        result TEXT,                           -- JSON: all that the list of games says of it
        UNIQUE (person, game)
    );
    CREATE INDEX results_by_game ON results (game);
    CREATE INDEX results_by_date ON results (person, started, game);
    CREATE INDEX results_by_rules ON results (person, rules, counting, started, game, won)
        WHERE won NOT NULL;
    CREATE INDEX results_by_people ON results (person, people, id, winners, won) WHERE won NOT NULL;
    CREATE INDEX results_pending ON results (pending) WHERE pending NOT NULL;
    CREATE INDEX results_pending_for ON results (person, pending, id, game) WHERE pending NOT NULL;
    CREATE TRIGGER result_deleted AFTER DELETE ON results BEGIN
        UPDATE identities SET edits = edits + 1 WHERE person = old.person;
    END;
    CREATE TRIGGER result_changed AFTER UPDATE OF won, people, winners ON results
    WHEN (old.won, old.people, old.winners) IS NOT (new.won, new.people, new.winners) BEGIN
        UPDATE identities SET edits = edits + 1 WHERE person = old.person;
    END;

    CREATE TABLE records (                     -- a finished game's second copy
        person INTEGER NOT NULL,
        game INTEGER NOT NULL,
        fingerprint TEXT NOT NULL,             -- recognises the game in an import
        text BLOB NOT NULL,                    -- as it is exported, compressed
        UNIQUE (person, game),
        FOREIGN KEY (person, game) REFERENCES results (person, game) ON DELETE CASCADE
    );
    CREATE INDEX records_by_fingerprint ON records (person, fingerprint);

    CREATE TABLE imports (                     -- each person's latest
        person INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        running INTEGER NOT NULL,
        progress TEXT NOT NULL                 -- JSON
    );
    CREATE INDEX imports_running ON imports (person) WHERE running;
    CREATE TABLE import_parts (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        file TEXT NOT NULL,
        line INTEGER NOT NULL,
        text BLOB NOT NULL,                    -- compressed
        UNIQUE (person, file, line)
    );

    INSERT INTO results (person, game, started, pending)
        SELECT person, game, games.started, 'figures'
        FROM seats JOIN games ON games.id = game
        WHERE person IN (SELECT id FROM people) AND kept AND finished NOT NULL
            AND (instr(actions, '"deal"') OR ended IS NULL)
        ORDER BY game;
    -- Version 2 turned a record so that its person came first, which a first seat did not need.
    INSERT INTO records SELECT person, game, fingerprint, record
        FROM seats CROSS JOIN listings USING (person, game) CROSS JOIN results USING (person, game)
        WHERE seat = 0 AND game NOT IN (SELECT game FROM unlisted);
"""

_OLD_TABLES = """
    DROP TABLE listings;
    DROP TABLE totals;
    DROP TABLE unlisted;
    DROP TABLE unreviewed;
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _TABLES)
    listed = sql.execute(
        "SELECT results.id, game, seat, summary FROM seats"
        " CROSS JOIN listings USING (person, game) CROSS JOIN results USING (person, game)"
        " WHERE game NOT IN (SELECT game FROM unlisted)"
    )
    for result_id, game, seat, summary in listed.fetchall():
        seats = sql.execute(
            "SELECT mark, person FROM seats LEFT JOIN identities USING (person)"
            " WHERE game = ? ORDER BY seat",
            (game,),
        ).fetchall()
        with suppress(ValueError, LookupError, TypeError):  # the job works it out from the game
            columns = _columns(json.loads(summary), seat, seats)
            sql.execute(
                f"UPDATE results SET {' = ?, '.join(columns)} = ? WHERE id = ?",
                (*columns.values(), result_id),
            )
    run(sql, _OLD_TABLES)


def _columns(old: dict[str, Any], seat: int, seats: list[sqlite3.Row]) -> dict[str, object]:
    """From a line of version 2's list, in which the person was the first player."""

    def by_seat(turned: list[Any]) -> list[Any]:
        return turned[-seat:] + turned[:-seat]

    def at_table(turned: int | None) -> int | None:
        return None if turned is None else (turned + seat) % len(seats)

    players = [
        {"name": name, "mark": mark, "person": person}
        for name, (mark, person) in zip(by_seat(old["players"]), seats, strict=True)
    ]
    winner, match, ended = at_table(old["winner"]), old["match"], old.get("ended")
    result = {key: old[key] for key in ("started", "origin", "rules", "counting", "skunk")} | {
        "players": players,
        "seat": seat,
        "scores": by_seat(old["scores"]),
        "winner": winner,
        "match": match and match | {"standing": by_seat(match["standing"])},
        "ended": ended and {"how": ended["how"], "seat": at_table(ended["seat"])},
        "counted": old["counted"],
    }
    others = players[:seat] + players[seat + 1 :]
    opponents = sorted(each["mark"] or repr(each["name"].casefold()) for each in others)
    return {
        "rules": old["rules"],
        "counting": old["counting"],
        "lineup": f" v {' '.join(opponents)}",
        "people": " ".join(sorted(mark for mark, _ in seats if mark)),
        "winners": "" if winner is None else players[winner]["mark"] or "",
        "won": winner == seat if old["counted"] and winner is not None else None,
        "skunk": old["skunk"],
        "ended_match": bool(match and match["over"]),
        "result": json.dumps(result),
    }
