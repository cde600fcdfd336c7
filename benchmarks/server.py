"""A move over HTTP, with the computer's reply and the commit, beside a request that does little."""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import httpx2

from benchmarks._serving import MOVES, THINKING, move_times, serving

GAMES = {
    "A move against Otto": {"opponent": "otto"},
    "A move against Master": {"opponent": "master"},
    "A move in three-handed": {"rules": "three-handed"},
}


def idle_time(client: httpx2.Client) -> float:
    time.sleep(THINKING)
    return 1000 * client.get("settings").elapsed.total_seconds()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch)) as client:
        move_times(client)  # outlasts the compiling
        rows = {"Reading the settings": [idle_time(client) for _ in range(MOVES)]}
        rows |= {name: move_times(client, **terms) for name, terms in GAMES.items()}
    idle = median(rows["Reading the settings"])
    print(f"{'ms':26}{'median':>8}{'95%':>8}{'ratio':>8}")
    for name, times in rows.items():
        middle, slow = median(times), quantiles(times, n=20)[-1]
        print(f"{name:26}{middle:8.1f}{slow:8.1f}{middle / idle:8.1f}")
