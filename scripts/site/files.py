"""A tree of files, held in memory."""

import hashlib
from pathlib import Path

Files = dict[str, bytes]  # by path, with forward slashes


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def name_of(files: Files) -> str:
    """A short name that changes whenever any of them does."""
    digests = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:12]
