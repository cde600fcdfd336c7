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

/** The seats that share each score, the lowest first. @param {Rules} rules */
export function sides({ seats, partners }) {
  const each = Array.from({ length: partners ? seats / 2 : seats }, (_, seat) => seat);
  return each.map((seat) => (partners ? [seat, seat + seats / 2] : [seat]));
}

/** A seat and any partner. @param {Rules} rules @param {number} seat */
export const sideOf = (rules, seat) => sides(rules).find((side) => side.includes(seat)) ?? [];

/** Partners share a colour and a track, which go by the lower seat.
 * @param {Rules} rules @param {number} seat
 */
export const colourOf = (rules, seat) => sideOf(rules, seat)[0];

/** Whether this seat is the viewer's partner. @param {{ rules: Rules, seat: number }} table
 * @param {number | null} other
 */
export const isPartner = ({ rules, seat }, other) =>
  other !== null && other !== seat && sideOf(rules, seat).includes(other);

/** "Otto wins" or "you and Cy win". @param {Company & { rules: Rules }} company
 * @param {number} seat @param {string} verb
 */
export function sideDoes(company, seat, verb) {
  const side = sideOf(company.rules, seat);
  if (side.length === 1) return does(company, seat, verb);
  if (isYou(company, side[1])) side.reverse();
  return `${listed(side.map((each) => who(company, each)))} ${verb}`;
}

/** "Ann & Cy". @param {{ players: string[] }} company @param {number[]} side */
export const sideName = ({ players }, side) => side.map((seat) => players[seat]).join(" & ");

/** "Otto", or "Bob and Di, with Cy". @param {Company & { rules: Rules }} company */
export function opponents({ players, rules, seat }) {
  const own = sideOf(rules, seat);
  const against = listed(players.filter((_, other) => !own.includes(other)));
  const partner = own.find((other) => other !== seat);
  return partner === undefined ? against : `${against}, with ${players[partner]}`;
}

/** "12–9", with one figure for each side. @param {Rules} rules
 * @param {number[]} bySeat @param {number} seat
 */
export function yourSideFirst(rules, bySeat, seat) {
  return yoursFirst(bySeat.slice(0, sides(rules).length), sideOf(rules, seat)[0]);
}

/** "Match to 7" or "Best of 3". @param {{ target: number, skunks: boolean }} match */
export const matchName = ({ target, skunks }) =>
  skunks ? `Match to ${target}` : `Best of ${2 * target - 1}`;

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
