/** What fills the empty hand before the first deal: the game in store, and the offer of a guide. */

import { el, set } from "../shared/dom.js";
import { player } from "../shared/player.js";
import { keep, recall } from "../shared/storage.js";
import { sceneAt } from "../table/scene.js";
import { Tabletop } from "../table/tabletop.js";
import { gameName, opponents } from "../table/words.js";
import { startLesson } from "./lesson.js";
import { openNewGame } from "./new-game.js";

/** @import { SeenGame, Table } from "../shared/protocol.js" */
/** @import { Link } from "./link.js" */

const finishedBy = () => `${player?.person} has finished a game`;

/** Someone who has played a game through is no longer new to cribbage. */
export const noteFinished = () => keep(finishedBy(), true);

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
  const { game, opponent, rules, seat, seats } = table;
  const people = opponent === "friend" || opponent === "household";
  /** @param {string} label @param {() => unknown} onclick */
  const choice = (label, onclick) => el("button", { class: "link", onclick }, label);
  const missing = seats.some(({ kind, status }) => kind === "open" || status === "asked");
  const leave = () => link.change("POST table/abandon", { body: { game } });
  const change = !people
    ? choice("Change the game", () => openNewGame(link))
    : missing && choice(seat === 0 ? "Withdraw the invitation" : "Leave the table", leave);
  const open = seats.some(({ kind }) => kind === "open");
  const others = rules.seats > 2 ? "with friends" : "against a friend";
  const words = `${gameName(rules)} ${open ? others : `against ${opponents(table)}`}. `;
  const guide = { class: "button", onclick: () => startLesson(link) };
  return el(
    "div",
    { class: "welcome" },
    el("p", {}, el("span", { class: "in-store" }, words), change),
    !people &&
      !recall(finishedBy()) &&
      el(
        "button",
        guide,
        el("span", { class: "preamble" }, "New to cribbage?"),
        " Play a guided hand",
      ),
  );
}
