"""The arena's games as records, in their order whichever thread finishes first."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import numpy as np

from pegwise.engine.arena.series import Series
from pegwise.engine.arena.sides import seating
from pegwise.engine.chance import draw
from pegwise.engine.compiled.game import shuffle_deal
from pegwise.engine.packed import card_of, cards_moved
from pegwise.engine.tables import tables_for
from pegwise.records import MAX_NAME, Record, write_record
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action, to_move
from pegwise.rules.state import Phase
from pegwise.rules.variants import Rules


class Saver:
    """Takes one round of games at a time."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        names: Sequence[str],
        rules: Rules,
        seed: int,
        first: int,
    ) -> None:
        self._path, self._seed, self._next = Path(path), seed, first
        self._rules, self._names = rules, _seat_names(names, rules)
        self._waiting: dict[int, str] = {}
        self._file: TextIO | None = None  # an old one is not emptied until there is a game to save
        with self._refusing():
            self._path.open("a").close()

    def add(self, games: range, played: Series) -> None:
        for place, number in enumerate(games):
            moves = iter(played["chosen"][place].tolist())
            game = _replayed(self._rules, draw(self._seed, number // len(games)), moves)
            names = tuple(self._names[seat - place] for seat in range(self._rules.seats))
            record = write_record(Record(names, game))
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


def _seat_names(names: Sequence[str], rules: Rules) -> list[str]:
    """From A's seat. Where two seats could have one name, it is followed by A, B1 or the like."""
    seats = seating(rules)
    marks = [
        f" {'AB'[side]}{1 + second if (side, True) in seats else ''}" for side, second in seats
    ]
    plain = [" ".join(names[side].split())[: MAX_NAME - len(marks[-1])] for side, _ in seats]
    if len(set(plain)) == rules.seats:
        return plain
    return [name + mark for name, mark in zip(plain, marks, strict=True)]


def _replayed(rules: Rules, stream: int, moves: Iterator[int]) -> Game:
    game, tables = Game.new(rules, dealer=0), tables_for(rules)
    codes = np.zeros(52, np.int8)
    pack: Cards = ()
    while (state := game.state).phase is not Phase.OVER:
        if state.phase is Phase.DEAL:
            shuffle_deal(codes, tables, stream, state.deal)
            pack = tuple(map(card_of, codes[: tables["used"]].tolist()))
        if (seat := to_move(state)) is None:
            game = game.after(automatic_action(state, pack))
        else:
            cards = cards_moved(state.hands[seat], next(moves))
            game = game.after(
                Throw(seat, cards) if state.phase is Phase.THROW else Lay(seat, *cards)
            )
    return game
