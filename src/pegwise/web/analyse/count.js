/** The count of five cards, as players say it. */

import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { several } from "../shared/numbers.js";
import { namedCards, notes } from "../shared/verdicts.js";

/** @import { Counted } from "../shared/protocol.js" */

/** @param {Counted} count */
export function countResult(count) {
  const { total, calls } = count;
  const said = total ? several(total, "point") : "No points";
  const rows = calls.map(({ words, score }) => [words, namedCards(score.cards), score.points]);
  const body = total
    ? el("div", { class: "calls" }, figures(["Say", "Cards", "Points"], rows))
    : el("p", {}, "These cards make no fifteen, pair, run, flush or nob.");
  return { said, parts: [el("h2", { class: "total" }, said), body, ...notes(count.notes)] };
}
