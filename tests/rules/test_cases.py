"""Faults that other cribbage programs shipped, each played through a real game."""

import pytest

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Cut, Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import PACK, codes, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import CountEnded, Laid, Pegged, SaidGo, Shown, Source, Won
from pegwise.rules.game import Game
from pegwise.rules.scoring import Kind, score_play, total
from pegwise.rules.sheet import score_sheet
from pegwise.rules.state import Phase
from tests.cases import CASES, cases_of
from tests.rules.games import dealt, lay, of_kind, play_out

PONE, DEALER = 0, 1
SEATS = {"pone": PONE, "dealer": DEALER}
GOS = (Kind.GO, Kind.LAST_CARD)
ON_THE_PAGE = {"board", "touch", "layout", "resume", "leak"}  # see tests/browser
COVERED = set()


def cases(kind):
    COVERED.add(kind)
    return cases_of(kind)


def text(cards):
    return " ".join(cards)


def points_by_card(game, *, with_go):
    points = []
    for event in game.events:
        if isinstance(event, Laid):
            points.append(0)
        elif isinstance(event, Pegged) and event.source is Source.PLAY:
            points[-1] += total(s for s in event.scores if with_go or s.kind not in GOS)
    return points


def shown(hand, crib, starter):
    """The dealer's hand and crib as a whole deal pegs them; spare cards make up what is missing."""
    hand, crib, starter = parse_cards(text(hand)), parse_cards(text(crib)), parse_card(starter)
    spare = without(PACK, (*hand, *crib, starter))
    hand, crib = hand or spare[4:8], crib or spare[8:12]
    game = Game.new(dealer=DEALER).after(
        Deal((spare[:4] + crib[:2], hand + crib[2:])),
        Throw(PONE, crib[:2]),
        Throw(DEALER, crib[2:]),
        Turn(starter),
    )
    pegged = score_sheet(play_out(game).after(Show(), Show(), Show()).events)[0].pegged[DEALER]
    return pegged[Source.HAND], pegged[Source.CRIB]


@cases("show")
def test_the_show(given, expected):
    if given["crib"]:
        assert shown([], given["hand"], given["starter"])[1] == expected["points"]
    else:
        assert shown(given["hand"], [], given["starter"])[0] == expected["points"]


@cases("hand_plus_crib")
def test_hand_and_crib_share_a_starter(given, expected):
    hand, crib = shown(given["hand"], given["crib"], given["starter"])
    assert {"hand": hand, "crib": crib, "total": hand + crib} == expected


@cases("pegging")
def test_points_in_the_play(given, expected):
    order = given["sequence"]
    if "total_for_player_2" in expected:  # pone says go after two cards, and the dealer lays on
        pone, dealer = [order[0], order[2], "QH", "JH"], [order[1], *order[3:]]
    else:
        pone, dealer = order[::2], order[1::2]
    game = lay(dealt(text(pone), text(dealer), "9S"), text(order))
    assert points_by_card(game, with_go=False) == expected["points_per_card_without_go"]
    assert of_kind(game, Laid)[-1].count == expected["count"]
    go = sum(points_by_card(game, with_go=True)) - sum(expected["points_per_card_without_go"])
    assert go == expected.get("go_point", 0) + expected.get("extra_go_point", 0)
    if "total_for_player_2" in expected:
        assert game.state.scores[DEALER] == expected["total_for_player_2"]


@cases("whole_play")
def test_a_whole_play(given, expected):
    game = lay(dealt(text(given["pone"]), text(given["dealer"]), "5S"), text(given["order"]))
    assert points_by_card(game, with_go=True) == expected["points_per_card_with_go"]
    assert game.state.scores == (expected["pone"], expected["dealer"])
    assert game.state.phase == expected.get("next_phase", "show")
    if "second_count_led_by" in expected:
        assert of_kind(game, CountEnded)[0].leader == SEATS[expected["second_count_led_by"]]


@cases("legal_moves")
def test_who_can_lay(given, expected):
    order, hand = given["sequence"], given["hand"]
    if expected["legal"]:
        # A first count to 31 leaves the dealer to lead the count of the case.
        game = dealt(f"KH 4C {order[1]} 2H", text(["7D", "8D", order[0], *hand]), "8S")
        game = lay(game, f"KH 7D 4C 8D 2H {text(order)}")
        assert len(game.state.hands[PONE]) == given["opponent_cards_left"]
        assert codes(game.state.sequence) == order
        assert codes(game.view(DEALER).playable) == expected["legal"]
        game = lay(game, text(expected["legal"]))
        assert of_kind(game, Laid)[-1].count == expected["count_after"]
        assert points_by_card(game, with_go=True)[-1] == expected["points"]
        assert game.state.phase == expected["next_phase"]
    else:
        game = dealt(text([*order[::2], "AS", "KS"]), text([order[1], *hand, "KH"]), "8S")
        game = lay(game, text(order))
        assert game.events[-1] == SaidGo(DEALER)
        assert game.view(DEALER).playable == game.state.playable(DEALER) == ()
        with pytest.raises(IllegalError):
            game.after(Lay(DEALER, parse_card(hand[0])))


@cases("bot_play")
def test_what_each_card_would_score(given, expected):
    game = lay(dealt(text(given["sequence"]), text(given["hand"]), "9S"), text(given["sequence"]))
    view = game.view(DEALER)
    foreseen = {str(card): total(score_play((*view.sequence, card))) for card in view.playable}
    pegged = {card: lay(game, card).state.scores[DEALER] for card in given["hand"]}
    assert foreseen == pegged == expected["points_now"]


def at_the_show(pone, dealer, starter, scores):
    """The deal, started from as far back as its play will carry each seat."""
    in_play = play_out(dealt(pone, dealer, starter)).state.scores
    start = [score - points for score, points in zip(scores, in_play, strict=True)]
    game = play_out(dealt(pone, dealer, starter, scores=start))
    assert game.state.scores == scores
    return game


@cases("game_end")
def test_the_game_stops_at_once(given, expected):
    scores = (given["pone_score"], given["dealer_score"])
    if given.get("phase") == "show":
        hands = text(given["pone_hand"]), text(given["dealer_hand"])
        game = at_the_show(*hands, given["starter"], scores).after(Show())
        assert [count.seat for count in of_kind(game, Shown)] == [PONE]
    else:
        order = given.get("sequence", [])
        game = dealt(text(order[::2]), text(order[1::2]), given.get("starter", "9S"), scores=scores)
        game = lay(game, text(order))
        assert len(of_kind(game, Laid)) == expected.get("cards_played", len(order))
        assert not of_kind(game, Shown)
    final = (expected["final"]["pone"], expected["final"]["dealer"])
    assert game.events[-1] == Won(SEATS[expected["winner"]], final, 0)
    assert score_sheet(game.events)[-1].scores == game.state.scores == final
    with pytest.raises(IllegalError, match="over"):
        game.after(Show())


@cases("skunk")
def test_skunks(given, expected):
    scores = (given.get("winner_score_before", 109), given["loser_score"])
    game = at_the_show("7C 7D 8H 8S", "QC QD 2H 9S", "KH", scores).after(Show())
    assert of_kind(game, Pegged)[-1].worth == given.get("last_count", 12)
    assert game.state.scores == (121, given["loser_score"])
    assert ("win", "skunk", "double skunk")[game.events[-1].skunk] == expected["result"]


@cases("cut")
def test_the_cut(given, expected):
    cards = parse_card(given["a"]), parse_card(given["b"])
    for a, cut in enumerate((cards, cards[::-1])):
        state = Game.new().after(Cut(cut)).state
        if expected["dealer"]:
            assert (state.phase, state.dealer) == (Phase.DEAL, a)
        else:
            assert state.phase is Phase.CUT


def test_no_kind_of_case_is_forgotten():
    assert {case["given"]["type"] for case in CASES} == COVERED | ON_THE_PAGE
