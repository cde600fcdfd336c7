"""Saved games, and the figures that can be worked out again from them."""

from pathlib import Path
from statistics import fmean, mean, pstdev

import pytest

from pegwise.engine.arena import PlayerError, match
from pegwise.records import read_records
from pegwise.rules.errors import PegwiseError
from pegwise.rules.events import Pegged, Source
from pegwise.rules.scoring import total
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, SIX_CARD, THREE_HANDED


@pytest.mark.parametrize(
    ("rules", "scoring", "plain", "skunk"),
    [
        (SIX_CARD, "win", 1, 1),
        (SIX_CARD.played_to(61), "american", 2, 3),
        (FIVE_CARD, "match", 1, 2),
        (THREE_HANDED, "american", 2, 3),
        (FOUR_HANDED, "match", 1, 2),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_the_figures_are_those_of_the_games_saved(tmp_path, rules, scoring, plain, skunk):
    file, size = tmp_path / "games.txt", len(rules.sides)
    result = match("otto", "simple", 60, seed=4, rules=rules, scoring=scoring, save=file)
    margins, skunks, cribs, first_deals = [], [0, 0], ([], []), []
    for number, record in enumerate(read_records(file.read_text())):
        ottos = [name.startswith("Otto") for name in record.players]
        assert ottos == [seat % size == number % size for seat in range(rules.seats)]
        assert record.game.rules == rules
        state, won = record.game.state, ottos[record.game.state.winner]
        margins.append((skunk if state.skunk else plain) * (1 if won else -1 / (size - 1)))
        skunks[not won] += state.skunk > 0
        first_deals.append([set(hand) for hand in record.game.actions[0].hands])
        for event in record.game.events:
            if isinstance(event, Pegged) and event.source is Source.CRIB:
                cribs[not ottos[event.seat]].append(total(event.scores))
    assert first_deals == [deal for deal in first_deals[::size] for _ in range(size)]
    assert result.wins == sum(margin > 0 for margin in margins)
    assert result.margin == pytest.approx(mean(margins))
    assert [side["skunks"] for side in result.sides] == skunks
    assert [side["averages"]["crib"] for side in result.sides] == list(map(fmean, cribs))
    rounds = [mean(margins[game : game + size]) for game in range(0, 60, size)]
    rounds += [1, -1 / (size - 1)]
    low, high = result.margin_interval
    assert (high - low) / 2 == pytest.approx(1.96 * pstdev(rounds) / len(rounds) ** 0.5, rel=1e-3)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("six-card", "Random B, Random A"),
        ("three-handed", "Random B2, Random A, Random B1"),
        ("four-handed", "Random B2, Random A1, Random B1, Random A2"),
    ],
)
def test_the_file_is_the_same_for_any_jobs(tmp_path, rules, players):
    for jobs in (1, 5):
        match("random", "random", 12, 4, jobs, rules=rules, skip=6, save=tmp_path / str(jobs))
    text = (tmp_path / "1").read_text()
    assert text == (tmp_path / "5").read_text()
    assert text.startswith("# Game 7 of seed 4\n")
    assert f"players: {players}\n" in text


def test_a_match_that_never_starts_leaves_an_old_file_alone(tmp_path):
    (file := tmp_path / "games.txt").write_text("old")
    with pytest.raises(PlayerError):
        match("exec:false", "otto", 2, save=file)
    assert file.read_text() == "old"


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    for path in filter(lambda path: path.exists(), [tmp_path, Path("/dev/full")]):
        with pytest.raises(PegwiseError, match=f"Cannot write {path}"):
            match("otto", "simple", 20, save=path)
