/** What the review, the analyser and the drills all show of Master's judgement. */

import { capital } from "../table/words.js";
import { cardLabels, withCards } from "./cards.js";
import { el } from "./dom.js";

/** @import { Verdict } from "./protocol.js" */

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
