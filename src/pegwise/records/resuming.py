"""Taking up a record's last deal: only the cards that its writer never saw are dealt afresh."""

from collections.abc import Sequence
from dataclasses import replace

from pegwise.records.model import Record
from pegwise.rules.actions import Action, Deal, Redeal, Throw
from pegwise.rules.cards import Card, Cards, all_known, without
from pegwise.rules.dealing import shuffled
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase, State


def writer_of(record: Record) -> int:
    """The seat whose cards the record knows best: the first, unless it was written from another."""
    deals = [action.hands for action in record.game.actions if isinstance(action, Deal)]
    return max(
        range(len(record.players)),
        key=lambda seat: sum(card.known for hands in deals for card in hands[seat]),
    )


def dealt_out(record: Record, pack: Sequence[Card] | None = None) -> Game:
    """The game, ready to play on. Unknown cards that are past playing stay unknown."""
    game = record.game
    state = game.state
    if state.phase in (Phase.CUT, Phase.DEAL, Phase.OVER) or all_known(state.in_use):
        return game
    spare = _Spare(pack or shuffled(), (*state.in_use, *filter(None, [state.starter])))
    seats = range(state.rules.seats)
    counted = state.rules.round_from(state.dealer)[: state.shown]
    kept = {seat: state.kept[seat] for seat in seats}
    if state.phase is Phase.PLAY and state.turn is not None:
        kept[state.turn] = _with_one_to_lay(state, state.turn, spare)
    # Those who have said Go have the fewest cards to choose from.
    for seat in sorted(set(seats) - set(counted), key=lambda seat: -_least(kept[seat])):
        kept[seat] = spare.fill(kept[seat])
    thrown = [spare.fill(cards) for cards in state.thrown]
    hands, crib = tuple(kept[seat] + thrown[seat] for seat in seats), spare.fill(state.from_pack)
    afresh = tuple(seat for seat in seats if not all_known(state.dealt[seat]))
    # Before the starter, whoever is given new cards has yet to make a move.
    deal = Redeal(hands, crib, afresh) if state.starter else Deal(hands, crib)

    first = max(at for at, action in enumerate(game.actions) if isinstance(action, Deal))
    actions: list[Action] = [*game.actions[:first], deal]
    for action in game.actions[first + 1 :]:
        if not isinstance(action, Throw):
            actions.append(action)
        elif state.starter or all_known(action.cards):  # or its player has it still to choose
            actions.append(replace(action, cards=thrown[action.seat]))
    return Game(game.start, game.start).after(*actions)


class _Spare:
    """The cards of a shuffled pack that nobody has seen."""

    def __init__(self, pack: Sequence[Card], seen: Cards) -> None:
        self._cards = list(pack)
        for card in sorted(seen, key=lambda card: not card.suit):
            if card.known:
                self._cards.remove(next(c for c in self._cards if card in (c, Card(c.rank))))

    def draw(self, least: int, most: int = 10) -> Card | None:
        card = next((card for card in self._cards if least <= card.value <= most), None)
        if card:
            self._cards.remove(card)
        return card

    def fill(self, cards: Cards) -> Cards:
        drawn = [card if card.known else self.draw(card.value) for card in cards]
        if None in drawn:
            raise IllegalError("The pack has too few high cards left for the Gos in this deal.")
        return tuple(filter(None, drawn))


def _with_one_to_lay(state: State, seat: int, spare: _Spare) -> Cards:
    """The hand of the seat to move, which has not said Go and so holds a card that fits."""
    kept, playable = state.kept[seat], state.playable(seat)
    room = MAX_COUNT - state.count
    if any(card.known for card in playable) or not (card := spare.draw(playable[0].value, room)):
        return kept
    return (card, *without(kept, playable[:1]))


def _least(cards: Cards) -> int:
    return max((card.value for card in cards if not card.known), default=0)
