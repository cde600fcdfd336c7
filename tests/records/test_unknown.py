"""Records from one player's notes, and games saved in the middle of a deal."""

import re
from dataclasses import replace

import pytest

from pegwise.records import Record, dealt_out, read_record, write_record, writer_of
from pegwise.records.model import claim_key
from pegwise.rules.actions import Deal
from pegwise.rules.cards import PACK, all_known, codes
from pegwise.rules.dealing import shuffled
from pegwise.rules.errors import PegwiseError
from pegwise.rules.events import DealEnded, Pegged, Shown, Source
from pegwise.rules.game import Game
from pegwise.rules.state import Phase
from tests.records.test_reading import CLEAN, RECORDS
from tests.rules.games import EVERY_VARIANT, of_kind, play_on, random_game, way

NOTES = """\
dealer: 2
hand 1: 7C 8D 8S KH (2D QS)
starter: 2C
play: 7C JD 8D 4S 8S 5H KH 5C
"""
NEXT_DEAL = "dealer: 1\nhand 1: 5S 2H 9C JC (3D 7D)\nstarter: 4H\nplay: KD 5S QC 2H"
RANKS_ALONE = "dealer: 1\nhand 1: 5 2 9 J (3 7)\nstarter: 4\nplay: K 5 Q "


def state_of(text):
    return read_record(text).game.state


def moments(rules, seed, deals):
    game = Game.new(rules)
    for action in random_game(rules, seed).actions:
        game = game.after(action)
        if game.state.deal > deals:
            return
        if game.state.phase not in (Phase.CUT, Phase.DEAL, Phase.OVER):
            yield game


def saved(game, seat):
    return write_record(Record(("Ann", "Otto", "Zoë", "Bo")[: game.rules.seats], game), seat=seat)


def test_a_record_of_format_2_will_always_open():
    """The file stands for those that people have saved: never change it."""
    text = (RECORDS / "unknown.txt").read_text(encoding="utf-8")
    record = read_record(text)
    assert (record.game.state.scores, record.game.state.turn) == ((9, 12), 1)
    assert write_record(record) == text.replace("pegwise 2", "pegwise 3")


@pytest.mark.parametrize(
    "line",
    [
        "",
        "hand 2: JD 4S 5H 5C",
        "hand 2: JD 4S",
        "hand 2: ?",
        "hand 2: ? ? ? ? ? ?",
        "hand 2: JD ? ? ? (? ?)",
        "hand 2: JD 4S 5H 5C (??)",
    ],
)
def test_the_cards_laid_fill_the_hand_and_the_crib_is_left_uncounted(line):
    state = state_of(NOTES + line)
    assert " ".join(codes(state.dealt[1])) == "JD 4S 5H 5C ? ?"
    assert (state.scores, state.phase) == ((6, 8), Phase.SHOW)


@pytest.mark.parametrize(
    "line", ["claim crib: 2", "crib: 2", "score: 6-10", "crib: 9C KD", "crib: KD 2D 9C QS"]
)
def test_a_crib_is_counted_from_its_cards_its_points_or_the_score(line):
    record = read_record(f"{NOTES}{line}\n{NEXT_DEAL}")
    assert of_kind(record.game, DealEnded)[0].scores == (6, 10)
    again = read_record(write_record(record))
    assert again.game.events == record.game.events


def test_notes_that_give_every_card_are_an_ordinary_record():
    text = write_record(read_record(NOTES + "crib: 9C KD"))
    assert "?" not in text
    assert state_of(text).scores == state_of(CLEAN).scores


@pytest.mark.parametrize(
    ("end", "scores", "turn", "count"),
    [("", (2, 0), 1, 27), (" go", (3, 0), 1, 0), (" (27-1)", (3, 0), 1, 0), (" 3C", (2, 0), 1, 30)],
)
def test_no_go_is_supposed_after_the_last_card_written(end, scores, turn, count):
    state = state_of(NEXT_DEAL + end)
    assert (state.scores, state.turn, state.count) == (scores, turn, count)


def test_a_go_tells_whose_card_a_rank_is():
    assert [laid.seat for laid in state_of(RANKS_ALONE + "2 go 9 9").laid] == [1, 0, 1, 0, 1, 0]
    mine = "dealer: 2\nhand 1: K Q 2 9 (3 7)\nstarter: 4\nplay: K 5 Q "
    assert state_of(mine + "go 2").laid[-1].seat == 0
    with pytest.raises(PegwiseError, match="Line 4: Cannot tell who laid the two"):
        read_record(mine + "2")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (NOTES + NEXT_DEAL, 1, 'crib holds unknown cards.*"claim crib: 4"'),
        (NOTES + "score: 7-10", 5, "score 6-10 here, by seat, not 7-10"),
        (NOTES + "crib: 30", 5, "more than 29"),
        (NOTES + "crib: 9C KD 3S 4D", 5, "two of diamonds was thrown"),
        (NOTES + "crib: 9C 5H", 5, "five of hearts appears more than once"),
        (NOTES + "claim hand 2: 8", 5, "worth 6, not 8"),
        (NOTES + "next: claim heels", 5, "never comes to"),
        (NOTES.replace("JD", "QS"), 4, "in the crib"),
        (NOTES.replace("JD", "X"), 4, "write 10, J, Q or K"),
        (NOTES.replace("JD", "?"), 4, r'"\?"'),
        (NOTES.replace("7C JD", "JD 7C"), 4, "seat 1, whose turn"),
        (NOTES.replace("2C", "?"), 3, r'"\?"'),
        (NEXT_DEAL + " 8C 9C 3C", 4, "said Go when it would have fitted"),
        (NOTES + "hand 2: JD 4S 5H 5C 9C", 5, "dealt 6 cards, not 5"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_notes_that_cannot_be_true_or_do_not_tell_enough_are_refused(text, line, cause):
    with pytest.raises(PegwiseError, match=f"^Line {line}: .*{cause}"):
        read_record(text)


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=way)
def test_a_saved_deal_shows_what_was_seen_and_reopens_where_it_was(rules):
    for number, game in enumerate(moments(rules, 0, 2)):
        seat = number % rules.seats
        text, view, state = saved(game, seat), game.view(seat), game.state
        shown = of_kind(game, Shown)[len(of_kind(game, Shown)) - state.shown :]
        seen = {*view.hand, *view.thrown, *(laid.card for laid in view.laid), view.starter}
        seen |= {card for event in shown for card in event.cards}
        written = re.findall(r"\b[2-9ATJQK][CDHS]\b", text.rpartition("dealer:")[2])
        assert set(written) == set(codes(seen - {None}))

        record = read_record(text)
        resumed = dealt_out(record, shuffled(number))
        assert all_known(resumed.state.in_use)
        assert set(resumed.view(seat).hand) == set(view.hand)
        if view.starter:
            assert writer_of(record) == seat or state.shown or len(view.laid) > 4
            assert replace(resumed.view(seat), hand=()) == replace(view, hand=())
            assert resumed.state.back_pegs == state.back_pegs
            assert (resumed.state.shown, resumed.state.said_go) == (state.shown, state.said_go)


def test_the_cards_dealt_afresh_are_any_that_keep_to_the_gos():
    def drawn(text):
        games = (dealt_out(read_record(text), shuffled(seed)) for seed in range(40))
        return [sorted(card.value for card in game.state.hands[1]) for game in games]

    assert {value for hand in drawn(NEXT_DEAL + " go") for value in hand} == set(range(5, 11))
    assert {low for low, _ in drawn(NEXT_DEAL)} == {1, 2, 3, 4}  # he has not said Go at 27


def test_a_game_goes_on_from_notes_and_keeps_its_unknown_cards():
    record = read_record((RECORDS / "unknown.txt").read_bytes())
    game = play_on(dealt_out(record, PACK), 1)
    deals = [action for action in game.actions if isinstance(action, Deal)]
    assert [all_known(deal.hands[1]) for deal in deals[:2]] == [False, True]
    assert state_of(write_record(replace(record, game=game))).scores == game.state.scores


@pytest.mark.parametrize("rules", EVERY_VARIANT[:6:3], ids=way)
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_reads_from_one_hand_the_play_and_the_counts(rules, seed):
    game = random_game(rules, seed)
    counts = [e for e in of_kind(game, Pegged) if e.source in (Source.HAND, Source.CRIB)]
    notes = []
    for deal in saved(game, None).split("\n\n")[1:]:
        notes += [line for line in deal.splitlines() if not line.startswith(("hand 2", "#"))]
        if "1 (go)" in deal.partition("\n# Score")[0].splitlines()[-1]:
            notes.append("play: go go")  # it won the game
        notes += [f"{claim_key(e.source, e.seat, 0)}: {e.worth}" for e in counts[:3]]
        del counts[:3]
    header = f"rules: {rules.name}\n"
    assert state_of(header + "\n".join(notes)).scores == game.state.scores
