"""The built-in players by name. Nothing heavy is loaded until one is asked for."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from pegwise.engine.options import Adviser
from pegwise.engine.stakes import Scoring
from pegwise.rules.errors import PegwiseError
from pegwise.rules.player import Player
from pegwise.rules.variants import GAMES, Rules

if TYPE_CHECKING:
    from pegwise.engine.master import Master

NAMES = ("random", "simple", "toby", "otto", "master")
ADVISERS = ("otto", "master")


def player(name: str, scoring: str = "win") -> Player:
    """One of NAMES, in any letter case. Only Master heeds `scoring`. Threads may share it."""
    name, scoring = _known(name, NAMES, "There is no player called"), Scoring.of(scoring)
    if name in ADVISERS:
        return adviser(name, scoring)
    from pegwise.engine.builtin import Builtin, Random, Simple, Toby

    kinds: dict[str, type[Builtin]] = {"random": Random, "simple": Simple, "toby": Toby}
    return kinds[name]()


def adviser(name: str, scoring: str = "win") -> Adviser:
    """A player that also gives its figures for every move: otto or master."""
    scoring = Scoring.of(scoring)
    if _known(name, ADVISERS, "No figures come from") == "master":
        return master(scoring)
    from pegwise.engine.builtin import Otto

    return Otto()


def master(scoring: str = "win") -> "Master":
    return _master(Scoring.of(scoring))


@cache
def _master(scoring: Scoring) -> "Master":
    from pegwise.engine.master import Master

    return Master(scoring=scoring)


def supports(name: str, rules: Rules) -> bool:
    """Whether this player, one of NAMES, can play and advise under these rules."""
    game = GAMES.get(rules.name)
    if game is None or (game.dealt, game.thrown) != (rules.dealt, rules.thrown):
        return False
    plain = replace(rules, counting=game.counting, match=None)
    return name != "master" or plain in (game.played_to(61), game.played_to(121))


def _known(name: str, names: tuple[str, ...], refusal: str) -> str:
    if (lowered := name.strip().lower()) not in names:
        raise PegwiseError(f"{refusal} {name!r}. Choose {', '.join(names[:-1])} or {names[-1]}.")
    return lowered
