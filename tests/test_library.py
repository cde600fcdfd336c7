"""The public names, and the examples that the documentation gives of them."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pegwise

ROOT = Path(__file__).parents[1]
LIBRARY = ROOT / "docs" / "library.md"

# Other people's programs use these. A name may be added, but never taken away.
PROMISED = """
    Card parse_card parse_cards score Count Score peg Play
    Game Cut Deal Throw Turn Lay Show Claim SetScores score_sheet
    Rules SIX_CARD FIVE_CARD THREE_HANDED FOUR_HANDED Counting Match
    Player View play_game player throw_view play_view
    rank_throws ThrowOption rank_plays PlayOption win_chance spread match MatchResult
    Record read_record read_records write_record review rollout
    PegwiseError NotationError IllegalError PlayerError
"""


def test_the_public_names_are_the_promised_ones():
    assert dir(pegwise) == sorted(PROMISED.split())
    assert not hasattr(pegwise, "misspelt")


def test_each_public_name_exists_and_is_documented():
    documented = set(re.findall(r"`(\w+)", LIBRARY.read_text(encoding="utf-8")))
    assert [name for name in pegwise.__all__ if name not in documented] == []
    assert all(getattr(pegwise, name) for name in pegwise.__all__)


def test_the_rules_and_records_need_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import pegwise;"
        "pegwise.read_record('dealer: 1'); pegwise.play_game;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"pegwise"}


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/rollouts.md", "src/pegwise/__init__.py"]
)
def test_the_examples_run(page):
    # A closing fence is no part of the expected output.
    text = re.sub(r'(?m)^(```|""")$', "\n", (ROOT / page).read_text(encoding="utf-8"))
    names = vars(pegwise).copy() if page.endswith(".py") else {}
    examples = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
    assert doctest.DocTestRunner().run(examples) == (0, text.count(">>> "))
