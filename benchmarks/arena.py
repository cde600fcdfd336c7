"""Games a second: on one core, on two, and with players that the compiled game has to ask."""

import shlex
import sys

from pegwise.engine.arena import match
from pegwise.engine.builtin import Otto

GAMES = 100_000
ROUNDS = 3


class AskedOtto(Otto):
    """The arena does not know this class, so it is asked like anyone's Python object."""


def main() -> None:
    # In turn, and the best of each, so that a busy moment does not pass for a ratio.
    rounds = [
        [match("otto", "otto", GAMES, 1, jobs).games_per_second for jobs in (1, 2)]
        for _ in range(ROUNDS)
    ]
    one_core, two_cores = map(max, zip(*rounds, strict=True))
    program = f"exec:{shlex.quote(sys.executable)} -m pegwise bot otto"
    rates = {
        "Otto against Otto, one core": one_core,
        "Otto against Otto, two cores": two_cores,
        "A Python object against Otto": match(AskedOtto(), "otto", 200, 1, 1).games_per_second,
        "An exec: program against Otto": match(program, "otto", 100, 1, 1).games_per_second,
    }
    for name, rate in rates.items():
        print(f"{name:32}{rate:10,.0f} games a second")
    print(f"Two cores give {two_cores / one_core:.2f} times one.")
