/** The ways to play, as the history says them. */

import { capital } from "../table/words.js";

/** @import { Way } from "./types.js" */

/** @type {Record<string, string>} */
const COUNTING = { self: ", self-counted", muggins: ", muggins" };

/** "Five-card, muggins". @param {Way} way */
export const wayName = (way) => capital(way.rules) + (COUNTING[way.counting] ?? "");
