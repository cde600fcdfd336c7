"""Master as a player and an adviser."""

import threading
from collections.abc import Sequence
from functools import cache

from pegwise.engine.counting import play_points
from pegwise.engine.master.playing import weigh_plays
from pegwise.engine.master.tables import GAME, MasterTables, shipped_arrays, tables_from, win_in
from pegwise.engine.master.throwing import weigh_throws
from pegwise.engine.master.workspace import Workspace, new_workspace
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.packed import PackedView, cards_moved, packed_view
from pegwise.engine.players import supports
from pegwise.engine.thinking import otto_throw
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_DIGITS = 11  # merits that agree this far differ only by rounding
# In log odds, what his chance owes to outplaying the weaker opponent whom he expects, for each card
# that he has still to lay. It is fitted to self-play and taken off, so that the chances he gives
# are those against an equal. No move changes.
HOPE = 0.02
_loading = threading.Lock()
_threads = threading.local()


class Master:
    """Makes every choice by its chance of winning. Six-card cribbage only; threads may share it."""

    def __init__(self, tables: MasterTables | None = None) -> None:
        """`tables` is for the builder and the benchmarks; the default is the shipped tables."""
        with _loading:
            self._tables = _shipped_tables() if tables is None else tables

    def throw(self, view: View) -> Cards:
        return cards_moved(view.hand, self.packed_move(_packed_view(view, Phase.THROW)))

    def play(self, view: View) -> Card:
        return cards_moved(view.hand, self.packed_move(_packed_view(view, Phase.PLAY)))[0]

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        packed, work, engine = _packed_view(view, Phase.THROW), _workspace(), self._tables["engine"]
        options = []
        for split in self._ranked_splits(packed, work):
            move = int(engine["split"][split, 6])
            hand = otto_throw(packed, engine, split)[1] / int(engine["starters"])
            crib, play = float(work["crib"][split]), float(work["play"][split])
            value = hand + (crib if view.is_dealer else -crib) + play
            keep, throw = cards_moved(view.hand, ~move), cards_moved(view.hand, move)
            win = _win(packed, work, split)
            options.append(ThrowOption(keep, throw, hand, crib, value, play, win))
        return tuple(options)

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        packed, work = _packed_view(view, Phase.PLAY), _workspace()
        options = []
        for place in self._ranked_places(packed, work, explain=True):
            card = view.hand[place]
            points = play_points(packed["sequence"], packed["count"], card.rank)
            value = float(work["play"][card.rank])
            options.append(PlayOption(card, points, value, _win(packed, work, card.rank)))
        return tuple(options)

    def win_chance(self, scores: Sequence[int], *, dealer: bool) -> float:
        """My chance before the cards are dealt, from my score and my opponent's."""
        mine, theirs = scores
        if min(scores) < 0 or min(scores) >= GAME:
            raise IllegalError(f"No game of six-card cribbage stands at {mine}-{theirs}.")
        if max(scores) >= GAME:
            return float(mine >= GAME)
        wins = self._tables["wins"]
        return float(wins[mine, theirs] if dealer else 1 - wins[theirs, mine])

    def packed_move(self, packed: PackedView) -> int:
        """The arena's way in: a bit for each place of `packed.hand` that is thrown or laid."""
        if not packed["throwing"] and len(places := playable(packed)) == 1:
            return 1 << places[0]
        return self.weigh(packed)[0]

    def weigh(self, packed: PackedView) -> tuple[int, float]:
        """That move, and its chance of winning."""
        work = _workspace()
        if packed["throwing"]:
            split = self._ranked_splits(packed, work)[0]
            return int(self._tables["engine"]["split"][split, 6]), _win(packed, work, split)
        place = self._ranked_places(packed, work, explain=False)[0]
        return 1 << place, _win(packed, work, packed["hand"][place] >> 2)

    def _ranked_splits(self, packed: PackedView, work: Workspace) -> list[int]:
        """Ties go by the cards and not by their places, so the order dealt changes nothing."""
        weigh_throws(packed, self._tables, work)
        hand, merits = packed["hand"].tolist(), work["merit"].round(_DIGITS).tolist()
        throws = self._tables["engine"]["split"][:15, 4:6].tolist()

        def standing(split: int) -> tuple[float, list[int]]:
            return merits[split], sorted(hand[place] for place in throws[split])

        return sorted(range(len(throws)), key=standing, reverse=True)

    def _ranked_places(self, packed: PackedView, work: Workspace, *, explain: bool) -> list[int]:
        """Where the result is certain, the card that scores most at once comes first."""
        weigh_plays(packed, self._tables, work, explain)
        hand, merits = packed["hand"].tolist(), work["merit"].round(_DIGITS).tolist()

        def standing(place: int) -> tuple[float, int, int]:
            rank = hand[place] >> 2
            return merits[rank], play_points(packed["sequence"], packed["count"], rank), hand[place]

        return sorted(playable(packed), key=standing, reverse=True)


@cache
def _shipped_tables() -> MasterTables:
    return tables_from(shipped_arrays())


def _workspace() -> Workspace:
    if not hasattr(_threads, "work"):
        _threads.work = new_workspace()
    return _threads.work


def _packed_view(view: View, phase: Phase) -> PackedView:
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


def _win(packed: PackedView, work: Workspace, option: int) -> float:
    hoped = win_in(float(work["merit"][option].round(_DIGITS)))
    return hoped - HOPE * min(int(packed["held"]), SIX_CARD.kept) * hoped * (1 - hoped)
