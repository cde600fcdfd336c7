"""Master's speed and chances in the games that he samples: `python -m benchmarks.master.sampled`.

His chances suppose that everyone plays on as Otto does. So Otto plays every seat, and at one
choice of each game Master is asked for the chance of the move that Otto makes.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, median, stdev

import numpy as np

from benchmarks.master.calibration import Z
from benchmarks.master.games import SEED
from pegwise.engine.arena.guests import view_from
from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY
from pegwise.engine.compiled.game import new_game, take
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.packed import PackedView, cards_moved, playable
from pegwise.engine.players import master
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, THREE_HANDED, Rules

GAMES = 5000
BANDS = 5


def positions(rules: Rules) -> Iterator[tuple[PackedView, int, bool]]:
    """A choice from each game, with Otto's move, and whether his side went on to win."""
    tables = tables_for(rules)
    for number in range(GAMES):
        game, choices = new_game(tables, draw(SEED, number)), []
        deal, packed = game["deal"], game["packed"]
        while deal["winner"] == NOBODY:
            move = choose(OTTO, packed, tables, 0)
            if packed["throwing"] or len(playable(packed)) > 1:
                choices.append((packed.copy(), move, rules.side_of(int(deal["turn"]))))
            take(game, tables, move)
        packed, move, side = random.Random(number).choice(choices)
        yield packed, move, deal["winner"] in side


def option_for(packed: PackedView, move: int, rules: Rules) -> ThrowOption | PlayOption:
    view = view_from(packed, rules)
    cards = cards_moved(view.hand, move)
    if packed["throwing"]:
        return next(option for option in master().throw_options(view) if option.throw == cards)
    return next(option for option in master().play_options(view) if option.card == cards[0])


def main() -> None:
    for rules in (FIVE_CARD, THREE_HANDED, FOUR_HANDED):
        moves, figures, noises, misses = [], [], [], defaultdict(list)
        for packed, move, won in positions(rules):
            began = time.thread_time()
            master().packed_move(packed, rules)
            moved = time.thread_time()
            option = option_for(packed, move, rules)
            moves.append(1000 * (moved - began))
            figures.append(1000 * (time.thread_time() - moved))
            noises += [option.noise] if option.noise else []
            assert option.win is not None
            misses[min(int(option.win * BANDS), BANDS - 1)].append(100 * (won - option.win))
        print(f"{rules.name}, {GAMES:,} choices")
        for name, times in (("A move", moves), ("All the figures", figures)):
            middle, slow, slowest = np.percentile(times[1:], (50, 99, 100))  # the first compiled
            print(f"  {name}: median {middle:.1f} ms, 99% {slow:.1f} ms, slowest {slowest:.1f} ms")
        print(f"  The median noise in the gap to Otto's move, if it differs: {median(noises):.2%}")
        cells = [
            f"{fmean(band):+.1f} ±{Z * stdev(band) / len(band) ** 0.5:.1f}"
            for _, band in sorted(misses.items())
        ]
        print(f"  Won, less said, by fifths: {' | '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
