"""How long a game's review and the analyser take to answer, through the server's own routes."""

import statistics
import tempfile
import time
from pathlib import Path

from starlette.testclient import TestClient

from pegwise.app.core import OWNER, App
from pegwise.app.table.seating import fresh
from pegwise.engine.players import player
from pegwise.rules.cards import codes
from pegwise.rules.dealing import shuffled
from pegwise.rules.player import play_game
from pegwise.server.access import Home
from pegwise.server.app import create_app
from pegwise.server.database import DatabaseFile

GAMES = 30


def report(name: str, client: TestClient, paths: list[str]) -> None:
    """The first path loads the engine, as the server does behind its first page."""
    seconds = []
    for path in paths:
        started = time.process_time()
        client.get(path).raise_for_status()
        seconds.append(time.process_time() - started)
    median, slowest = statistics.median(seconds[1:]), max(seconds[1:])
    print(f"{name:10}median {1000 * median:4.0f} ms, slowest {1000 * slowest:4.0f} ms")


def main() -> None:
    print(f"CPU time of a request: {GAMES} games of Simple against Otto, and {GAMES} hands")
    with tempfile.TemporaryDirectory() as folder:
        core = App(DatabaseFile(Path(folder)))
        store = core.store
        reviews, hands = [], []
        for seed in range(GAMES + 1):
            game = play_game([player("simple"), player("otto")], seed=seed)
            saved = store.add(fresh(game, "otto", OWNER))
            reviews.append(f"/api/games/{saved.id}/review")
            cards = "-".join(codes(shuffled(seed)[:6]))
            hands.append(f"/api/analyse/throws?cards={cards}&role=pone")
        here = ("127.0.0.1", 5000)
        with TestClient(create_app(Home(core)), base_url="http://127.0.0.1", client=here) as client:
            report("Review", client, reviews)
            report("Analyser", client, hands)
        store.database.close()
