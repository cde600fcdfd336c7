"""Master with one part taken out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.master.games import JOBS, Side
from pegwise.engine.master import Master
from pegwise.engine.master.build.rounds import ROUNDS, Workshop, build
from pegwise.engine.master.tables import shipped_arrays, tables_from
from pegwise.engine.packed import PackedView
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.variants import SIX_CARD


@dataclass(frozen=True)
class Part:
    """A small part is lost in the luck of whole games, so each is tried where it acts."""

    without: Callable[[], Side]
    start: int | None = None  # both scores as a game begins; None for the points of one deal
    against_master: bool = False  # for what cannot help against Otto, who never changes his ways


def _with_settings(**settings: Any) -> Side:
    tables = tables_from(shipped_arrays())
    for name, setting in settings.items():
        tables[name] = setting
    return Master(tables).packed_move


def _with_otto(*, throwing: bool) -> Side:
    master = Master()

    def move(packed: PackedView) -> int:
        if packed["throwing"] == throwing:
            return choose(OTTO, packed, tables_for(SIX_CARD), 0)
        return master.packed_move(packed)

    return move


def _blind_to_the_score(*, in_play: bool) -> Side:
    master = Master()

    def move(packed: PackedView) -> int:
        if in_play or packed["throwing"]:
            packed = packed.copy()
            packed["my_score"] = packed["their_score"] = 0
        return master.packed_move(packed)

    return move


def _every_keep_plays_alike() -> Side:
    outcomes = tables_from(shipped_arrays())["outcomes"]
    return _with_settings(outcomes=outcomes.mean(axis=1, keepdims=True), last_holes=0)


def _learnt_from_otto() -> Side:
    with TemporaryDirectory() as folder:
        return Master(tables_from(build(Workshop(Path(folder), JOBS), ROUNDS[:1]))).packed_move


PARTS = {
    "play": Part(lambda: _with_otto(throwing=False)),
    "habits": Part(lambda: _with_settings(habits=1)),
    "declined": Part(lambda: _with_settings(whim=1e6)),
    "throw": Part(lambda: _with_otto(throwing=True)),
    "play-in-throw": Part(_every_keep_plays_alike),
    "self-play": Part(_learnt_from_otto, against_master=True),
    "score": Part(lambda: _blind_to_the_score(in_play=True), start=0),
    "score-in-throw": Part(lambda: _blind_to_the_score(in_play=False), start=100),
    "last-holes": Part(lambda: _with_settings(last_holes=0), start=117),
}
