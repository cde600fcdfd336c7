"""Views of positions that someone describes, rather than reaches by playing.

The viewer is seat 0, so `scores` starts with the viewer's own and goes round to the left.
`dealer` is whether the viewer deals, or else the dealer's seat. False is the seat on the right.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pegwise.rules.cards import Card, check_one_pack, held_as, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Laid
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase
from pegwise.rules.turns import turns_after
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

_ME, _THEM = 0, 1
_HIGHEST_VALUE = 10


def throw_view(
    hand: Iterable[Card],
    *,
    dealer: bool | int,
    scores: Sequence[int] | None = None,
    rules: Rules = SIX_CARD,
) -> View:
    """The view of a player who has been dealt `hand` and has yet to throw."""
    hand = tuple(hand)
    if len(hand) != rules.dealt:
        raise IllegalError(f"A throw is chosen from {rules.dealt} cards, not {len(hand)}.")
    check_one_pack(hand)
    return View(rules, _ME, _seat(dealer, rules), Phase.THROW, checked_scores(scores, rules), hand)


def _seat(dealer: bool | int, rules: Rules) -> int:
    if isinstance(dealer, bool) or rules.seats == 2:
        return _ME if dealer else rules.seats - 1
    if not 0 <= dealer < rules.seats:
        raise IllegalError(f"The dealer is one of the seats 0 to {rules.seats - 1}, not {dealer}.")
    return dealer


def checked_scores(scores: Sequence[int] | None, rules: Rules) -> tuple[int, ...]:
    scores = (0,) * rules.seats if scores is None else tuple(scores)
    if len(scores) == len(rules.sides):
        scores = rules.by_seat(scores)
    if len(scores) != rules.seats:
        raise IllegalError(f"There must be {len(rules.sides)} scores, not {len(scores)}.")
    if scores != rules.by_seat(scores):
        raise IllegalError("Partners share one score, so theirs must be equal.")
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
    dealer: bool | int,
    scores: Sequence[int] | None = None,
    rules: Rules = SIX_CARD,
) -> View:
    """The view of a player before the first card is laid."""
    kept, thrown = tuple(kept), tuple(thrown)
    if len(kept) != rules.kept or len(thrown) not in (0, rules.thrown):
        keeps = f"A player keeps {rules.kept} cards"
        raise IllegalError(
            f"{keeps} and throws {rules.thrown}, not {len(kept)} and {len(thrown)}."
            if thrown
            else f"{keeps}, not {len(kept)}: give them all, laid or not."
        )
    check_one_pack((*kept, *thrown, *filter(None, [starter])))
    seat, scores = _seat(dealer, rules), checked_scores(scores, rules)
    leader = rules.left_of(seat)
    return View(rules, _ME, seat, Phase.PLAY, scores, kept, thrown, starter, turn=leader)


def after_laid(view: View, laid: Iterable[tuple[int, Card]]) -> View:
    """The view on the viewer's turn, once each of these seats has laid its card."""
    for seat, card in laid:
        view = _turn_of(view, seat, card)
        if seat != _ME:
            _check_theirs(view, card)
        view = _laid(view, card)
    return _turn_of(view, _ME, None)


def _turn_of(view: View, seat: int, card: Card | None) -> View:
    """Everyone says Go until this seat can lay this card, or with none, until the viewer can."""
    while view.turn is not None:
        fits = view.count + card.value <= MAX_COUNT if card else view.playable
        if view.turn == seat and fits:
            return view
        if view.playable or (view.turn != _ME and not may_say_go(view)):
            raise IllegalError(f"On a count of {view.count} it is seat {view.turn}'s turn.")
        view = _passed(view)
    raise IllegalError("The play is over, so there is no card to lay.")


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
    if not view.hand and (my_turn or (played and view.turn is None)):
        raise IllegalError("All four kept cards have been laid, so there is no card to play.")
    if view.turn is None:
        return view
    if view.turn == _ME:
        if not view.playable:
            return _follow(_passed(view), played, my_turn)
        if not card:
            return view
        if not (mine := held_as(card, view.playable)):
            raise IllegalError(
                f"The {card.name} cannot come next: the count is {view.count}, and this "
                f"player must lay the {' or the '.join(held.name for held in view.playable)}."
            )
        return _follow(_laid(view, mine[0]), played[1:], my_turn)

    room = MAX_COUNT - view.count
    if room <= view.ruled_out(_THEM) and not played:
        return _follow(_passed(view), played, my_turn)
    if not played and not my_turn:
        return view
    if card and card.value <= room:
        try:
            _check_theirs(view, card)
            return _follow(_laid(view, card), played[1:], my_turn)
        except IllegalError:
            if not (may_say_go(view) and held_as(card, view.hand)):
                raise
    elif not may_say_go(view):
        raise IllegalError(f"It is the opponent's turn: the count is {view.count}.")
    return _follow(_passed(view), played, my_turn)


def _after_written_go(view: View) -> View:
    """The Go is said by whoever's turn it is. It tells nothing after 31, or with no opponent."""
    if not view.cards_left(_THEM) or (view.laid and view.laid[-1].count == MAX_COUNT):
        return view
    if view.playable:
        raise IllegalError("A Go is out of place there: this player has a card that fits.")
    if view.turn != _THEM:
        return view
    if not may_say_go(view):
        raise IllegalError(f"Nobody can say Go on {view.count}: every card fits.")
    return _passed(view)


def _check_theirs(view: View, card: Card) -> None:
    if card.suit and card in view.hand:
        raise IllegalError(f"The {card.name} is laid out of turn.")
    if view.turn and card.value <= view.ruled_out(view.turn):
        raise IllegalError(f"The opponent said Go but could have laid the {card.name}.")
    seen = (*view.hand, *view.thrown, view.starter, *(laid.card for laid in view.laid))
    check_one_pack((*filter(None, seen), card))


def _laid(view: View, card: Card) -> View:
    assert view.turn is not None
    view = replace(
        view,
        hand=without(view.hand, (card,)) if view.turn == _ME else view.hand,
        laid=(*view.laid, Laid(view.turn, card, view.count + card.value)),
        sequence=(*view.sequence, card),
    )
    return _at_first(view, _turns(view))


def _passed(view: View) -> View:
    turns = _turns(view)
    assert view.turn is not None
    return _at_first(view, turns[turns.index((view.turn, view.count)) + 1 :])


def _turns(view: View) -> list[tuple[int, int]]:
    held = [view.cards_left(seat) for seat in range(view.rules.seats)]
    return turns_after(view.rules, view.laid[-1].seat, view.laid[-1].count, held)


def _at_first(view: View, turns: list[tuple[int, int]]) -> View:
    seat, count = turns[0] if turns else (None, 0)
    return replace(view, turn=seat, sequence=view.sequence if count else ())
