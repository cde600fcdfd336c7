/** The count of five cards, as players say it. */

import { figures, namedCards, plural } from "../review/words.js";
import { el } from "../shared/dom.js";

/** @typedef {{ words: string, score: { cards: string[], points: number } }} Call */

/** @param {number} total @param {Call[]} calls */
export function countResult(total, calls) {
  const heading = el("h2", { class: "total" }, total ? plural(total, "point") : "No points");
  if (!total)
    return [heading, el("p", {}, "These cards make no fifteen, pair, run, flush or nob.")];
  const rows = calls.map(({ words, score }) => [words, namedCards(score.cards), score.points]);
  return [heading, el("div", { class: "calls" }, figures(["Say", "Cards", "Points"], rows))];
}
