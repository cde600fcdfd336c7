/** Practice. Its address names the drill after "#", and holds the drills' options before it. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { markTab, tabLabel, titleAndTabs } from "../shared/tabs.js";
import { Counting } from "./counting.js";
import { Daily } from "./daily.js";
import { Mistakes } from "./mistakes.js";
import { Playing } from "./playing.js";
import { Throwing } from "./throwing.js";

/** @import { Screen } from "../shared/screen.js" */

const DRILLS = [
  { hash: "#counting", label: "Counting", short: "Count", Kind: Counting },
  { hash: "#throwing", label: "Throwing", short: "Throw", Kind: Throwing },
  { hash: "#playing", label: "The play", short: "Play", Kind: Playing },
  { hash: "#mistakes", label: "My mistakes", short: "Mistakes", Kind: Mistakes },
  { hash: "#daily", label: "Hand of the day", short: "Daily", Kind: Daily },
];

/** @param {Screen} screen */
export async function mount(screen) {
  if (!location.hash && !location.search) await startWithCostliest(screen);
  if (screen.signal.aborted) return;
  const drills = DRILLS.map(({ Kind }) => new Kind(screen));
  const tabs = DRILLS.map((each) => el("a", { href: each.hash }, tabLabel(each)));
  const chosen = () =>
    Math.max(
      DRILLS.findIndex(({ hash }) => hash === location.hash),
      0,
    );
  const place = el("div", { id: "drill" });

  function show() {
    markTab(tabs, chosen());
    fill(place, drills[chosen()].element);
    drills[chosen()].open();
  }

  screen.on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const combined = event.ctrlKey || event.metaKey || event.altKey;
    if (combined || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    // Enter belongs to a focused button or link; held down, it would skip the answer unread.
    const taken = event.target instanceof Element && event.target.matches("button, a, select");
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" && taken) return;
    else if (drills[chosen()].press(event.key)) event.preventDefault();
  });
  screen.on(window, "hashchange", show);
  screen.main.className = "page practice";
  fill(screen.main, titleAndTabs("Practice", "Drills", tabs), place);
  show();
}

/** Someone with a settled rating is set the habit that costs them most. @param {Screen} screen */
async function startWithCostliest(screen) {
  const { signal } = screen;
  const rating = await request("GET history/rating", {}, { signal }).catch(() => null);
  if (!rating?.current?.settled || rating.habits.length === 0) return;
  const [{ habit, kind }] = rating.habits;
  history.replaceState(history.state, "", `#${kind}ing`);
  screen.query.set("habit", habit);
  screen.remember(`?${screen.query}`);
}
