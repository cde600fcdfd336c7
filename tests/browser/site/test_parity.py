"""The kernels as WebAssembly, against the same kernels compiled for this machine."""

import json
from pathlib import Path

import pytest

from tests.browser.site import decisions
from tests.browser.site.calling import run_python


@pytest.mark.slow
def test_every_player_makes_the_same_moves_with_the_same_figures(phone, hosting):
    code = Path(decisions.__file__).read_text() + "\ndecisions()"
    answer = run_python(phone.new_page(), hosting, code)
    assert answer.startswith("{"), answer
    browser, native = json.loads(answer), json.loads(decisions.decisions())

    assert browser.keys() == native.keys()
    assert len(native) == 20
    assert sum(map(len, native.values())) > 5000
    for name in native:
        for theirs, ours in zip(browser[name], native[name], strict=True):
            assert theirs == pytest.approx(ours, abs=1e-9), name
