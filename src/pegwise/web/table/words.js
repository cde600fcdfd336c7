/** Grammar: the viewer is "you", and everyone else has a name. */

/** @typedef {{ players: string[], seat: number }} Company */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "you" or "Otto". @param {Company} company @param {number} seat */
export const who = (company, seat) => (seat === company.seat ? "you" : company.players[seat]);

/** "your" or "Otto's". @param {Company} company @param {number} seat */
export const whose = (company, seat) =>
  seat === company.seat ? "your" : `${company.players[seat]}'s`;

/** "you peg" or "Otto pegs". @param {Company} company @param {number} seat @param {string} verb */
export function does(company, seat, verb) {
  if (seat === company.seat) return `you ${verb}`;
  return `${company.players[seat]} ${verb === "have" ? "has" : `${verb}s`}`;
}

/** "a, b and c". @param {string[]} parts */
export const listed = (parts) => new Intl.ListFormat("en-GB").format(parts);

/** @param {{ points: number }[]} scores */
export const total = (scores) => scores.reduce((sum, { points }) => sum + points, 0);

/** @param {number} number */
export const points = (number) => `${number} ${number === 1 ? "point" : "points"}`;

export const SKUNKS = ["", "a skunk", "a double skunk"];
