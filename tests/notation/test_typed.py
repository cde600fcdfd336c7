"""Counts typed as books and forums print them: each is read rightly, or refused with its cause."""

import pytest

from pegwise import PegwiseError, parse_cards, peg, score
from pegwise.notation.counts import parse_count
from pegwise.notation.plays import parse_played
from pegwise.rules.cards import codes


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("5S + 5H 5C 5D JS", 29),
        ("5S / 5H-5C-5D-JS", 29),
        ("5S; 5H, 5C, 5D, JS", 29),
        ("5H 5C 5D JS + 5S", 29),
        ("5H + 5C + 5D + JS + 5S", 29),
        ("TD+[6S,9S,TS,JS]", 14),
        ("TD (6S 9S TS JS)", 14),
        ("[6S,9S,TS,JS] TD", 14),
        ("9, 7 7 8 8", 24),  # either starter gives the same
        ("5H 5C 5D JS cut 5S", 29),
        ("5 5 5 J cut 5", 28),
        ("Starter: 5S, hand: 5H 5C 5D JS", 29),
        ("5S cut, 5H 5C 5D JS", 29),
        ("5H 5C 5D JS (cut 5S)", 29),
        ("5H 5C 5D JS with the 5S turned up", 29),
        ("7 7 8 8 with a 9", 24),
        ("7, 7, 8, 9 and an 8", 24),
        ("7 7 8 8 and a 9", 24),
        ("2 3 4 5 cut A", 7),
        ("cut A 2 3 4 5", 7),
        ("a 2 3 4 5", 7),
        ("a five, a five, a jack, a queen and a king", 17),
        ("♥2468 ♠K", 4),
        ("♥2468♠K", 4),
        ("2 4 6 JH 8H", 1),
        ("2,4,6,JH,8H", 1),
        ("555JH 5H", 29),
        ("1H 2H 3H 4H 9S", 12),
        ("H1 H2 H3 H4 S9", 12),
        ("5 5 5 X 2", 14),
        ("a-4-x-6-7", 2),
        ("555X2", 14),
        ("5H 5C 5D X 2S", 14),
        ("six 2 3 4 X", 7),
    ],
)
def test_a_count_is_read_as_it_was_meant(text, points):
    assert score(text).total == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("two 5s and J Q K", '"TWO 5S".*each card by itself'),
        ("three Js 5 5", "each card by itself"),
        ("2 5s J Q K", '"2 5s" may be a pair'),
        ("3x5 J 5", '"3X5"'),
        ("2 4 6 8 of hearts, K of spades", "one card or for all.*2H 4H 6H 8H"),
        ("2, 4, 6 and 8 of hearts, KS", "one card or for all"),
        ("2468h Ks", "one card or for all"),
        ("2-4-6-8♥ K♠", "one card or for all"),
        ("♥ 2 4 6 8 ♠ K", "one card or for all"),
        ("♥2 4 6 8 ♠K", "one card or for all"),
        ("5S, 5H 5C 5D JS", r"five of spades.*29.*28"),
        ("5S 5H-5C-5D-JS", r"five of spades.*29.*28"),
        ("a five six seven eight", '"a five" may be one card'),
        ("5 5 cut 5 J 5", 'which card "cut"'),
        ("5 of 6 7 8 9", '"OF"'),
        ("5 5 X X 2", "X is matters.*12 or 10"),
        ("9 X J 2 2", "X is matters"),
        ("5H 5C 5D XS 5S", "28 or 29"),
        ("5H 5C 5D 5X", '"5X"'),
        ("X X X X X X X", "7 cards"),
        ("1 2 3 4 5", "no rank 1"),
        ("11H 2 3 4 5", "no rank 1, 11"),
        ("7c 8d 8s (kh 2c)", "K♥ 2♣ as the throw"),
        ("7 8 ? 9 9", r'"\?"'),
    ],
)
def test_what_has_two_readings_or_none_is_refused(text, cause):
    for read in score, parse_count:
        with pytest.raises(PegwiseError, match=cause):
            read(text)


def test_x_is_noted_and_may_be_the_starter():
    count = score("5 5 5 2", starter="x")
    assert (count.total, count.notes[-1][:22]) == (14, "X was counted as a ten")
    assert not any("X" in note for note in score("six 2 3 4 9").notes)
    with pytest.raises(PegwiseError, match="which ten-card it is can matter"):
        parse_cards("5 5 X 2 3 9")


def test_a_count_still_being_typed_is_no_error():
    assert codes(parse_count("7c 8d").cards) == ["7C", "8D"]
    assert str(parse_count("5S + 5H 5C 5D JS").starter) == "5S"


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("a five a ten", [0, 2]),
        ("an eight, then a 7", [0, 2]),
        ("A 5 A 8", [0, 0, 0, 2]),
        ("7 8 (2) 9 (3)", [0, 2, 3]),
        ("7 8 (15-2) 9 (24 for 3)", [0, 2, 3]),
        ("7 (7) 8 (15) 9 (24)", [0, 2, 3]),
        ("7 8 [+2] 9 (24–4)", [0, 2, 3]),
        ("5 (K) 5", [0, 2, 0]),
        ("7 8 +2 9 {3}", [0, 2, 3]),
        ("[7, 8]", [0, 2]),
        ("7 and A 7", [0, 0, 2]),
        ("5 X 6", [0, 2, 0]),
    ],
)
def test_the_play_is_read_as_it_was_meant(text, points):
    assert [play.points for play in peg(text)] == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a 5 a 10", '"a" may be an ace'),
        ("7 8 (3) 9", r'"\(3\)" is not so: the eight makes 15 and scores 2\.'),
        ("7 8 (16-2)", "makes 15"),
        ("5 (5) 5", "a card or the count"),
        ("A five", "or an ace"),
        ("(2) 7", "no card of its own"),
        ("X X 5", "X is matters"),
        ("K Q J 2", "would make 32"),
        ("7 8 cut 9", '"cut" names a starter'),
    ],
)
def test_a_play_with_two_readings_or_wrong_figures_is_refused(text, cause):
    with pytest.raises(PegwiseError, match=cause):
        peg(text)


@pytest.mark.parametrize(
    ("text", "counts", "points"),
    [
        ("K Q 5 go 3 3", [10, 20, 25, 28, 31], [0, 0, 0, 0, 4]),
        ("K Q 9 go 9", [10, 20, 29, 9], [0, 0, 0, 0]),
        ("K Q 5 | 5 K", [10, 20, 25, 5, 15], [0, 0, 0, 0, 2]),
        ("K Q J A A", [10, 20, 30, 31, 1], [0, 0, 3, 2, 0]),
        ("2 8 5 4 Q 3 Q 7", [2, 10, 15, 19, 29, 3, 13, 20], [0, 0, 2, 0, 0, 0, 0, 0]),
    ],
)
def test_the_count_starts_again_only_where_it_must(text, counts, points):
    assert [(play.count, play.points) for play in peg(text)] == list(
        zip(counts, points, strict=True)
    )


def test_a_play_of_several_counts_has_its_figures_checked():
    text = "2 8 5 (15-2) 4 Q (29-1) go 3 Q 7 (20-1)"
    assert "".join(codes(one.card for one in parse_played(text))) == "2854Q3Q7"
    with pytest.raises(PegwiseError, match="the seven makes 20"):
        parse_played(text.replace("20-1", "21-1"))
