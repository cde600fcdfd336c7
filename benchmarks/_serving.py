"""A real server, and moves at its table."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2

MOVES = 300
THINKING = 0.05  # seconds between moves, so that a worker is under way when each arrives


@contextmanager
def serving(folder: Path) -> Iterator[httpx2.Client]:
    command = [sys.executable, "-m", "pegwise", "--no-browser", "--port", "0", "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx2.Client(base_url=f"{url}api/", timeout=300, trust_env=False) as client:
                client.get("practice/throw", params={"finish": True})  # loads Master
                yield client
        finally:
            server.terminate()


def move_times(client: httpx2.Client, **terms: str) -> list[float]:
    """Milliseconds to answer each move, through whole games on these terms."""
    times = []
    table = {"ask": "over"}
    while len(times) < MOVES:
        if table["ask"] == "over":
            table = client.post("table/new", json=terms).json()
        dealt = [event["hands"][0] for event in table["events"] if event["type"] == "Dealt"]
        throwing = table["ask"] == "throw"
        cards = dealt[-1][: table["rules"]["thrown"]] if throwing else table["playable"][:1]
        move = {"game": table["game"], "revision": table["revision"], "move": table["ask"]}
        time.sleep(THINKING)
        answer = client.post("table/move", json=move | {"cards": cards})
        times.append(1000 * answer.elapsed.total_seconds())
        table = answer.json()
    return times
