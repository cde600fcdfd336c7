"""Whether Master, playing himself, wins, skunks and is skunked as often as he says he will.

Most of a result is the luck of the later deals. So Otto plays each deal too, against himself, and
what those cards brought the dealer over Otto's average cards is taken off the result. That averages
nothing whether or not Master is right, and leaves much less noise.
"""

from functools import cache
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.master.games import SEED
from pegwise.engine.arena.guests import view_from
from pegwise.engine.master.build.deals import otto_move, play_deals
from pegwise.engine.master.build.results import chances_after
from pegwise.engine.master.player import playable
from pegwise.engine.master.tables import GAME, SKUNK_LINE, shipped_arrays
from pegwise.engine.packed import PackedView
from pegwise.engine.players import master

KINDS = ("Before a deal", "At a throw", "At a card")
# By luck left in or taken off, win or skunk, kind and tenth: a game's cases, their misses added
# up, and 1. Sums of their products over any games are all that the report needs.
_CASES, _MISS, _GAMES = range(3)
_Z = 1.96  # standard errors each way for 95%
_AVERAGED = 200_000  # deals of Otto's
_ONE_CARD_IN = 4  # is asked about: the chances cost more than the move, and tell much the same
_MOST_DEALS = 2 * GAME


def forecasts(scoring: str, games: range) -> NDArray[np.float64]:
    sums = np.array([_watch(scoring, number) for number in games])
    sums[..., _GAMES] = 1
    return np.asarray(np.einsum("g...i,g...j->...ij", sums, sums))


def _watch(scoring: str, game: int) -> NDArray[np.float64]:
    player, cards = master(scoring), count(game)
    deals: list[tuple[NDArray[np.float64], list[tuple[bool, int, Any]]]] = []

    def move(packed: PackedView) -> int:
        dealing = bool(packed["dealer"])
        if not packed["throwing"] and (len(playable(packed)) == 1 or next(cards) % _ONE_CARD_IN):
            return player.packed_move(packed)
        view = view_from(packed)
        if packed["throwing"]:
            throw = player.throw_options(view, chosen=())[0]
            said.append((dealing, 1, throw))
            return sum(1 << view.hand.index(card) for card in throw.throw)
        card = player.play_options(view)[0]
        said.append((dealing, 2, card))
        return 1 << view.hand.index(card.card)

    dealer = pone = 0
    while max(dealer, pone) < GAME:
        number = game * _MOST_DEALS + len(deals)
        said: list[tuple[bool, int, Any]] = [
            (True, 0, player.prospects((dealer, pone), dealer=True))
        ]
        ottos = _ottos_deals(SEED, number, 1)
        luck = np.subtract(chances_after(ottos, dealer, pone, _results()), _average(dealer, pone))
        deals.append((luck, said))
        played = play_deals(move, SEED, number, np.array([[dealer, pone]]))
        pone, dealer = played["scores"][0, -1].tolist()

    sums = np.zeros((2, 2, len(KINDS), 10, 3))
    results = np.array([[dealer >= GAME, pone <= SKUNK_LINE, dealer <= SKUNK_LINE]] * 2, float)
    for luck, said in reversed(deals):
        results = _the_others(results)
        after_the_cards = results.copy()
        results[1] -= luck
        for dealing, kind, chances in said:
            happened = after_the_cards if kind else results
            happened = happened if dealing else _the_others(happened)
            for result, chance in enumerate((chances.win, chances.skunk, chances.skunked)):
                cell = sums[:, min(result, 1), kind, min(int(10 * chance), 9)]
                cell[:, _CASES] += 1
                cell[:, _MISS] += happened[:, result] - chance
    return sums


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


def report(name: str, products: NDArray[np.float64]) -> None:
    """The intervals go by games, as one game's forecasts share its result."""
    cases = products[..., _CASES, _GAMES].clip(1)
    miss = products[..., _MISS, _GAMES] / cases
    squares = products[..., _MISS, _MISS] - 2 * miss * products[..., _MISS, _CASES]
    error = _Z * np.sqrt(squares + miss**2 * products[..., _CASES, _CASES]) / cases
    print(f"{name}, {products[..., _GAMES, _GAMES].max():,.0f} games: happened, less said")
    for luck, result in np.ndindex(2, 2):
        title = f"{('a win', 'a skunk')[result]}, luck {('left in', 'taken off')[luck]}"
        misses, errors = 100 * miss[luck, result], 100 * error[luck, result]
        print(f"\n| Chance of {title} | {' | '.join(KINDS)} |\n|---|--:|--:|--:|")
        for tenth in range(10):
            cells = map("{:+.1f} ±{:.1f}".format, misses[:, tenth], errors[:, tenth])
            print(f"| {10 * tenth}–{10 * tenth + 10}% | {' | '.join(cells).replace('-', '−')} |")
