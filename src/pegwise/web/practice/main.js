/** The practice page. The part of its URL after "#" names the drill. */

import { fill, find, set } from "../shared/dom.js";
import { mountShell } from "../shared/shell.js";
import { Counting } from "./counting.js";
import { Mistakes } from "./mistakes.js";
import { Throwing } from "./throwing.js";

/** @import { Drill } from "./drill.js" */

/** @type {Map<string, Drill>} */
const drills = new Map(
  Object.entries({
    "#counting": new Counting(),
    "#throwing": new Throwing(),
    "#mistakes": new Mistakes(),
  }),
);
const chosen = () => (drills.has(location.hash) ? location.hash : "#counting");

function show() {
  for (const tab of document.querySelectorAll(".tabs a")) {
    set(/** @type {HTMLElement} */ (tab), {
      "aria-current": tab.getAttribute("href") === chosen() ? "true" : null,
    });
  }
  const drill = drills.get(chosen());
  fill(find("#drill"), drill?.element);
  drill?.open();
}

document.addEventListener("keydown", (event) => {
  const combined = event.ctrlKey || event.metaKey || event.altKey;
  if (combined || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  // Enter belongs to a focused button or link; held down, it would skip the answer unread.
  const taken = event.target instanceof Element && event.target.matches("button, a");
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  else if (event.key === "Enter" && taken) return;
  else if (drills.get(chosen())?.press(event.key)) event.preventDefault();
});
addEventListener("hashchange", show);
mountShell();
show();
