import random

import pytest

from pegwise.coach.practice import Named, count_drill, mark_named, mark_total
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import codes
from pegwise.rules.scoring import Kind, score_hand, total
from pegwise.rules.speech import phrases


def scores_of(text, crib=False):
    *hand, starter = parse_cards(text)
    return score_hand(hand, starter, crib=crib)


def named(*combinations):
    parts = (each.split(" ", 1) for each in combinations)
    return [Named(Kind(kind), parse_cards(cards)) for kind, cards in parts]


def said(scores):
    return [f"{score.kind} {' '.join(codes(score.cards))}" for score in scores]


def drills(**level):
    chance = random.Random(1)
    return [count_drill(chance, **level) for _ in range(200)]


def test_counting_drills_are_hands_and_cribs_with_points_in_them():
    dealt = drills(tricky=False)
    assert {drill.crib for drill in dealt} == {False, True}
    assert all(total(drill.scores) > 0 for drill in dealt)
    assert len(set(dealt)) == len(dealt)


def test_tricky_drills_are_richer_and_bring_the_crib_that_is_no_flush():
    plain, tricky = drills(tricky=False), drills(tricky=True)
    assert sum(total(d.scores) for d in tricky) > 1.4 * sum(total(d.scores) for d in plain)
    assert {Kind.FLUSH, Kind.NOB} <= {score.kind for drill in tricky for score in drill.scores}
    assert any("no flush in the crib" in (drill.note or "") for drill in tricky)


def test_naming_everything_is_right_whatever_the_hand():
    for drill in drills(tricky=True):
        for scores in (drill.scores, [call.score for call in phrases(drill.scores)]):
            everything = [Named(score.kind, score.cards[::-1]) for score in scores]
            assert mark_named(drill.scores, everything).right


@pytest.mark.parametrize(
    ("cards", "claimed", "missed"),
    [
        ("7C 8D 8S KH 2C", 6, []),
        ("7C 8D 8S KH 2C", 8, []),  # too many: nothing was missed
        ("7C 8D 8S KH 2C", 5, []),  # no combination is worth 1
        ("7C 8D 8S KH 2C", 0, ["fifteen 7C 8D", "fifteen 7C 8S", "pair 8D 8S"]),
        ("5C JH 2D 9S 7H", 2, ["nob JH"]),
        ("2C 3D 5S KH 9H", 2, ["fifteen 2C 3D KH"]),
    ],
)
def test_a_total_is_marked_with_what_it_most_likely_missed(cards, claimed, missed):
    marked = mark_total(scores_of(cards), claimed)
    assert marked.right == (claimed == total(scores_of(cards)))
    assert said(marked.missed) == missed


def test_faults_that_cancel_out_are_both_shown():
    answer = named("fifteen 7C 8D", "fifteen 7C KH", "pair 8D 8S")
    marked = mark_named(scores_of("7C 8D 8S KH 2C"), answer)
    assert not marked.right
    assert (said(marked.missed), said(marked.false)) == (["fifteen 7C 8S"], ["fifteen 7C KH"])


@pytest.mark.parametrize(
    ("cards", "crib", "claim"),
    [
        ("9C TD JS QH AC", False, "run 9C TD JS"),
        ("2H 4H 8H QH KC", True, "flush 2H 4H 8H QH"),
        ("2H 4H 8H QH JC", False, "nob JC"),
        ("2H 2C 8H QH KC", False, "pair 2H 2C 8H"),
    ],
)
def test_what_only_looks_like_a_combination_is_false(cards, crib, claim):
    assert said(mark_named(scores_of(cards, crib), named(claim)).false) == [claim]


def test_a_pair_counts_once_and_leaves_three_of_a_kind_lacking():
    scores = scores_of("2C 2D 2H 8S QC")
    marked = mark_named(scores, named("pair 2C 2D", "pair 2D 2C"))
    assert len(marked.false) == 1
    assert [marked.lacks(call.score) for call in phrases(scores)] == [True]
