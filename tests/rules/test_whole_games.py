"""What must hold in every game, under every set of rules."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import pairwise

import pytest

from pegwise.rules.actions import Lay
from pegwise.rules.cards import PACK, Card
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import (
    Claimed,
    CountEnded,
    DealEnded,
    Dealt,
    Laid,
    Pegged,
    SaidGo,
    Shown,
    Source,
    Won,
)
from pegwise.rules.game import Game
from pegwise.rules.scoring import Kind, total
from pegwise.rules.sheet import score_sheet
from pegwise.rules.state import Phase
from pegwise.rules.step import apply
from pegwise.rules.variants import Counting
from pegwise.rules.view import as_seen, view_of
from tests.rules.games import EVERY_VARIANT, of_kind, random_game, way

SEEDS = range(8)


@pytest.fixture(params=EVERY_VARIANT, ids=way)
def games(request):
    return [random_game(request.param, seed) for seed in SEEDS]


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def split_after(events, kind):
    part = []
    for event in events:
        part.append(event)
        if isinstance(event, kind):
            yield part
            part = []


def test_one_side_reaches_the_target_and_nothing_follows(games):
    for game in games:
        winning, ended, won = game.events[-3:]
        assert (type(winning), type(ended)) == (Pegged, DealEnded)
        assert of_kind(game, Won) == [won]
        assert game.rules.side_of(winning.seat)[0] == won.seat == game.state.winner
        scores = sorted(game.rules.by_side(won.scores))
        assert won.scores[won.seat] == game.rules.target > scores[-2]


def test_the_pegs_leapfrog_to_the_score(games):
    for game in games:
        front, back = [0] * game.rules.seats, [0] * game.rules.seats
        for pegged in of_kind(game, Pegged):
            assert pegged.before == front[pegged.seat]
            if game.rules.counting is Counting.AUTO:
                assert pegged.after == min(pegged.before + pegged.worth, game.rules.target)
            if pegged.after > pegged.before:
                for seat in game.rules.side_of(pegged.seat):
                    back[seat], front[seat] = pegged.before, pegged.after
        assert (tuple(front), tuple(back)) == (game.state.scores, game.state.back_pegs)


def test_the_sheet_adds_up(games):
    for game in games:
        rows = score_sheet(game.events)
        assert [row.number for row in rows] == list(range(1, game.state.deal + 1))
        running = Counter()
        for row in rows:
            for seat, pegged in enumerate(row.pegged):
                running[seat] += sum(pegged.values())
                assert seat == row.dealer or not pegged.keys() & {Source.CRIB, Source.HEELS}
            for side in game.rules.sides:
                assert sum(running[seat] for seat in side) == row.scores[side[0]]


def test_the_deal_passes_left_and_the_show_runs_from_the_dealers_left(games):
    for game in games:
        seats = game.rules.seats
        deals = of_kind(game, Dealt)
        assert all(b.dealer == (a.dealer + 1) % seats for a, b in pairwise(deals))
        for deal, events in zip(deals[:-1], split_after(game.events, DealEnded), strict=False):
            order = [((deal.dealer + 1 + step) % seats, "hand") for step in range(seats)]
            shows = [event for event in events if isinstance(event, Shown)]
            assert [(show.seat, show.source) for show in shows] == [*order, (deal.dealer, "crib")]
            assert [len(show.cards) for show in shows] == [game.rules.kept] * seats + [4]
            assert len(cards_in(tuple(shows))) == game.rules.kept * seats + 5
            laid = [event for event in events if isinstance(event, Laid)]
            assert laid[0].seat == order[0][0]
            if game.rules.one_count:
                assert sum(isinstance(event, CountEnded) for event in events) == 1
            else:
                assert {each.card for each in laid} == cards_in(events[-1].kept)


def test_each_count_ends_with_31_or_one_point_but_never_both(games):
    for game in games:
        for events in split_after(game.events, CountEnded):
            laid = [event for event in events if isinstance(event, Laid)]
            gos = [
                (event.seat, event.worth)
                for event in events
                if isinstance(event, Pegged)
                and any(score.kind in (Kind.GO, Kind.LAST_CARD) for score in event.scores)
            ]
            assert laid[-1].count == sum(each.card.value for each in laid) <= 31
            assert gos == ([] if laid[-1].count == 31 else [(laid[-1].seat, 1)])


def test_nobody_is_passed_over_who_could_lay(games):
    for game in games:
        for state, action, events in game.steps():
            for event in events:
                if isinstance(event, SaidGo | CountEnded):
                    after, _ = apply(state, action)
                    seats = [event.seat] if isinstance(event, SaidGo) else range(game.rules.seats)
                    held = [card.value for seat in seats for card in after.hands[seat]]
                    assert all(after.laid[-1].count + value > 31 for value in held)


def test_only_a_playable_card_of_the_seat_in_turn_is_taken(games):
    for state, _, _ in games[0].steps():
        if state.phase is not Phase.PLAY:
            continue
        for seat in range(state.rules.seats):
            for card in {*state.dealt[seat], state.starter} - {*view_of(state, seat).playable}:
                with pytest.raises(IllegalError):
                    apply(state, Lay(seat, card))


def test_a_miscount_moves_only_the_points_that_the_rules_say(games):
    for game in games:
        for _, _, events in game.steps():
            if not isinstance(claim := events[0], Claimed) or isinstance(events[-1], Won):
                continue
            worth = total(claim.scores)
            taken = game.rules.counting is Counting.MUGGINS and claim.source is not Source.HEELS
            forfeit = abs(claim.points - worth) if claim.points > worth or taken else 0
            moved = Counter()
            for event in events:
                if isinstance(event, Pegged) and (
                    event.scores == claim.scores or event.source is Source.OTHER
                ):
                    moved[event.seat] += event.after - event.before
            opponent = (claim.seat + 1) % game.rules.seats
            assert moved == Counter({claim.seat: min(claim.points, worth), opponent: forfeit})


def test_a_seat_sees_no_card_before_it_is_face_up(games):
    for game in games[:3]:
        face_up = set(PACK)  # between deals nothing is secret
        for state, action, events in game.steps():
            after, _ = apply(state, action)
            if any(isinstance(event, Dealt) for event in events):
                face_up = set()
            face_up |= {after.starter, *(laid.card for laid in after.laid)}
            for event in events:
                if isinstance(event, Shown | DealEnded):
                    face_up |= cards_in(event)
            for seat, own in enumerate(after.dealt):
                seen = (view_of(after, seat), *(as_seen(event, seat) for event in events))
                assert cards_in(seen) <= face_up | set(own)


def test_the_actions_alone_replay_the_game(games):
    assert Game.new(games[0].rules).after(*games[0].actions) == games[0]
