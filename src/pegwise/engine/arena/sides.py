"""Who plays in a match, and how each kind of player takes a seat."""

from dataclasses import dataclass

from pegwise.engine import players
from pegwise.engine.arena.guests import CompiledPlayer, Guest, is_compiled
from pegwise.engine.arena.program import Program
from pegwise.engine.arena.series import GUEST
from pegwise.engine.builtin import Otto, Random, Simple, Toby
from pegwise.engine.packed import packed_view
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import PACK
from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.player import Player
from pegwise.rules.position import play_view, throw_view

_EXEC = "exec:"
_NUMBERS: dict[type, int] = {kind: kind.number for kind in (Random, Simple, Toby, Otto)}


@dataclass(frozen=True, slots=True)
class Side:
    """One of the last four fields says who plays."""

    name: str
    number: int = GUEST  # a player that the compiled game knows
    compiled: CompiledPlayer | None = None
    command: str | None = None
    visitor: Player | None = None  # an object of the caller's, which only one thread may ask

    def seated(self, timeout: float, scoring: Scoring) -> CompiledPlayer | None:
        """What one thread asks for this side's moves, if it has to ask at all."""
        if self.command is not None:
            return Guest(Program(self.command, scoring), timeout)
        return self.compiled if self.visitor is None else Guest(self.visitor, timeout)

    def warm_up(self) -> None:
        """Have any compiling done before the clock starts."""
        if self.compiled is not None:
            throw = throw_view(PACK[::9], dealer=False)
            lead = play_view(throw.hand[:4], throw.hand[4:], PACK[1], (), dealer=False)
            for view in (throw, lead):
                self.compiled.packed_move(packed_view(view, view.phase))


def side_of(who: str | Player, scoring: Scoring) -> Side:
    if isinstance(who, str) and who.lower().startswith(_EXEC):
        return Side(who, command=who[len(_EXEC) :])
    player = players.player(who, scoring) if isinstance(who, str) else who
    name = type(player).__name__
    if type(player) in _NUMBERS:
        return Side(name, number=_NUMBERS[type(player)])
    if is_compiled(player):
        return Side(name, compiled=player)  # type: ignore[arg-type]
    if isinstance(player, type) or not isinstance(player, Player):
        raise PegwiseError(
            f"{quoted(repr(who), 60)} is not a player. Give a name, exec:COMMAND, "
            "or an object with the methods throw(view) and play(view)."
        )
    return Side(name, visitor=player)
