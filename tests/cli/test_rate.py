from dataclasses import replace

import pytest

from pegwise.coach.assessment import assess
from pegwise.coach.rating import form_of
from pegwise.coach.review import decisions
from pegwise.records import Record, write_record
from pegwise.rules.variants import FIVE_CARD
from tests.app.past_games import played
from tests.cli.calling import as_json, printed, refusal

GAMES = [played(seed, scores=(85, 85)) for seed in (1, 2)]
ANN = [write_record(Record(("Ann", "Bob"), game)) for game in GAMES]


@pytest.fixture
def saved(tmp_path):
    def save(*texts, encoding="utf-8"):
        (file := tmp_path / "games.txt").write_text("\n".join(texts), encoding=encoding)
        return str(file)

    return save


@pytest.mark.parametrize("seat", [1, 2])
def test_a_seat_is_rated_over_all_the_games(pegwise, saved, seat):
    form = form_of(assess(game, seat - 1, decisions(game, seat - 1), {}).form for game in GAMES)
    found = as_json(pegwise, "rate", saved(*ANN, encoding="utf-16"), "--seat", str(seat))
    parts = zip(
        (found, found["throws"], found["plays"]),
        (form.whole, form.of_throws, form.of_plays),
        strict=True,
    )
    for part, estimate in parts:
        assert (part["rating"], part["games"]) == (estimate.rating, 2)
        assert part["interval"][0] < part["rating"] < part["interval"][1]


def test_it_says_what_it_left_out_and_whom_it_rated(pegwise, saved):
    assert printed(pegwise, "rate", saved(*ANN)).startswith("Ann would beat Otto ")
    others = Record(("Cy", "Bob"), GAMES[1]), Record(("Ann", "Bob"), played(1, FIVE_CARD))
    others += (replace(others[0], origin="swapped"),)
    said = printed(pegwise, "rate", saved(ANN[0], *map(write_record, others)))
    assert "Ann in 1, Cy in 1" in said
    assert "Games left out: 2." in said


def test_a_player_is_rated_in_whichever_seat_they_sit(pegwise, saved):
    records = Record(("Bob", "Ann"), GAMES[1]), Record(("Cy", "Bob"), GAMES[1])
    file = saved(ANN[0], *map(write_record, records))
    games = (assess(game, seat, decisions(game, seat), {}) for seat, game in enumerate(GAMES))
    found = as_json(pegwise, "rate", file, "--player", " ann")
    assert (found["games"], found["rating"]) == (2, form_of(g.form for g in games).whole.rating)
    assert "player called" in refusal(pegwise, "rate", file, "--player", "Di")
    assert "not both" in refusal(pegwise, "rate", file, "--player", "Ann", "--seat", "1")


def test_an_export_gives_the_seat_and_its_hints(pegwise, saved):
    note = '# game: {"seat": 2, "seats": ["otto", "open"]%s}'
    plain = as_json(pegwise, "rate", saved(note % "", ANN[0]))
    assert plain == as_json(pegwise, "rate", saved(ANN[0]), "--seat", "2")
    hinted = as_json(pegwise, "rate", saved(note % ', "hints": [{"move": 0}]', ANN[0]))
    assert hinted["plays"] == plain["plays"]
    assert hinted["throws"] != plain["throws"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no game"),
        ("players: Ann, Bob\nscore: 121-97", "no move to rate"),
        (ANN[0] + "format: pegwise 3\nnonsense", f"Line {ANN[0].count(chr(10)) + 2}"),
        ("# Pegwise backup 1\n" + ANN[0], "cut short"),
    ],
    ids=["empty", "result", "bad line", "cut off"],
)
def test_a_file_that_cannot_be_rated_is_refused(pegwise, saved, text, cause):
    assert cause in refusal(pegwise, "rate", saved(text))
