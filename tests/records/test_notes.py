"""Notes as people keep them. Seeded games are turned into each kind, and read back."""

import re

import pytest

from pegwise import (
    FIVE_CARD,
    FOUR_HANDED,
    SIX_CARD,
    THREE_HANDED,
    Game,
    PegwiseError,
    Record,
    SetScores,
    parse_card,
    parse_cards,
    read_record,
    read_records,
    score_sheet,
    write_record,
)
from pegwise.rules.dealing import noted_deal
from pegwise.rules.scoring import possible_counts
from tests.rules.games import EVERY_VARIANT, random_game, way

every_game = pytest.mark.parametrize(
    "rules", [SIX_CARD, FIVE_CARD, THREE_HANDED, FOUR_HANDED], ids=way
)
RANKS = """\
dealer: 2
hand 1: 7 8 8 K (2 Q)
hand 2: 5 5 J 4 (9 K)
starter: 2
play: 7 J 8 4 8 5 K 5
"""  # 6-10, unless the jack is the nob
SCORED = "players: Ann, Bob\ndealer: Bob\nAnn: 7C 8D 8S KH (2D QS)\nstarter: 2C\nscore: 6-10\n"


def notes_of(game, keys, *, suits=True, scores=True):
    """The game's record, with only the lines of each deal that start with these keys."""
    text = write_record(Record(("A", "B", "C", "D")[: game.rules.seats], game), comments=False)
    header, *deals = text.strip().split("\n\n")
    lines = header.splitlines()[1:]
    for deal, row in zip(deals, score_sheet(game.events), strict=True):
        lines += [line for line in deal.splitlines() if line.startswith(("dealer", *keys))]
        if scores:
            lines.append(f"score: {'-'.join(map(str, game.rules.by_side(row.scores)))}")
    text = "\n".join(lines)
    return text if suits else re.sub(r"\b([2-9ATJQK])[CDHS]\b", r"\1", text)


def in_ranks(game, scores):
    return notes_of(game, ("hand", "crib", "starter", "play", "claim"), suits=False, scores=scores)


def assert_same_game(text, game):
    """It has the game's dealers and scores, and so has the record that is written from it."""
    record = read_record(text)
    again = read_record(write_record(record))
    for read in record, again:
        assert read.uncertain_from is None
        assert (read.game.state.scores, read.game.state.winner, read.game.state.skunk) == (
            game.state.scores, game.state.winner, game.state.skunk,
        )  # fmt: skip
        assert [(at.dealer, at.scores) for at in read.game.before_deals()] == [
            (at.dealer, at.scores) for at in game.before_deals()
        ]
    return record.game


def throws_of(game, seat):
    return [
        (view.dealer, view.scores, sorted(view.hand), cards)
        for view, cards in game.known_throws()
        if view.seat == seat
    ]


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=way)
def test_ranks_alone_with_the_true_scores(rules):
    for seed in range(3):
        game = random_game(rules, seed)
        read = assert_same_game(in_ranks(game, scores=True), game)
        assert not read.pegged_by_hand
        assert not any(card.suit for card in read.state.in_use)


@every_game
def test_ranks_alone_without_scores_are_right_up_to_the_line_that_is_named(rules):
    for seed in range(6):
        game = random_game(rules, seed)
        text = in_ranks(game, scores=False)
        record = read_record(text)
        sure = "\n".join(text.splitlines()[: record.uncertain_from]).count("dealer:")
        true, read = game.before_deals(), record.game.before_deals()
        assert [at.scores for at in read[:sure]] == [at.scores for at in true[:sure]]
        assert read_record(write_record(record)).uncertain_from


@every_game
@pytest.mark.parametrize("place", ["score: {1}\n{0}", "{0}\nscore: {1}"], ids=["top", "end"])
def test_ranks_alone_with_only_the_result(rules, place):
    for seed in range(6):
        game = random_game(rules, seed)
        result = "-".join(map(str, game.state.scores))
        record = read_record(place.format(in_ranks(game, scores=False), result))
        for read in record, read_record(write_record(record)):
            assert (read.game.state.scores, read.uncertain_from) == (game.state.scores, None)


@every_game
@pytest.mark.parametrize(
    "keys",
    [("hand 1",), ("hand 1", "starter"), ("hand", "starter"), ("hand", "play")],
    ids=" ".join,
)
def test_hands_and_throws_are_kept_at_the_true_score(rules, keys):
    for seed in range(2):
        game = random_game(rules, seed)
        read = assert_same_game(notes_of(game, keys), game)
        assert read.pegged_by_hand
        assert throws_of(read, 0) == throws_of(game, 0)
        assert bool(throws_of(read, 1)) == ("hand" in keys)


@pytest.mark.parametrize("rules", [SIX_CARD, FIVE_CARD], ids=way)
def test_one_hand_the_play_and_the_scores(rules):
    for seed in range(6):
        game = random_game(rules, seed)
        assert_same_game(notes_of(game, ("hand 1", "starter", "play")), game)


@every_game
def test_only_the_dealers_and_the_scores(rules):
    game = random_game(rules, 0)
    assert not list(assert_same_game(notes_of(game, ()), game).known_throws())


def test_bare_results_share_a_file():
    text = "Game 1\nplayers: Ann, Bob\nscore: 121-97\nGame 2\nplayers: Ann, Bob\nResult: 60-123"
    games = [record.game for record in read_records(text)]
    assert [(game.state.winner, game.state.skunk) for game in games] == [(0, 0), (1, 2)]
    assert games[1].rematch().state.dealer == 0


@pytest.mark.parametrize(
    "text",
    [
        SCORED + "dealer: Ann\nscore: 20-15",
        SCORED.replace("score: 6-10\n", "") + "dealer: Ann\nscore: 6*-10\nscore: 20-15",
        SCORED.replace("(2D QS)", "2D QS (2D QS)") + "crib: 4\ndealer: Ann\nBob: 4 5\nscore: 20-15",
    ],
)
def test_the_scores_may_stand_before_or_after_a_deal(text):
    game = read_record(text).game
    assert [at.scores for at in game.before_deals()] == [(0, 0), (6, 10)]
    assert (game.state.scores, len(throws_of(game, 0))) == ((20, 15), 1)


@pytest.mark.parametrize(
    ("end", "scores", "uncertain_from"),
    [
        ("", (6, 10), 3),
        ("score: 6-10", (6, 10), None),
        ("score: 6-11", (6, 11), None),
        ("claim hand 2: 7", (6, 11), None),
        ("claim hand 2: 6", (6, 10), None),
        ("dealer: 1\nscore: 20-18", (20, 18), None),
    ],
)
def test_a_score_or_a_claim_settles_a_nob(end, scores, uncertain_from):
    record = read_record(RANKS + end)
    assert (record.game.state.scores, record.uncertain_from) == (scores, uncertain_from)


@pytest.mark.parametrize(
    ("hand", "starter", "crib", "worths"),
    [
        ("2 4 6 8", "K", False, [0, 4, 5]),
        ("2 4 6 8", "K", True, [0, 5]),
        ("2 4 6 8", "8", False, [2, 6]),
        ("2 4 6 J", "K", False, [0, 1, 4, 6]),
        ("2 4 6 J", "J", False, [2, 6]),
        ("2 2 6 8", "K", False, [2]),
        ("2H 4S 6 JD", "KC", False, [0]),
        ("2H 4 6 J", "KC", False, [0, 1, 4]),
        ("2 4 6", "K", False, [0, 3, 4]),
    ],
)
def test_only_what_suits_could_add_is_possible(hand, starter, crib, worths):
    assert list(possible_counts(parse_cards(hand), parse_card(starter), crib)) == worths


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (RANKS + "score: 7-10", 6, "6-10 here.*No nob or flush explains"),
        (RANKS + "score: 6-12", 6, "No nob or flush explains"),
        (RANKS + "claim hand 2: 8", 6, "worth 6 or 7, not 8"),
        (RANKS + RANKS.replace("2\nhand 1", "1\nhand 2").replace("2: 5", "1: 5") + "score: 30-16",
         11, "No nob or flush explains"),
        (SCORED + "dealer: Ann\nscore: 20-9", 7, "never falls: seat 2 has 10"),
        (SCORED + "dealer: Bob\nscore: 20-19", 6, "seat 1 deals now"),
        (SCORED.replace("score: 6-10", "dealer: Ann"), 2, 'after 0 cards.*no "score"'),
        ("dealer: 1\nscore: 0-0\ndealer: 2\nscore: 6-10", 2, "scores after it"),
        ("score: 121-121", 1, "Only one side"),
        ("rules: four-handed\nscore: 121-90-100-90", 2, "partners' equal"),
        ("target: 91\nscore: 91-50", 1, "61 or 121"),
        ("match: best of 4", 1, "odd number"),
    ],
    ids=lambda value: str(value)[-20:],
)  # fmt: skip
def test_notes_that_cannot_be_true_are_refused(text, line, cause):
    with pytest.raises(PegwiseError, match=f"^Line {line}: .*{cause}"):
        read_record(text)


def test_a_game_pegged_on_a_board_is_written_and_read_back():
    rules = FOUR_HANDED.played_to(61)
    noted = {2: (parse_cards("5 5 6 J 2"), parse_cards("2"))}
    game = Game.new(rules, dealer=0).after(
        *noted_deal(rules, noted), SetScores(rules.by_seat((25, 12))),
        *noted_deal(rules, {}), SetScores(rules.by_seat((61, 30))),
    )  # fmt: skip
    assert (game.state.scores, game.state.winner, game.state.skunk) == ((61, 30, 61, 30), 0, 1)
    assert read_record(write_record(Record(("A", "B", "C", "D"), game))).game == game
