"""Running a match: threads take batches of games, and the caller's thread watches over them."""

import os
import queue
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, nullcontext
from dataclasses import replace

from pegwise.engine.arena.guests import CompiledPlayer, Foul, Guest, PlayerError
from pegwise.engine.arena.program import Program
from pegwise.engine.arena.result import MatchResult
from pegwise.engine.arena.saving import Saver
from pegwise.engine.arena.series import GUEST, Series, advance, new_series
from pegwise.engine.arena.sides import Side, seating, side_of
from pegwise.engine.stakes import Scoring
from pegwise.engine.tables import tables_for
from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.player import Player
from pegwise.rules.variants import GAMES, SIX_CARD, Rules, rules_named

MOST_GAMES = 10**12
MOST_JOBS = 256
LAST_SEED = 2**63 - 1
TIMEOUT = 10.0

_BATCH = 500  # rounds of compiled games between two looks at whether to stop
_TICK = 0.1  # seconds between reports of progress


def match(
    a: str | Player,
    b: str | Player,
    games: int,
    seed: int | None = None,
    jobs: int | None = None,
    *,
    rules: str | Rules = SIX_CARD,
    skip: int = 0,
    timeout: float = TIMEOUT,
    progress: Callable[[MatchResult], object] | None = None,
    scoring: str = "win",
    save: str | os.PathLike[str] | None = None,
) -> MatchResult:
    """Play games in rounds, in which `a` takes each side in turn on the same deals.

    A player is a built-in name, "exec:COMMAND" or an object with `throw` and `play`. `rules` is
    a game or its name; in three-handed `b` holds two seats, and in four-handed both do. `games`
    is rounded up to whole rounds. A seed is an endless series of games, of which `skip` are
    passed over; `jobs` (all cores by default) never changes the result. `progress` is given the
    result so far ten times a second and once at the end, however the match ends. A player that
    fails, or takes over `timeout` seconds for a move, raises PlayerError. `scoring` is what is
    played for, and `save` a file to write the games to.
    """
    seed = new_seed() if seed is None else seed
    jobs = min(cores(), MOST_JOBS) if jobs is None else jobs
    _check("The number of games", games, 1, MOST_GAMES)
    _check("A seed", seed, 0, LAST_SEED)
    _check("The number of jobs", jobs, 1, MOST_JOBS)
    _check("The number of games to skip", skip, 0, MOST_GAMES)
    rules = _game(rules)
    if skip % (size := len(rules.sides)):
        whole = "an even number" if size == 2 else f"a multiple of {size}"
        raise PegwiseError(f"Games come in {rounds_name(rules)}, so skip {whole}, not {skip}.")
    if not timeout > 0:
        raise PegwiseError(f"The timeout must be more than 0 seconds, not {timeout}.")
    numbers = range(skip, skip + in_whole_rounds(games, rules))
    scoring = Scoring.of(scoring)
    sides = side_of(a, scoring), side_of(b, scoring)
    names = [side.name for side in sides]
    with nullcontext() if save is None else closing(Saver(save, names, rules, seed, skip)) as saver:
        return _Match(sides, rules, seed, numbers, jobs, scoring, saver).run(timeout, progress)


def in_whole_rounds(games: int, rules: Rules) -> int:
    return games + -games % len(rules.sides)


def rounds_name(rules: Rules) -> str:
    return "pairs" if len(rules.sides) == 2 else "rounds of three"


def new_seed() -> int:
    return secrets.randbelow(10**9)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _game(rules: str | Rules) -> Rules:
    if not isinstance(rules, Rules):
        return rules_named(str(rules))
    if rules != rules_named(rules.name).played_to(rules.target):
        raise PegwiseError(
            f"The arena plays {', '.join(GAMES)} as they are, to 61 or 121: "
            "single games, with every point counted for the players."
        )
    return rules


def _check(what: str, number: int, least: int, most: int) -> None:
    if not hasattr(number, "__index__") or not least <= number <= most:
        raise PegwiseError(f"{what} is a whole number from {least} to {most:,}, not {number!r}.")


class _Match:
    def __init__(
        self,
        sides: tuple[Side, Side],
        rules: Rules,
        seed: int,
        games: range,
        jobs: int,
        scoring: Scoring,
        saver: Saver | None,
    ) -> None:
        self.scoring, self.saver = scoring, saver
        self.sides, self.seed, self.games = sides, seed, games
        self.numbers = [side.number for side in sides]
        self.rules, self.tables, self.seating = rules, tables_for(rules), seating(rules)
        self.batch = len(rules.sides) * (1 if GUEST in self.numbers or saver else _BATCH)
        starts = games[:: self.batch]
        # An object may keep state, so it meets the games in order, one at a time.
        self.jobs = min(jobs, len(starts)) if all(side.visitor is None for side in sides) else 1
        self.starts = iter(starts)
        self.result = MatchResult(rules)
        self.lock = threading.Lock()  # over `starts`, `result` and `saver`
        self.stopping = False
        self.began = self.ended = 0.0
        self.workers: list[_Worker] = []
        self.endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

    def run(self, timeout: float, progress: Callable[[MatchResult], object] | None) -> MatchResult:
        report = progress or (lambda result: None)
        advance(new_series(self.numbers, self.seed, range(0)), self.tables)  # compiles it
        for side in self.sides:
            side.warm_up(self.rules)
        with ExitStack() as clean_up:
            clean_up.callback(lambda: report(self.so_far()))
            clean_up.callback(self.stop)
            for _ in range(self.jobs):
                self.workers.append(worker := _Worker(self))
                for holder, second in self.seating:
                    worker.guests.append(self.sides[holder].seated(second, timeout, self.scoring))
            self.began = time.perf_counter()
            for worker in self.workers:
                worker.start()
            self.watch(report)
        return self.so_far()

    def watch(self, report: Callable[[MatchResult], object]) -> None:
        working = self.jobs
        while working:
            try:
                failure = self.endings.get(timeout=_TICK)
            except queue.Empty:
                for worker in self.workers:
                    worker.watch()
                report(self.so_far())
                continue
            if failure is not None:
                raise failure
            working -= 1

    def stop(self) -> None:
        self.stopping = True
        for worker in self.workers:
            for program in worker.programs():
                program.kill()
        deadline = time.monotonic() + 1  # an object that hangs cannot be stopped, only left
        for worker in self.workers:
            if worker.ident is None:
                worker.close()
            else:
                worker.join(max(0.0, deadline - time.monotonic()))

    def batches(self) -> Iterator[range]:
        while not self.stopping:
            with self.lock:
                start = next(self.starts, None)
            if start is None:
                return
            yield range(start, min(start + self.batch, self.games.stop))

    def add(self, games: range, played: Series) -> None:
        with self.lock:
            if self.stopping:
                return
            if self.saver:
                self.saver.add(games, played)
            self.result += MatchResult(self.rules, tuple(played["totals"].tolist()))
            self.ended = time.perf_counter()

    def so_far(self) -> MatchResult:
        start_up = sum(worker.start_up() for worker in self.workers) / self.jobs
        with self.lock:
            return replace(self.result, seconds=max(0.0, self.ended - self.began - start_up))


class _Worker(threading.Thread):
    """Plays batches until none is left. Kernels release the GIL, so workers run side by side."""

    def __init__(self, match: _Match) -> None:
        super().__init__(daemon=True)
        self.match = match
        self.guests: list[CompiledPlayer | None] = []  # by seat, from A's
        self.series = new_series(match.numbers, match.seed, range(0))

    def run(self) -> None:
        try:
            for games in self.match.batches():
                self.play(games)
        except BaseException as failure:
            self.match.endings.put(failure)
            self.close()
        else:
            self.close()
            self.match.endings.put(None)

    def play(self, games: range) -> None:
        match = self.match
        series = self.series = new_series(match.numbers, match.seed, games, match.scoring)
        packed = series["game"]["packed"]
        while advance(series, match.tables):
            if match.stopping:
                return
            guest = self.guests[series["asked"]]
            assert guest is not None
            try:
                series["move"] = guest.packed_move(packed, match.rules)
            except Foul as foul:
                raise self.blame(series["asked"], foul) from foul.__cause__
        match.add(games, series)

    def watch(self) -> None:
        for asked, guest in enumerate(self.guests):
            if isinstance(guest, Guest):
                try:
                    guest.watch(_TICK)
                except Foul as foul:
                    raise self.blame(asked, foul) from None

    def blame(self, asked: int, foul: Foul) -> PlayerError:
        match, series = self.match, self.series
        side, _ = match.seating[asked]
        who = f"player {'AB'[side]}, {quoted(match.sides[side].name, 200)},"
        if match.rules.seats > 2:
            who += f" in seat {series['game']['deal']['turn'] + 1},"
        message = f"In game {series['number'] + 1:,} of seed {match.seed}, {who} {foul}."
        player = getattr(self.guests[asked], "player", None)
        if isinstance(player, Program) and (words := player.last_words()):
            message += f"\nIts last words on stderr:\n{words}"
        return PlayerError(message)

    def start_up(self) -> float:
        return sum(guest.start_up for guest in self.guests if isinstance(guest, Guest))

    def programs(self) -> list[Program]:
        players = [guest.player for guest in self.guests if isinstance(guest, Guest)]
        return [player for player in players if isinstance(player, Program)]

    def close(self) -> None:
        for program in self.programs():
            program.close()
