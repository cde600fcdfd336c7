import doctest
import threading
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.figures import figures
from pegwise.engine import thinking
from pegwise.engine.arena import MatchResult, PlayerError, match
from pegwise.engine.builtin import Otto
from pegwise.engine.tables import tables_for
from pegwise.rules.cards import PACK
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import FIVE_CARD, GAMES, THREE_HANDED, Counting

DOCS = Path(__file__).parents[3] / "docs"

# What these players give by their descriptions, and the noise to allow in 100,000 games.
KNOWN = {
    "Otto beats Simple, %": (69.9, 0.5),
    "Otto beats Toby, %": (59.3, 0.5),
    "Otto beats Random, %": (99.4, 0.15),
    "Hands a game": (9.1, 0.06),
    "Average hand, pone": (8.15, 0.03),
    "Average hand, dealer": (7.99, 0.03),
    "Average crib": (4.78, 0.03),
    "Points in the play, dealer": (3.23, 0.03),
    "Points in the play, pone": (2.01, 0.03),
    "First dealer wins, %": (56.3, 0.7),
    "5-5 in one's own crib": (8.90, 0.15),
    "10-K in one's own crib": (2.90, 0.15),
}


class Lowest:
    def throw(self, view):
        return sorted(view.hand)[: view.rules.thrown]

    def play(self, view):
        return min(view.playable)


class CompiledOtto:
    def packed_move(self, packed, rules):
        return thinking.choose(thinking.OTTO, packed, tables_for(rules), 0)


def test_the_known_figures():
    known = {name: pytest.approx(figure, abs=noise) for name, (figure, noise) in KNOWN.items()}
    assert figures(100_000, seed=2) == known


def test_the_signature():
    """Any change to the deals, the game, a player or the crib table shows here first."""
    result = match("otto", "simple", 10_000, seed=1) + match("random", "otto", 10_000, seed=1)
    assert result.pairs == {"won": 2082, "split": 2894, "lost": 5024}
    assert (result.first_dealer_win_rate, result.hands_per_game) == (10584 / 20000, 181245 / 20000)
    assert list(result.averages.values())[1:] == [
        1286069 / 176602, 1228765 / 170181, 778333 / 164974, 576897 / 177489, 366940 / 177489,
    ]  # fmt: skip


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(("otto", "games"), [("otto", 3006), (CompiledOtto(), 24)])
def test_a_seed_gives_the_same_result_for_any_jobs(otto, games, rules):
    results = [match(otto, "random", games, 3, jobs, rules=rules) for jobs in (1, 2, 7)]
    assert results == [match("otto", "random", games, 3, rules=rules)] * 3
    assert results[0].games == games


@pytest.mark.parametrize("rules", GAMES)
def test_separate_ranges_add_up_to_the_whole(rules):
    first, whole = (match("otto", "random", games, 3, rules=rules) for games in (1602, 1800))
    rest = match("otto", "random", 198, 3, rules=rules, skip=1602)
    assert sum([first, rest], MatchResult()) == whole


def test_results_of_different_games_are_not_added():
    with pytest.raises(PegwiseError, match="same game"):
        match("otto", "otto", 2) + match("otto", "otto", 2, rules=FIVE_CARD)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_player_wins_one_game_of_every_round_against_itself(rules):
    result, even = match("otto", "otto", 120, rules=rules, scoring="match"), 1 / len(rules.sides)
    assert (result.rounds[1], result.win_rate, result.margin) == (120 * even, even, 0)
    assert result.interval[0] < even < result.interval[1]
    assert result.margin_interval[0] < 0 < result.margin_interval[1]
    assert result.sides[0]["averages"] == result.sides[1]["averages"]


def test_neighbouring_seeds_share_no_deals():
    assert match("otto", "otto", 2, seed=1) != match("otto", "otto", 2, seed=0, skip=2)
    assert match("otto", "otto", 100) != match("otto", "otto", 100)


def test_swapping_the_players_mirrors_the_result():
    one, other = match("otto", "simple", 1000, seed=4), match("simple", "otto", 1000, seed=4)
    assert one.wins + other.wins == 1000
    assert one.interval == pytest.approx([1 - end for end in other.interval[::-1]])


@pytest.mark.parametrize("rules", ["six-card", "three-handed"])
def test_the_interval_holds_the_truth_95_times_in_100(rules):
    truth = match("otto", "simple", 30_000, seed=0, rules=rules)
    results = [match("otto", "simple", 102, seed, 1, rules=rules) for seed in range(1, 401)]
    for figure, interval in ("win_rate", "interval"), ("margin", "margin_interval"):
        intervals = (getattr(result, interval) for result in results)
        held = sum(low <= getattr(truth, figure) <= high for low, high in intervals)
        assert 0.92 <= held / 400 <= 0.98


@pytest.mark.parametrize(("asked", "played"), [(1, 2), (2, 2), (3, 4)])
def test_a_few_games_make_whole_pairs_and_prove_nothing(asked, played):
    result = match("otto", "random", asked, seed=1, jobs=8)
    low, high = result.interval
    assert result.games == played
    assert 0 <= low < 0.5 < result.win_rate <= high <= 1


def test_no_games_give_no_figures_but_no_error():
    assert MatchResult().as_json()["interval"] == [0, 1]


def test_memory_stays_flat_and_an_interruption_keeps_the_result():
    seen = {}

    def progress(result):
        if "stopped" in seen:
            seen["last"] = result
        elif result.games >= 30_000:
            seen["stopped"] = result
            raise KeyboardInterrupt

    match("otto", "otto", 2)  # compiling is not what is measured
    threads = threading.active_count()
    tracemalloc.start()
    with pytest.raises(KeyboardInterrupt):
        match("otto", "otto", 10**12, jobs=2, progress=progress)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000
    assert seen["last"].games >= seen["stopped"].games
    assert threading.active_count() <= threads


def test_a_python_object_plays_the_same_games_as_compiled_code():
    class Asked(Otto):
        threads = frozenset()

        def play(self, view):
            self.threads |= {threading.get_ident()}
            return super().play(view)

    asked = Asked()
    assert match("simple", asked, 30, seed=5, jobs=4) == match("simple", "otto", 30, seed=5)
    assert len(asked.threads) == 1


def test_a_subclass_of_a_compiled_player_is_heard():
    class Changed(Lowest, CompiledOtto):
        pass

    assert match(Changed(), "otto", 10, seed=1) == match(Lowest(), "otto", 10, seed=1)


@pytest.mark.parametrize(
    ("method", "answer", "message"),
    [
        ("throw", lambda view: view.hand[:3], "illegal throw"),
        ("throw", lambda view: view.hand[:1] * 2, "illegal throw"),
        ("throw", lambda view: [card for card in PACK if card not in view.hand][:2], "illegal"),
        ("throw", lambda view: None, 'threw "None", which is not a list of Card'),
        ("throw", lambda view: ["5H", "6H"], "not a list of Card"),
        ("play", lambda view: view.starter, "illegal card"),
        ("play", lambda view: max(view.hand), "illegal card: .* on a count of [23]"),
        ("play", lambda view: "5H", "not a Card"),
        ("play", lambda view: 1 / 0, 'raised ZeroDivisionError "division by zero"'),
        ("play", lambda view: exit(), "raised SystemExit"),
    ],
)
def test_an_object_that_fails_ends_the_match(method, answer, message):
    player = Lowest()
    setattr(player, method, answer)
    with pytest.raises(
        PlayerError, match=rf'In game \d+ of seed 1, player B, "Lowest", .*{message}'
    ):
        match("otto", player, 100, seed=1)


def test_an_object_that_hangs_ends_the_match():
    player, release = Lowest(), threading.Event()
    player.throw = lambda view: release.wait()
    with pytest.raises(PlayerError, match=r"player A.*no answer within 0\.15 s"):
        match(player, "otto", 2, timeout=0.05)
    release.set()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "number of games"),
        ({"games": 2.5}, "number of games"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**63}, "seed"),
        ({"jobs": 0}, "jobs"),
        ({"skip": 3}, "even"),
        ({"skip": 2, "rules": THREE_HANDED}, "rounds of three, so skip a multiple of 3"),
        ({"rules": "seven-card"}, "or four-handed"),
        ({"rules": replace(FIVE_CARD, counting=Counting.MUGGINS)}, "every point counted"),
        ({"timeout": float("nan")}, "timeout"),
        ({"a": "ottoman"}, "no player called"),
        ({"a": object()}, "not a player"),
        ({"a": Lowest}, "not a player"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(PegwiseError, match=message):
        match(**{"a": "otto", "b": "otto", "games": 2} | arguments)


@pytest.mark.parametrize("page", ["arena.md", "players.md"])
def test_the_examples_in_the_docs(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
