"""A finished game's deals, to be played again with the other player's cards."""

from dataclasses import replace

from pegwise.rules.actions import Deal, Turn
from pegwise.rules.cards import Cards, all_known
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt
from pegwise.rules.game import Game


def swapped(game: Game, seat: int) -> tuple[Game, tuple[Cards, ...]]:
    """A new game whose first seat has the cards of this seat's opponent, and each deal's pack."""
    if game.state.winner is None:
        raise IllegalError("Finish this game first: its deals hold cards that are still hidden.")
    if game.rules.seats != 2:
        raise IllegalError("Seats can be swapped only in a game for two.")
    deals = [action for action in game.actions if isinstance(action, Deal)]
    if game.pegged_by_hand or not all(all_known(sum(deal.hands, ())) for deal in deals):
        raise IllegalError("These deals cannot be played again: some cards are not known.")
    other = game.rules.left_of(seat)
    stacked: list[Cards] = []
    for action in game.actions:
        if isinstance(action, Deal):
            stacked.append(action.hands[other] + action.hands[seat])
        elif isinstance(action, Turn):
            stacked[-1] += (action.starter,)
    first_dealer = next(event.dealer for event in game.events if isinstance(event, Dealt))
    dealer = 0 if first_dealer == other else 1
    scores = game.start.scores[other], game.start.scores[seat]
    return Game.new(replace(game.rules, match=None), dealer=dealer, scores=scores), tuple(stacked)
