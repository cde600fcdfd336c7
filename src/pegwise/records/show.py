"""What each count of a deal's show may have been worth, by its cards and its lines."""

from collections.abc import Iterator

from pegwise.records.deals import Written
from pegwise.records.model import count_key
from pegwise.rules.actions import Action, Claim, Show
from pegwise.rules.cards import all_known
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Source
from pegwise.rules.scoring import BEST_HAND, possible_counts, total
from pegwise.rules.state import Phase, State
from pegwise.rules.step import Referee
from pegwise.rules.variants import Counting


def take_and_claim(referee: Referee, action: Action, deal: Written) -> str | None:
    """Take the action and make any claim that follows, rightly unless one is written: its key."""
    referee.take(action)
    if not (due := referee.due) or (key := count_key(referee.state())) == deal.next:
        return None
    assert key
    referee.take(Claim(due.seat, deal.claims.get(key, total(due.scores))))
    return key


def by_cards(state: State, deal: Written) -> list[int]:
    """What the next count may be worth, least first; nothing if it has unknown cards."""
    _, source, cards = state.next_shown
    crib = source is Source.CRIB
    cards = deal.crib if crib and deal.crib else cards
    if not state.starter or not all_known((*cards, state.starter)):
        return []
    return list(possible_counts(cards, state.starter, crib))


def by_lines(state: State, deal: Written) -> int | None:
    """What a line says that the next count is worth, if one does."""
    key, possible, worth = str(count_key(state)), by_cards(state, deal), None
    for written in key, f"claim {key}":
        if (points := deal.claims.get(written)) is None:
            continue
        if written != key and _is_claimed(state):
            return points if worth is None and points in possible else worth  # or it is a miscount
        with deal.lines[written]:
            if possible and points not in possible:
                raise IllegalError(f"The {key} is worth {_either(possible)}, not {points}.")
            if points > BEST_HAND:
                raise IllegalError(f"No count is worth more than {BEST_HAND}, so not {points}.")
        possible, worth = [points], points
    return worth


def by_score(state: State, scores: tuple[int, ...]) -> int | None:
    """What the scores after the deal leave for the next count, if it is its side's last."""
    seat, source, _ = state.next_shown
    later = (*state.rules.round_from(state.dealer)[state.shown + 1 :], state.dealer)
    if source is not Source.CRIB and set(later) & set(state.rules.side_of(seat)):
        return None
    left = scores[seat] - state.scores[seat]
    return left if 0 <= left <= BEST_HAND else None


def explaining(state: State, deal: Written, scores: tuple[int, ...]) -> list[int] | None:
    """A worth for each count still to come that makes these scores, if the cards allow it."""
    if state.phase is not Phase.SHOW or count_key(state) == deal.next:
        return [] if state.scores == scores else None
    for worth in _worths(state, deal, scores):
        referee = Referee(state)
        take_and_claim(referee, Show(worth), deal)
        within = all(now <= then for now, then in zip(referee.scores, scores, strict=True))
        if within and (rest := explaining(referee.state(), deal, scores)) is not None:
            return [worth, *rest]
    return None


def _worths(state: State, deal: Written, scores: tuple[int, ...]) -> Iterator[int]:
    written, possible = by_lines(state, deal), by_cards(state, deal)
    if written is not None:
        yield written
    if written is None or (_is_claimed(state) and count_key(state) not in deal.claims):
        yield from (worth for worth in possible if worth != written)
    if written is None and not possible and (left := by_score(state, scores)) is not None:
        yield left


def _is_claimed(state: State) -> bool:
    """Whether the player states the next count, and so may state it wrongly."""
    return state.rules.counting is not Counting.AUTO and all_known(state.next_shown[2])


def _either(numbers: list[int]) -> str:
    return " or ".join(map(str, numbers))
