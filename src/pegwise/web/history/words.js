/** Figures, dates and ways to play, as the history says them. */

/** @import { Way } from "./types.js" */

/** @type {Record<string, string>} */
const COUNTING = { self: ", self-counted", muggins: ", muggins" };

/** @param {string} words */
export const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** "Five-card, muggins". @param {Way} way */
export const wayName = (way) => capital(way.rules) + (COUNTING[way.counting] ?? "");

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** "1 game", "2 games". @param {number} number @param {string} one @param {string} [many] */
export function several(number, one, many = `${one}s`) {
  return `${figure(number)} ${number === 1 ? one : many}`;
}

/** @param {number} share from 0 to 1 @param {number} [places] */
export const percent = (share, places = 0) => `${(100 * share).toFixed(places)}%`;

/** The year is given only when it is not this one. @param {string} iso @param {boolean} [timed] */
export function day(iso, timed) {
  const date = new Date(iso);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  /** @type {Intl.DateTimeFormatOptions} */
  const time = timed && !year ? { hour: "numeric", minute: "2-digit" } : {};
  return date.toLocaleString(undefined, { day: "numeric", month: "short", year, ...time });
}
