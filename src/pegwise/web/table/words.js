/** Grammar: the viewer is "you", and everyone else has a name. */

/** @import { Rules } from "../shared/protocol.js" */
/** @typedef {{ players: string[], seat: number, reader?: number }} Company "you" is the
 *   reader, who unless stated is in that seat */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Company} company @param {number} seat */
const isYou = ({ seat: own, reader = own }, seat) => seat === reader;

/** "you" or "Otto". @param {Company} company @param {number} seat */
export const who = (company, seat) => (isYou(company, seat) ? "you" : company.players[seat]);

/** "your" or "Otto's". @param {Company} company @param {number} seat */
export const whose = (company, seat) =>
  isYou(company, seat) ? "your" : `${company.players[seat]}'s`;

/** "peg" or "pegs". @param {Company} company @param {number} seat @param {string} verb */
export function agreeing(company, seat, verb) {
  if (isYou(company, seat)) return verb;
  return verb === "have" ? "has" : `${verb}s`;
}

/** "you peg" or "Otto pegs". @param {Company} company @param {number} seat @param {string} verb */
export const does = (company, seat, verb) =>
  `${who(company, seat)} ${agreeing(company, seat, verb)}`;

/** The names in the other seats. @param {Company} company */
export const others = ({ players, seat }) => players.filter((_, other) => other !== seat);

/** "12–9". @param {number[]} scores @param {number} seat */
export const yoursFirst = (scores, seat) =>
  [...scores.slice(seat), ...scores.slice(0, seat)].join("–");

/** "Five-card muggins". @param {Rules} rules */
export function gameName({ name, counting }) {
  return (
    capital(name) + { auto: "", self: " with your own counting", muggins: " muggins" }[counting]
  );
}

/** "a, b and c". @param {string[]} parts */
export const listed = (parts) => new Intl.ListFormat("en-GB").format(parts);

/** @param {{ points: number }[]} scores */
export const total = (scores) => scores.reduce((sum, { points }) => sum + points, 0);

/** @param {number} number */
export const points = (number) => `${number} ${number === 1 ? "point" : "points"}`;

export const SKUNKS = ["", "a skunk", "a double skunk"];
