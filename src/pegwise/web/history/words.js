/** The ways to play, as the history says them. */

import { capital } from "../table/words.js";

/** @typedef {{ rules: string, counting: string }} Way */

/** @type {Record<string, string>} */
const COUNTING = { self: ", self-counted", muggins: ", muggins" };

/** "Five-card, muggins". @param {Way} way */
export const wayName = (way) => capital(way.rules) + (COUNTING[way.counting] ?? "");
