"""The person's own mistakes, brought back until they are got right."""

from dataclasses import dataclass

from pegwise.app.errors import NotFoundError
from pegwise.app.store import practice
from pegwise.app.store.saved import Saved
from pegwise.app.study.caller import StudyCaller, coached
from pegwise.coach.judgement import Judgement, judge
from pegwise.coach.review import Choice, moves_known_to
from pegwise.rules.cards import Cards

GAP = 3  # other tries before a missed one returns, so that it is thought out and not just recalled


@dataclass(frozen=True, slots=True)
class Mistake:
    saved: Saved
    move: Choice
    misses: int  # in practice


def next_mistake(me: StudyCaller) -> Mistake | None:
    found = practice.next_mistake(me.store.database, me.person)
    return _mistake(me, *found) if found else None


def retry(me: StudyCaller, game: int, at: int, cards: Cards) -> tuple[Mistake, Judgement]:
    """Judge another try. One that was once got right stays so."""
    mistake = _mistake(me, game, at)
    judgement = judge(mistake.move.view, cards)
    practice.add_try(me.store.database, me.person, game, at, GAP if judgement.is_error else None)
    return mistake, judgement


def _mistake(me: StudyCaller, game: int, at: int) -> Mistake:
    saved = coached(me.game(game))
    moves = moves_known_to(saved.game, saved.seat_of(me.person))
    move = next((each for each in moves if each.at == at), None)
    if not move or (misses := practice.misses(me.store.database, me.person, game, at)) is None:
        raise NotFoundError("There is no mistake to practise at that point of the game.")
    return Mistake(saved, move, misses)
