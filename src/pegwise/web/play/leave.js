/** Stopping a game with people short. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { sceneAt } from "../table/scene.js";
import { listed, sideDoes } from "../table/words.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "../shared/protocol.js" */

const WEEK = " Whoever keeps it waiting for a week can be made to forfeit.";

/** Whoever has kept the game waiting so long that it can be claimed. @param {Table} table */
export const late = ({ overdue, players }) =>
  listed(overdue.slice(0, 1).map((seat) => players[seat]));

/** The names of those who have asked to stop with no result. @param {Table} table */
export const abandoning = ({ ask, players, seats }) =>
  ask === "over" ? [] : players.filter((_, seat) => seats[seat].status === "abandoning");

/** @param {Link} link @param {Table} table */
export function openLeave(link, table) {
  const { game, match, seat } = table;
  /** @param {string} label @param {"POST table/resign" | "POST table/abandon" | "POST table/forfeit"} route */
  function button(label, route) {
    const onclick = async () => (await link.change(route, { body: { game } })) && dialog.close();
    return el("button", { class: "button", onclick }, label);
  }
  const loses = `${sideDoes(sceneAt(table, 0), seat, "lose")} the ${match ? "match" : "game"}`;
  // Someone who may claim the game has no use for resigning it.
  const claim = table.overdue.length > 0;
  const body = [
    claim
      ? el("p", {}, el("strong", {}, "Claim"), ` it, and it is a loss for ${late(table)}.`)
      : el("p", {}, el("strong", {}, "Resign"), `, and ${loses}.`),
    el("p", {}, el("strong", {}, "Abandon"), ` it, and nobody wins. ${consent(table)}`),
    el(
      "p",
      { class: "aside" },
      `For a break, just leave: the game waits.${table.opponent === "friend" ? WEEK : ""}`,
    ),
  ];
  const stay = { class: "button primary", autofocus: true, onclick: () => dialog.close() };
  const buttons = [
    el("button", stay, "Play on"),
    claim ? button("Claim", "POST table/forfeit") : button("Resign", "POST table/resign"),
    button("Abandon", "POST table/abandon"),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("End this game?", body, { buttons });
}

/** @param {Table} table */
function consent(table) {
  const needed = table.must_agree.map((seat) => table.players[seat]);
  if (needed.length > 0) return `${listed(needed)} must agree.`;
  if (table.opponent === "household") return "Everyone at the table must agree.";
  return abandoning(table).length > 0 ? `${listed(abandoning(table))} asked for that.` : "";
}
