"""`python -m benchmarks [NAME...]`: run the named benchmarks, or all of them.

A benchmark is a module in this folder with a function `main()` that prints what it measures.
Modules whose names start with "_" are not benchmarks.
"""

import argparse
import pkgutil
import subprocess
import sys

import benchmarks


def names() -> list[str]:
    found = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    return sorted(name for name in found if not name.startswith("_"))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Run the benchmarks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names()))
    chosen = parser.parse_args().names or names()
    if unknown := [name for name in chosen if name not in names()]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(names())}")
    failed = [name for name in chosen if not _run(name)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _run(name: str) -> bool:
    """In a process of its own, so that none is warmed or slowed by those before it."""
    print(f"== {name}", flush=True)
    code = f"from benchmarks.{name} import main; main()"
    status = subprocess.run([sys.executable, "-c", code], check=False).returncode
    print(flush=True)
    return status == 0


if __name__ == "__main__":
    main()
