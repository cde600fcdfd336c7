"""The table: one person in seat 0, computer players in the others, and whoever deals."""

from dataclasses import replace
from enum import StrEnum

from pegwise.rules.actions import Action, Claim, Lay, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.dealing import shuffled
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.player import choice, routine, to_move
from pegwise.rules.state import Phase, State
from pegwise.server.errors import StaleError
from pegwise.server.seating import YOU, computer, fresh, playable, rematch, stands_in
from pegwise.server.settings import load_settings
from pegwise.server.store import Origin, Saved, Store


class Ask(StrEnum):
    """What the table is waiting for the person to do."""

    CUT = "cut"
    THROW = "throw"
    LAY = "lay"
    CLAIM = "claim"
    CONTINUE = "continue"
    OVER = "over"


_ASKS = {
    Phase.CUT: Ask.CUT,
    Phase.THROW: Ask.THROW,
    Phase.PLAY: Ask.LAY,
    Phase.CLAIM: Ask.CLAIM,
    Phase.OVER: Ask.OVER,
}


def asked(state: State) -> Ask:
    return _ASKS.get(state.phase, Ask.CONTINUE)


class Table:
    def __init__(self, store: Store, seed: int | None = None) -> None:
        self.store = store
        self._seed = seed
        self._met: dict[int, int] = {}  # game ids in the order this run met them, for the seed

    def current(self) -> Saved:
        """The game on the table; on a first visit, a new one."""
        with self.store.database.transaction():
            if game_id := self.store.recall("current"):
                return self.store.load(game_id)
            saved = self.store.add(fresh(Game.new(), load_settings(self.store).opponent))
            self.store.keep("current", saved.id)
            return saved

    def at(self, game_id: int, revision: int) -> Saved:
        """The game on the table, provided it stands where the page thinks it does."""
        saved = self.current()
        if (saved.id, saved.revision) != (game_id, revision):
            raise StaleError
        return saved

    def sit(self, saved: Saved, *, leaving: Saved | None = None) -> Saved:
        """Put a new or stored game on the table. The one that was there stays in the history."""
        game = saved.game
        if game.state.phase is Phase.DEAL and not game.actions:
            game = game.after(routine(game.state, self._pack(saved, game)))
        game = self._carry_on(saved, game)  # first, so that nobody waits while the computer thinks
        with self.store.database.transaction():
            old = self.at(leaving.id, leaving.revision) if leaving else self.current()
            if not saved.id:
                saved = self.store.add(replace(saved, game=game))
            elif game is not saved.game:
                saved = self.store.update(saved, game)
            if not old.game.state.deal and old.id != saved.id:
                self.store.remove(old)  # never dealt, so there is nothing to keep
            self.store.keep("current", saved.id)
            if 0 in self._met:  # the number that it drew before it had an id
                self._met[saved.id] = self._met.pop(0)
        return saved

    def resume(self, game_id: int) -> Saved:
        """Put a stored game back on the table."""
        saved = playable(self.store.load(game_id))
        if saved.origin is Origin.IMPORT and not saved.finished and stands_in(saved):
            saved = self.store.reclass(saved, Origin.RECORD)  # no result against that person
        return self.sit(saved)

    def rematch(self, ended: Saved) -> Saved:
        """The next game. A match that has already gone on is taken up where it stands."""
        latest = ended.id
        while following := self.store.following(latest):
            latest = following
        if latest != ended.id:
            return self.resume(latest)
        return self.sit(rematch(ended, load_settings(self.store).opponent), leaving=ended)

    def move(self, saved: Saved, move: Ask, cards: Cards = (), points: int | None = None) -> Saved:
        """Take the person's move and everything that follows it, and store them as one."""
        game = saved.game
        if move is not (wanted := asked(game.state)) or move is Ask.OVER:
            waiting = "The game is over" if wanted is Ask.OVER else f"It is time to {wanted}"
            raise IllegalError(f"{waiting}, so you cannot {move} now.")
        action: Action
        match move:
            case Ask.THROW:
                action = Throw(YOU, cards)
            case Ask.LAY:
                if len(cards) != 1:
                    raise IllegalError(f"Lay one card, not {len(cards)}.")
                action = Lay(YOU, cards[0])
            case Ask.CLAIM:
                if points is None:
                    raise IllegalError("A claim needs its points.")
                action = Claim(YOU, points)
            case _:
                action = routine(game.state, self._pack(saved, game))
        return self.store.update(saved, self._carry_on(saved, game.after(action)))

    def _carry_on(self, saved: Saved, game: Game) -> Game:
        """Turn the starter and let the computer move, until the person is needed."""
        while True:
            state = game.state
            if state.phase is Phase.STARTER:
                game = game.after(routine(state, self._pack(saved, game)))
            elif to_move(state) not in (YOU, None):
                game = game.after(choice(state, computer(saved.opponent)))
            else:
                return game

    def _pack(self, saved: Saved, game: Game) -> Cards:
        """A pack is shuffled only as cards come off it, so no card exists before it is dealt."""
        state = game.state
        cutting = state.phase is Phase.CUT
        deal = state.deal + (state.phase is Phase.DEAL)
        top = saved.stacked[deal - 1] if 0 < deal <= len(saved.stacked) else ()
        seed = None
        if self._seed is not None:
            number = self._met.setdefault(saved.id, len(self._met))
            seed = f"{self._seed}/{number}/{deal}/{len(game.actions) if cutting else ''}"
        return (*top, *(card for card in shuffled(seed) if card not in top))
