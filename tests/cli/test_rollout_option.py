import pytest

from tests.cli.calling import as_json, printed, refusal

DISCARD = "discard", "4H 5H 6H 8D JS KH", "--pone"
LAY = "lay", "4 5 6 10", "--pone", "--score", "60-64"


@pytest.mark.parametrize(("command", "moves"), [(DISCARD, 3), (LAY, 4)])
def test_the_same_seed_gives_the_same_figures(pegwise, command, moves):
    first, again, other = (
        as_json(pegwise, *command, "--rollout", "4", "--seed", seed) for seed in "112"
    )
    assert first == again != other
    assert first["finding"] == "too close to call"
    rolled = [option["rollout"] for option in first["options"] if "rollout" in option]
    assert len(rolled) == moves
    assert set(rolled[1]) == {"trials", "win", "interval", "behind", "behind_interval"}
    assert rolled[1]["trials"] == 4
    assert rolled[1]["behind"] == pytest.approx(rolled[0]["win"] - rolled[1]["win"])


def test_a_marked_throw_is_played_out_too(pegwise):
    said = printed(pegwise, "discard", "6H 8D JS KH (4H 5H)", "--pone", "--rollout", "30")
    assert "Advice from Master" in said
    assert "Confirmed: 8♦ J♠ did better than 4♥ 5♥" in said


def test_refusals(pegwise):
    assert "give --rollout too" in refusal(pegwise, *LAY, "--seed", "1")
    assert "--rollout" in refusal(pegwise, *LAY, "--rollout", "0")
    five = "discard", "4H 5H 6H 8D JS", "--pone", "--rules", "five-card", "--rollout", "9"
    assert "--rollout is for six-card only" in refusal(pegwise, *five)
