/** Numbers and dates in words. */

/** "1,200". @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** "1 game", "2 games". @param {number} number @param {string} one @param {string} [many] */
export function several(number, one, many = `${one}s`) {
  return `${figure(number)} ${number === 1 ? one : many}`;
}

/** "56.3%". @param {number} share from 0 to 1 */
export const percent = (share, places = 1) => `${(100 * share).toFixed(places)}%`;

/** "+1.2", "−0.4" or "0.0". @param {number} number */
export function signed(number, places = 1) {
  const size = Math.abs(number).toFixed(places);
  if (Number(size) === 0) return size;
  return (number > 0 ? "+" : "−") + size;
}

/** "+1.2%". @param {number} change in a chance */
export const signedPercent = (change) => `${signed(100 * change)}%`;

/** The year is given only when it is not this one. @param {string} iso @param {boolean} [timed] */
export function day(iso, timed) {
  const date = new Date(iso);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  /** @type {Intl.DateTimeFormatOptions} */
  const time = timed && !year ? { hour: "numeric", minute: "2-digit" } : {};
  return date.toLocaleString(undefined, { day: "numeric", month: "short", year, ...time });
}
