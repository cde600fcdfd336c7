"""Putting a backup in the place of a data folder's database."""

import os
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from pegwise.app.errors import DatabaseError
from pegwise.app.store import revoked
from pegwise.server.database import FILE_NAME, SECRET_NAME, SMALLEST, DatabaseFile, sync_file


class Restored(NamedTuple):
    replaced: Path | None  # the folder that holds what was there before
    links_kept: bool


def restore(backup: Path, folder: Path) -> Restored:
    """The backup is checked, on a copy, before anything is replaced."""
    try:
        if backup.stat().st_size < SMALLEST:
            raise DatabaseError(f"{backup} is too small to be a database.")
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as staging:
            return _restore(backup, Path(staging), folder)
    except OSError as error:
        raise DatabaseError(f"{backup} cannot be restored: {error}.") from error


def _restore(backup: Path, staging: Path, folder: Path) -> Restored:
    path = folder / FILE_NAME
    _copy_with_log(backup, staging)
    with closing(DatabaseFile(staging, name=str(backup))) as database:
        replaced = None
        if path.exists() or _beside(path, "wal").exists():
            replaced = Path(mkdtemp(prefix=f"replaced-{date.today()}-", dir=folder))
            _copy_with_log(path, replaced)
        try:
            later = revoked.read(str(path)) if path.exists() else None
        except DatabaseError:
            if replaced:
                shutil.rmtree(replaced)
            raise
        links_kept = revoked.carry_into(database, later)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # the service must be able to write it
        os.chown(database.path, folder.stat().st_uid, folder.stat().st_gid)
    sync_file(database.path)
    # With a new secret, no invitation that was withdrawn works again.
    for stale in _beside(path, "wal"), _beside(path, "shm"), folder / SECRET_NAME:
        stale.unlink(missing_ok=True)
    database.path.replace(path)
    return Restored(replaced, links_kept)


def _copy_with_log(path: Path, folder: Path) -> None:
    copy = folder / FILE_NAME
    for source, target in (path, copy), (_beside(path, "wal"), _beside(copy, "wal")):
        if source.exists():
            sync_file(shutil.copyfile(source, target))


def _beside(path: Path, kind: str) -> Path:
    return path.with_name(f"{path.name}-{kind}")
