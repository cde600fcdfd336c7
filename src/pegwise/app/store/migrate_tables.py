"""Version 3 of the games and their seats: a table's kind follows from its seats."""

import sqlite3
from contextlib import suppress

from pegwise.app.store import codec
from pegwise.app.store.matches import number_after
from pegwise.app.store.script import run

_SCRIPT = """
    ALTER TABLE kept RENAME TO meta;

    ALTER TABLE seats RENAME kept TO held;
    ALTER TABLE seats ADD invited INTEGER NOT NULL DEFAULT 0;  -- played from a device of its own
    ALTER TABLE seats ADD status TEXT NOT NULL DEFAULT 'seated';
    ALTER TABLE seats ADD listed INTEGER NOT NULL DEFAULT 0;   -- among its person's open tables
    CREATE INDEX seats_listed ON seats (person, game) WHERE listed;
    UPDATE seats SET invited = 1 WHERE seat > 0 AND computer IS NULL
        AND game IN (SELECT id FROM games WHERE opponent = 'friend');
    UPDATE seats SET status = 'done' WHERE shared AND NOT behind
        AND game IN (SELECT id FROM games WHERE finished NOT NULL);
    UPDATE seats SET listed = 1 WHERE shared AND held AND person AND (status != 'done' OR game IN (
        SELECT id FROM games WHERE ended IS NULL AND rematch IS NULL AND json_valid(opening)
        AND json_valid(result) AND json_extract(opening, '$.match.target')
            > (SELECT max(value) FROM json_each(result, '$.standing'))));

    ALTER TABLE games ADD seatings INTEGER NOT NULL DEFAULT 0;  -- seats taken or left
    UPDATE games SET seatings = (SELECT count(person) - 1 FROM seats WHERE game = id)
        WHERE company NOT NULL;
    DROP INDEX games_by_company;
    ALTER TABLE games DROP opponent;
    ALTER TABLE games DROP company;
    ALTER TABLE games DROP winner;

    -- How many games each person holds, so that their limit is checked without counting them.
    CREATE TABLE game_counts (person INTEGER PRIMARY KEY, games INTEGER NOT NULL);
    INSERT INTO game_counts SELECT person, count(*) FROM seats WHERE person AND held GROUP BY 1;
    CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.person AND new.held BEGIN
        INSERT INTO game_counts VALUES (new.person, 1)
            ON CONFLICT (person) DO UPDATE SET games = games + 1;
    END;
    CREATE TRIGGER seat_removed AFTER DELETE ON seats WHEN old.held BEGIN
        UPDATE game_counts SET games = games - 1 WHERE person = old.person;
    END;
    CREATE TRIGGER seat_changed AFTER UPDATE OF person, held ON seats
    WHEN old.person IS NOT new.person OR old.held != new.held BEGIN
        UPDATE game_counts SET games = games - 1 WHERE person = old.person AND old.held;
        INSERT INTO game_counts SELECT new.person, 1 WHERE new.person AND new.held
            ON CONFLICT (person) DO UPDATE SET games = games + 1;
    END;
    CREATE TRIGGER last_game_gone AFTER UPDATE ON game_counts WHEN new.games = 0 BEGIN
        DELETE FROM game_counts WHERE person = new.person;
    END;
"""


def migrate(sql: sqlite3.Connection) -> None:
    _number_matches(sql)
    run(sql, _SCRIPT)


def _number_matches(sql: sqlite3.Connection) -> None:
    """Version 1 stored no match's sheet, which only a replay can give."""
    games = sql.execute(
        "SELECT id, follows, opening, actions FROM games"
        " WHERE opening LIKE '%target%' AND number IS NULL AND result IS NULL ORDER BY id"
    )
    for game_id, follows, opening, actions in games.fetchall():
        with suppress(*codec.DAMAGE):  # the history reports such a game
            game = codec.decode_game(opening, actions)
            result = codec.encode_result(game.state, game.state.winner)
            sql.execute(
                "UPDATE games SET number = ?, result = ? WHERE id = ?",
                (number_after(sql, follows, game.start), result, game_id),
            )
