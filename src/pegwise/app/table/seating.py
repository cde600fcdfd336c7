"""Who sits where, and the games that can be put on the table."""

from dataclasses import replace
from functools import cache
from itertools import chain

from pegwise.app.errors import AppError
from pegwise.app.store.saved import FIRST, Saved, Seat
from pegwise.engine import players
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt, Turned
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules

# The second name is for the third seat.
NAMES = {"simple": ("Simple", "Sam"), "otto": ("Otto", "Olive"), "master": ("Master",)}


def player_for(name: str, rules: Rules) -> str:
    """This player, or Otto in a game that it does not play."""
    return name if players.supports(name, rules) else "otto"


# Each is made when first wanted, since that loads the engine and the page must not wait for it.
computer = cache(players.player)
adviser = cache(players.adviser)


def against(opponent: str, person: int, rules: Rules) -> tuple[Seat, ...]:
    """A person in the first seat, and a computer player in the others."""
    return (Seat(person), *[Seat(computer=opponent)] * (rules.seats - 1))


def fresh(game: Game, opponent: str, person: int) -> Saved:
    """A game against the computer."""
    if player_for(opponent, game.rules) != opponent:
        raise IllegalError(f"Master plays only six-card for two, not {game.rules.name}.")
    names = ("You", *NAMES[opponent])[: game.rules.seats]
    return Saved(game, names, against(opponent, person, game.rules))


def rematch(saved: Saved, preferred: str) -> Saved:
    """People play each other again. So does a match; any other game takes the player now chosen."""
    rules = saved.game.rules
    if saved.ended:  # whoever resigned has lost, and deals
        game = Game.new(rules, dealer=None if saved.winner is None else saved.ended.seat)
    else:
        game = saved.game.rematch()
    follows = saved.id if rules.match and not saved.match_over else None
    if not saved.shared:
        opponent = (follows and saved.computer) or player_for(preferred, rules)
        return replace(fresh(game, opponent, saved.people[0]), follows=follows)
    if any(seat.open or not seat.held for seat in saved.seats):
        raise AppError("Not everyone is still at this table. Start a new game to invite them.")
    seats = tuple(seat._replace(behind=0) for seat in saved.seats)
    return Saved(game, saved.players, seats, coaching=saved.coaching, follows=follows)


def stands_in(saved: Saved) -> bool:
    """Whether the computer would play under the name of someone in a record."""
    return saved.players[FIRST + 1].casefold() != saved.computer


def playable(saved: Saved) -> Saved:
    """The table shows real cards, and suits are never invented."""
    for event in saved.game.events:
        cards = (event.starter,) if isinstance(event, Turned) else ()
        for card in chain(cards, *(event.hands if isinstance(event, Dealt) else ())):
            if card.known and not card.suit:
                raise IllegalError(
                    "This game gives ranks without suits, so it cannot be laid out on the table."
                )
    return saved
