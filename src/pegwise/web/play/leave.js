/** Stopping a game with people short. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { sceneAt } from "../table/scene.js";
import { listed, sideDoes } from "../table/words.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "../shared/protocol.js" */

/** The names of those who have asked to stop with no result. @param {Table} table */
export const abandoning = ({ ask, players, seats }) =>
  ask === "over" ? [] : players.filter((_, seat) => seats[seat].status === "abandoning");

/** @param {Link} link @param {Table} table */
export function openLeave(link, table) {
  const { game, match, seat } = table;
  /** @param {string} label @param {"POST table/resign" | "POST table/abandon"} route */
  function button(label, route) {
    const onclick = async () => (await link.change(route, { body: { game } })) && dialog.close();
    return el("button", { class: "button", onclick }, label);
  }
  const loses = `${sideDoes(sceneAt(table, 0), seat, "lose")} the ${match ? "match" : "game"}`;
  const body = [
    el("p", {}, el("strong", {}, "Resign"), `, and ${loses}.`),
    el("p", {}, el("strong", {}, "Abandon"), ` it, and nobody wins. ${consent(table)}`),
    el("p", { class: "aside" }, "For a break, just leave: it waits in Your games."),
  ];
  const stay = { class: "button primary", autofocus: true, onclick: () => dialog.close() };
  const buttons = [
    el("button", stay, "Play on"),
    button("Resign", "POST table/resign"),
    button("Abandon", "POST table/abandon"),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("End this game?", body, { buttons });
}

/** @param {Table} table */
function consent(table) {
  const needed = table.must_agree.map((seat) => table.players[seat]);
  if (needed.length > 0) return `${listed(needed)} must agree, or keep you waiting for a week.`;
  if (table.opponent === "household") return "Everyone at the table must agree.";
  return abandoning(table).length > 0 ? `${listed(abandoning(table))} asked for that.` : "";
}
