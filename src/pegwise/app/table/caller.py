"""The caller as the table needs them: with a way to their own games, and to no others."""

from dataclasses import dataclass

from pegwise.app.people.caller import Caller
from pegwise.app.store.games import Store
from pegwise.app.store.saved import Saved
from pegwise.app.table.packs import Packs


@dataclass(frozen=True)
class TableCaller(Caller):
    store: Store
    packs: Packs

    def game(self, game_id: int) -> Saved:
        """One of this person's games."""
        self.store.require_held(game_id, self.person)
        return self.store.load(game_id)

    def present_at(self, saved: Saved) -> set[int]:
        """The seats whose players have Pegwise open, with this game on their table."""
        return {
            beside
            for number, seat in enumerate(saved.seats)
            if seat.person
            and self.streams_of(seat.person)
            and self.people.current(seat.person) == saved.id
            for beside in saved.sharing(number)
        }
