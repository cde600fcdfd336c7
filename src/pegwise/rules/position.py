"""Views of positions that someone describes, rather than reaches by playing.

The viewer is seat 0, so `scores` is the viewer's own and then the opponent's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pegwise.rules.cards import Card, Cards, check_one_pack, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Laid
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

_ME, _THEM = 0, 1
_HIGHEST_VALUE = 10


def throw_view(
    hand: Iterable[Card],
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
    rules: Rules = SIX_CARD,
) -> View:
    """The view of a player who has been dealt `hand` and has yet to throw."""
    hand = tuple(hand)
    if len(hand) != rules.dealt:
        raise IllegalError(f"A throw is chosen from {rules.dealt} cards, not {len(hand)}.")
    check_one_pack(hand)
    scores = (0,) * rules.seats if scores is None else tuple(scores)
    if len(scores) != rules.seats:
        raise IllegalError(f"There must be {rules.seats} scores, not {len(scores)}.")
    for score in scores:
        if not 0 <= score < rules.target:
            raise IllegalError(
                f"A score in an unfinished game is from 0 to {rules.target - 1}, not {score}."
            )
    return View(rules, _ME, _ME if dealer else rules.seats - 1, Phase.THROW, scores, hand)


def play_view(
    kept: Iterable[Card],
    thrown: Iterable[Card],
    starter: Card,
    played: Iterable[Card],
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
) -> View:
    """The view of a six-card player whose turn it is once both have laid `played`, in order.

    Who laid each card, and where the Gos fell, follows from the cards.
    """
    kept, thrown, played = tuple(kept), tuple(thrown), tuple(played)
    if (len(kept), len(thrown)) != (SIX_CARD.kept, SIX_CARD.thrown):
        raise IllegalError(
            f"A player keeps 4 cards and throws 2, not {len(kept)} and {len(thrown)}."
        )
    check_one_pack((*kept, *thrown, starter))
    check_one_pack(played)
    lead = replace(
        throw_view((*kept, *thrown), dealer=dealer, scores=scores),
        phase=Phase.PLAY,
        hand=kept,
        thrown=thrown,
        starter=starter,
        turn=_THEM if dealer else _ME,
    )
    return _follow(lead, played)


def _follow(view: View, played: Cards) -> View:
    """Lay the rest of `played`."""
    if not view.hand:
        raise IllegalError("All four kept cards have been laid, so there is no card to play.")
    room = MAX_COUNT - view.count
    if view.turn == _ME:
        if not view.playable:
            return _follow(_passed(view), played)
        if not played:
            return view
        if played[0] not in view.playable:
            raise IllegalError(
                f"The {played[0].name} cannot come next: the count is {view.count}, and this "
                f"player must lay the {' or the '.join(card.name for card in view.playable)}."
            )
        return _follow(_laid(view, played[0]), played[1:])

    if not view.cards_left(_THEM):
        return _follow(_passed(view), played)
    may_go = room < _HIGHEST_VALUE
    if played and played[0].value <= room:
        try:
            _check_theirs(view, played[0])
            return _follow(_laid(view, played[0]), played[1:])
        except IllegalError:
            if not (may_go and played[0] in view.hand):
                raise
    elif not may_go:
        raise IllegalError(f"It is the opponent's turn: the count is {view.count}.")
    return _follow(_passed(view), played)


def _check_theirs(view: View, card: Card) -> None:
    if card.suit and card in view.hand:
        raise IllegalError(f"The {card.name} is laid out of turn.")
    if card.value <= view.ruled_out(_THEM):
        raise IllegalError(f"The opponent said Go but could have laid the {card.name}.")
    assert view.starter is not None
    seen = (*view.hand, *view.thrown, view.starter, *(laid.card for laid in view.laid))
    check_one_pack((*seen, card))


def _laid(view: View, card: Card) -> View:
    seat = _ME if view.turn == _ME else _THEM
    return replace(
        view,
        hand=without(view.hand, (card,)) if seat == _ME else view.hand,
        laid=(*view.laid, Laid(seat, card, view.count + card.value)),
        sequence=(*view.sequence, card),
        turn=1 - seat,
    )


def _passed(view: View) -> View:
    """The turn moves on; the count restarts if it had come back to whoever laid last."""
    ended = bool(view.laid) and view.laid[-1].seat == view.turn
    turn = _THEM if view.turn == _ME else _ME
    return replace(view, sequence=() if ended else view.sequence, turn=turn)
