"""Skunks and matches."""

from dataclasses import replace
from functools import cache

import pytest

from pegwise.engine.players import master
from pegwise.engine.stakes import Prospects, Scoring, stakes_in
from pegwise.notation.cards import parse_cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import SIX_CARD, Match
from tests.engine.master.positions import throwing

OPENING = Prospects(0.56, 0.1, 0.07)
SKUNK_LOOMS = throwing("AS 2D 3C 3D 8D TS", (83, 116), dealer=False)


def in_match(view, standing, target=7, *, american=False):
    return replace(view, rules=replace(SIX_CARD, match=Match(target, american)), standing=standing)


@pytest.mark.parametrize("scoring", Scoring)
def test_he_keeps_the_certain_eight_that_passes_the_skunk_line(scoring):
    best, *rest = master(scoring).throw_options(SKUNK_LOOMS)
    [risky] = [option for option in rest if set(option.keep) == set(parse_cards("3C 3D 8D TS"))]
    assert set(best.keep) == set(parse_cards("AS 2D 3C 3D"))
    assert best.win < 0.001
    assert best.skunked + 0.3 < risky.skunked
    assert set(master(scoring).throw(SKUNK_LOOMS)) == set(best.throw)


def test_a_decided_game_has_the_same_chances_under_every_scoring():
    plain, *others = (master(scoring).throw_options(SKUNK_LOOMS)[0].skunked for scoring in Scoring)
    assert others == pytest.approx([plain] * 2, abs=1e-4)


@pytest.mark.parametrize(
    ("scoring", "plain", "skunk"), [("win", 1, 1), ("match", 1, 2), ("american", 2, 3)]
)
def test_equity_is_match_points_won_less_lost(scoring, plain, skunk):
    for option in master(scoring).throw_options(
        throwing("5H 5C JD 4S 9C KD", (40, 52), dealer=True)
    ):
        wins, losses = option.win - option.skunk, 1 - option.win - option.skunked
        assert option.skunked > option.skunk > 0.001
        assert option.equity == pytest.approx(
            plain * (wins - losses) + skunk * (option.skunk - option.skunked)
        )
        assert option.match_win is None


def test_he_gives_up_chances_of_winning_only_when_a_skunk_costs():
    view = throwing("5S 5C TH 4D KD AH", (84, 104), dealer=False)
    for_the_win, for_points = (master(name).throw_options(view)[0] for name in ("win", "match"))
    assert for_the_win.win > for_points.win + 0.005
    assert for_the_win.skunked > 0.03
    assert for_points.skunked < 1e-4  # the dealer would have to peg 17
    assert master().throw(in_match(view, (6, 5))) == for_points.throw
    assert master("match").throw(in_match(view, (6, 6))) == for_the_win.throw


@pytest.mark.parametrize("american", [False, True])
@pytest.mark.parametrize("standing", [(0, 0), (5, 2), (3, 6), (6, 6)])
def test_the_chance_of_a_match_is_what_plain_recursion_gives(standing, american):
    plain, skunk = 1 + american, 2 + american

    def after(mine, theirs, win, skunks, skunked):
        return (
            skunks * chance(mine + skunk, theirs, False)
            + (win - skunks) * chance(mine + plain, theirs, False)
            + (1 - win - skunked) * chance(mine, theirs + plain, True)
            + skunked * chance(mine, theirs + skunk, True)
        )

    @cache
    def chance(mine, theirs, dealing):
        if max(mine, theirs) >= 7:
            return mine >= 7
        return after(mine, theirs, *((0.56, 0.1, 0.07) if dealing else (0.44, 0.07, 0.1)))

    stakes = stakes_in(in_match(SKUNK_LOOMS, standing, american=american), OPENING)
    now = 0.3, 0.05, 0.2
    assert stakes.match_win(*now) == pytest.approx(after(*standing, *now))
    lost, won = after(*standing, 0, 0, 0), after(*standing, 1, 0, 0)
    assert stakes.worth(*now) == pytest.approx(
        (after(*standing, *now) - lost) / (won - lost), abs=2e-3
    )


def test_a_skunk_counts_only_where_it_changes_the_match():
    def stakes(standing, target=7):
        return master("american").stakes(in_match(SKUNK_LOOMS, standing, target))

    assert not stakes((6, 6)).skunks_count
    assert stakes((6, 5)).skunked > 0.9 > 0.01 > stakes((6, 5)).skunk
    assert stakes((6, 5)).scoring is Scoring.MATCH
    for standing in (98, 0), (0, 98):
        assert 0 < stakes(standing, 99).skunk < 10
        assert 0 < stakes(standing, 99).skunked < 10


def test_a_match_is_seen_from_the_views_own_seat():
    view = in_match(SKUNK_LOOMS, (6, 5))
    other = replace(view, seat=1, dealer=0, scores=view.scores[::-1], standing=(5, 6))
    assert master().throw_options(other) == master().throw_options(view)
    chances = [option.match_win for option in master().throw_options(view)]
    assert chances == pytest.approx(sorted(chances, reverse=True), abs=1e-5)


def test_a_scoring_is_named_in_any_case_or_refused():
    assert master(" Match") is master(Scoring.MATCH)
    with pytest.raises(PegwiseError, match="Choose win, match or american"):
        master("club")
