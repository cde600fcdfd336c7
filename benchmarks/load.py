"""Many two-person tables on one public server, and a `kill -9` in the middle of their play.

`python -m benchmarks.load [TABLES [SECONDS]]`. The players run in this process, on the same
machine, so they use some of its processor time.
"""

import asyncio
import gc
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from typing import Any

import aiohttp
import msgspec
import psutil

import pegwise
from pegwise import Game, Lay, Record, play_game, write_record
from pegwise.app.core import App
from pegwise.app.store.saved import Saved, Seat
from pegwise.server.cookies import PREFIX
from pegwise.server.database import DatabaseFile

TABLES, SECONDS = 500, 60
PACE = 3.0  # seconds between the moves at a table
CHORES_PACE = 1.0
LOADS_MASTER = "cards=5H+5C+JD+4S+9C+KD&role=dealer&mine=110&theirs=110"


class Seen(msgspec.Struct):
    """As much of a table as a player here needs."""

    game: int
    revision: int
    seat: int
    ask: str
    playable: list[str]
    events: list[msgspec.Raw]


class Pushed(msgspec.Struct):
    current: bool  # a rematch is not, until it has been accepted
    table: Seen


class Player:
    def __init__(self, address: str, token: str) -> None:
        self.session = aiohttp.ClientSession(
            f"{address}/api/",
            headers={"Cookie": f"{PREFIX}={token}", "Pegwise-Listening": "1"},
            connector=aiohttp.TCPConnector(keepalive_timeout=120),
        )
        self.table: Seen
        self.answered: Seen | None = None  # to their latest move
        self.heard = asyncio.Event()

    async def call(self, method: str, path: str, **options: Any) -> bytes:
        async with self.session.request(method, path, raise_for_status=True, **options) as answer:
            return await answer.read()

    async def post(self, path: str, **body: object) -> Seen:
        self.table = msgspec.json.decode(await self.call("POST", path, json=body), type=Seen)
        return self.table

    async def listen(self) -> None:
        async with self.session.ws_connect("events") as messages:
            async for message in messages:
                if message.type is aiohttp.WSMsgType.TEXT and message.data:
                    pushed = msgspec.json.decode(message.data, type=Pushed)
                    table, known = pushed.table, self.table
                    later = (table.game, table.revision) >= (known.game, known.revision)
                    if pushed.current and later:
                        self.table = table
                    self.heard.set()

    async def move(self) -> None:
        table = self.table
        position = {"game": table.game, "revision": table.revision}
        if table.ask == "over":
            self.answered = await self.post("table/rematch", **position)
            return
        cards = table.playable[:1]
        if table.ask == "throw":
            events = map(msgspec.json.decode, reversed(table.events))
            cards = next(e for e in events if e["type"] == "Dealt")["hands"][table.seat][:2]
        self.answered = await self.post("table/move", **position, move=table.ask, cards=cards)


@dataclass
class Table:
    players: tuple[Player, Player]
    delays: list[float] = field(default_factory=list)

    async def move(self) -> float:
        """Seconds from sending a move until the other player has been told of it."""
        mover, other = sorted(
            self.players,
            key=lambda each: (each.table.ask == "wait", each.table.game, each.table.revision),
        )
        other.heard.clear()
        sent = time.perf_counter()
        answer = asyncio.create_task(mover.move())
        try:
            await asyncio.wait_for(other.heard.wait(), 30)
            return time.perf_counter() - sent
        finally:
            await answer

    async def play(self) -> None:
        due = time.monotonic() + random.uniform(0, PACE)
        while True:
            await asyncio.sleep(due - time.monotonic())
            self.delays.append(await self.move())
            due += PACE


async def chores(player: Player, games: bytes) -> int:
    """One more person, who imports a long history and has one review after another."""
    reviews = 0
    await player.call("POST", "history/import", data=games)
    with suppress(asyncio.CancelledError):
        listed = msgspec.json.decode(await player.call("GET", "history/games"))["games"]
        while True:
            await player.call("GET", f"games/{listed[reviews % len(listed)]['game']}/review")
            reviews += 1
            await asyncio.sleep(CHORES_PACE)
    return reviews


@contextmanager
def serving(folder: str, address: str) -> Iterator[psutil.Popen]:
    command = [sys.executable, "-m", "pegwise", "serve", "--public", address, "--data-dir", folder]
    with psutil.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            yield server
        finally:
            with suppress(psutil.NoSuchProcess):
                server.kill()


def _processor_seconds(server: psutil.Popen) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


async def report(name: str, tables: list[Table], server: psutil.Popen, seconds: float) -> None:
    for table in tables:
        table.delays.clear()
    busy = _processor_seconds(server)
    await asyncio.sleep(seconds)
    cores = (_processor_seconds(server) - busy) / seconds
    delays = [1000 * delay for table in tables for delay in table.delays]
    memory = sum(each.memory_info().rss for each in (server, *server.children()))
    each_move = 1000 * cores * seconds / len(delays)
    cuts = quantiles(delays, n=100)
    print(
        f"{name}: {len(delays) / seconds:.0f} moves a second reach the other seat in "
        f"{cuts[49]:.0f} ms, 95% in {cuts[94]:.0f}, 99% in {cuts[98]:.0f}; "
        f"the server takes {cores:.2f} cores ({each_move:.1f} ms a move) "
        f"and {memory / 1e6:.0f} MB",
        flush=True,
    )


async def measure(games: list[Game], seconds: float, folder: str, address: str) -> None:
    history = "\n".join(write_record(Record(("A", "B"), game)) for game in games).encode()
    players = [Player(address, token) for token in _seat(folder, games)]
    *seated, busy = players
    tables = [Table(pair) for pair in zip(seated[::2], seated[1::2], strict=True)]
    with serving(folder, address) as server:
        await busy.call("GET", f"analyse/throws?{LOADS_MASTER}")
        tasks = []
        for player in seated:
            player.table = msgspec.json.decode(await player.call("GET", "table"), type=Seen)
            tasks.append(asyncio.create_task(player.listen()))
        await asyncio.sleep(PACE)
        gc.freeze()  # a pause in this process would be taken for the server's
        gc.disable()
        tasks += [asyncio.create_task(table.play()) for table in tables]
        await asyncio.sleep(PACE)
        await report(f"{len(tables)} tables", tables, server, seconds)
        tasks.append(asyncio.create_task(chores(busy, history)))
        await report("With an import and reviews", tables, server, seconds / 2)
        for task in tasks:
            if task.done():
                task.result()  # a table that failed must not pass for a quiet one
        server.kill()
        server.wait()
        await asyncio.sleep(0.5)  # for the answers that were already on their way
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    with serving(folder, address):
        lost = sum([await _lost(player) for player in seated])
    print(f"After kill -9: {lost} of {len(seated)} players lost their last answered move")
    for player in players:
        await player.session.close()
    if lost:
        sys.exit(1)


async def _lost(player: Player) -> bool:
    if not (answered := player.answered):
        return False
    stored = msgspec.json.decode(await player.call("GET", f"tables/{answered.game}"), type=Seen)
    events = stored.events[: len(answered.events)]
    return stored.revision < answered.revision or events != answered.events


def _seat(folder: str, games: list[Game]) -> list[str]:
    """Store these games as under way, at every stage, and give each player's token."""
    with closing(DatabaseFile(Path(folder))) as database:
        core, tokens = App(database), []
        for game in games:
            lays = [at for at, action in enumerate(game.actions) if isinstance(action, Lay)]
            under_way = Game.new().after(*game.actions[: random.choice(lays)])
            tokens += [core.welcome(), core.welcome()]
            seats = tuple(Seat(core.identify(token).person, invited=True) for token in tokens[-2:])
            saved = core.store.add(Saved(under_way, ("A", "B"), seats))
            for seat in seats:
                core.people.set_current(seat.person, saved.id)
        return [*tokens, core.welcome()]


def main(count: int = TABLES, seconds: float = SECONDS) -> None:
    random.seed(0)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"http://127.0.0.1:{free.getsockname()[1]}"
    games = [play_game([pegwise.player("random")] * 2, seed=seed) for seed in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(games, seconds, folder, address))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
