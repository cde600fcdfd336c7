/** Practice. The part of its address after "#" names the drill. */

import { el, fill, set } from "../shared/dom.js";
import { Counting } from "./counting.js";
import { Mistakes } from "./mistakes.js";
import { Throwing } from "./throwing.js";

/** @import { Screen } from "../shared/screen.js" */

/** @param {Screen} screen */
export function mount(screen) {
  const drills = [
    { hash: "#counting", label: "Counting", drill: new Counting() },
    { hash: "#throwing", label: "Throwing", drill: new Throwing() },
    { hash: "#mistakes", label: "My mistakes", drill: new Mistakes() },
  ].map(({ hash, label, drill }) => ({ hash, drill, tab: el("a", { href: hash }, label) }));
  const chosen = () => drills.find(({ hash }) => hash === location.hash) ?? drills[0];
  const place = el("div", { id: "drill" });

  function show() {
    const { drill } = chosen();
    for (const each of drills) set(each.tab, { "aria-current": each.drill === drill || null });
    fill(place, drill.element);
    drill.open();
  }

  screen.on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const combined = event.ctrlKey || event.metaKey || event.altKey;
    if (combined || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    // Enter belongs to a focused button or link; held down, it would skip the answer unread.
    const taken = event.target instanceof Element && event.target.matches("button, a");
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" && taken) return;
    else if (chosen().drill.press(event.key)) event.preventDefault();
  });
  screen.on(window, "hashchange", show);
  const tabs = el(
    "nav",
    { class: "tabs", "aria-label": "Drills" },
    drills.map(({ tab }) => tab),
  );
  screen.main.className = "page practice";
  fill(screen.main, el("div", { class: "top" }, el("h1", {}, "Practice"), tabs), place);
  show();
}
