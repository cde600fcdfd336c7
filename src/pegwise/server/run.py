"""Starting the server."""

import gc
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import segno
import uvicorn
from platformdirs import user_data_path
from starlette.applications import Starlette

from pegwise.app.core import App, Limits
from pegwise.server.access import Home, Lan, Public, public_address
from pegwise.server.app import create_app
from pegwise.server.database import DatabaseFile
from pegwise.server.network import DEFAULT_PORT, listen, open_lan
from pegwise.server.second import second_process
from pegwise.server.warm import warm_up
from pegwise.server.worker import Worker

PUBLIC_LIMITS = Limits(games=50_000)
# A move gives up the interpreter at each query. By default it would wait 5 ms to get it back from
# a review or an import, each time.
_SWITCH_SECONDS = 0.0002


def serve(
    *, port: int | None, folder: Path | None, seed: int | None, lan: bool, browser: bool
) -> None:
    """For the owner of this computer, and their guests."""
    with closing(DatabaseFile(_folder(folder))) as database:
        core = App(database, seed=seed, secret=database.secret())
        network = open_lan(core) if lan else None
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = int(listener.getsockname()[1])
        core.host.address = url = f"http://127.0.0.1:{port}/"
        print(f"Pegwise is at {url}", flush=True)
        if network:
            core.host.address, core.host.reachable = f"http://{network.addresses[0]}:{port}/", True
            _invite_phone(network, port)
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
    open_app = partial(_public_app, folder, address, seed)
    core = open_app()
    listener = listen(host, port)
    # A full collection walks every game in memory, and stops every table while it does.
    gc.set_threshold(10_000, 10, 1_000)
    with second_process(open_app) as second:
        print(f"Pegwise is at {address}", flush=True)
        print(f"It listens on {host}, port {listener.getsockname()[1]}.", flush=True)
        _run(create_app(Public(core, address), second), listener, proxied=True)


def _public_app(folder: Path | None, address: str, seed: int | None) -> App:
    database = DatabaseFile(_folder(folder), busy=True)
    core = App(database, seed=seed, secret=database.secret(), limits=PUBLIC_LIMITS)
    core.host.address, core.host.reachable = (
        address,
        not _is_this_machine(urlsplit(address).hostname or ""),
    )
    return core


def _folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("pegwise", appauthor=False)


def _is_this_machine(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name).is_loopback
    return name == "localhost"


def _run(app: Starlette, listener: socket.socket, *, proxied: bool) -> None:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.bodies.give_up()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="warning",
        # At home, a forwarded-for header must never make another machine look like this one.
        proxy_headers=proxied,
        ws="websockets-sansio",
        ws_max_size=1024,  # a page only listens
        ws_per_message_deflate=False,
        timeout_keep_alive=150,  # longer than a proxy keeps an idle connection
        timeout_graceful_shutdown=5,
    )
    warm_up()
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def _invite_phone(lan: Lan, port: int) -> None:
    links = [f"http://{address}:{port}/?key={lan.key}" for address in lan.addresses]
    print("To play on your phone, on this network, scan this. Anyone with the link plays as you.")
    code = segno.make(links[0], micro=False)
    try:
        code.terminal(compact=True)
    except UnicodeEncodeError:  # a console without block characters
        code.terminal()
    print("\n".join(links))
