"""Scores as players write them."""

import pytest

from pegwise.notation.scores import Scoreline, parse_scores
from pegwise.rules.errors import NotationError


@pytest.mark.parametrize(
    ("text", "dealer"),
    [
        ("119-113", None),
        (" 119 – 113 ", None),
        ("119 to 113", None),
        ("119 113", None),
        ("(119, 113)", None),
        ("119*-113", 0),
        ("*119:113", 0),
        ("119 * - 113", 0),
        ("119* 113", 0),
        ("119 *113", 1),
        ("119-113*", 1),
        ("１１９－１１３＊", 1),
    ],
)
def test_a_star_marks_the_dealer(text, dealer):
    assert parse_scores(text) == Scoreline((119, 113), dealer)


@pytest.mark.parametrize("text", ["", "119", "1-2-3", "-1-2", "1*-2*", "119 * 113", "1.5-2", "a-b"])
def test_anything_else_is_refused_and_quoted(text):
    with pytest.raises(NotationError) as refusal:
        parse_scores(text)
    assert f'"{text}"' in str(refusal.value)
