/** Figures and verdicts in words, for the review and the analyser. */

import { cardLabels, withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { capital } from "../table/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @typedef {"best" | "tie" | "slip" | "mistake" | "blunder"} Verdict */

/** @type {Verdict[]} */
export const VERDICTS = ["best", "tie", "slip", "mistake", "blunder"];

/** @param {Verdict} verdict */
export const isError = (verdict) => verdict !== "best" && verdict !== "tie";

/** @param {Verdict} verdict */
export function badge(verdict) {
  return el("span", { class: "verdict", "data-verdict": verdict }, capital(verdict));
}

/** Cards as they are drawn in a sentence. @param {string[]} codes */
export const namedCards = (codes) => withCards(cardLabels(codes));

/** "56.3%". @param {number} chance from 0 to 1 */
export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

/** "+1.2", "−0.4" or "0.0". @param {number} figure */
export function signed(figure) {
  const size = Math.abs(figure).toFixed(1);
  if (Number(size) === 0) return size;
  return (figure > 0 ? "+" : "−") + size;
}

/** "+1.2%". @param {number} change in a chance */
export const signedPercent = (change) => `${signed(100 * change)}%`;

/** @param {number} number @param {string} noun */
export const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A table whose rows each start with their heading.
 * @param {string[]} heads @param {(Child | Child[])[][]} rows
 */
export function figures(heads, rows) {
  const head = heads.map((name) => el("th", { scope: "col" }, name));
  const body = rows.map(([first, ...cells]) => {
    const rest = cells.map((cell) => el("td", {}, cell));
    return el("tr", {}, el("th", { scope: "row" }, first), rest);
  });
  return el(
    "table",
    { class: "figures" },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, body),
  );
}
