"""Who plays in a match, and how each kind of player takes a seat."""

from copy import deepcopy
from dataclasses import dataclass

from pegwise.engine import players
from pegwise.engine.arena.guests import CompiledPlayer, Guest, is_compiled
from pegwise.engine.arena.program import Program
from pegwise.engine.arena.series import GUEST, advance, new_series
from pegwise.engine.builtin import Otto, Random, Simple, Toby
from pegwise.engine.stakes import Scoring
from pegwise.engine.tables import tables_for
from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.player import Player
from pegwise.rules.variants import Rules

_EXEC = "exec:"
_NUMBERS: dict[type, int] = {kind: kind.number for kind in (Random, Simple, Toby, Otto)}


def seating(rules: Rules) -> list[tuple[int, bool]]:
    """For each seat from A's: 0 if A holds it and 1 if B does, and whether it is their second."""
    sides = [int(seat not in rules.side_of(0)) for seat in range(rules.seats)]
    return [(side, side in sides[:seat]) for seat, side in enumerate(sides)]


@dataclass(frozen=True, slots=True)
class Side:
    """Player A or B. One of the last four fields says who plays."""

    name: str
    number: int = GUEST  # a player that the compiled game knows
    compiled: CompiledPlayer | None = None
    command: str | None = None
    visitor: Player | None = None  # an object of the caller's, which only one thread may ask

    def seated(self, second: bool, timeout: float, scoring: Scoring) -> CompiledPlayer | None:
        """What one thread asks for one seat's moves, if it has to ask at all.

        A program or an object may remember its cards, so a second seat gets a copy of its own.
        """
        if self.command is not None:
            return Guest(Program(self.command, scoring), timeout)
        if self.visitor is not None:
            return Guest(_copy_of(self.visitor) if second else self.visitor, timeout)
        return self.compiled

    def warm_up(self, rules: Rules) -> None:
        """Have any compiling done before the clock starts, by the throws and lead of a deal."""
        if self.compiled is not None:
            series = new_series([GUEST, GUEST], 0, range(1))
            for _ in range(rules.seats + 1):
                advance(series, tables_for(rules))
                series["move"] = self.compiled.packed_move(series["game"]["packed"], rules)


def _copy_of(player: Player) -> Player:
    try:
        return deepcopy(player)
    except Exception as error:
        raise PegwiseError(
            f"{type(player).__name__} holds two seats, so the second needs a copy of it, and "
            f"copying failed: {quoted(str(error), 200)}. Give its class a __deepcopy__ method."
        ) from error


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
