/** What a game is played for, and the chances that Master's moves are ranked by. */

import { withCards } from "./cards.js";
import { el } from "./dom.js";
import { dropDown } from "./fields.js";
import { percent, signed } from "./numbers.js";

/** @import { Advice, Board, PlayOption, Scoring } from "./protocol.js" */
/** @typedef {Omit<PlayOption, "card" | "points">} Figures what any move is worth */
/** @typedef {Pick<Advice, "skunks" | "scoring">} Stakes */
/** @typedef {{ head: string, means: string, of: (option: Figures) => string }} Column */

/** @type {{ value: Scoring, label: string }[]} */
const SCORINGS = [
  { value: "win", label: "Only the win" },
  { value: "match", label: "Win 1, skunk 2" },
  { value: "american", label: "Win 2, skunk 3" },
];
const NOTICEABLE = 0.005;
const LEAST_NOISE = 0.001; // that is printed

/** The scoring that an address asks for. @param {URLSearchParams} query */
export function scoringIn(query) {
  const asked = query.get("scoring")?.toLowerCase();
  return SCORINGS.find(({ value }) => value === asked)?.value ?? "win";
}

/** @param {Scoring} scoring @param {(scoring: Scoring) => void} onChange */
export function stakesField(scoring, onChange) {
  const select = dropDown(SCORINGS, scoring, (chosen) => onChange(/** @type {Scoring} */ (chosen)));
  return { select, element: el("label", { class: "stakes" }, "Stakes", select) };
}

/**
 * The chance of winning, and whatever else is at stake here.
 * @param {Figures[]} options @param {Stakes} stakes @returns {Column[]}
 */
export function chanceColumns(options, { skunks, scoring }) {
  /** @param {keyof Figures} chance @param {string} head @param {string} of */
  const column = (chance, head, of) => ({
    head,
    means: `${head} is the chance of ${of}.`,
    of: (/** @type {Figures} */ option) => percent(option[chance] ?? 0),
  });
  const likely = (/** @type {"skunk" | "skunked"} */ chance) =>
    skunks && options.some((option) => (option[chance] ?? 0) >= NOTICEABLE);
  const columns = [column("win", "Win", "winning the game")];
  if (likely("skunk")) columns.push(column("skunk", "Skunk", "winning by a skunk"));
  if (likely("skunked")) columns.push(column("skunked", "Skunked", "losing by a skunk"));
  if (options[0].match_win !== null) {
    columns.push(column("match_win", "Match", "winning the match"));
  } else if (scoring !== "win") {
    const means = "Match points are those that you win less those that you lose, on average.";
    columns.push({ head: "Match points", means, of: ({ equity }) => signed(equity ?? 0, 2) });
  }
  return columns;
}

/** @param {Column[]} columns */
export const meanings = (columns) => columns.map(({ means }) => means).join(" ");

/** Where Master samples the hidden cards. @param {Figures[]} options */
export function noiseNote(options) {
  const noise = Math.max(...options.map((option) => option.noise));
  if (noise < LEAST_NOISE) return null;
  return `The chances come from sample deals, so a gap may be out by as much as ${percent(noise)}.`;
}

/** When the score calls for playing on or playing safe. @param {Board | null} board */
export function boardNote(board) {
  if (!board) return null;
  const [stance, ...reason] = board.words.split(":");
  return el("p", { class: "note" }, el("strong", {}, `${stance}:`), withCards(reason.join(":")));
}
