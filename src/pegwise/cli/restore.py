"""`pegwise restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pegwise.cli import output


def command(
    backup: Annotated[Path, Argument(help="A copy of pegwise.sqlite3.")],
    data_dir: Annotated[
        Path | None, Option(help="Restore here instead of in your data folder.")
    ] = None,
) -> None:
    """Put a backup in the place of a stopped server's saved games."""
    from pegwise.server.database import data_folder
    from pegwise.server.restore import restore

    restored = restore(backup, data_folder(data_dir))
    output.say(f"Restored {backup}. Invitations that were not taken up must be sent again.")
    if restored.replaced:
        output.say(f"What was there before is in {restored.replaced}.")
    if not restored.links_kept:
        output.say(
            "It cannot be told what was revoked after this backup, so every private link has been. "
            "Devices are signed in as they were then: ask your players to check theirs."
        )
