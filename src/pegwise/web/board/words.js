/** What the board says. */

import { seatName, sideName } from "./sheet.js";

/** @import { Entry, Sheet, Tally } from "./sheet.js" */

const SKUNKS = ["", ": a skunk", ": a double skunk"];

/** The skunk and the match are added once the host has ruled. @param {Sheet} sheet @param {number} side */
export function outcome(sheet, side) {
  const { sides, skunk, match_over } = sheet.ruling;
  const wins = `${sideName(sheet, side)} ${sides[side].length > 1 ? "win" : "wins"}`;
  if (sheet.due !== null) return wins;
  return `${wins}${match_over ? " the match" : ""}${SKUNKS[skunk]}`;
}

/** With this side's points first. @param {Sheet} sheet @param {number} side @param {number | null} home */
export function standing({ terms, ruling, due }, side, home) {
  if (!terms.match || due !== null) return "";
  const points = home === null ? ruling.opening_standing : ruling.standing;
  return `Match ${[points[side], ...points.filter((_, each) => each !== side)].join("–")}`;
}

/** @param {Sheet} sheet @param {Tally} tally */
export function latest(sheet, { first, home, deal, deals }) {
  if (home !== null) {
    if (sheet.due !== null) return sheet.refusal ? "Not saved yet" : "Saving…";
    return sheet.ruling.game === null ? "" : "Saved in History";
  }
  if (first === null) return "Low cut deals";
  const last = sheet.entries[sheet.entries.length - 1];
  if (last.type === "fix") return "Corrected";
  const line = deals.flatMap(({ lines }) => lines).at(-1);
  if (last.type !== "peg" || !line?.points) return `${seatName(sheet, deal.dealer)} deals`;
  return `${line.points} for ${sideName(sheet, line.side)}`;
}

/** @param {Sheet} sheet @param {Entry | "game"} entry */
export function undone(sheet, entry) {
  if (entry === "game") return "The game before";
  if (entry.type === "fix") return "Undid the correction";
  if (entry.type === "dealer") return "Undid the dealer";
  if (entry.type === "hand") return `Undid ${seatName(sheet, entry.hand.seat)}’s hand`;
  return `Undid ${entry.crib ? "the crib" : entry.points} for ${sideName(sheet, entry.side)}`;
}

/** @param {number[]} deals */
export function leftOut(deals) {
  const which = `${deals.length > 1 ? "deals" : "deal"} ${deals.join(", ")}`;
  return `A hand noted in ${which} is not reviewed. Two hands had the same card, or the dealer was changed afterwards.`;
}
