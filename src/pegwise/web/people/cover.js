/** One device passed round: the screen that stands between one player's cards and the next's. */

import { card } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { loadSettings } from "../shared/settings.js";

/** @import { Link } from "../play/link.js" */
/** @import { Table } from "../shared/protocol.js" */

/** @param {Table} table */
export const mustPass = ({ holder, seat }) => holder !== null && holder !== seat;

/** In the show every card is public. @param {Table} table */
const inTheShow = ({ events }) =>
  events.findLast(({ type }) => type === "Dealt" || type === "Shown")?.type === "Shown";

export class Passing {
  /** The game and seat of whoever has said that they alone are looking. */
  #uncovered = "";
  #link;
  #show;

  /** @param {Link} link @param {(cover: HTMLElement) => void} show */
  constructor(link, show) {
    this.#link = link;
    this.#show = show;
  }

  /** Whether this table may be drawn. If not, it is covered. @param {Table} table */
  admits(table) {
    if (table.holder === null || inTheShow(table)) this.#uncovered = "";
    else if (this.#uncovered !== `${table.game}/${table.seat}`) {
      this.#cover(table);
      return false;
    }
    return true;
  }

  /** The device is the next player's from now on, before they look. @param {Table} table */
  pass(table) {
    if (inTheShow(table)) return void this.#take(table);
    this.#cover(table);
    void this.#handOver(table);
  }

  /** @param {Table} table */
  #cover(table) {
    this.#uncovered = "";
    const name = table.players[table.holder ?? table.seat];
    this.#show(cover(name, () => this.#take(table)));
  }

  /** @param {Table} table */
  #take(table) {
    this.#uncovered = `${table.game}/${table.holder}`;
    return this.#handOver(table);
  }

  /** @param {Table} table */
  async #handOver({ game }) {
    if (await this.#link.change("POST table/pass", { body: { game } })) await loadSettings();
  }
}

/** @param {string} name @param {() => void} uncover */
function cover(name, uncover) {
  // The tap that ended one turn must not begin the next.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && uncover();
  return el(
    "div",
    { class: "instead cover" },
    el("div", { class: "fan" }, card(null), card(null), card(null)),
    el("h2", {}, `Pass to ${name}`),
    el("button", { class: "button primary", onclick }, `Show ${name}'s cards`),
  );
}

/** How many events need no playing out for the one who takes the device. @param {Table} table */
export function seenBefore(table) {
  const { events, seat } = table;
  if (inTheShow(table)) return events.length;
  const dealt = events.findLastIndex(({ type }) => type === "Dealt");
  const moved = events.findLastIndex(
    (event) => (event.type === "Thrown" || event.type === "Laid") && event.seat === seat,
  );
  if (moved < dealt) return dealt;
  const next = events.findIndex(
    ({ type }, at) => at > moved && (type === "Turned" || type === "Laid"),
  );
  return next < 0 ? events.length : next;
}
