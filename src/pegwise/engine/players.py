"""The built-in players by name. Nothing heavy is loaded until one is asked for."""

from pegwise.engine.options import Adviser
from pegwise.rules.errors import PegwiseError
from pegwise.rules.player import Player
from pegwise.rules.variants import SIX_CARD, Rules

NAMES = ("random", "simple", "otto", "master")
ADVISERS = ("otto", "master")


def player(name: str) -> Player:
    """One of NAMES, in any letter case. Threads may share it."""
    name = _known(name, NAMES, "There is no player called")
    if name in ADVISERS:
        return adviser(name)
    from pegwise.engine.builtin import Random, Simple

    return Random() if name == "random" else Simple()


def adviser(name: str) -> Adviser:
    """A player that also gives its figures for every move: otto or master."""
    if _known(name, ADVISERS, "No figures come from") == "master":
        from pegwise.engine.master import Master

        return Master()
    from pegwise.engine.builtin import Otto

    return Otto()


def master_plays(rules: Rules) -> bool:
    """Master, and so the review, know only the six-card game for two."""
    return rules.name == SIX_CARD.name


def _known(name: str, names: tuple[str, ...], refusal: str) -> str:
    if (plain := name.strip().lower()) not in names:
        raise PegwiseError(f"{refusal} {name!r}. Choose {', '.join(names[:-1])} or {names[-1]}.")
    return plain
