/** Grammar: the viewer is "you", and everyone else has a name. */

/** @import { Rules } from "../shared/protocol.js" */
/** @typedef {{ players: string[], seat: number, reader?: number }} Lineup "you" is the
 *   reader, who unless stated is in that seat */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Lineup} lineup @param {number} seat */
const isYou = ({ seat: own, reader = own }, seat) => seat === reader;

/** "you" or "Otto". @param {Lineup} lineup @param {number} seat */
export const who = (lineup, seat) => (isYou(lineup, seat) ? "you" : lineup.players[seat]);

/** "your" or "Otto's". @param {Lineup} lineup @param {number} seat */
export const whose = (lineup, seat) => (isYou(lineup, seat) ? "your" : `${lineup.players[seat]}'s`);

/** "peg" or "pegs". @param {Lineup} lineup @param {number} seat @param {string} verb */
export function agreeing(lineup, seat, verb) {
  if (isYou(lineup, seat)) return verb;
  return verb === "have" ? "has" : `${verb}s`;
}

/** "you peg" or "Otto pegs". @param {Lineup} lineup @param {number} seat @param {string} verb */
export const does = (lineup, seat, verb) => `${who(lineup, seat)} ${agreeing(lineup, seat, verb)}`;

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

/** "Otto wins" or "you and Cy win". @param {Lineup & { rules: Rules }} lineup
 * @param {number} seat @param {string} verb
 */
export function sideDoes(lineup, seat, verb) {
  const side = sideOf(lineup.rules, seat);
  if (side.length === 1) return does(lineup, seat, verb);
  if (isYou(lineup, side[1])) side.reverse();
  return `${listed(side.map((each) => who(lineup, each)))} ${verb}`;
}

/** "Ann & Cy". @param {{ players: string[] }} lineup @param {number[]} side */
export const sideName = ({ players }, side) => side.map((seat) => players[seat]).join(" & ");

/** "Otto", or "Bob and Di, with Cy". @param {Lineup & { rules: Rules }} lineup */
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
