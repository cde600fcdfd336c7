"""The static site beside the server: the same page and the same calls, in Chromium.

It takes about ten minutes.
"""

import gzip
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks._serving import serving
from benchmarks.site.tab import memory
from benchmarks.site.thinking import compare
from pegwise import SIX_CARD
from scripts.chromium import FLAGS, find_chromium
from scripts.site.build import WEB, site
from scripts.site.files import files_in
from tests.browser.site.calling import API, call, imported, next_move, records
from tests.browser.site.hosting import Hosting

VISITS = 5
GAMES = 2
HISTORY = 2000
QUICKLY, SLOWLY = 0.05, 0.3  # seconds between moves; the longer lets background work begin

# Notes when the table is first painted, and when it first offers a move.
WATCH = """
  const when = (selector) => new Promise(function look(seen) {
    const found = document.querySelector(selector);
    requestAnimationFrame(() => (found ? seen(performance.now()) : look(seen)));
  });
  window.drawn = when(".tabletop");
  window.offered = when(".hand button:enabled");"""
FIRST_MOVE = f"""async (move) => {{
  await window.offered;
  await {API}.request("POST table/move", {{ body: move }});
  return [await window.drawn, performance.now()];
}}"""
TIMED = f"""async ([method, path, body]) => {{
  const [api, began] = [{API}, performance.now()];
  const answer = await api.request(`${{method}} ${{path}}`, {{ body: body ?? undefined }});
  return [performance.now() - began, answer];
}}"""

Figures = dict[str, float]


def return_visits(page: Page, when: str) -> Figures:
    """Each opens at a throw, which the computer must answer."""
    times = []
    for _ in range(VISITS):
        table = call(page, "POST", "table/new", {"opponent": "master"})
        while table["ask"] != "throw":
            table = call(page, "POST", "table/move", next_move(table))
        address = page.url
        page.goto("about:blank")
        time.sleep(1)
        page.goto(address, wait_until="commit")
        times.append(page.evaluate(FIRST_MOVE, next_move(table)))
    drawn, moved = zip(*times, strict=True)
    return {
        f"Table drawn, {when}": median(drawn),
        f"First move accepted, {when}": median(moved),
        f"First move accepted, {when}: slowest": max(moved),
    }


def games(page: Page, opponent: str, name: str, thinking: float = QUICKLY) -> Figures:
    moves, reviews = [], []
    for _ in range(GAMES):
        table = call(page, "POST", "table/new", {"opponent": opponent})
        while table["ask"] != "over":
            time.sleep(thinking)
            taken, table = page.evaluate(TIMED, ["POST", "table/move", next_move(table)])
            moves.append(taken)
        reviews.append(page.evaluate(TIMED, ["GET", f"games/{table['game']}/review", None])[0])
    return {
        f"A move, {name}: median": median(moves),
        f"A move, {name}: 95%": quantiles(moves, n=20)[-1],
        f"A review, {name}: slowest": max(reviews),
    }


def newcomer(context: BrowserContext, address: str) -> Figures:
    context.add_init_script(WATCH)
    page = context.pages[0]
    page.goto(address, wait_until="commit")
    figures = {"Table drawn, first visit": page.evaluate("window.drawn")}
    call(page, "GET", "table")
    figures["Ready to play, first visit"] = page.evaluate("performance.now()")
    time.sleep(3)
    figures |= return_visits(page, "return")
    return figures | games(page, "otto", "Otto") | games(page, "master", "Master")


def veteran(page: Page, history: bytes) -> Figures:
    """The imported games are still waiting for their reviews."""
    began = time.perf_counter()
    assert imported(page, history)["added"] == HISTORY
    figures = {f"Importing {HISTORY:,} games": 1000 * (time.perf_counter() - began)}
    figures |= return_visits(page, "long history")
    return figures | games(page, "master", "long history", SLOWLY)


def main() -> None:
    files, history = site(files_in(WEB)), records(HISTORY, SIX_CARD)
    plain = sum(map(len, files.values()))
    packed = sum(len(gzip.compress(data, 6)) for data in files.values())
    print(f"The site is {plain / 1e6:.1f} MB, and {packed / 1e6:.1f} MB compressed.")
    hosting, columns = Hosting(files), []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:

        def column(address: str) -> Figures:
            profile = Path(scratch, f"profile-{len(columns)}")  # on disk, as a person's is
            figures = memory(address, profile.with_suffix(".new"), "new")
            with playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_chromium(),
                args=FLAGS,
                viewport={"width": 390, "height": 844},
            ) as context:
                figures |= newcomer(context, address) | veteran(context.pages[0], history)
            return figures | memory(address, profile, "long history")

        columns.append(column(hosting.url))
        with serving(Path(scratch)) as client:
            columns.append(column(str(client.base_url).removesuffix("api/")))
    print(f"{'ms':44}{'site':>8}{'server':>8}{'ratio':>8}")
    for name, figure in columns[0].items():
        print(f"{name:44}{figure:8.0f}{columns[1][name]:8.0f}{figure / columns[1][name]:8.1f}")
    print()
    compare(hosting)
