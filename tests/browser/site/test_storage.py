"""Nothing is lost: not by a closed tab, a second one or a full device."""

import pytest

from pegwise import FIVE_CARD
from tests.browser.site.calling import (
    API,
    BLOCKS,
    call,
    finished_import,
    move,
    next_move,
    opened,
    records,
)

SEND_AND_LEAVE = (
    f"async (body) => {{ {API}.request('POST table/move', {{ body }}).catch(() => {{}}); }}"
)


@pytest.mark.slow
@pytest.mark.race
def test_two_tabs_play_one_game_and_either_may_close_at_any_moment(phone):
    tabs = [opened(phone), opened(phone, "help.html")]
    table = call(tabs[0], "GET", "table")
    for turn in range(8):
        table = move(tabs[turn % 2], table)
        assert call(tabs[1 - turn % 2], "GET", "table") == table

    # The same move from both at once is made once.
    for tab in tabs:
        tab.evaluate(SEND_AND_LEAVE, next_move(table))
    one, other = (call(tab, "GET", "table") for tab in tabs)
    assert one == other
    assert one["revision"] > table["revision"]

    # A tab that closes with a move on its way leaves the position before it or after it.
    tabs[0].evaluate(SEND_AND_LEAVE, next_move(one))
    tabs[0].close()
    table = call(tabs[1], "GET", "table")
    assert table["events"][: len(one["events"])] == one["events"]
    table = move(tabs[1], table)
    tabs[1].close()
    assert call(opened(phone), "GET", "table") == table


@pytest.mark.slow
def test_a_tab_asleep_with_the_lock_does_not_stop_another(phone, hosting):
    page, sleeper = opened(phone), phone.new_page()
    table = call(page, "GET", "table")
    sleeper.goto("manifest.json")
    hold = """(name) => new Promise((held) =>
      navigator.locks.request(name, () => new Promise(() => held())).catch(() => {}))"""
    sleeper.evaluate(hold, f"{hosting.url}database")
    assert move(page, table)["revision"] > table["revision"]


@pytest.mark.slow
def test_a_move_stores_a_few_blocks_however_long_the_history(phone):
    page = opened(phone)
    call(page, "POST", "history/import", records(300, FIVE_CARD))
    page.reload()  # the import carries on
    assert finished_import(page)["added"] == 300
    table = call(page, "POST", "table/new", {"opponent": "otto", "rules": "six-card"})
    for _ in range(10):
        table = move(page, table)
        stored, written = page.evaluate(BLOCKS)
        assert stored > 60
        assert written <= 15


@pytest.mark.slow
def test_a_full_device_refuses_the_move_keeps_the_game_and_still_exports(phone, hosting):
    # A browser checks its quota only now and then, so the test has writes fail as they then do.
    worker = hosting.named("/worker.js")
    hosting.files[worker] += b"""
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (self.full && this.name === "blocks") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
      };"""
    page = opened(phone)
    table = call(page, "GET", "table")
    while table["ask"] != "lay":
        table = move(page, table)
    (running,) = page.workers
    running.evaluate("self.full = true")
    assert "no room left on this device" in move(page, table)["error"]
    assert call(page, "GET", "table") == table
    with page.expect_download() as saving:
        page.evaluate(f"async () => {API}.download('GET history/export')")
    assert saving.value.path().read_text().count("format:") == 1

    running.evaluate("self.full = false")
    table = move(page, table)
    page.reload()
    assert call(page, "GET", "table") == table


@pytest.mark.slow
def test_a_lost_connection_to_storage_is_opened_again_and_nothing_is_done_twice(phone, hosting):
    # As in Safari, a lost connection stays useless. It may be lost just after a commit.
    hosting.files[hosting.named("/worker.js")] += b"""
      const begin = IDBDatabase.prototype.transaction;
      const error = new DOMException("Connection to Indexed Database server lost", "UnknownError");
      IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
        if (self.lose === "now") [this.lost, self.lose] = [true, undefined];
        if (this.lost || self.lose === "always") throw error;
        const transaction = begin.call(this, stores, mode, ...rest);
        if (self.lose === "after a commit" && mode === "readwrite") {
          self.lose = undefined;
          Object.defineProperty(transaction, "error", { value: error });
          transaction.addEventListener("complete", () => transaction.onabort());
        }
        return transaction;
      };"""
    page = opened(phone, "help.html")
    table = call(page, "GET", "table")
    (running,) = page.workers
    for when in "now", "after a commit":
        running.evaluate("(when) => { self.lose = when }", when)
        table = move(page, table)
        assert "error" not in table
        assert running.evaluate("self.lose") is None

    running.evaluate("self.lose = 'always'")
    assert "lost touch with its own storage" in move(page, table)["error"]
    running.evaluate("self.lose = undefined")
    assert call(page, "GET", "table") == table
