"""How well a rating from 30 games foretells the results of players that it was not fitted to."""

import random
from collections.abc import Iterator

from benchmarks.rating.players import HELD_OUT, Simulated
from pegwise import match
from pegwise.coach.assessment import Assessment, assess, costliest_habits
from pegwise.coach.rating import chance_against_otto, form_of, forms_after
from pegwise.coach.review import decisions
from pegwise.engine.players import player
from pegwise.rules.game import Game
from pegwise.rules.player import play_game

GAMES, SAMPLES = 30, 2
PAIRED = 10_000  # games from which a player's true result is taken
PAIRED_IF_SLOW = 2_000
IMPROVES = "Toby's throws, and overlooks half its points", "Master, blind to the score"
CAREERS, CAREER = 1000, 60  # how many, and the games in each
FIRST_SEED = 1_000_000  # the fit uses lower ones


def true_result(simulated: Simulated) -> tuple[float, float]:
    """The share of games won against Otto, and its 95% margin."""
    simulated.chance.seed(0)
    games = PAIRED_IF_SLOW if simulated.slow else PAIRED
    result = match(simulated, "otto", games, seed=2, jobs=1)
    return result.win_rate, (result.interval[1] - result.interval[0]) / 2


def games_of(simulated: Simulated, first_seed: int, games: int) -> Iterator[Game]:
    for seed in range(first_seed, first_seed + games):
        simulated.chance.seed(seed)
        yield play_game([simulated, player("otto")], seed=seed)


def assessed(simulated: Simulated, first_seed: int, games: int) -> list[Assessment]:
    played = games_of(simulated, first_seed, games)
    return [assess(game, 0, decisions(game, 0), {}) for game in played]


def seed_of(number: int, sample: int) -> int:
    return FIRST_SEED + 1000 * number + GAMES * sample


def row(name: str, true: tuple[float, float], samples: list[list[Assessment]]) -> str:
    cells = [f"{name:46}", f"{true[0]:.1%} ±{100 * true[1]:.1f}"]
    for games in samples:
        estimate = form_of(each.form for each in games).whole
        assert estimate
        low, foretold, high = map(
            chance_against_otto, (estimate.interval[0], estimate.rating, estimate.interval[1])
        )
        cells.append(f"{foretold:.1%} ±{50 * (high - low):.1f}")
    habits = dict.fromkeys(costliest_habits(games)[0][0].label for games in samples)
    return "  ".join([*cells, "; ".join(habits)])


def lines_that_rise(weak: list[Assessment], strong: list[Assessment]) -> int:
    """Of careers in which each game is a little likelier to be one of the stronger player's."""
    chance, rose = random.Random(0), 0
    for _ in range(CAREERS):
        pools = (strong if chance.random() < game / CAREER else weak for game in range(CAREER))
        forms = list(forms_after(chance.choice(pool).form for pool in pools))
        first, last = forms[4].whole, forms[-1].whole  # the line starts at the fifth game
        assert first
        assert last
        rose += last.rating > first.rating
    return rose


def main() -> None:
    print(f"Wins against Otto: true, then as foretold by each of {SAMPLES} sets of {GAMES} games")
    games = {}
    for number, (name, simulated) in enumerate(HELD_OUT.items()):
        samples = [assessed(simulated, seed_of(number, each), GAMES) for each in range(SAMPLES)]
        games[name] = [game for sample in samples for game in sample]
        print(row(name, true_result(simulated), samples), flush=True)
    rose = lines_that_rise(*(games[name] for name in IMPROVES))
    print(f"The line rose for {rose:,} of {CAREERS:,} players who improved over {CAREER} games.")
