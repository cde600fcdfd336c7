/** What the server says of a game. A chance is from 0 to 1. */

/** @import { Story } from "../table/types.js" */
/** @import { Verdict } from "../shared/verdicts.js" */

/**
 * @typedef {object} Judgement
 * @property {string[]} chosen
 * @property {string[]} best
 * @property {number} loss in chance of winning
 * @property {number} points lost on average
 * @property {Verdict} verdict
 * @property {string} why
 * @property {boolean} like_otto an error that Otto's hint would have led to
 */

/**
 * @typedef {object} Situation
 * @property {number} win the chance after the move that was made
 * @property {number} deal
 * @property {number} at how many of the story's events came before it
 * @property {"throw" | "play"} kind
 * @property {string[]} hand
 * @property {string[]} playable
 * @property {boolean} dealer
 * @property {number} count
 * @property {[number, number]} scores the chooser's first
 * @property {{ cards: string[], win: number, value: number }[]} options best first
 *
 * @typedef {Judgement & Situation} Decision
 * @typedef {{ story: Story, chances: [number, number][], decisions: Decision[] }} Side
 */

/**
 * @typedef {{ before: number, after: number, cards: number, choices: number[],
 *   miscounts: number[] }} Split
 * @typedef {{ words: string, whole: Split, deals: Split[] }} Luck
 * @typedef {{ deal: number, seat: number, source: string, claimed: number, worth: number,
 *   lost: number, said: string }} Miscount
 * @typedef {{ scores: number[], winner: number | null, skunk: number, swappable: boolean,
 *   sides: Side[], luck: Luck | null, miscounts: Miscount[] }} Review
 */

export {};
