/** The games that a person has going, which of them wait, and how to leave one. */

import { can, request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { isDealt, sceneAt } from "../table/scene.js";
import { does, gameName, listed, others, yoursFirst } from "../table/words.js";

/** @import { Link } from "../play/link.js" */
/** @import { OpenTable, Table } from "../shared/protocol.js" */

/** @returns {Promise<OpenTable[]>} */
const openTables = async () => (await request("GET tables")).tables;

/** A button that shows only while a friend waits at another table. */
export class Waiting {
  element;

  /** @param {Link} link */
  constructor(link) {
    this.element = el("button", { class: "waiting", hidden: true, onclick: () => openGames(link) });
  }

  async update() {
    if (!can("friends")) return;
    const tables = await openTables().catch(() => []); // the table reports a lost connection
    const { length } = tables.filter(
      ({ yours, current, opponent }) => yours && !current && opponent === "friend",
    );
    const words = length === 1 ? "1 other game waits" : `${length} other games wait`;
    this.element.hidden = length === 0;
    this.element.textContent = length ? words : "";
  }
}

/** @param {Link} link */
export async function openGames(link) {
  const tables = await openTables().catch(report);
  if (!tables) return;
  const rows = tables.map((table) => {
    const { game, seat, scores, current, yours } = table;
    const onclick = async () =>
      (current || (await link.change("POST games/{game}/resume", { game }))) && closeDialogs();
    const about = `${gameName(table.rules)} · ${yoursFirst(scores, seat)}${current ? " · on the table" : ""}`;
    return el(
      "button",
      { onclick, "aria-current": current ? "true" : null },
      el(
        "span",
        { class: "grow" },
        el("strong", {}, listed(others(table))),
        el("span", { class: "aside" }, about),
      ),
      el("span", { class: yours ? "turn yours" : "turn" }, turn(table)),
    );
  });
  const none = el("p", {}, "You have no game going.");
  openDialog("Your games", [rows.length > 0 ? el("div", { class: "menu games" }, rows) : none]);
}

/** @param {OpenTable} table */
function turn({ ask, yours, opponent }) {
  if (ask === "over") return "Finished";
  if (opponent === "household") return "This device";
  return yours ? "Your turn" : "Their turn";
}

/** @param {Link} link @param {Table} table */
export function openLeave(link, table) {
  const { game, match, seat } = table;
  const loses = does(sceneAt(table, 0), seat, "lose");
  /** @param {string} label */
  const button = (label) => {
    const leave = () =>
      link.change(label === "Resign" ? "POST table/resign" : "POST table/abandon", {
        body: { game },
      });
    return el(
      "button",
      { class: "button", onclick: async () => (await leave()) && dialog.close() },
      label,
    );
  };
  const dealt = isDealt(table);
  const stay = { class: "button primary", autofocus: true, onclick: () => dialog.close() };
  const body = [
    dealt &&
      el("p", {}, el("strong", {}, "Resign"), `, and ${loses} the ${match ? "match" : "game"}.`),
    el("p", {}, el("strong", {}, "Abandon"), " it, and nobody wins."),
    el("p", { class: "aside" }, "For a break, just leave: it waits in Your games."),
  ];
  const buttons = [el("button", stay, "Play on"), dealt && button("Resign"), button("Abandon")];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("End this game?", body, { buttons });
}
