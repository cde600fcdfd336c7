"""Master as a player and an adviser."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import play_points
from pegwise.engine.master.decision import DIGITS, Decision, Found, aim_at_points, my_throws
from pegwise.engine.master.hope import hope_cell, without_hope
from pegwise.engine.master.opponent import reply
from pegwise.engine.master.payoffs import REPORTED, board, merit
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
from pegwise.engine.packed import PackedView, cards_moved, packed_view
from pegwise.engine.players import supports
from pegwise.engine.stakes import Prospects, Scoring, Stakes, stakes_for, stakes_in
from pegwise.engine.thinking import otto_throw
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

_LIKELIEST = 10  # hands in a forecast
_idle: list[Workspace] = []


class Master:
    """Makes every choice by what is at stake. Six-card cribbage only; threads may share him."""

    reach = REACH

    def __init__(self, tables: MasterTables | None = None, scoring: str = "win") -> None:
        """`tables` is for the builder and the benchmarks; the default is the shipped ones."""
        self._tables = _shipped_tables() if tables is None else tables
        self._stakes = stakes_for(Scoring.of(scoring))
        self._boards = lru_cache(16)(partial(board, self._tables))

    def throw(self, view: View) -> Cards:
        return cards_moved(view.hand, self._move(_packed(view, Phase.THROW), self.stakes(view)))

    def play(self, view: View) -> Card:
        return cards_moved(view.hand, self._move(_packed(view, Phase.PLAY), self.stakes(view)))[0]

    def packed_move(self, packed: PackedView, rules: Rules = SIX_CARD) -> int:
        """The arena's way in: a bit for each place of `packed.hand` that is thrown or laid."""
        return self._move(packed, self._stakes)

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        packed, stakes = _packed(view, Phase.THROW), self.stakes(view)
        with self._decision(packed, stakes, explain=True) as decision:
            ranked = Throws(decision, self.reach).ranked()
            return tuple(self._throw_option(view, decision, *option) for option in ranked)

    def chosen_throw(self, view: View) -> ThrowOption:
        """His own throw, with the figures that `throw_options` gives it. It is quicker to find."""
        packed, stakes = _packed(view, Phase.THROW), self.stakes(view)
        with self._decision(packed, stakes, explain=True) as decision:
            throws = Throws(decision, self.reach)
            split = throws.choice()
            return self._throw_option(view, decision, split, throws.figures(split))

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        packed, stakes = _packed(view, Phase.PLAY), self.stakes(view)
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
                **_outlook(found[card.rank], hope, stakes),
            )
            for card in (view.hand[place] for place in ranked_places(packed, found))
        )

    def forecast(self, view: View) -> Forecast:
        """What the opponent probably holds, and would reply to each card."""
        packed, tables = _packed(view, Phase.PLAY), self._tables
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

    def beliefs(self, view: View) -> Beliefs:
        """The weights that he gives to the cards that he cannot see, in a position of the play."""
        packed, tables = _packed(view, Phase.PLAY), self._tables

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

    def stakes(self, view: View) -> Stakes:
        if view.rules.match is None:
            return self._stakes
        return stakes_in(view, self.prospects((0, 0), dealer=True))

    def win_chance(self, scores: Sequence[int], *, dealer: bool) -> float:
        """My chance before the cards are dealt, from my score and my opponent's."""
        return self.prospects(scores, dealer=dealer).win

    def prospects(self, scores: Sequence[int], *, dealer: bool) -> Prospects:
        """The same, with the chances of a skunk."""
        mine, theirs = scores
        if min(scores) < 0 or min(scores) >= GAME:
            raise IllegalError(f"No game of six-card cribbage stands at {mine}-{theirs}.")
        if max(scores) >= GAME:
            return Prospects(*map(float, (mine >= GAME, theirs <= SKUNK_LINE, mine <= SKUNK_LINE)))
        if dealer:
            return Prospects(*self._tables["results"][:, mine, theirs].tolist())
        loss, skunked, skunk = self._tables["results"][:, theirs, mine].tolist()
        return Prospects(1 - loss, skunk, skunked)

    def _move(self, packed: PackedView, stakes: Stakes) -> int:
        if packed["throwing"]:
            with self._decision(packed, stakes) as decision:
                return Throws(decision, self.reach).choice().move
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
        self, view: View, decision: Decision, split: Split, found: Found
    ) -> ThrowOption:
        engine, crib = self._tables["engine"], split.crib
        keep, throw = cards_moved(view.hand, ~split.move), cards_moved(view.hand, split.move)
        hand = otto_throw(decision.packed, engine, split.number)[1] / int(engine["starters"])
        play = self._usual_play(split.keep, view.is_dealer)
        value = hand + (crib if view.is_dealer else -crib) + play
        outlook = _outlook(found, _hope(decision), self.stakes(view))
        return ThrowOption(keep, throw, hand, crib, value, play, **outlook)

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


def _packed(view: View, phase: Phase) -> PackedView:
    if not supports("master", view.rules):
        raise IllegalError(f"Master plays only six-card cribbage for two, to {GAME}.")
    if not all(0 <= score < GAME for score in view.scores):
        raise IllegalError(f"A score in an unfinished game is from 0 to {GAME - 1}.")
    return packed_view(view, phase)


def playable(packed: PackedView) -> list[int]:
    """The places of `packed.hand` whose cards fit the count."""
    room = MAX_COUNT - int(packed["count"])
    hand = packed["hand"][: packed["held"]].tolist()
    return [place for place, card in enumerate(hand) if min(card >> 2, 10) <= room]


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


def _outlook(found: Found, hope: float, stakes: Stakes) -> dict[str, float | None]:
    found = without_hope(found, hope)
    # The table of outcomes is good to seven digits, and a certainty must come out as one.
    chances = [min(max(0.0, round(chance, 6)), 1.0) for chance in found[1:]]
    win, skunk, skunked, pegs_out, pegged_out = chances
    parts = min(skunk, win), min(skunked, 1 - win), min(pegs_out, win), min(pegged_out, 1 - win)
    chances[1:] = (round(part, 6) for part in parts)
    return dict(
        zip(REPORTED, chances, strict=True),
        equity=stakes.equity(*chances[:3]),
        match_win=stakes.match_win(*chances[:3]),
        worth=round(found[0], DIGITS),
    )


def _chances(by_rank: list[float]) -> dict[int, float]:
    rounded = (min(round(chance, 6), 1.0) for chance in by_rank)
    return {rank: chance for rank, chance in enumerate(rounded) if chance}
