"""The kernels as WebAssembly, against the same kernels compiled for this machine."""

import json
from pathlib import Path

import pytest

from tests.browser.site import decisions

IN_A_WORKER = """async ([offline, code]) => {
  const script = `
    import { downloadAll } from "${offline}downloads.js";
    import { startPython } from "${offline}python.js";
    onmessage = ({ data }) => startPython(downloadAll(() => {}))
      .then((python) => python.runPython(data))
      .then(postMessage, (error) => postMessage(String(error)));`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(code);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  });
}"""


@pytest.mark.parametrize(
    ("games", "least"), [(3, 2000), pytest.param(15, 10_000, marks=pytest.mark.slow)]
)
def test_every_player_makes_the_same_moves_with_the_same_figures(phone, hosting, games, least):
    page = phone.new_page()
    page.goto("manifest.json")
    offline = hosting.url + hosting.named("/python.js").removesuffix("python.js")
    code = Path(decisions.__file__).read_text() + f"\ndecisions({games})"
    answer = page.evaluate(IN_A_WORKER, [offline, code])
    assert answer.startswith("{"), answer
    browser, native = json.loads(answer), json.loads(decisions.decisions(games))

    assert browser.keys() == native.keys()
    assert len(native) >= 13
    assert sum(map(len, native.values())) > least
    for name in native:
        for theirs, ours in zip(browser[name], native[name], strict=True):
            assert theirs == pytest.approx(ours, abs=1e-9), name
