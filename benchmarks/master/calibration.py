"""Whether Master, playing himself, wins, skunks and is skunked as often as he says he will."""

import numpy as np
from numpy.typing import NDArray

from benchmarks.master.games import play
from pegwise.engine.arena.guests import view_from
from pegwise.engine.master.player import playable
from pegwise.engine.master.tables import GAME, SKUNK_LINE
from pegwise.engine.packed import PackedView
from pegwise.engine.players import master

KINDS = ("Before a deal", "At a throw", "At a card")
# By win or skunk, kind and tenth: a game's cases, their misses added up, and 1. Sums of their
# products over any games are all that the report needs.
_CASES, _MISS, _GAMES = range(3)
_Z = 1.96  # standard errors each way for 95%


def forecasts(games: range) -> NDArray[np.float64]:
    # With one player in both seats, the two games of a pair would be the same game.
    sums = np.array([_watch(2 * number) for number in games])
    sums[..., _GAMES] = 1
    return np.asarray(np.einsum("g...i,g...j->...ij", sums, sums))


def _watch(number: int) -> NDArray[np.float64]:
    player, said = master(), []

    def move(seat: int, packed: PackedView) -> int:
        view = view_from(packed)
        if packed["throwing"]:
            throw = player.throw_options(view)[0]
            said.append((seat, 1, throw))
            if view.is_dealer:
                said.append((seat, 0, player.prospects(view.scores, dealer=True)))
            return sum(1 << view.hand.index(card) for card in throw.throw)
        if len(playable(packed)) == 1:
            return player.packed_move(packed)
        card = player.play_options(view)[0]
        said.append((seat, 2, card))
        return 1 << view.hand.index(card.card)

    scores, sums = play(move, number), np.zeros((2, len(KINDS), 10, 3))
    for seat, kind, chances in said:
        for result, chance, happened in (
            (0, chances.win, scores[seat] >= GAME),
            (1, chances.skunk, scores[1 - seat] <= SKUNK_LINE),
            (1, chances.skunked, scores[seat] <= SKUNK_LINE),
        ):
            sums[result, kind, min(int(10 * chance), 9)] += 1, happened - chance, 0
    return sums


def report(products: NDArray[np.float64]) -> None:
    """The intervals go by games, as one game's forecasts share its result."""
    cases = products[..., _CASES, _GAMES].clip(1)
    miss = products[..., _MISS, _GAMES] / cases
    squares = products[..., _MISS, _MISS] - 2 * miss * products[..., _MISS, _CASES]
    error = _Z * np.sqrt(squares + miss**2 * products[..., _CASES, _CASES]) / cases
    print(f"Calibration in {products[0, 0, 0, _GAMES, _GAMES]:,.0f} games: happened, less said")
    for name, misses, errors in zip(("a win", "a skunk"), 100 * miss, 100 * error, strict=True):
        print(f"\n| Chance of {name} | {' | '.join(KINDS)} |\n|---|--:|--:|--:|")
        for tenth in range(10):
            cells = map("{:+.1f} ±{:.1f}".format, misses[:, tenth], errors[:, tenth])
            print(f"| {10 * tenth}–{10 * tenth + 10}% | {' | '.join(cells).replace('-', '−')} |")
