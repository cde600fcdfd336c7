"""Cards as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegwise.notation.cards import Hand, parse_card, parse_cards, parse_hand
from pegwise.notation.grammar import MAX_TEXT
from pegwise.rules.cards import PACK, Card, codes
from pegwise.rules.errors import IllegalError, NotationError, PegwiseError

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
CARD_LIKE = st.text("a23456789tjqk10cdhs♣♦♥♠ ,-|()[]of")


@pytest.mark.parametrize(
    "text",
    [
        "5H TC KD AS",
        "5h tc kd as",
        "5h,10c, Kd ,As",
        "5H-0C-KD-AS",
        "5H10CKDAS",
        "H5 C10 DK SA",
        "h5c10dksa",
        "5♥ 10♣ K♦ A♠",
        "♡5 ♧10 ♢K ♤A",
        "5♥️10♣️K♦️A♠️",
        "5❤️ 10 ♣ K ♦ A ♠",
        "H 5 C 10 D K S A",
        "5H C10 KD SA",
        "Five of Hearts, ten of clubs, the king of diamonds and the ace of spades",
        "5 of hearts 10 clubs king diamond a spades",
        "🂵🃚🃎🂡",
        "５Ｈ　１０Ｃ　ＫＤ　ＡＳ",
        "\ufeff5H\u00a0TC\tKD\r\nAS",
        "5H – TC — KD - AS",
        '["5H", "TC", "KD", "AS"]',
    ],
)
def test_every_form_reads_the_same(text):
    assert codes(parse_cards(text)) == ["5H", "TC", "KD", "AS"]


@pytest.mark.parametrize("text", ["2-3-3-10-9-Q", "233T9Q", "2 3 3 0 9 q", "two 3 3 ten 9 queen"])
def test_ranks_alone_are_given_no_suits(text):
    assert parse_cards(text) == tuple(Card(rank) for rank in (2, 3, 3, 10, 9, 12))


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("2 3 4 5 | 6", ("2 3 4 5", "6", "")),
        ("6|2 3 4 5", ("2 3 4 5", "6", "")),
        ("2 3 [6] 4 5", ("2 3 4 5", "6", "")),
        ("2 3 4 5 (9 Q) | 6", ("2 3 4 5", "6", "9 Q")),
        ("(9-Q) 2-3-4-5", ("2 3 4 5", "", "9 Q")),
        ("4 4 9 J Q Q (9 Q)", ("4 4 J Q", "", "9 Q")),
        ("4H 4S 9C JD QS QH (9 QH)", ("4H 4S JD QS", "", "9C QH")),
        ("2 3 4 5 6 (2 3)", ("2 3 4 5 6", "", "2 3")),
        ("[2, 3, 4, 5, 6]", ("2 3 4 5 6", "", "")),
    ],
)
def test_the_starter_and_the_throw_are_set_apart(text, hand):
    cards, starter, throw = map(parse_cards, hand)
    assert parse_hand(text) == Hand(cards, starter[0] if starter else None, throw)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("5H 5h", IllegalError, "five of hearts appears more than once"),
        ("5 5 5 5 5H", IllegalError, "5 cards of one rank"),
        ("11H", NotationError, "no rank 1, 11"),
        ("5X", NotationError, '"X" is neither a rank'),
        ("5H H", NotationError, "has no rank"),
        ("two fives", NotationError, "each card by itself"),
        ("5H (6H", NotationError, "never closed"),
        ("5H 6H]", NotationError, "out of place"),
        ("2 3 | 4 5", NotationError, "one card, the starter"),
        ("2 (3) (4)", NotationError, "More than one"),
        ("(2 3) (4 5)", NotationError, "only one throw"),
        ("4 4 9 J Q Q (9 K)", NotationError, "king is thrown, but is not among those 6"),
        ("4H 4S 9C JD QS QH (9 Q)", NotationError, "needs its suit: Q♠ Q♥"),
        ("5\x1b[2J", NotationError, r"\\x1b"),
        pytest.param(" " * (MAX_TEXT + 1), NotationError, "2,000", id="too long"),
    ],
)
def test_a_refusal_names_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        parse_hand(text)


def test_each_way_of_writing_a_card_reads_back():
    for card in PACK:
        assert parse_card(str(card)) == parse_card(card.label) == parse_card(card.name) == card


@seeded
@given(
    st.lists(st.sampled_from(PACK), unique=True, max_size=8),
    st.sampled_from([str, lambda card: card.label, lambda card: card.suit + str(card)[0]]),
    st.sampled_from(["", " ", ",", ", ", "-"]),
    st.sampled_from([str.upper, str.lower]),
)
def test_any_cards_read_back_in_any_style(cards, spell, gap, case):
    assert parse_cards(case(gap.join(map(spell, cards)))) == tuple(cards)


@seeded
@given(st.text() | CARD_LIKE)
def test_any_text_gives_cards_or_a_clear_error(text):
    try:
        result = parse_hand(text)
    except PegwiseError as error:
        result = str(error)
    assert isinstance(result, Hand) or (result.endswith(".") and result.isprintable())
