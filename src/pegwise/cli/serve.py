"""`pegwise serve`, which is also plain `pegwise`."""

from pathlib import Path
from typing import Annotated

from typer import Option


def command(
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="Insist on this port. By default 8121, or a free one."),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    data_dir: Annotated[
        Path | None, Option(help="Keep games here instead of in your data folder.")
    ] = None,
    seed: Annotated[int | None, Option(help="Make the deals repeatable.")] = None,
    lan: Annotated[
        bool, Option("--lan", help="Print a QR code, so that a phone on your network can play.")
    ] = False,
) -> None:
    """Play in the browser."""
    from pegwise.server.run import serve

    serve(port=port, folder=data_dir, seed=seed, lan=lan, browser=not no_browser)
