"""The database's layout. A released step is never edited: a change is a new step at the end."""

APPLICATION_ID = int.from_bytes(b"Pegw")

# The schema version is the number of steps taken.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a stale page cannot match
        origin TEXT NOT NULL,                  -- table, lesson, swapped, record or import
        opponent TEXT NOT NULL,                -- the built-in player in the other seats
        players TEXT NOT NULL,                 -- JSON: names by seat
        opening TEXT NOT NULL,                 -- JSON: rules, first dealer, scores, standing
        stacked TEXT NOT NULL,                 -- JSON: cards fixed for each deal, if any
        actions TEXT NOT NULL,                 -- JSON: everything that happened, in order
        revision INTEGER NOT NULL,             -- how many actions there are
        follows INTEGER REFERENCES games,      -- the game before this one in a match
        started TEXT NOT NULL,                 -- ISO 8601, UTC
        finished TEXT
    );
    CREATE TABLE kept (
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL                    -- JSON
    );
    """,
)
