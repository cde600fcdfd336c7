"""`python3 -m scripts.play [ARGUMENTS]` is `pegwise`, installed first if need be."""

import sys

from scripts.environment import prepare, run

if __name__ == "__main__":
    prepare("play")
    run("pegwise", *sys.argv[1:])
