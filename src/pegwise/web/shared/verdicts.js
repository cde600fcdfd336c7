/** What the review, the analyser and the drills all show of Master's judgement. */

import { capital } from "../table/words.js";
import { cardLabels, sorted, withCards } from "./cards.js";
import { el } from "./dom.js";
import { figures } from "./figures.js";
import { signed } from "./numbers.js";
import { chanceColumns, meanings } from "./stakes.js";

/** @import { Child } from "./dom.js" */
/** @import { Verdict } from "./protocol.js" */
/** @import { Figures, Stakes } from "./stakes.js" */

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

/**
 * Moves side by side, with what each is worth.
 * @template {Figures} Option
 * @param {string} head of the first column
 * @param {Option[]} options
 * @param {Stakes} stakes
 * @param {(option: Option) => Child[]} name
 */
export function movesTable(head, options, stakes, name) {
  const chances = chanceColumns(options, stakes);
  const net = chances.length < 3; // more would not fit a phone
  const rows = options.map((option) => [
    name(option),
    ...(net ? [signed(option.value)] : []),
    ...chances.map((column) => column.of(option)),
  ]);
  const heads = [head, ...(net ? ["Net points"] : []), ...chances.map((column) => column.head)];
  const key = chances.length > 1 && el("p", { class: "aside" }, meanings(chances.slice(1)));
  return el("div", { class: "moves", "data-columns": heads.length }, figures(heads, rows), key);
}

/** What an answer leaves out or takes for granted. @param {string[]} sentences */
export const notes = (sentences) =>
  sentences.map((note) => el("p", { class: "note" }, withCards(note)));

/** A button for each different move, in an order that gives nothing away.
 * @param {string[][]} moves @param {(cards: string[]) => unknown} onPick
 */
export function moveButtons(moves, onPick) {
  const different = new Set(moves.map((cards) => sorted(cards).join(" ")));
  return [...different].sort().map((move) => {
    const cards = move.split(" ");
    return el("button", { class: "button", onclick: () => onPick(cards) }, namedCards(cards));
  });
}
