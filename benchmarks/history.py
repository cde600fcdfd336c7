"""The history with 10,000 games beside 20, and moves at the table while its workers are busy.

It runs real servers and Chromium, and takes about five minutes, most of them in the import.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx2
from playwright.sync_api import Browser, sync_playwright

from benchmarks._serving import move_times, serving
from pegwise.app.core import OWNER, App
from pegwise.app.table.seating import fresh
from pegwise.engine.players import player
from pegwise.rules.player import play_game
from pegwise.server.database import DatabaseFile
from scripts.chromium import FLAGS, find_chromium

FEW, MANY = 20, 10_000
ROUNDS = 11

PAGES = {
    "History page": ("history.html", ".plot .trend"),
    "Mistakes page": ("practice.html#mistakes", ".hand button"),
}
ROUTES = (
    "history/games",
    "history/games?page=600",
    "history/statistics",
    "history/rating",
    "practice/mistake",
)


def fill(folder: Path, size: int) -> None:
    """Games of Simple against Otto. After the first few, they and their reviews are repeats."""
    games = [play_game([player("simple"), player("otto")], seed=seed) for seed in range(FEW)]
    with closing(DatabaseFile(folder)) as database, database.writing() as sql:
        app = App(database)
        for number in range(size):
            started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)
            saved = replace(fresh(games[number % FEW], "otto", OWNER), started=started.isoformat())
            app.store.add(saved)
            while app.work(reviews=number < FEW):
                pass
        sql.execute(
            "INSERT INTO assessments SELECT results.person, results.game, assessment FROM results"
            " JOIN assessments ON assessments.game = 1 + (results.game - 1) % ?"
            " WHERE pending NOT NULL",
            (FEW,),
        )
        sql.execute(
            "INSERT INTO mistakes SELECT results.person, results.game, at, loss FROM results"
            " JOIN mistakes ON mistakes.game = 1 + (results.game - 1) % ? WHERE pending NOT NULL",
            (FEW,),
        )
        sql.execute("UPDATE results SET pending = NULL")


def milliseconds(work: Callable[..., object], *arguments: Any) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def page_time(browser: Browser, client: httpx2.Client, path: str, drawn: str) -> float:
    """From the start of navigation until the figures are in the page, with nothing cached."""
    with closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(str(client.base_url).removesuffix("api/") + path, wait_until="commit")
        found = "(drawn) => document.querySelector(drawn) && performance.now()"
        return float(page.wait_for_function(found, arg=drawn).json_value())


def compare(name: str, timed: Callable[[httpx2.Client], float], *clients: httpx2.Client) -> None:
    rounds = [[timed(client) for client in clients] for _ in range(ROUNDS)]
    few, many = map(median, zip(*rounds, strict=True))
    print(f"{name:30}{few:9.1f}{many:9.1f}{many / few:8.2f}", flush=True)


def show_moves(name: str, client: httpx2.Client) -> None:
    times = move_times(client, rules="five-card")  # stays out of the figures that are compared
    print(f"{name:30}{median(times):9.1f}{quantiles(times, n=20)[-1]:9.1f}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("few", "many", "fresh")]
        fill(folders[0], FEW)
        fill(folders[1], MANY)
        with serving(folders[0]) as few, serving(folders[1]) as many:
            opening(few, many)
            began = time.perf_counter()
            file = many.get("history/export").content
            print(f"Export: {len(file) / 1e6:.0f} MB in {time.perf_counter() - began:.1f} s")
            figures = many.get("history/statistics").json()
        with serving(folders[2]) as empty:
            importing(empty, file, figures)


def opening(few: httpx2.Client, many: httpx2.Client) -> None:
    print(f"{'Median ms, with games':30}{FEW:9,}{MANY:9,}   ratio")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        for name, page in PAGES.items():
            compare(name, lambda client, page=page: page_time(browser, client, *page), few, many)
    for route in ROUTES:
        compare(route, lambda client, route=route: milliseconds(client.get, route), few, many)


def importing(client: httpx2.Client, file: bytes, exported: dict[str, Any]) -> None:
    print(f"{'A move, ms':30}{'median':>9}{'95%':>9}")
    show_moves("with nothing else to do", client)
    began = time.perf_counter()
    client.post("history/import", content=file)
    show_moves("during the import", client)
    while (report := client.get("history/import").json())["running"]:
        time.sleep(1)
    seconds = time.perf_counter() - began
    show_moves("during the reviews", client)
    print(f"Import: {report['added']:,} games in {seconds:.0f} s, {report['refused']} refused")
    imported = client.get("history/statistics").json()
    if any(imported[part] != exported[part] for part in ("all", "opponents", "averages")):
        sys.exit("The imported games give other statistics than the exported ones.")
    print("Their statistics are the same as before the export.")


if __name__ == "__main__":
    main()
