"""The arena's games as records, in their order whichever thread finishes first."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import numpy as np

from pegwise.engine.arena.series import Series
from pegwise.engine.chance import draw
from pegwise.engine.compiled.game import shuffle_deal
from pegwise.engine.packed import card_of, cards_moved
from pegwise.engine.tables import tables_for
from pegwise.records import MAX_NAME, Record, write_record
from pegwise.rules.actions import Deal, Lay, Show, Throw, Turn
from pegwise.rules.errors import PegwiseError
from pegwise.rules.game import Game
from pegwise.rules.player import to_move
from pegwise.rules.state import Phase


class Saver:
    """Takes one pair of games at a time."""

    def __init__(
        self, path: str | os.PathLike[str], names: Sequence[str], seed: int, first: int
    ) -> None:
        self._path, self._seed, self._next = Path(path), seed, first
        a, b = (" ".join(name.split())[: MAX_NAME - 2] for name in names)
        self._names = (a, b) if a != b else (f"{a} A", f"{b} B")
        self._waiting: dict[int, str] = {}
        self._file: TextIO | None = None  # an old one is not emptied until there is a game to save
        with self._refusing():
            self._path.open("a").close()

    def add(self, pair: range, played: Series) -> None:
        for number, moves in zip(pair, played["chosen"].tolist(), strict=False):
            game = _replayed(self._seed, number, iter(moves))
            record = write_record(Record(self._names[:: -1 if number % 2 else 1], game))
            self._waiting[number] = f"# Game {number + 1} of seed {self._seed}\n{record}\n"
        with self._refusing():
            self._file = self._file or self._path.open("w", encoding="utf-8", errors="replace")
            while self._next in self._waiting:
                self._file.write(self._waiting.pop(self._next))
                self._next += 1

    def close(self) -> None:
        """A match that was stopped may have gaps."""
        if self._file:
            with self._refusing(), self._file:
                self._file.writelines(text for _, text in sorted(self._waiting.items()))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise PegwiseError(f"Cannot write {self._path}: {error.strerror}.") from None


def _replayed(seed: int, number: int, moves: Iterator[int]) -> Game:
    game, pack = Game.new(dealer=0), np.zeros(52, np.int8)
    while (state := game.state).phase is not Phase.OVER:
        if state.phase is Phase.DEAL:
            shuffle_deal(pack, tables_for(state.rules), draw(seed, number // 2), state.deal)
            cards = tuple(map(card_of, pack[:12].tolist()))
            game = game.after(Deal((cards[:6], cards[6:])))
        elif (seat := to_move(state)) is not None:
            cards = cards_moved(state.hands[seat], next(moves))
            game = game.after(
                Throw(seat, cards) if state.phase is Phase.THROW else Lay(seat, *cards)
            )
        else:
            game = game.after(Show() if state.phase is Phase.SHOW else Turn(card_of(pack[12])))
    return game
