"""Who sits where, and the games that can be put on the table."""

from dataclasses import replace
from functools import cache
from itertools import chain

from pegwise.engine import players
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt, Turned
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules
from pegwise.server.store import Saved

YOU = 0

# The second name is for the third seat.
NAMES = {"simple": ("Simple", "Sam"), "otto": ("Otto", "Olive"), "master": ("Master",)}


def able(name: str, rules: Rules) -> str:
    """This player, or Otto in a game that it does not play."""
    return name if name != "master" or players.master_plays(rules) else "otto"


# Each is made when first wanted, since that loads the engine and the page must not wait for it.
computer = cache(players.player)
adviser = cache(players.adviser)


def fresh(game: Game, opponent: str) -> Saved:
    if able(opponent, game.rules) != opponent:
        raise IllegalError(f"Master plays only six-card for two, not {game.rules.name}.")
    return Saved(game, ("You", *NAMES[opponent])[: game.rules.seats], opponent)


def rematch(saved: Saved, preferred: str) -> Saved:
    """A match keeps its opponent to the end; any other game takes the one now chosen."""
    game = saved.game.rematch()
    if game.rules.match and not saved.game.state.match_over:
        return replace(fresh(game, saved.opponent), follows=saved.id)
    return fresh(game, able(preferred, game.rules))


def stands_in(saved: Saved) -> bool:
    """Whether the computer would play under the name of someone in a record."""
    return saved.players[YOU + 1].casefold() != saved.opponent


def playable(saved: Saved) -> Saved:
    """The table shows real cards, and suits are never invented."""
    for event in saved.game.events:
        cards = (event.starter,) if isinstance(event, Turned) else ()
        for card in chain(cards, *(event.hands if isinstance(event, Dealt) else ())):
            if not card.suit:
                raise IllegalError(
                    "This game gives ranks without suits, so it cannot be laid out on the table."
                )
    return saved
