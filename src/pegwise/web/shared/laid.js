/** The play so far, in brief: each player's cards in a row, with the count that each made. */

import { card, cardName } from "./cards.js";
import { el, set } from "./dom.js";

/** @import { LaidCard, PlayDrill, Plays } from "./protocol.js" */

/** @param {Plays | PlayDrill} position */
export function laidCards({ laid, starter, count, scores }) {
  const row = (/** @type {boolean} */ mine) => {
    const name = mine ? "You" : "Opponent";
    const group = { class: "laid-row", role: "group", "aria-label": `${name} laid` };
    const title = el("p", {}, name, " ", el("b", {}, scores[mine ? 0 : 1]));
    const cards = laid.filter((each) => each.mine === mine).map(oneLaid);
    return el("div", group, title, el("div", { class: "cards" }, cards));
  };
  const turned = starter && set(card(starter), { "aria-label": `starter: ${cardName(starter)}` });
  const side = el(
    "div",
    { class: "laid-side" },
    turned && el("div", {}, el("p", {}, "Starter"), turned),
    el("p", { class: "laid-count" }, "Count ", el("strong", {}, count)),
  );
  return el("div", { class: "laid-so-far" }, row(false), row(true), side);
}

/** @param {LaidCard} laid */
function oneLaid({ card: code, count, current }) {
  const face = card(code);
  face.classList.toggle("dim", !current);
  return el("div", {}, face, el("span", {}, el("span", { class: "unseen" }, "making "), count));
}
