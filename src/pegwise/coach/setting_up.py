"""A game that stands at a described position, so that it can be played on."""

from collections import Counter
from dataclasses import replace
from random import Random

from pegwise.coach.questions import is_over, pegged_in_play
from pegwise.engine.rollout.hidden import HiddenCards
from pegwise.notation.scores import dashed
from pegwise.rules.actions import Action, Lay, Redeal, Throw, Turn
from pegwise.rules.cards import JACK, PACK, SUITS, Card, without
from pegwise.rules.dealing import deal_from
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.scoring import HEELS
from pegwise.rules.state import Phase, State
from pegwise.rules.view import View

_ME, _THEM = 0, 1


def game_at(view: View, random: Random) -> Game:
    """What seat 0's view leaves unsaid is drawn: the hidden cards, and any suits."""
    if view.phase is Phase.THROW:
        hand = _with_suits(view, random).hand
        rest = without(PACK, hand)
        deal = deal_from((*hand, *random.sample(rest, len(rest))), view.rules)
        return Game.new(view.rules, dealer=view.dealer, scores=view.scores).after(deal)
    if is_over(view) or (view.laid and not view.playable):
        raise IllegalError("A position is taken to the table at your turn, or before the lead.")
    pegged = pegged_in_play(view)
    if view.starter and view.starter.rank == JACK:
        pegged[view.dealer] += HEELS
    # A game is replayed from its deal, so it starts short by what that deal has pegged.
    start = [score - points for score, points in zip(view.scores, pegged, strict=True)]
    if min(start) < 0:
        raise IllegalError(
            f"These cards have pegged {dashed(pegged)}, so the score cannot be "
            f"{dashed(view.scores)}. Give the score as it stands after them."
        )
    hidden = HiddenCards(replace(_with_suits(view, random), turn=_ME))
    state = hidden.draw(random).state
    while state.starter and state.starter.rank == JACK and not view.starter:
        state = hidden.draw(random).state  # the score was given without his heels
    return Game.new(view.rules, dealer=view.dealer, scores=start).after(*_actions(state))


def _actions(state: State) -> list[Action]:
    assert state.starter is not None
    return [
        Redeal(state.dealt, afresh=(_THEM,)),
        *(Throw(seat, cards) for seat, cards in enumerate(state.thrown)),
        Turn(state.starter),
        *(Lay(laid.seat, laid.card) for laid in state.laid),
    ]


def _with_suits(view: View, random: Random) -> View:
    """The viewer's ranks take the suits that they hold least, so as to make no flush."""
    seen = {*view.hand, *view.thrown, view.starter, *(laid.card for laid in view.laid)}
    held = Counter(card.suit for card in view.kept)

    def suited(card: Card) -> Card:
        if not card.suit:
            free = [suit for suit in SUITS if Card(card.rank, suit) not in seen]
            card = Card(card.rank, min(random.sample(free, len(free)), key=held.__getitem__))
            seen.add(card)
            held[card.suit] += 1
        return card

    laid = [replace(one, card=suited(one.card)) if one.seat == _ME else one for one in view.laid]
    return replace(
        view,
        laid=tuple(laid),
        hand=tuple(map(suited, view.hand)),
        thrown=tuple(map(suited, view.thrown)),
        starter=view.starter and suited(view.starter),
    )
