"""The person's own mistakes, brought back until they are got right."""

from dataclasses import dataclass

from pegwise.coach.review import Judgement, Move, judge, moves_known_to
from pegwise.rules.cards import Cards
from pegwise.server.errors import NotFoundError
from pegwise.server.seating import YOU
from pegwise.server.store import Saved, Store

GAP = 3  # other tries before a missed one returns, so that it is thought out and not just recalled
_TRIES = "mistakes tried"


@dataclass(frozen=True, slots=True)
class Mistake:
    saved: Saved
    move: Move
    misses: int  # in practice


def next_mistake(store: Store) -> Mistake | None:
    """One that is due back; else the worst untried one of the latest game; else one not yet due."""
    with store.database.transaction() as sql:
        missed = sql.execute(
            "SELECT game, at, due FROM retries JOIN mistakes USING (game, at)"
            " WHERE due IS NOT NULL ORDER BY due LIMIT 1"
        ).fetchone()
        untried = sql.execute(
            "SELECT game, at FROM mistakes LEFT JOIN retries USING (game, at)"
            " WHERE misses IS NULL ORDER BY game DESC, loss DESC LIMIT 1"
        ).fetchone()
        due = missed and missed["due"] <= (store.recall(_TRIES) or 0)
    row = missed if due else untried or missed
    return row and _mistake(store, row["game"], row["at"])


def retry(store: Store, game: int, at: int, cards: Cards) -> tuple[Mistake, Judgement]:
    """Judge another try. One that was once got right stays so."""
    mistake = _mistake(store, game, at)
    judgement = judge(mistake.move.view, cards)
    with store.database.transaction() as sql:
        tries = (store.recall(_TRIES) or 0) + 1
        store.keep(_TRIES, tries)
        sql.execute(
            "INSERT INTO retries VALUES (?, ?, ?, ?) ON CONFLICT (game, at) DO UPDATE"
            " SET misses = misses + excluded.misses, due = excluded.due WHERE due IS NOT NULL",
            (game, at, judgement.is_error, tries + GAP if judgement.is_error else None),
        )
    return mistake, judgement


def progress(store: Store) -> dict[str, int]:
    with store.database.transaction() as sql:
        (found,) = sql.execute("SELECT count(*) FROM mistakes").fetchone()
        (mended,) = sql.execute(
            "SELECT count(*) FROM retries CROSS JOIN mistakes USING (game, at) WHERE due IS NULL"
        ).fetchone()
    return {"left": found - mended, "mended": mended}


def _mistake(store: Store, game: int, at: int) -> Mistake:
    saved = store.load(game)
    for move in moves_known_to(saved.game, YOU):
        if move.at != at:
            continue
        with store.database.transaction() as sql:
            row = sql.execute(
                "SELECT misses FROM mistakes LEFT JOIN retries USING (game, at)"
                " WHERE game = ? AND at = ?",
                (game, at),
            ).fetchone()
        if row:
            return Mistake(saved, move, row["misses"] or 0)
    raise NotFoundError("There is no mistake to practise at that point of the game.")
