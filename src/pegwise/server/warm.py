"""Compiling the players behind the page, so that nobody waits for them."""

import threading

from pegwise.app.table.seating import computer
from pegwise.rules.player import play_game
from pegwise.rules.variants import FIVE_CARD

_HEAD_START = 1.5  # seconds for the page to load before the compiler competes with it

compiled = threading.Event()


def warm_up() -> None:
    timer = threading.Timer(_HEAD_START, _play_once)
    timer.daemon = True
    timer.start()


def _play_once() -> None:
    for name in ("otto", "simple", "master"):
        play_game([computer(name)] * 2, seed=0)
    compiled.set()
    play_game([computer("master")] * 2, FIVE_CARD, seed=0)  # his kernels for all the other games
