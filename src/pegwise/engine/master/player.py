"""Master as a player and an adviser."""

import threading
from collections.abc import Sequence
from functools import cache

from pegwise.engine.counting import play_points
from pegwise.engine.master.book import GAME, Book, book_of, chance_of, shipped_tables
from pegwise.engine.master.desk import Desk, new_desk
from pegwise.engine.master.playing import weigh_plays
from pegwise.engine.master.throwing import weigh_throws
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.sight import Sight, cards_moved, sight_of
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

    def __init__(self, book: Book | None = None) -> None:
        """`book` is for the builder and the benchmarks; the default is the shipped tables."""
        with _loading:
            self._book = _shipped_book() if book is None else book

    def throw(self, view: View) -> Cards:
        return cards_moved(view.hand, self.move_by_sight(_sight_of(view, Phase.THROW)))

    def play(self, view: View) -> Card:
        return cards_moved(view.hand, self.move_by_sight(_sight_of(view, Phase.PLAY)))[0]

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        sight, desk, engine = _sight_of(view, Phase.THROW), _desk(), self._book["engine"]
        options = []
        for split in self._ranked_splits(sight, desk):
            move = int(engine["split"][split, 6])
            hand = otto_throw(sight, engine, split)[1] / int(engine["starters"])
            crib, play = float(desk["crib"][split]), float(desk["play"][split])
            value = hand + (crib if view.is_dealer else -crib) + play
            keep, throw = cards_moved(view.hand, ~move), cards_moved(view.hand, move)
            win = _win(sight, desk, split)
            options.append(ThrowOption(keep, throw, hand, crib, value, play, win))
        return tuple(options)

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        sight, desk = _sight_of(view, Phase.PLAY), _desk()
        options = []
        for place in self._ranked_places(sight, desk, explain=True):
            card = view.hand[place]
            points = play_points(sight["sequence"], sight["count"], card.rank)
            value = float(desk["play"][card.rank])
            options.append(PlayOption(card, points, value, _win(sight, desk, card.rank)))
        return tuple(options)

    def win_chance(self, scores: Sequence[int], *, dealer: bool) -> float:
        """My chance before the cards are dealt, from my score and my opponent's."""
        mine, theirs = scores
        if min(scores) < 0 or min(scores) >= GAME:
            raise IllegalError(f"No game of six-card cribbage stands at {mine}-{theirs}.")
        if max(scores) >= GAME:
            return float(mine >= GAME)
        wins = self._book["wins"]
        return float(wins[mine, theirs] if dealer else 1 - wins[theirs, mine])

    def move_by_sight(self, sight: Sight) -> int:
        """The arena's way in: a bit for each place of `sight.hand` that is thrown or laid."""
        if not sight["throwing"] and len(places := playable(sight)) == 1:
            return 1 << places[0]
        return self.weigh(sight)[0]

    def weigh(self, sight: Sight) -> tuple[int, float]:
        """That move, and its chance of winning."""
        desk = _desk()
        if sight["throwing"]:
            split = self._ranked_splits(sight, desk)[0]
            return int(self._book["engine"]["split"][split, 6]), _win(sight, desk, split)
        place = self._ranked_places(sight, desk, explain=False)[0]
        return 1 << place, _win(sight, desk, sight["hand"][place] >> 2)

    def _ranked_splits(self, sight: Sight, desk: Desk) -> list[int]:
        """Ties go by the cards and not by their places, so the order dealt changes nothing."""
        weigh_throws(sight, self._book, desk)
        hand, merits = sight["hand"].tolist(), desk["merit"].round(_DIGITS).tolist()
        throws = self._book["engine"]["split"][:15, 4:6].tolist()

        def standing(split: int) -> tuple[float, list[int]]:
            return merits[split], sorted(hand[place] for place in throws[split])

        return sorted(range(len(throws)), key=standing, reverse=True)

    def _ranked_places(self, sight: Sight, desk: Desk, *, explain: bool) -> list[int]:
        """Where the result is certain, the card that scores most at once comes first."""
        weigh_plays(sight, self._book, desk, explain)
        hand, merits = sight["hand"].tolist(), desk["merit"].round(_DIGITS).tolist()

        def standing(place: int) -> tuple[float, int, int]:
            rank = hand[place] >> 2
            return merits[rank], play_points(sight["sequence"], sight["count"], rank), hand[place]

        return sorted(playable(sight), key=standing, reverse=True)


@cache
def _shipped_book() -> Book:
    return book_of(shipped_tables())


def _desk() -> Desk:
    if not hasattr(_threads, "desk"):
        _threads.desk = new_desk()
    return _threads.desk


def _sight_of(view: View, phase: Phase) -> Sight:
    rules = view.rules
    if (rules.seats, rules.dealt, rules.target) != (SIX_CARD.seats, SIX_CARD.dealt, GAME):
        raise IllegalError(f"Master plays only six-card cribbage for two, to {GAME}.")
    if not all(0 <= score < GAME for score in view.scores):
        raise IllegalError(f"A score in an unfinished game is from 0 to {GAME - 1}.")
    return sight_of(view, phase)


def playable(sight: Sight) -> list[int]:
    """The places of `sight.hand` whose cards fit the count."""
    room = MAX_COUNT - int(sight["count"])
    hand = sight["hand"][: sight["held"]].tolist()
    return [place for place, card in enumerate(hand) if min(card >> 2, 10) <= room]


def _win(sight: Sight, desk: Desk, option: int) -> float:
    hoped = chance_of(float(desk["merit"][option].round(_DIGITS)))
    return hoped - HOPE * min(int(sight["held"]), SIX_CARD.kept) * hoped * (1 - hoped)
