/** How a reviewed game ended, and what its sides are called. */

import { capital, listed, SKUNKS, sideOf, who, yourSideFirst } from "../table/words.js";

/** @import { Rules, ScoreReview } from "../shared/protocol.js" */
/** @typedef {import("../table/words.js").Lineup & { rules: Rules }} Lineup */

/** "you and Cy". @param {Lineup} lineup @param {number} seat */
export const sideName = (lineup, seat) =>
  listed(sideOf(lineup.rules, seat).map((each) => who(lineup, each)));

/** Every seat, from this one round to its left. @param {Lineup} lineup */
export const seatsFrom = ({ rules, seat }) =>
  Array.from({ length: rules.seats }, (_, step) => (seat + step) % rules.seats);

/** @param {Lineup} lineup @param {Pick<ScoreReview, "scores" | "winner" | "skunk" | "ended">} review */
export function outcome(lineup, { scores, winner, skunk, ended }) {
  const score = yourSideFirst(lineup.rules, scores, lineup.seat);
  if (ended && winner !== null) {
    return `${capital(who(lineup, ended.seat))} ${ended.how} at ${score}`;
  }
  if (winner === null) return `${ended ? "Abandoned" : "Unfinished"} at ${score}`;
  const final = yourSideFirst(lineup.rules, scores, winner);
  const won = `${capital(sideName(lineup, winner))} won ${final}`;
  return skunk ? `${won}, ${SKUNKS[skunk]}` : won;
}
