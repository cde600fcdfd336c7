/** What fills the empty hand before the first deal: the game in store, and the offer of a guide. */

import { el, set } from "../shared/dom.js";
import { sceneAt } from "../table/scene.js";
import { Tabletop } from "../table/tabletop.js";
import { gameName, listed, others } from "../table/words.js";
import { startLesson } from "./lesson.js";
import { openNewGame } from "./new-game.js";

/** @import { SeenGame, Table } from "../shared/protocol.js" */
/** @import { Link } from "./link.js" */

/** A board and a pack, to look at until the host gives the real table. */
export function emptyTable() {
  const rules = { seats: 2, dealt: 6, thrown: 2, target: 121, skunk_lines: [90, 60] };
  const story = /** @type {SeenGame} */ (
    /** @type {unknown} */ ({ rules, players: ["", ""], seat: 0, start: [0, 0], events: [] })
  );
  const tabletop = new Tabletop(story);
  tabletop.draw(sceneAt(story));
  return set(tabletop.element, { inert: true, "aria-hidden": true, "data-empty": true });
}

/** @param {Link} link @param {Table} table */
export function welcome(link, table) {
  const { invite, score, game } = table;
  /** @param {string} label @param {() => unknown} onclick */
  const choice = (label, onclick) => el("button", { class: "link", onclick }, label);
  const change = invite
    ? choice("Withdraw the invitation", () => link.change("POST table/abandon", { body: { game } }))
    : !score && choice("Change the game", () => openNewGame(link));
  const words = `${gameName(table.rules)} against ${invite ? "a friend" : listed(others(table))}. `;
  const guide = { class: "button", onclick: () => startLesson(link) };
  return el(
    "div",
    { class: "welcome" },
    el("p", {}, words, change),
    !invite && !score && el("button", guide, "New to cribbage? Play a guided hand"),
  );
}
