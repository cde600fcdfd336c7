/** The questions that the analyser answers. */

import { gameNamed } from "../shared/games.js";
import { boardResult } from "./board.js";
import { countResult } from "./count.js";
import { playResult } from "./play.js";
import { throwsResult } from "./throws.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Mode, Position } from "./position.js" */

/**
 * @typedef {(changes: Partial<Position>) => void} Change
 * @typedef {{ said: string, parts: Child[] }} Drawn `said` is for a screen reader
 *
 * @typedef {object} Question
 * @property {string} label
 * @property {string} short
 * @property {number} size how many cards it takes
 * @property {string} wanted what those cards are
 * @property {string} example
 * @property {(result: any, position: Position, change: Change) => Drawn | Promise<Drawn>} draw
 */

/** @type {Record<Mode, Question>} */
export const MODES = {
  throws: {
    label: "Best throw",
    short: "Throw",
    size: 6,
    wanted: "the six cards that you were dealt",
    example: "5h 5c jd 4s 9c kd",
    draw: throwsResult,
  },
  play: {
    label: "The play",
    short: "Play",
    size: 4,
    wanted: "the four cards that you kept",
    example: "4h 5c 6d 10s",
    draw: playResult,
  },
  count: {
    label: "Count a hand",
    short: "Count",
    size: 5,
    wanted: "four cards and then the starter",
    example: "7c 7d 8s 8h 9c",
    draw: countResult,
  },
  board: {
    label: "Odds by score",
    short: "Odds",
    size: 0,
    wanted: "",
    example: "",
    draw: boardResult,
  },
};

const FIVE_DEALT = {
  size: 5,
  wanted: "the five cards that you were dealt",
  example: "5h 5c jd 4s 9c",
};

/** @param {Pick<Position, "mode" | "rules">} position @returns {Question} */
export function questionOf({ mode, rules }) {
  const five = mode === "throws" && gameNamed(rules).dealt === FIVE_DEALT.size;
  return five ? { ...MODES.throws, ...FIVE_DEALT } : MODES[mode];
}
