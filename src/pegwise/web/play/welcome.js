/** What fills the empty hand before the first deal: the game in store, and the offer of a guide. */

import { el } from "../shared/dom.js";
import { startLesson } from "./lesson.js";
import { describe, openNewGame } from "./new-game.js";

/** @import { Table } from "../table/types.js" */
/** @import { Link } from "./link.js" */

/** @param {Link} link @param {Table} table */
export function welcome(link, table) {
  const change = { class: "link", onclick: () => openNewGame(link) };
  const guide = { class: "button", onclick: () => startLesson(link) };
  return el(
    "div",
    { class: "welcome" },
    el("p", {}, describe(table), ". ", el("button", change, "Change the game")),
    el("button", guide, "New to cribbage? Play a guided hand"),
  );
}
