"""The memory of a tab through an evening's play, on Linux.

Playwright has Chromium keep a copy of every response for it, in the tab's own process. So here the
browser is started bare, and asked only to run scripts.
"""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import httpx2
import psutil
from websockets.sync.client import ClientConnection, connect

from scripts.chromium import FLAGS, find_chromium
from tests.browser.site.calling import API, until
from tests.browser.sitting import NEXT

GAMES = 3
# Makes whatever move is due, and says what it was.
_STEP = f"""(async () => {{
  const ask = ({NEXT})();
  for (let at = 0; at < ({{ throw: 2, lay: 1 }}[ask] ?? 0); at++)
    document.querySelectorAll(".hand button:enabled")[at].click();
  if (ask && ask !== "lay" && ask !== "sheet") document.querySelector(".forward").click();
  return ask;
}})()"""


class Tab:
    def __init__(self, socket: ClientConnection, browser: psutil.Process) -> None:
        self._socket, self._browser = socket, browser

    def send(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(self._socket.recv()).get("result", {})

    def run(self, script: str) -> Any:
        answer = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        return answer.get("result", {}).get("value")

    def call(self, method: str, path: str, body: object) -> Any:
        request = json.dumps([f"{method} {path}", {"body": body}])
        return self.run(f"(async () => {API}.request(...{request}))()")

    def visit(self, address: str, selector: str) -> None:
        self.send("Page.navigate", url=address)
        until(lambda: self.run(f"Boolean(document.querySelector({selector!r}))"))

    def megabytes(self) -> tuple[float, float]:
        """Its own, with its workers', and with its share of Chromium's program as well."""
        pages = [
            process.memory_full_info()
            for process in self._browser.children(recursive=True)
            if "--type=renderer" in " ".join(process.cmdline())
        ]
        page = max(pages, key=lambda memory: memory.pss)
        return (page.rss - page.shared + page.swap) / 1e6, (page.pss + page.swap) / 1e6


@contextmanager
def _tab(profile: Path) -> Iterator[Tab]:
    options = ["--headless", "--no-sandbox", "--window-size=390,844", "--remote-debugging-port=0"]
    command = [str(find_chromium()), *FLAGS, *options, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            noted = profile / "DevToolsActivePort"
            port = until(lambda: noted.exists() and noted.read_text().split())[0]
            targets = until(lambda: httpx2.get(f"http://127.0.0.1:{port}/json").json())
            page = next(target for target in targets if target["type"] == "page")
            with connect(page["webSocketDebuggerUrl"]) as socket:
                tab = Tab(socket, psutil.Process(browser.pid))
                yield tab
                tab.send("Browser.close")
            browser.wait(10)
        finally:
            browser.kill()
            noted.unlink(missing_ok=True)


def memory(address: str, profile: Path, when: str) -> dict[str, float]:
    """After every move and review, in games against Master that are played at the table."""
    with _tab(profile) as tab:
        tab.visit(address, "main > *:not(noscript)")
        tab.call("PATCH", "settings", {"pace": "instant"})
        tab.call("POST", "table/new", {"opponent": "master"})
    with _tab(profile) as tab:
        seen = []
        tab.visit(address, ".prompt:not(:empty)")
        for _ in range(GAMES):
            while tab.run(_STEP) != "sheet":
                time.sleep(0.1)
                seen.append(tab.megabytes())
            tab.run("document.querySelector('dialog[open] a[href*=review]').click()")
            until(lambda: tab.run("Boolean(document.querySelector('.graph-deal'))"))
            seen.append(tab.megabytes())
            tab.call("POST", "table/new", {"opponent": "master"})
            tab.run("history.back()")
            until(lambda: tab.run(f"({NEXT})()") == "cut")
    own, shared = zip(*seen, strict=True)
    return {
        f"MB of its own, {when}: median": median(own),
        f"MB of its own, {when}: most": max(own),
        f"MB with Chromium's code, {when}: most": max(shared),
    }
