"""Tallies the counts that `race.py` draws from, and checks its chances on other games.

python -m pegwise.engine.build_race
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from pegwise.engine.players import player
from pegwise.engine.race import POINTS_FILE, counts_of_a_deal
from pegwise.engine.winning import win_chances
from pegwise.rules.events import DealEnded, Dealt, Pegged, Source
from pegwise.rules.game import Game
from pegwise.rules.player import play_game
from pegwise.rules.variants import GAMES, SIX_CARD, Rules

TALLIED, CHECKED = range(2000), range(2000, 4000)  # seeds
BANDS = 5


def games(rules: Rules, seeds: Iterable[int]) -> Iterator[Game]:
    return (play_game([player("otto")] * rules.seats, rules, seed=seed) for seed in seeds)


def tally(rules: Rules) -> dict[str, str]:
    times: dict[tuple[Source, int], Counter[int]] = defaultdict(Counter)
    for made in (deal for game in games(rules, TALLIED) for deal in _whole_deals(game)):
        for each in counts_of_a_deal(rules):
            times[each][made[each]] += 1
    return {
        f"{source} {place}": " ".join(str(seen[points]) for points in range(max(seen) + 1))
        for (source, place), seen in times.items()
    }


def _whole_deals(game: Game) -> Iterator[Counter[tuple[Source, int]]]:
    """The points of each count. The last deal is left out, since the win may cut it short."""
    made: Counter[tuple[Source, int]] = Counter()
    order: tuple[int, ...] = ()
    for event in game.events:
        if isinstance(event, Dealt):
            made, order = Counter(), game.rules.round_from(event.dealer)
        elif isinstance(event, Pegged) and order:
            made[event.source, order.index(event.seat) + 1] += event.worth
        elif isinstance(event, DealEnded) and game.rules.winner_at(event.scores) is None:
            yield made


def calibration(rules: Rules, seeds: Iterable[int]) -> list[tuple[float, float]]:
    """For each band of chances given before a deal: their average, and the share that won."""
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for game in games(rules, seeds):
        for state in game.before_deals():
            for side, chance in enumerate(win_chances(rules, state.scores, state.dealer)):
                band = min(int(chance * BANDS), BANDS - 1)
                bands[band].append((chance, side == game.state.winner))
    return [
        (fmean(chance for chance, _ in band), fmean(won for _, won in band))
        for _, band in sorted(bands.items())
    ]


def main() -> None:
    raced = [rules for rules in GAMES.values() if rules != SIX_CARD]
    text = json.dumps({rules.name: tally(rules) for rules in raced}, indent=1)
    (Path(__file__).parent / "data" / POINTS_FILE).write_text(text + "\n", encoding="utf-8")
    for rules in (rules.played_to(target) for rules in GAMES.values() for target in (61, 121)):
        bands = (f"{said:.1%} won {won:.1%}" for said, won in calibration(rules, CHECKED))
        print(f"{rules.name} to {rules.target}: {', '.join(bands)}", flush=True)


if __name__ == "__main__":
    main()
