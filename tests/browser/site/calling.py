"""Asking the page's host as the page does, whichever host that is."""

import base64
import time
from urllib.parse import parse_qsl

from pegwise import Record, play_game, player, write_record

BUILD = "new URL('..', document.querySelector('script[type=module]').src).href"
API = f"(await import({BUILD} + 'shared/api.js'))"
_FILE = "new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt())])"
# How many blocks of the database are stored, and how many of them the latest save wrote.
BLOCKS = f"""async () => {{
  const revisions = [];
  const {{ readSince }} = await import({BUILD} + "offline/storage.js");
  const state = await readSince(undefined, (block) => revisions.push(block.revision));
  return [revisions.length, revisions.filter((revision) => revision === state.revision).length];
}}"""


def call(page, method, path, body=None):
    """The answer, or a refusal's `error` and `status`. Bytes are sent as a file."""
    path, _, query = path.partition("?")
    takes = dict(parse_qsl(query)) | ({} if body is None else {"body": body})
    file = base64.b64encode(takes.pop("body")).decode() if isinstance(body, bytes) else None
    script = f"""async ([route, takes, file]) => {API}
      .request(route, file === null ? takes : {{ ...takes, file: {_FILE} }})
      .catch((refusal) => ({{ error: refusal.message, status: refusal.status }}))"""
    return page.evaluate(script, [f"{method} {path}", takes, file])


def next_move(table):
    dealt = [event["hands"][0] for event in table["events"] if event["type"] == "Dealt"]
    throwing = table["ask"] == "throw"
    cards = dealt[-1][: table["rules"]["thrown"]] if throwing else table["playable"][:1]
    return {
        "game": table["game"],
        "revision": table["revision"],
        "move": table["ask"],
        "cards": cards,
    }


def move(page, table):
    return call(page, "POST", "table/move", next_move(table))


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return met


def opened(context, path="./"):
    """A tab whose host has started, at the fastest pace."""
    page = context.new_page()
    page.goto(path)
    assert "error" not in call(page, "PATCH", "settings", {"pace": "instant"})
    return page


def wait_until_kept(page):
    until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))


def imported(page, file):
    call(page, "POST", "history/import", file)
    return finished_import(page)


def finished_import(page):
    until(lambda: not call(page, "GET", "history/import")["running"], 3600)
    return call(page, "GET", "history/import")


def records(games, rules):
    played = (play_game([player("simple"), player("otto")], rules, seed=n) for n in range(games))
    return "\n".join(write_record(Record(("You", "Otto"), game)) for game in played).encode()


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


def run_python(page, hosting, code):
    """The value of its last line, or its error as text, from the site's own Python."""
    page.goto(hosting.url + "manifest.json")
    offline = hosting.url + hosting.named("/python.js").removesuffix("python.js")
    return page.evaluate(IN_A_WORKER, [offline, code])
