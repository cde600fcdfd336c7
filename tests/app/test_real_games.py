"""Games that were played with real cards, from their notes to the history, review and practice."""

import re

import pytest

from pegwise.coach.review import decisions
from pegwise.records import read_record
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, SIX_CARD, THREE_HANDED
from tests.app.backups import new_host
from tests.app.devices import Device, Refused
from tests.app.test_share import everything
from tests.records.test_notes import RANKS, SCORED, notes_of
from tests.rules.games import random_game

SHORT = SIX_CARD.played_to(61)
RESULT = "players: Ann, Bob\nscore: 121-97\n"


def imported(device, text, query=""):
    report = device.ask("POST", f"history/import{query}", text.encode())
    while device.core.work():
        pass
    return report


def previewed(device, text, query=""):
    return device.ask("POST", f"history/preview{query}", text.encode())


def scores_against(device):
    return {each["name"]: (each["won"], each["lost"]) for each in device.get("friends")["friends"]}


@pytest.mark.parametrize("keys", [(), ("hand 1",)], ids=["scores", "throws"])
@pytest.mark.parametrize(
    "rules",
    [SHORT, FIVE_CARD, THREE_HANDED.played_to(61), FOUR_HANDED],
    ids=lambda rules: rules.name,
)
def test_notes_are_listed_counted_graphed_and_restored(ann, rules, keys):
    game = random_game(rules, 1)
    won = game.state.winner == 0
    assert imported(ann, notes_of(game, keys))["added"] == 1
    restored = Device(new_host())
    imported(restored, ann.get("history/export"))
    assert "# Played with real cards" in restored.get("history/export")
    for device in ann, restored:
        (listed,) = device.games
        assert (listed["real_cards"], listed["won"], listed["resumable"]) == (True, won, False)
        assert listed["target"] == (None if rules in (FIVE_CARD, FOUR_HANDED) else 61)
        figures = device.get("history/statistics")
        assert (figures["all"]["games"], device.get("history/rating")["games"]) == (1, 0)
        assert not any(row["yours"]["counted"] for row in figures["averages"])
        assert scores_against(device)["B"][0] == won
        assert imported(device, notes_of(game, keys), "?player=first")["present"] == 1

    review, deals = ann.get(f"games/{ann.games[0]['game']}/review"), game.state.deal
    if keys:
        judged = review["sides"][0]["decisions"]
        assert len(judged) == deals
        # Five-card's head start comes with the first deal.
        before = [rules.by_side(state.scores) for state in game.before_deals()]
        assert [tuple(each["scores"]) for each in judged][1:] == before[1:]
    else:
        chances = [each["chances"] for each in review["standings"]]
        assert (len(chances), chances[-1][game.state.winner]) == (deals + 1, 1)
        assert all(sum(each) == pytest.approx(1) for each in chances)


def test_a_game_to_61_is_judged_by_the_holes_to_go_and_spoken_of_at_its_own_score():
    deal = "dealer: 2\nhand 1: 5C 5D 6S JH (2C 3C)\nhand 2: 4C 9D TS KD (AC 3D)\nstarter: 8H\n"
    play = "play: JH TS 5C 4C 5D KD 6S 9D\n"
    short, full = (
        decisions(read_record(f"{header}\n{deal}{play}").game, 0)
        for header in ("target: 61\nstart: 40-45", "start: 100-105")
    )
    assert [each.options for each in short] == [each.options for each in full]
    assert short[0].view.scores == (40, 45)
    assert not any(re.search(r"1\d\d–", each.why + each.why_not) for each in short)


@pytest.mark.parametrize(("target", "hand"), [(61, "2C 9D KS 7H (5C 5D)"), (121, "2 9 K K (5 5)")])
def test_a_noted_mistake_goes_into_practice(ann, target, hand):
    deal = f"dealer: 2\nhand 1: {hand}\nscore: 40-{target}"
    imported(ann, f"target: {target}\nstart: 30-30\n{deal}")
    mistake = ann.get("practice/mistake")["mistake"]
    best = ann.get(f"games/{mistake['game']}/review")["sides"][0]["decisions"][0]["best"]
    marked = ann.post("practice/mistake", game=mistake["game"], at=mistake["at"], cards=best)
    assert (marked["right"], marked["left"]) == (True, 0)


def test_results_that_repeat_are_all_kept_for_both_of_a_household(ann):
    ann.patch("me", name="Ann")
    bob = ann.post("household", name="Bob")["household"][-1]["person"]
    evening = 2 * f"date: 2025-03-01\n{RESULT}\n" + "date: 2025-03-08\nplayers: Bob, Ann\n"
    evening += "score: 97-121\n"
    assert previewed(ann, evening, "?player=name:Ann")["games"][0]["shared_with"] == ["Bob"]
    assert imported(ann, evening, "?player=name:Ann")["added"] == 3
    assert imported(ann, evening, "?player=name:Ann")["present"] == 3
    assert [imported(ann, RESULT)["added"] for _ in range(2)] == [1, 0]  # today's, and again

    restored = Device(new_host())
    imported(restored, ann.get("history/export?everyone=true"))
    assert scores_against(ann) == scores_against(restored) == {"Bob": (4, 0)}
    ann.post(f"household/{bob}/switch")
    restored.post(f"household/{restored.get('me')['household'][-1]['person']}/switch")
    assert scores_against(ann) == scores_against(restored) == {"Ann": (0, 4)}


def test_unfinished_notes_are_reviewed_and_not_resumed_and_count_once_they_are_finished(ann):
    for notes in RANKS, SCORED:
        imported(ann, notes, "?player=first")
    for game in ann.games:
        assert (game["reviewable"], game["resumable"], game["real_cards"]) == (True, False, True)
        assert ann.get(f"games/{game['game']}/review")["sides"][0]["decisions"]
    assert imported(ann, SCORED + "dealer: Ann\nscore: 121-90")["advanced"] == 1
    assert scores_against(ann) == {"Bob": (1, 0)}


def test_a_preview_says_what_was_understood_and_stores_nothing(core, ann):
    ann.patch("me", name="Cy")
    text, before = f"{RESULT}\nplayers: Bob, Di\n{RANKS}\nGame 3\ndealer: 9\n", everything(core)
    assert previewed(ann, text)["must_choose"]
    preview = previewed(ann, text, "?player=name:Bob")
    assert everything(core) == before
    assert {choice["name"] for choice in preview["players"][1:]} == {"Bob", "Ann", "Di"}
    assert [
        (game["seat"], game["scores"], game["winner"], game["throws"], game["uncertain_from"])
        for game in preview["games"]
    ] == [(1, [121, 97], 0, 0, None), (0, [6, 10], None, 1, 7)]
    assert [fault[:8] for fault in preview["faults"]] == ["Line 12:"]
    report = imported(ann, text, "?player=name:Bob")
    assert (report["added"], report["refused"]) == (2, 1)

    backup = previewed(ann, ann.get("history/export"))
    assert [(each["name"], each["games"]) for each in backup["backup_of"]] == [("Cy", 2)]
    with pytest.raises(Refused, match="no game in this record"):
        previewed(ann, "# nothing")
