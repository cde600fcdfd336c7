"""The person's own mistakes, brought back until they are got right."""

from dataclasses import dataclass

from pegwise.app.errors import NotFoundError
from pegwise.app.people.asker import Asker
from pegwise.app.store.saved import FIRST, Saved
from pegwise.coach.judgement import Judgement, judge
from pegwise.coach.review import Choice, moves_known_to
from pegwise.rules.cards import Cards

GAP = 3  # other tries before a missed one returns, so that it is thought out and not just recalled
_TRIES = "mistakes tried"


@dataclass(frozen=True, slots=True)
class Mistake:
    saved: Saved
    move: Choice
    misses: int  # in practice


def next_mistake(me: Asker) -> Mistake | None:
    """One that is due back; else the worst untried one of the latest game; else one not yet due."""
    with me.store.database.reading() as sql:
        missed = sql.execute(
            "SELECT game, at, due FROM retries JOIN mistakes USING (person, game, at)"
            " WHERE person = ? AND due IS NOT NULL ORDER BY due LIMIT 1",
            (me.person,),
        ).fetchone()
        untried = sql.execute(
            "SELECT game, at FROM mistakes LEFT JOIN retries USING (person, game, at)"
            " WHERE person = ? AND misses IS NULL ORDER BY game DESC, loss DESC LIMIT 1",
            (me.person,),
        ).fetchone()
        due = missed and missed["due"] <= (me.recall(_TRIES) or 0)
    row = missed if due else untried or missed
    return row and _mistake(me, row["game"], row["at"])


def retry(me: Asker, game: int, at: int, cards: Cards) -> tuple[Mistake, Judgement]:
    """Judge another try. One that was once got right stays so."""
    mistake = _mistake(me, game, at)
    judgement = judge(mistake.move.view, cards)
    with me.store.database.writing() as sql:
        tries = (me.recall(_TRIES) or 0) + 1
        me.keep(_TRIES, tries)
        sql.execute(
            "INSERT INTO retries VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, game, at) DO UPDATE"
            " SET misses = misses + excluded.misses, due = excluded.due WHERE due IS NOT NULL",
            (me.person, game, at, judgement.is_error, tries + GAP if judgement.is_error else None),
        )
    return mistake, judgement


def progress(me: Asker) -> tuple[int, int]:
    """How many are left, and how many have been got right."""
    with me.store.database.reading() as sql:
        (found,) = sql.execute(
            "SELECT count(*) FROM mistakes WHERE person = ?", (me.person,)
        ).fetchone()
        (mended,) = sql.execute(
            "SELECT count(*) FROM retries CROSS JOIN mistakes USING (person, game, at)"
            " WHERE person = ? AND due IS NULL",
            (me.person,),
        ).fetchone()
    return found - mended, mended


def _mistake(me: Asker, game: int, at: int) -> Mistake:
    saved = me.for_coach(game)
    for move in moves_known_to(saved.game, FIRST):
        if move.at != at:
            continue
        with me.store.database.reading() as sql:
            row = sql.execute(
                "SELECT misses FROM mistakes LEFT JOIN retries USING (person, game, at)"
                " WHERE person = ? AND game = ? AND at = ?",
                (me.person, game, at),
            ).fetchone()
        if row:
            return Mistake(saved, move, row["misses"] or 0)
    raise NotFoundError("There is no mistake to practise at that point of the game.")
