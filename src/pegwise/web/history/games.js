/** The list of past games, a page at a time. */

import { el, fill } from "../shared/dom.js";
import { day, figure, several } from "../shared/numbers.js";
import { listed } from "../table/words.js";
import { actions, deleteDamaged } from "./actions.js";
import { wayName } from "./words.js";

/** @import { Listing, PastGame } from "../shared/protocol.js" */

const SKUNKS = ["", "Skunk", "Double skunk"];
/** @type {Record<string, string>} */
const UNCOUNTED = {
  lesson: "Lesson",
  swapped: "Swapped deals",
  record: "Opened from a file",
  position: "From a position",
};

export class GameList {
  #title = el("h2", { id: "games-title", tabindex: -1 }, "Past games");
  #total = el("span", { class: "aside" });
  #list = el("ol", { class: "games" });
  #damage = el("p", { class: "error row damage" });
  #pager = el("nav", { class: "pager", "aria-label": "Pages of games" });
  #turnTo;
  #drawn = "";

  /**
   * @param {HTMLElement} host
   * @param {(page: number) => Promise<void>} turnTo draws that page afresh
   */
  constructor(host, turnTo) {
    this.#turnTo = turnTo;
    const head = el("div", { class: "masthead" }, this.#title, this.#total);
    fill(host, head, this.#damage, this.#list, this.#pager);
  }

  /** @param {Listing} listing */
  draw(listing) {
    // Drawing again would take the focus from whoever is tabbing through the list.
    if (this.#drawn === JSON.stringify(listing)) return;
    this.#drawn = JSON.stringify(listing);
    const focused = document.activeElement?.getAttribute("data-key");
    fill(this.#total, several(listing.total, "game"));
    this.#damage.hidden = listing.damaged.length === 0;
    const onDeleted = () => this.#turn(listing.page);
    const damaged = `Damaged, and left out: ${several(listing.damaged.length, "saved game")}.`;
    fill(this.#damage, damaged, deleteDamaged(listing.damaged, onDeleted));
    fill(
      this.#list,
      listing.games.map((game) => row(game, game.game === listing.current, onDeleted)),
    );
    this.#drawPager(listing);
    const again = document.querySelector(`[data-key="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {number} page */
  async #turn(page) {
    await this.#turnTo(page);
    this.#title.focus();
  }

  /** @param {Listing} listing */
  #drawPager({ page, pages }) {
    const button = (/** @type {string} */ label, /** @type {number} */ to) => {
      const disabled = to < 1 || to > pages;
      return el("button", { class: "button", disabled, onclick: () => this.#turn(to) }, label);
    };
    const number = el("input", { type: "number", min: 1, max: pages, value: page, required: true });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#turn(number.valueAsNumber);
    };
    const form = el("form", { onsubmit }, el("label", {}, "Page ", number, ` of ${figure(pages)}`));
    this.#pager.hidden = pages === 1;
    fill(this.#pager, button("Newer", page - 1), form, button("Older", page + 1));
  }
}

/** @param {PastGame} game @param {boolean} onTable @param {() => void} onDeleted */
function row(game, onTable, onDeleted) {
  const result = resultOf(game);
  const score = bySide(game, game.scores);
  const versus = playersOf(game);
  const facts = [
    day(game.started, true),
    wayName(game) + (game.target ? ` to ${game.target}` : ""),
  ];
  const headline = [
    el("b", {}, el("span", { class: "result" }, result), ` ${score}`),
    " ",
    el("span", {}, versus),
  ];
  return el(
    "li",
    { "data-result": result.toLowerCase() },
    el("p", { class: "headline" }, headline),
    el(
      "p",
      { class: "facts aside" },
      facts.map((fact) => el("span", {}, fact)),
    ),
    tags(game, onTable),
    el("div", { class: "actions" }, actions(game, `${result} ${score} ${versus}`, onDeleted)),
  );
}

/** The sides, starting with the player's own. @param {PastGame} game */
function sidesOf({ sides, seat }) {
  const own = sides.findIndex((side) => side.includes(seat));
  return [...sides.slice(own), ...sides.slice(0, own)];
}

/** "121–96". @param {PastGame} game @param {number[]} bySeat */
const bySide = (game, bySeat) =>
  sidesOf(game)
    .map(([seat]) => bySeat[seat])
    .join("–");

/** "with Cy against Bob and Di". A typed record's own name comes first. @param {PastGame} game */
function playersOf(game) {
  const [own, ...others] = sidesOf(game);
  const named = (/** @type {number[]} */ seats) => listed(seats.map((seat) => game.players[seat]));
  const partners = own.filter((seat) => seat !== game.seat);
  const name = game.players[game.seat];
  return [
    !game.friend && name !== "You" && name,
    partners.length > 0 && `with ${named(partners)}`,
    `against ${named(others.flat())}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {PastGame} game */
function resultOf({ won, ended }) {
  if (won === null) return ended ? "Abandoned" : "Unfinished";
  return won ? "Won" : "Lost";
}

/** @param {PastGame} game @param {boolean} onTable */
function tags(game, onTable) {
  const said = [
    game.real_cards && "Real cards",
    SKUNKS[game.skunk],
    game.ended &&
      game.ended.how !== "abandoned" &&
      `${game.ended.seat === game.seat ? "You" : game.players[game.ended.seat]} ${game.ended.how}`,
    matchWords(game),
    onTable && game.winner === null && !game.ended && "On the table",
    game.origin in UNCOUNTED && `${UNCOUNTED[game.origin]}: not in the statistics`,
  ].filter(Boolean);
  const chips = said.map((words) => el("span", { class: "tag" }, words));
  return chips.length > 0 && el("p", { class: "tags" }, chips);
}

/** @param {PastGame} game */
function matchWords(game) {
  const { match, won, ended } = game;
  if (!match) return "";
  const name = match.games ? `Best of ${match.games}` : `Match to ${match.target}`;
  let state = "stands";
  if (match.over) state = won === null ? "abandoned" : won ? "won" : "lost";
  // A match that is stopped short is not won by its standing.
  return `${name}: ${state}${ended ? " at" : ""} ${bySide(game, match.standing)}`;
}
