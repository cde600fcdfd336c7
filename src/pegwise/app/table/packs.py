"""The packs that games are dealt from."""

from pegwise.app.store.saved import Saved
from pegwise.rules.cards import Cards
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game
from pegwise.rules.state import Phase


class Packs:
    def __init__(self, seed: int | None) -> None:
        self._seed = seed
        self._met: dict[int, int] = {}  # game ids in the order this run met them, for the seed

    def next_for(self, saved: Saved, game: Game) -> Cards:
        """A pack is shuffled only as cards come off it, so no card exists before it is dealt."""
        state = game.state
        if state.phase is Phase.SHOW:
            return ()
        cutting = state.phase is Phase.CUT
        deal = state.deal + (state.phase is Phase.DEAL)
        top = saved.stacked[deal - 1] if 0 < deal <= len(saved.stacked) else ()
        seed = None
        if self._seed is not None:
            number = self._met.setdefault(saved.id, len(self._met))
            seed = f"{self._seed}/{number}/{deal}/{len(game.actions) if cutting else ''}"
        return (*top, *(card for card in shuffled(seed) if card not in top))

    def stored(self, saved: Saved) -> None:
        """A new game keeps the number that it drew before it had an id."""
        if (number := self._met.pop(0, None)) is not None:
            self._met[saved.id] = number
