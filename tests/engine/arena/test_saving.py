"""Saved games, and the figures that can be worked out again from them."""

from pathlib import Path
from statistics import mean, stdev

import pytest

from pegwise.engine.arena import PlayerError, match
from pegwise.records import read_records
from pegwise.rules.errors import PegwiseError
from pegwise.rules.events import Pegged, Source
from pegwise.rules.scoring import total


@pytest.mark.parametrize(("scoring", "plain", "skunk"), [("win", 1, 1), ("american", 2, 3)])
def test_the_figures_are_those_of_the_games_saved(tmp_path, scoring, plain, skunk):
    result = match("otto", "simple", 120, seed=4, scoring=scoring, save=tmp_path / "games.txt")
    margins, skunks, cribs = [], [0, 0], [0, 0]
    for number, record in enumerate(read_records((tmp_path / "games.txt").read_text())):
        assert record.players[number % 2] == "Otto"
        state = record.game.state
        side = state.winner ^ number % 2
        margins.append((skunk if state.skunk else plain) * (1 - 2 * side))
        skunks[side] += state.skunk > 0
        for event in record.game.events:
            if isinstance(event, Pegged) and event.source is Source.CRIB:
                cribs[event.seat ^ number % 2] += total(event.scores)
    assert result.margin == pytest.approx(mean(margins))
    assert [side["skunks"] for side in result.sides] == skunks
    for side, points in zip(result.sides, cribs, strict=True):
        counted = points / side["averages"]["crib"]
        assert counted == pytest.approx(round(counted))
    pairs = [mean(margins[game : game + 2]) for game in range(0, 120, 2)]
    low, high = result.margin_interval
    assert (high - low) / 2 == pytest.approx(1.96 * stdev(pairs) / 60**0.5, rel=0.08)


def test_the_file_is_the_same_for_any_jobs(tmp_path):
    for jobs in (1, 5):
        match("random", "random", 20, seed=4, jobs=jobs, skip=6, save=tmp_path / str(jobs))
    text = (tmp_path / "1").read_text()
    assert text == (tmp_path / "5").read_text()
    assert text.startswith("# Game 7 of seed 4\n")
    assert "players: Random B, Random A" in text


def test_a_match_that_never_starts_leaves_an_old_file_alone(tmp_path):
    (file := tmp_path / "games.txt").write_text("old")
    with pytest.raises(PlayerError):
        match("exec:false", "otto", 2, save=file)
    assert file.read_text() == "old"


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    for path in filter(lambda path: path.exists(), [tmp_path, Path("/dev/full")]):
        with pytest.raises(PegwiseError, match=f"Cannot write {path}"):
            match("otto", "simple", 20, save=path)
