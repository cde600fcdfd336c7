/** A game's score sheet. It is a list of entries that only grows, so that Undo takes off the last. */

/** @import { BoardPlayer, MatchTerms, NotedHand, Ruling, ScoreSheet } from "../shared/protocol.js" */
/**
 * @typedef {{ side: number, points: number, crib: boolean }} Pegging the crib ends a deal
 * @typedef {({ type: "peg" } & Pegging)
 *   | ({ type: "fix", at: number } & Pegging)
 *   | { type: "dealer", first: number }
 *   | { type: "hand", hand: NotedHand }} Entry
 *
 * @typedef {object} Terms
 * @property {NonNullable<ScoreSheet["rules"]>} rules
 * @property {number} target
 * @property {MatchTerms | null} match
 * @property {BoardPlayer[]} players
 *
 * @typedef {object} Sheet
 * @property {string} key
 * @property {string} started
 * @property {Terms} terms
 * @property {number[][]} earlier the final scores of the games before it in its match
 * @property {string | null} follows
 * @property {Entry[]} entries
 * @property {number} revision
 * @property {number | null} due the revision that the host has yet to hear of
 * @property {Ruling} ruling the host's latest; while one is due, only its rules hold
 * @property {string} [refusal] why the host would not have it
 *
 * @typedef {Pegging & { at: number, score: number }} Line `at` is its place among the entries
 * @typedef {{ dealer: number, lines: Line[], hands: NotedHand[], scores: number[] }} Deal
 * @typedef {ReturnType<typeof tally>} Tally
 */

/** `crypto.randomUUID` is missing on a home network, which has no HTTPS. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Deal} deal */
export const hasPoints = (deal) => deal.lines.some(({ points }) => points > 0);

/** Where the entries leave the pegs. None counts after a side is home. @param {Sheet} sheet */
export function tally({ entries, ruling: { rules, sides } }) {
  const first = entries.findLast((entry) => entry.type === "dealer")?.first ?? null;
  const fixes = new Map(
    entries.filter((entry) => entry.type === "fix").map((fix) => [fix.at, fix]),
  );
  const tracks = sides.map(() => [0]); // each hole in which a side has stood
  const scores = () => tracks.map((holes) => holes[holes.length - 1]);
  /** @param {number} dealer @returns {Deal} */
  const begin = (dealer) => ({ dealer, lines: [], hands: [], scores: scores() });
  let deal = begin(first ?? 0);
  const deals = [deal];
  /** @type {number | null} */
  let home = null;
  for (const [at, entry] of entries.entries()) {
    if (entry.type === "hand") {
      deal.hands = [...deal.hands.filter(({ seat }) => seat !== entry.hand.seat), entry.hand];
    }
    if (entry.type !== "peg") continue;
    const { side, points, crib } = fixes.get(at) ?? entry;
    const score = Math.min(deal.scores[side] + points, rules.target);
    if (points) tracks[side].push(score);
    if (points || crib) deal.lines.push({ at, side, points, crib, score });
    deal.scores = scores();
    if (score === rules.target) {
      home = side;
      break;
    }
    if (crib && hasPoints(deal)) {
      deal = begin((deal.dealer + 1) % rules.seats);
      deals.push(deal);
    }
  }
  return { first, deals, deal, tracks, scores: scores(), home };
}

/** The entry that makes this seat the dealer of the present deal.
 * @param {Sheet} sheet @param {number} seat @returns {Entry}
 */
export function dealerEntry(sheet, seat) {
  const { seats } = sheet.ruling.rules;
  const passes = (tally(sheet).deals.length - 1) % seats;
  return { type: "dealer", first: (seat - passes + seats) % seats };
}

/** The entry that ends the present deal with no more points. @param {Sheet} sheet @returns {Entry} */
export function nextDealEntry(sheet) {
  return { type: "peg", side: sideOf(sheet, tally(sheet).deal.dealer), points: 0, crib: true };
}

/** Until the game is won the host is told of no deal, and so of no hand.
 * @param {Sheet} sheet @returns {ScoreSheet}
 */
export function forHost(sheet) {
  const { key, revision, started, terms, earlier, follows } = sheet;
  const { first, deals, home } = tally(sheet);
  const played = home === null ? [] : deals.map(({ scores, hands }) => ({ scores, hands }));
  return { key, revision, started, ...terms, earlier, follows, dealer: first, deals: played };
}

/** The game after one that is won. If the host has not said who deals, the players do.
 * @param {Sheet} sheet @returns {Sheet}
 */
export function nextSheet(sheet) {
  const { terms, ruling } = sheet;
  const ruled = sheet.due === null;
  const goesOn = terms.match && !(ruled && ruling.match_over);
  const first = ruled ? ruling.next_dealer : null;
  return {
    key: newKey(),
    started: new Date().toISOString(),
    terms,
    earlier: goesOn ? [...sheet.earlier, tally(sheet).scores] : [],
    follows: sheet.key,
    entries: first === null ? [] : [{ type: "dealer", first }],
    revision: 0,
    due: 0,
    ruling,
  };
}

/** @param {Sheet} sheet @param {number} seat */
export const sideOf = ({ ruling }, seat) => ruling.sides.findIndex((side) => side.includes(seat));

/** @param {Sheet} sheet @param {number} seat */
export const seatName = ({ terms }, seat) => terms.players[seat].name;

/** @param {Sheet} sheet @param {number} side */
export const sideName = (sheet, side) =>
  sheet.ruling.sides[side].map((seat) => seatName(sheet, seat)).join(" and ");
