"""Games a second in each game: on one core, on two, and with players that have to be asked."""

import shlex
import sys

from pegwise.engine.arena import match
from pegwise.engine.builtin import Otto
from pegwise.rules.variants import GAMES

COMPILED_GAMES = 60_000
TRIES = 3


class AskedOtto(Otto):
    """The arena does not know this class, so it is asked like anyone's Python object."""


def rates(rules: str) -> dict[str, float]:
    def rate(player: str | Otto, games: int, jobs: int = 1) -> float:
        return match(player, "otto", games, 1, jobs, rules=rules).games_per_second

    # In turn, and the best of each, so that a busy moment does not pass for a ratio.
    tries = [[rate("otto", COMPILED_GAMES, jobs) for jobs in (1, 2)] for _ in range(TRIES)]
    one_core, two_cores = map(max, zip(*tries, strict=True))
    program = f"exec:{shlex.quote(sys.executable)} -m pegwise bot otto"
    return {
        "Otto, one core": one_core,
        "Otto, two cores": two_cores,
        "A Python object": rate(AskedOtto(), 200),
        "An exec: program": rate(program, 100),
    }


def main() -> None:
    games = [rates(rules) for rules in GAMES]
    print(f"{'Games a second against Otto':28}", *(f"{name:>13}" for name in GAMES))
    for player in games[0]:
        print(f"{player:28}", *(f"{game[player]:13,.0f}" for game in games))
    gains = (game["Otto, two cores"] / game["Otto, one core"] for game in games)
    print(f"{'Two cores, as times one':28}", *(f"{gain:13.2f}" for gain in gains))
