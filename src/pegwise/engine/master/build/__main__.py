"""Rebuild Master's tables. Stop at any time: the same command goes on from where it was."""

import argparse
import hashlib
import sys
from pathlib import Path

from platformdirs import user_cache_path

from pegwise.engine.master.build.finish import add_finish
from pegwise.engine.master.build.rounds import Workshop, build, save
from pegwise.engine.master.tables import TABLES_FILE, shipped_arrays

_MASTER = Path(__file__).parent.parent


def _usual_folder() -> Path:
    """Named after the engine's code and Otto's table, so that no stale work is taken up."""
    digest = hashlib.sha256()
    for path in sorted(_MASTER.parent.rglob("*")):
        if path.suffix in (".py", ".json"):
            digest.update(path.read_bytes())
    return user_cache_path("pegwise") / f"master-build-{digest.hexdigest()[:16]}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m pegwise.engine.master.build", description=__doc__)
    parser.add_argument("--jobs", type=int, default=2, help="threads; the result is the same")
    parser.add_argument("--work", type=Path, default=_usual_folder(), help="for finished work")
    parser.add_argument("--output", type=Path, default=_MASTER / TABLES_FILE)
    parser.add_argument(
        "--finish", action="store_true", help="redo only the last stage, from the shipped tables"
    )
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    print(f"Keeping finished work in {options.work}", file=sys.stderr)
    try:
        workshop = Workshop(options.work, options.jobs)
        arrays = shipped_arrays() if options.finish else build(workshop)
        save(options.output, add_finish(workshop, arrays))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
    print(f"Wrote {options.output}", file=sys.stderr)


if __name__ == "__main__":
    main()
