"""Master's thinking as WebAssembly, beside the same decisions compiled for this machine."""

import json
from pathlib import Path
from statistics import mean, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.site import timings
from scripts.chromium import FLAGS, find_chromium
from tests.browser.site.calling import run_python
from tests.browser.site.hosting import Hosting

LATE_THROWS = 200
GAMES = 5


def compare(hosting: Hosting) -> None:
    code = Path(timings.__file__).read_text() + f"\ntimings({LATE_THROWS}, {GAMES})"
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS) as browser,
    ):
        on_site = json.loads(run_python(browser.new_page(), hosting, code))
    native = json.loads(timings.timings(LATE_THROWS, GAMES))
    print(f"{'A decision by Master, in ms':44}{'site':>8}{'native':>8}{'ratio':>8}")
    for kind in native:
        for name, figure in ("mean", mean), ("99%", _percentile_99), ("slowest", max):
            theirs, ours = figure(on_site[kind]), figure(native[kind])
            print(f"{f'{kind}: {name}':44}{theirs:8.1f}{ours:8.1f}{theirs / ours:8.1f}")


def _percentile_99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]
