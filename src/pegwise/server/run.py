"""Starting the server."""

import gc
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette

from pegwise.app.core import App
from pegwise.app.errors import DatabaseError
from pegwise.server.access import Home, Public, public_address
from pegwise.server.app import create_app
from pegwise.server.connections import IDLE_SECONDS, Watchdog
from pegwise.server.database import DatabaseFile, data_folder
from pegwise.server.lan import Lan
from pegwise.server.network import DEFAULT_PORT, listen
from pegwise.server.slow_process import slow_process
from pegwise.server.warm import warm_up
from pegwise.server.worker import Worker

# A move gives up the interpreter at each query. By default it would wait 5 ms to get it back from
# a review or an import, each time.
_SWITCH_SECONDS = 0.0002
_TICKS_A_SECOND = 10  # Uvicorn's
PING_SECONDS = 15.0  # between pings of an open page, and for its answer


def serve(
    *, port: int | None, folder: Path | None, seed: int | None, lan: bool, browser: bool
) -> None:
    """For the owner of this computer, and their guests."""
    with closing(DatabaseFile(data_folder(folder))) as database:
        core = App(database, seed=seed, secret=database.secret())
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = int(listener.getsockname()[1])
        network = Lan(port) if lan else None
        core.host.address = url = f"http://127.0.0.1:{port}/"
        core.host.reachable = lan
        print(f"Pegwise is at {url}", flush=True)
        if network:
            network.print_code()
            _print_codes_on_request(network)
        print("Your game is saved after every move. Press Ctrl-C to stop.", flush=True)
        if browser:  # some launchers block until the browser closes
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        sys.setswitchinterval(_SWITCH_SECONDS)
        with closing(Worker(core)):
            _run(create_app(Home(core, network)), listener, proxied=False)


def serve_public(
    address: str, *, host: str, port: int | None, folder: Path | None, seed: int | None
) -> None:
    """For anyone, behind a proxy."""
    address = public_address(address)
    url = urlsplit(address)
    if port is None:  # a proxy is set up for one port, so no other will do
        port = url.port if url.scheme == "http" and url.port else DEFAULT_PORT
    # A full collection walks every game in memory, and stops every table while it does.
    gc.set_threshold(10_000, 10, 1_000)
    with closing(DatabaseFile(data_folder(folder))) as database:
        core = _public_app(database, address, seed)
        listener = listen(host, port)
        with slow_process(partial(_second_app, database.path.parent, address, seed)) as stepper:
            print(f"Pegwise is at {address}", flush=True)
            print(f"It listens on {host}, port {listener.getsockname()[1]}.", flush=True)
            _run(create_app(Public(core, address), stepper), listener, proxied=True)


def _public_app(database: DatabaseFile, address: str, seed: int | None) -> App:
    core = App(database, seed=seed, secret=database.secret())
    core.host.address = address
    core.host.reachable = not _is_this_machine(urlsplit(address).hostname or "")
    return core


def _second_app(folder: Path, address: str, seed: int | None) -> App:
    return _public_app(DatabaseFile(folder), address, seed)


def _is_this_machine(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name).is_loopback
    return name == "localhost"


def http_server(app: Starlette, *, proxied: bool) -> uvicorn.Server:
    watchdog = Watchdog(proxied=proxied)

    class Server(uvicorn.Server):
        async def on_tick(self, counter: int) -> bool:
            if counter % _TICKS_A_SECOND == 0:
                watchdog.look(self.server_state.connections, time.monotonic())
            return await super().on_tick(counter)

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.bodies.give_up()
            await super().shutdown(sockets)
            with suppress(DatabaseError):  # so that no sync is under way when the file is closed
                await app.state.disk.synced()

    config = uvicorn.Config(
        app,
        log_level="warning",
        # At home, a forwarded-for header must never make another machine look like this one.
        proxy_headers=proxied,
        ws="websockets-sansio",
        ws_max_size=1024,  # a page only listens
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    return Server(config)


def _run(app: Starlette, listener: socket.socket, *, proxied: bool) -> None:
    warm_up()
    # As for Ctrl-C, so that the database is closed and is whole in its one file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        http_server(app, proxied=proxied).run([listener])


def _print_codes_on_request(lan: Lan) -> None:
    def read_lines(terminal: int) -> None:
        # Not `input`, whose lock would hold up the interpreter's exit.
        with suppress(OSError):
            while os.read(terminal, 1024):
                lan.print_code()

    if sys.stdin and sys.stdin.isatty():
        if hasattr(signal, "SIGTTIN"):  # which would stop a server that is in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        print("Press Enter for a new code.")
        threading.Thread(target=read_lines, args=(sys.stdin.fileno(),), daemon=True).start()
