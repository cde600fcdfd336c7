/** The review of a game in which Master has no move to judge: the chances from deal to deal. */

import { el, svg } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { fold } from "../shared/fold.js";
import { percent } from "../shared/numbers.js";
import { notes } from "../shared/verdicts.js";
import { capital, sideOf, sides, whose, yourSideFirst } from "../table/words.js";
import { sideName } from "./outcome.js";

/** @import { ScoreReview } from "../shared/protocol.js" */
/** @typedef {ScoreReview & { reader: number }} Read */

const MOST_LABELS = 12;

/** @param {Read} review */
export function chancesSheet(review) {
  return el(
    "section",
    { class: "paper" },
    el("h2", {}, "The chance of winning"),
    graph(review),
    legend(review),
    notes(review.notes),
    byDeal(review),
  );
}

/** Each side's lowest seat, the reader's first. @param {Read} review */
function ownFirst({ rules, seat }) {
  const all = sides(rules).map(([lowest]) => lowest);
  const own = sideOf(rules, seat)[0];
  return [...all.slice(own), ...all.slice(0, own)];
}

/** A line for each side. The table beneath gives the same figures. @param {Read} review */
function graph(review) {
  const { standings } = review;
  const deals = Math.max(standings.length - 1, 1);
  const lines = ownFirst(review).map((side, place) => {
    const points = standings.map(({ chances }, deal) => `${deal / deals},${1 - chances[side]}`);
    return svg("polyline", { "data-colour": side, "data-line": place, points: points.join(" ") });
  });
  const every = Math.ceil(deals / MOST_LABELS);
  const marks = Array.from({ length: review.dealt ? deals : 0 }, (_, deal) =>
    el("span", { class: "graph-deal", "--x": deal / deals }, deal % every === 0 && deal + 1),
  );
  const levels = [1, 0.5, 0].map((y) =>
    el("span", { class: "graph-level", "--y": y }, `${100 * y}%`),
  );
  const drawing = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, lines);
  const picture = { class: "graph race", role: "img", "aria-label": "The chances, deal by deal" };
  return el("div", picture, el("div", { class: "graph-plot" }, marks, levels, drawing));
}

/** @param {Read} review */
function legend(review) {
  const keys = ownFirst(review).map((side, place) => {
    const line = svg("polyline", { "data-colour": side, "data-line": place, points: "0,4 36,4" });
    const sample = svg("svg", { viewBox: "0 0 36 8", "aria-hidden": true }, line);
    return el("span", {}, sample, capital(sideName(review, side)));
  });
  return el("p", { class: "race-legend" }, keys);
}

/** @param {Read} review */
function byDeal(review) {
  const { standings, rules, seat, dealt } = review;
  const own = sideOf(rules, seat)[0];
  const rows = standings.map(({ scores, chances }, deal) => [
    deal === 0 ? "Start" : dealt ? deal : "End",
    yourSideFirst(rules, scores, seat),
    percent(chances[own], 0),
  ]);
  const heads = ["Deal", "Score", `${capital(whose(review, seat))} chance`];
  return fold("Deal by deal, in figures", figures(heads, rows));
}
