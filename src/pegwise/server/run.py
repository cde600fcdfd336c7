"""Starting the server."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import segno
import uvicorn
from platformdirs import user_data_path

from pegwise.app.core import App
from pegwise.server.app import create_app
from pegwise.server.database import DatabaseFile
from pegwise.server.guard import Lan
from pegwise.server.network import listen, open_lan
from pegwise.server.warm import warm_up
from pegwise.server.worker import Worker


def serve(
    *, port: int | None, folder: Path | None, seed: int | None, lan: bool, browser: bool
) -> None:
    with closing(DatabaseFile(folder or user_data_path("pegwise", appauthor=False))) as database:
        core = App(database, seed=seed, secret=database.secret())
        network = open_lan(core.store) if lan else None
        app = create_app(core, lan=network)
        listener = listen(port, lan=lan)
        port = int(listener.getsockname()[1])
        url = f"http://127.0.0.1:{port}/"
        core.address = url
        print(f"Pegwise is at {url}", flush=True)
        if network:
            _invite_phone(network, port)
        print("Your game is saved after every move. Press Ctrl-C to stop.", flush=True)
        if browser:  # some launchers block until the browser closes
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        warm_up()
        # A forwarded-for header must never make another machine look like this one.
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        with closing(Worker(core)), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _invite_phone(lan: Lan, port: int) -> None:
    links = [f"http://{address}:{port}/?key={lan.key}" for address in lan.addresses]
    print("To play on a phone on the same network, scan this. Anyone with the link can play.")
    code = segno.make(links[0], micro=False)
    try:
        code.terminal(compact=True)
    except UnicodeEncodeError:  # a console without block characters
        code.terminal()
    print("\n".join(links))
