"""Starting the server."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import segno
import uvicorn
from platformdirs import user_data_path

from pegwise.server.app import create_app
from pegwise.server.database import Database
from pegwise.server.guard import Lan
from pegwise.server.network import listen, open_lan
from pegwise.server.settings import load_settings
from pegwise.server.store import Store
from pegwise.server.warm import warm_up


def serve(
    *, port: int | None, folder: Path | None, seed: int | None, lan: bool, browser: bool
) -> None:
    with closing(Database(folder or user_data_path("pegwise", appauthor=False))) as database:
        store = Store(database)
        # Read what the page will read first, so that damage is reported here and now.
        load_settings(store)
        network = open_lan(store) if lan else None
        app = create_app(store, seed=seed, lan=network)
        app.state.table.current()
        listener = listen(port, lan=lan)
        port = int(listener.getsockname()[1])
        url = f"http://127.0.0.1:{port}/"
        print(f"Pegwise is at {url}", flush=True)
        if network:
            _invite_phone(network, port)
        print("Your game is saved after every move. Press Ctrl-C to stop.", flush=True)
        if browser:  # some launchers block until the browser closes
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        warm_up()
        # A forwarded-for header must never make another machine look like this one.
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        app.state.history.reviewer.start()
        with closing(app.state.history), suppress(KeyboardInterrupt):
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
