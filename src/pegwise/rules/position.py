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
    seat = _ME if dealer else rules.seats - 1
    return View(rules, _ME, seat, Phase.THROW, checked_scores(scores, rules), hand)


def checked_scores(scores: Sequence[int] | None, rules: Rules) -> tuple[int, ...]:
    scores = (0,) * rules.seats if scores is None else tuple(scores)
    if len(scores) != rules.seats:
        raise IllegalError(f"There must be {rules.seats} scores, not {len(scores)}.")
    for score in scores:
        if not 0 <= score < rules.target:
            raise IllegalError(
                f"A score in an unfinished game is from 0 to {rules.target - 1}, not {score}."
            )
    return scores


def play_view(
    kept: Iterable[Card],
    thrown: Iterable[Card],
    starter: Card | None,
    played: Iterable[Card | None],
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
) -> View:
    """The view of a six-card player whose turn it is once both have laid `played`, in order.

    Who laid each card, and where the Gos fell, follows from the cards; where ranks alone leave
    that open, None stands for a Go. The throw and the starter may be left out.
    """
    lead = lead_view(kept, thrown, starter, dealer=dealer, scores=scores)
    return after_cards(lead, played, my_turn=True)


def lead_view(
    kept: Iterable[Card],
    thrown: Iterable[Card],
    starter: Card | None,
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
) -> View:
    """The view of a six-card player before the first card is laid."""
    kept, thrown = tuple(kept), tuple(thrown)
    if len(kept) != SIX_CARD.kept or len(thrown) not in (0, SIX_CARD.thrown):
        raise IllegalError(
            f"A player keeps 4 cards and throws 2, not {len(kept)} and {len(thrown)}."
            if thrown
            else f"A player keeps 4 cards, not {len(kept)}: give all four, laid or not."
        )
    check_one_pack((*kept, *thrown, *filter(None, [starter])))
    seat, leader = (_ME, _THEM) if dealer else (_THEM, _ME)
    scores = checked_scores(scores, SIX_CARD)
    return View(SIX_CARD, _ME, seat, Phase.PLAY, scores, kept, thrown, starter, turn=leader)


def after_cards(view: View, played: Iterable[Card | None], *, my_turn: bool = False) -> View:
    """The view once these cards are laid and every forced Go is said. The scores stay as they are.

    With `my_turn` it must end on the viewer's turn, if need be by a Go from the opponent.
    """
    played = tuple(played)
    check_one_pack(filter(None, played))
    return _follow(view, played, my_turn)


def may_say_go(view: View) -> bool:
    return MAX_COUNT - view.count < _HIGHEST_VALUE


def _follow(view: View, played: tuple[Card | None, ...], my_turn: bool) -> View:
    card = played[0] if played else None
    if played and not card:
        return _follow(_after_written_go(view), played[1:], my_turn)
    if not view.hand and (my_turn or (played and not view.cards_left(_THEM))):
        raise IllegalError("All four kept cards have been laid, so there is no card to play.")
    if not view.hand and not view.cards_left(_THEM):
        return replace(view, sequence=(), turn=None)
    if view.turn == _ME:
        if not view.playable:
            return _follow(_passed(view), played, my_turn)
        if not card:
            return view
        if not (mine := _among(view.playable, card)):
            raise IllegalError(
                f"The {card.name} cannot come next: the count is {view.count}, and this "
                f"player must lay the {' or the '.join(held.name for held in view.playable)}."
            )
        return _follow(_laid(view, mine), played[1:], my_turn)

    room = MAX_COUNT - view.count
    if not view.cards_left(_THEM) or (room <= view.ruled_out(_THEM) and not played):
        return _follow(_passed(view), played, my_turn)
    if not played and not my_turn:
        return view
    if card and card.value <= room:
        try:
            _check_theirs(view, card)
            return _follow(_laid(view, card), played[1:], my_turn)
        except IllegalError:
            if not (may_say_go(view) and _among(view.hand, card)):
                raise
    elif not may_say_go(view):
        raise IllegalError(f"It is the opponent's turn: the count is {view.count}.")
    return _follow(_passed(view), played, my_turn)


def _after_written_go(view: View) -> View:
    """The Go is said by whoever's turn it is, unless that player has no cards."""
    if view.playable:
        raise IllegalError("A Go is out of place there: this player has a card that fits.")
    if view.turn != _THEM or not view.cards_left(_THEM):
        return view
    if not may_say_go(view):
        raise IllegalError(f"Nobody can say Go on {view.count}: every card fits.")
    return _passed(view)


def _among(hand: Cards, card: Card) -> Card | None:
    """The held card that is meant, where it or the one named may have no suit."""
    if card in hand:
        return card
    alike = (held for held in hand if held.rank == card.rank and not (held.suit and card.suit))
    return next(alike, None)


def _check_theirs(view: View, card: Card) -> None:
    if card.suit and card in view.hand:
        raise IllegalError(f"The {card.name} is laid out of turn.")
    if card.value <= view.ruled_out(_THEM):
        raise IllegalError(f"The opponent said Go but could have laid the {card.name}.")
    seen = (*view.hand, *view.thrown, view.starter, *(laid.card for laid in view.laid))
    check_one_pack((*filter(None, seen), card))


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
