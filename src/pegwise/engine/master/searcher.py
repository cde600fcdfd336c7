"""Master's moves and figures in six-card, which come from a search."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import play_points
from pegwise.engine.master.decision import Decision, aim_at_points, my_throws
from pegwise.engine.master.hope import hope_cell, without_hope
from pegwise.engine.master.opponent import reply
from pegwise.engine.master.outlook import DIGITS, Found, outlook
from pegwise.engine.master.payoffs import board, merit
from pegwise.engine.master.position import offer, read_position
from pegwise.engine.master.search import search
from pegwise.engine.master.tables import (
    FIRST_SHAPE,
    FOURS,
    GAME,
    PAIRS,
    PEGGED,
    RANKS,
    SKUNK_LINE,
    MasterTables,
    shipped_arrays,
    tables_from,
)
from pegwise.engine.master.throws import REACH, Split, Throws
from pegwise.engine.master.workspace import ROOT, Workspace, new_workspace
from pegwise.engine.options import Beliefs, Forecast, PlayOption, ThrowOption
from pegwise.engine.packed import PackedView, cards_moved, playable
from pegwise.engine.stakes import Prospects, Stakes
from pegwise.engine.thinking import otto_throw
from pegwise.rules.errors import IllegalError
from pegwise.rules.view import View

_LIKELIEST = 10  # hands in a forecast
_idle: list[Workspace] = []


class Searcher:
    """A view says which cards are meant. Its packed form has the scores of a game to 121."""

    def __init__(self, tables: MasterTables | None = None, reach: int = REACH) -> None:
        """The arguments are for the builder; the default tables are the shipped ones."""
        self._tables = _shipped_tables() if tables is None else tables
        self._reach = reach
        self._boards = lru_cache(16)(partial(board, self._tables))

    def throw_options(
        self, view: View, packed: PackedView, stakes: Stakes
    ) -> tuple[ThrowOption, ...]:
        with self._decision(packed, stakes, explain=True) as decision:
            ranked = Throws(decision, self._reach).ranked()
            return tuple(self._throw_option(view, stakes, decision, *each) for each in ranked)

    def chosen_throw(self, view: View, packed: PackedView, stakes: Stakes) -> ThrowOption:
        with self._decision(packed, stakes, explain=True) as decision:
            throws = Throws(decision, self._reach)
            split = throws.choice()
            return self._throw_option(view, stakes, decision, split, throws.figures(split))

    def play_options(
        self, view: View, packed: PackedView, stakes: Stakes
    ) -> tuple[PlayOption, ...]:
        with self._decision(packed, stakes, explain=True) as decision:
            found = decision.plays({card.rank for card in view.playable})
            hope = _hope(decision)
            aim_at_points(decision.work)
            values = {rank: search(self._tables, decision.work, rank) for rank in found}
        return tuple(
            PlayOption(
                card,
                _points(packed, card.rank),
                values[card.rank],
                **outlook(without_hope(found[card.rank], hope), stakes),
            )
            for card in (view.hand[place] for place in ranked_places(packed, found))
        )

    def forecast(self, view: View, packed: PackedView) -> Forecast:
        tables = self._tables
        replies: dict[int, dict[int, float]] = {}
        with _workspace() as work:
            read_position(packed, tables, work)
            held = view.cards_left(1 - view.seat)
            shapes = slice(FIRST_SHAPE[held], FIRST_SHAPE[held + 1])
            belief = work["belief"][ROOT, shapes].round(DIGITS - 2)
            for rank in {card.rank for card in view.playable}:
                replies[rank] = {}
                if offer(tables, work, rank):
                    reply(tables, work, 0)
                    replies[rank] = _chances(work["mass"][:RANKS].tolist())
        ranks, likeliest = tables["ranks"][shapes, 4 - held :], np.argsort(-belief, kind="stable")
        return Forecast(
            _chances((belief @ (tables["holds"][shapes, :RANKS] > 0)).tolist()),
            tuple(
                (tuple(ranks[shape].tolist()), float(belief[shape]))
                for shape in likeliest[: _LIKELIEST if held else 0]
                if belief[shape]
            ),
            replies,
        )

    def beliefs(self, view: View, packed: PackedView) -> Beliefs:
        tables = self._tables

        def by_ranks(size: int, weights: NDArray[np.float64]) -> dict[tuple[int, ...], float]:
            ranks = tables["ranks"][FIRST_SHAPE[size] : FIRST_SHAPE[size + 1], 4 - size :]
            pairs = zip(ranks.tolist(), weights.tolist(), strict=True)
            return {tuple(shape): weight for shape, weight in pairs if weight > 0}

        held = view.cards_left(1 - view.seat)
        with _workspace() as work:
            read_position(packed, tables, work)
            return Beliefs(
                by_ranks(held, work["belief"][ROOT, FIRST_SHAPE[held] : FIRST_SHAPE[held + 1]]),
                by_ranks(2, work["throws"][PAIRS:]),
                by_ranks(2, my_throws(packed, tables, work)),
            )

    def prospects(self, scores: Sequence[int], *, dealer: bool) -> Prospects:
        mine, theirs = scores
        if min(scores) < 0 or min(scores) >= GAME:
            raise IllegalError(f"No game of six-card cribbage stands at {mine}-{theirs}.")
        if max(scores) >= GAME:
            return Prospects(*map(float, (mine >= GAME, theirs <= SKUNK_LINE, mine <= SKUNK_LINE)))
        if dealer:
            return Prospects(*self._tables["results"][:, mine, theirs].tolist())
        loss, skunked, skunk = self._tables["results"][:, theirs, mine].tolist()
        return Prospects(1 - loss, skunk, skunked)

    def move(self, packed: PackedView, stakes: Stakes) -> int:
        if packed["throwing"]:
            with self._decision(packed, stakes) as decision:
                return Throws(decision, self._reach).choice().move
        ranks = {int(packed["hand"][place]) >> 2 for place in playable(packed)}
        found = {rank: [0.0] for rank in ranks}
        if len(ranks) > 1:
            with self._decision(packed, stakes) as decision:
                found = decision.plays(ranks)
        return 1 << ranked_places(packed, found)[0]

    @contextmanager
    def _decision(
        self, packed: PackedView, stakes: Stakes, *, explain: bool = False
    ) -> Iterator[Decision]:
        with _workspace() as work:
            yield Decision(packed, self._tables, work, merit(stakes), self._boards, explain=explain)

    def _throw_option(
        self, view: View, stakes: Stakes, decision: Decision, split: Split, found: Found
    ) -> ThrowOption:
        engine, crib = self._tables["engine"], split.crib
        keep, throw = cards_moved(view.hand, ~split.move), cards_moved(view.hand, split.move)
        hand = otto_throw(decision.packed, engine, split.number)[1] / int(engine["starters"])
        play = self._usual_play(split.keep, view.is_dealer)
        value = hand + (crib if view.is_dealer else -crib) + play
        chances = outlook(without_hope(found, _hope(decision)), stakes)
        return ThrowOption(keep, throw, hand, crib, value, play, **chances)

    def _usual_play(self, keep: int, dealer: bool) -> float:
        """My points less theirs."""
        outcomes = self._tables["outcomes"][int(dealer), keep - FOURS]
        pones_gain = float((outcomes.sum(axis=1) - outcomes.sum(axis=0)) @ np.arange(PEGGED))
        return -pones_gain if dealer else pones_gain


@cache
def _shipped_tables() -> MasterTables:
    return tables_from(shipped_arrays())


@contextmanager
def _workspace() -> Iterator[Workspace]:
    """There are as many as have ever been needed at once."""
    try:
        work = _idle.pop()
    except IndexError:
        work = new_workspace()
    yield work
    _idle.append(work)


def _points(packed: PackedView, rank: int) -> int:
    return play_points(int(packed["sequence"]), int(packed["count"]), rank)


def ranked_places(packed: PackedView, found: dict[int, Found]) -> list[int]:
    """Where the result is certain, the card that scores most at once comes first."""
    hand = packed["hand"].tolist()

    def standing(place: int) -> tuple[float, int, int]:
        rank = hand[place] >> 2
        return round(found[rank][0], DIGITS), _points(packed, rank), hand[place]

    return sorted(playable(packed), key=standing, reverse=True)


def _hope(decision: Decision) -> float:
    in_finish = decision.work["finish"]
    return float(decision.tables["hope"][hope_cell(decision.packed)]) if in_finish else 0.0


def _chances(by_rank: list[float]) -> dict[int, float]:
    rounded = (min(round(chance, 6), 1.0) for chance in by_rank)
    return {rank: chance for rank, chance in enumerate(rounded) if chance}
