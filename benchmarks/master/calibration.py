"""Whether Master, playing himself, wins, skunks and is skunked as often as he says he will.

Most of a result is the luck of the later deals. So Otto plays each deal too, against himself, and
what those cards brought the dealer over Otto's average cards is taken off the result. That averages
nothing whether or not Master is right, and leaves less noise. To see what he gets wrong within a
deal, with less still, the later deals are left out, and his chance before the next one stands in.
"""

from dataclasses import astuple
from functools import cache
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.master.games import SEED, Scores, play, remembering
from pegwise.engine.arena.guests import view_from
from pegwise.engine.master import Master
from pegwise.engine.master.build.deals import otto_move, play_deals
from pegwise.engine.master.build.results import chances_after
from pegwise.engine.master.tables import GAME, SKUNK_LINE, shipped_arrays
from pegwise.engine.packed import PackedView, playable

KINDS = ("Before a deal", "At a throw", "At a card")
_METHODS = ("luck left in", "luck taken off", "this deal alone")
_RACE = 12  # if neither needs more, the play often decides the game
_TENTHS = (f"{low}–{low + 10}%" for low in range(0, 100, 10))
_ROWS = *_TENTHS, "Any", f"Both need {_RACE} or fewer", "The same, the dealer's alone"
_ANY, _RACING, _RACING_DEALER = 10, 11, 12
# By method, win or skunk, kind and row: a game's cases, their misses added up, and 1.
# Sums of their products over any games are all that the report needs.
_CASES, _MISS, _GAMES = range(3)
Z = 1.96  # standard errors each way for 95%
_AVERAGED = 200_000  # deals of Otto's
_ONE_MOVE_IN = 3  # is asked about, outside a race: the chances cost more than the move


def where_a_skunk_looms(game: int, skunk: float) -> Scores:
    """Whole games seldom give a skunk this chance, so Otto plays until one does."""
    lots, dealer, pone = np.random.default_rng(game), 0, 0
    while _results()[1:, dealer, pone].max() < skunk:
        pone, dealer = (_pool()[lots.integers(_AVERAGED), -1] + (dealer, pone)).tolist()
        if max(dealer, pone) >= GAME:
            dealer = pone = 0
    return dealer, pone


def watch(player: Master, game: int, start: Scores, moves: dict[bytes, int]) -> NDArray[np.float64]:
    """One game, as products for `report`. His moves are put in `moves`, by position."""
    turns = count(game)
    deals: list[tuple[NDArray[np.float64], bool, list[tuple[bool, int, Any]]]] = []

    def before_deal(number: int, scores: Scores) -> None:
        ottos = chances_after(_ottos_deals(SEED, number, 1), *scores, _results())
        racing, said = GAME - min(scores) <= _RACE, player.prospects(scores, dealer=True)
        deals.append((np.subtract(ottos, _average(*scores)), racing, [(True, 0, said)]))

    def move(packed: PackedView) -> int:
        dealing, (_, racing, said) = bool(packed["dealer"]), deals[-1]
        forced = not packed["throwing"] and len(playable(packed)) == 1
        if forced or (not racing and next(turns) % _ONE_MOVE_IN):
            return player.packed_move(packed)
        view = view_from(packed)
        if packed["throwing"]:
            throw = player.chosen_throw(view)
            said.append((dealing, 1, throw))
            return sum(1 << view.hand.index(card) for card in throw.throw)
        card = player.play_options(view)[0]
        said.append((dealing, 2, card))
        return 1 << view.hand.index(card.card)

    scores = play([remembering(move, moves)] * 2, game, start, before_deal)
    dealer, pone = scores[::-1] if len(deals) % 2 else scores  # of the deal that would be next
    sums = np.zeros((len(_METHODS), 2, len(KINDS), len(_ROWS), 3))
    ended = dealer >= GAME, pone <= SKUNK_LINE, dealer <= SKUNK_LINE
    results = np.array([ended] * len(_METHODS), float)
    for luck, racing, said in reversed(deals):
        results = _the_others(results)
        after_the_cards = results.copy()
        results[1:] -= luck
        for dealing, kind, chances in said:
            happened = after_the_cards if kind else results
            happened = happened if dealing else _the_others(happened)
            rows = [_ANY]
            if racing:
                rows += [_RACING, _RACING_DEALER] if dealing else [_RACING]
            for result, chance in enumerate((chances.win, chances.skunk, chances.skunked)):
                for row in (min(int(10 * chance), 9), *rows):
                    cell = sums[:, min(result, 1), kind, row]
                    cell[:, _CASES] += 1
                    cell[:, _MISS] += happened[:, result] - chance
        results[2] = astuple(said[0][2])
    sums[..., _GAMES] = 1
    return np.asarray(sums[..., :, None] * sums[..., None, :])


def _the_others(results: NDArray[np.float64]) -> NDArray[np.float64]:
    win, skunk, skunked = results.T
    return np.column_stack([1 - win, skunked, skunk])


def _ottos_deals(seed: int, first: int, deals: int) -> NDArray[np.int16]:
    starts = np.zeros((deals, 2), np.int64)
    return play_deals(otto_move, seed, first, starts)["scores"].astype(np.int16)


@cache
def _average(dealer: int, pone: int) -> tuple[float, float, float]:
    return chances_after(_pool(), dealer, pone, _results())


@cache
def _pool() -> NDArray[np.int16]:
    return _ottos_deals(SEED + 1, 0, _AVERAGED)


@cache
def _results() -> NDArray[np.float64]:
    return shipped_arrays()["results"].astype(np.float64)


def report(products: NDArray[np.float64], *, skunks: bool) -> None:
    """The intervals go by games, as one game's forecasts share its result."""
    cases = products[..., _CASES, _GAMES].clip(1)
    miss = products[..., _MISS, _GAMES] / cases
    squares = products[..., _MISS, _MISS] - 2 * miss * products[..., _MISS, _CASES]
    error = Z * np.sqrt(squares + miss**2 * products[..., _CASES, _CASES]) / cases
    print(f"{products[..., _GAMES, _GAMES].max():,.0f} games: happened, less said")
    result = int(skunks)
    for method, name in enumerate(_METHODS):
        title = f"{('a win', 'a skunk')[result]}, {name}"
        misses, errors = 100 * miss[method, result], 100 * error[method, result]
        print(f"\n| Chance of {title} | {' | '.join(KINDS)} |\n|---|--:|--:|--:|")
        for row, label in enumerate(_ROWS):
            cells = map("{:+.1f} ±{:.1f}".format, misses[:, row], errors[:, row])
            print(f"| {label} | {' | '.join(cells).replace('-', '−')} |")
