"""`pegwise serve`, which is also plain `pegwise`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pegwise.rules.errors import PegwiseError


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
    public: Annotated[
        str | None,
        Option(metavar="URL", help="Serve anyone, each as their own player, at this address."),
    ] = None,
    host: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="With --public, listen here instead of on 127.0.0.1."),
    ] = None,
) -> None:
    """Play in the browser."""
    if public is not None and lan:
        raise PegwiseError("Choose --lan or --public, not both.")
    if public is None and host is not None:
        raise PegwiseError("--host goes with --public. To reach your own network, use --lan.")
    from pegwise.server.run import serve, serve_public

    if public is None:
        serve(port=port, folder=data_dir, seed=seed, lan=lan, browser=not no_browser)
    else:
        serve_public(public, host=host or "127.0.0.1", port=port, folder=data_dir, seed=seed)
