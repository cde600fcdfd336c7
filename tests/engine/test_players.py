import json
from pathlib import Path

import pytest

from pegwise.engine.builtin import Otto, Random, Simple, Toby
from pegwise.engine.players import adviser, player
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import PACK, without
from pegwise.rules.errors import IllegalError, PegwiseError
from pegwise.rules.events import CountEnded, SaidGo
from pegwise.rules.player import play_game
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.scoring import MAX_COUNT, score_hand, score_play, total
from pegwise.rules.variants import FOUR_HANDED, GAMES, SIX_CARD, Rules
from pegwise.rules.view import view_of
from tests.engine.fairness import check_fair

CASES = Path(__file__).parents[1] / "fixtures" / "cases.jsonl"
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def decisions(rules, kind, seeds=range(3)):
    """Views from games between random players, each with the seats that have said Go."""
    for seed in seeds:
        game = play_game([Random(seed)] * rules.seats, rules, seed=seed)
        gone = set()
        for state, action, events in game.steps():
            if isinstance(action, kind):
                yield view_of(state, action.seat), gone
            for event in events:
                if isinstance(event, SaidGo):
                    gone = gone | {event.seat}
                elif isinstance(event, CountEnded):
                    gone = set()


def points_now(view, *cards):
    return total(score_play((*view.sequence, *cards)))


@every_game
@pytest.mark.parametrize(
    "make", [Otto, Toby, Simple, lambda: Random(5)], ids=["otto", "toby", "simple", "random"]
)
def test_hidden_cards_never_change_a_move_or_a_hint(make, rules):
    check_fair(make, rules, range(3))


def test_hidden_cards_never_change_masters_move_or_hint():
    check_fair(lambda: player("master"), SIX_CARD, range(2))


@every_game
def test_otto_throws_for_the_exact_average_and_the_crib(rules):
    for view, _ in decisions(rules, Throw, seeds=[0]):
        options = Otto().throw_options(view)
        assert (
            len({option.throw for option in options}) == {6: 15, 5: 5 * rules.thrown}[rules.dealt]
        )
        starters = without(PACK, view.hand)
        for option in options[::4]:
            scores = [total(score_hand(option.keep, starter)) for starter in starters]
            assert option.hand == pytest.approx(sum(scores) / len(starters))
            crib = option.crib if view.owns_crib else -option.crib
            assert option.value == pytest.approx(option.hand + crib)
        assert options[0].value == pytest.approx(max(option.value for option in options))
        assert Otto().throw(view) == options[0].throw


@every_game
def test_otto_lays_for_points_now_less_the_likely_reply(rules):
    for view, gone in decisions(rules, Lay):
        unseen = set(PACK) - {*view.hand, *view.thrown, view.starter}
        unseen -= {laid.card for laid in view.laid}
        others = [seat for seat in rules.round_from(view.seat)[:-1] if seat not in gone]
        replier = next(filter(view.cards_left, others), None)
        options = Otto().play_options(view)
        for option in options:
            room = MAX_COUNT - view.count - option.card.value
            replies = [card for card in unseen if card.value <= room]
            if replier is None:
                replies = []
            reply = sum(points_now(view, option.card, card) for card in replies) / len(unseen)
            if replier in rules.side_of(view.seat):
                reply = -reply
            assert option.points == points_now(view, option.card)
            assert option.value == pytest.approx(option.points - reply)
        assert options[0].value == pytest.approx(max(option.value for option in options))
        assert Otto().play(view) == options[0].card


@every_game
def test_simple_takes_the_points_in_front_of_it(rules):
    for view, _ in decisions(rules, Throw):
        best = max(total(score_hand(option.keep)) for option in Otto().throw_options(view))
        assert total(score_hand(without(view.hand, Simple().throw(view)))) == best
    for view, _ in decisions(rules, Lay):
        best = min(view.playable, key=lambda card: (-points_now(view, card), card))
        assert Simple().play(view) == best


@every_game
def test_toby_keeps_his_best_hand_and_lays_by_rules_of_thumb(rules):
    for view, _ in decisions(rules, Throw):
        hands = {option.throw: option.hand for option in Otto().throw_options(view)}
        assert hands[Toby().throw(view)] == max(hands.values())
    for view, _ in decisions(rules, Lay):
        safe = [card for card in view.playable if view.count + card.value not in (5, 21)]
        best = max(view.playable, key=lambda card: (points_now(view, card), card in safe, card))
        assert Toby().play(view) == best


def test_otto_throws_to_his_partners_crib_as_to_his_own():
    hand = parse_cards("5H 7C 8D 9S 9H")
    throws = [
        Otto().throw_options(throw_view(hand, dealer=seat, rules=FOUR_HANDED)) for seat in range(4)
    ]
    assert throws[0] == throws[2] != throws[1] == throws[3]
    assert throws[2][0].throw == parse_cards("5H")


def test_random_makes_every_legal_move():
    chooser = Random(1)
    view = throw_view(parse_cards("AC 2C 3C 4C 5C 6C"), dealer=True)
    assert len({chooser.throw(view) for _ in range(300)}) == 15
    kept, thrown, played = map(parse_cards, ["KC 2C 9C 4C", "5C 6C", "KH KC 5H"])
    view = play_view(kept, thrown, parse_card("7S"), played, dealer=True)
    assert {str(chooser.play(view)) for _ in range(50)} == {"2C", "4C"}


def test_the_fifteen_that_another_programs_bot_missed():
    cases = map(json.loads, CASES.read_text(encoding="utf-8").splitlines())
    (case,) = (case for case in cases if case["kind"] == "bot/pegging")
    hand, played = (map(parse_card, case["given"][name]) for name in ("hand", "sequence"))
    view = play_view(hand, parse_cards("KD QD"), parse_card("AS"), played, dealer=True)
    points = {str(option.card): option.points for option in Otto().play_options(view)}
    assert points == case["expected"]["points_now"]
    assert str(Otto().play(view)) == str(Simple().play(view)) == "7H"


def test_players_are_found_by_name():
    assert isinstance(player(" OTTO "), Otto)
    with pytest.raises(PegwiseError, match=r"no player called 'bob'.*simple, toby, otto or master"):
        player("bob")
    with pytest.raises(PegwiseError, match="Choose otto or master"):
        adviser("simple")


def test_a_player_refuses_a_question_it_cannot_answer():
    with pytest.raises(IllegalError, match="no card to lay"):
        Otto().play(throw_view(PACK[:6], dealer=True, rules=SIX_CARD))
    with pytest.raises(IllegalError, match="no other deal"):
        Otto().throw(throw_view(PACK[:7], dealer=True, rules=Rules(dealt=7)))
