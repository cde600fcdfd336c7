/** The review of a game in which Master has no move to judge: the chances from deal to deal. */

import { sorted } from "../shared/cards.js";
import { el, svg } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { fold } from "../shared/fold.js";
import { percent, several } from "../shared/numbers.js";
import { namedCards, notes } from "../shared/verdicts.js";
import {
  capital,
  listed,
  SKUNKS,
  sideOf,
  sides,
  who,
  whose,
  yourSideFirst,
} from "../table/words.js";

/** @import { CheckedThrow, ScoreReview } from "../shared/protocol.js" */
/** @typedef {ScoreReview & { reader: number }} Read */

const LEAST_POINTS = 0.25; // Otto's figures cannot tell closer throws apart
const COSTLIEST = 3;
const MOST_LABELS = 12;

/** @param {Read} review */
export function scoreSheets(review) {
  const chances = el(
    "section",
    { class: "paper" },
    el("h2", {}, "The chance of winning"),
    graph(review),
    legend(review),
    notes(review.notes),
    byDeal(review),
  );
  return { result: outcome(review), sheets: [throws(review), chances] };
}

/** "you and Cy". @param {Read} review @param {number} seat */
const sideName = (review, seat) =>
  listed(sideOf(review.rules, seat).map((each) => who(review, each)));

/** Each side's lowest seat, the reader's first. @param {Read} review */
function ownFirst({ rules, seat }) {
  const all = sides(rules).map(([lowest]) => lowest);
  const own = sideOf(rules, seat)[0];
  return [...all.slice(own), ...all.slice(0, own)];
}

/** @param {Read} review */
function outcome(review) {
  const { rules, scores, seat, winner, skunk, ended } = review;
  const score = yourSideFirst(rules, scores, seat);
  if (ended && winner !== null) {
    return `${capital(who(review, ended.seat))} ${ended.how} at ${score}`;
  }
  if (winner === null) return `${ended ? "Abandoned" : "Unfinished"} at ${score}`;
  const won = `${capital(sideName(review, winner))} won ${yourSideFirst(rules, scores, winner)}`;
  return skunk ? `${won}, ${SKUNKS[skunk]}` : won;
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

/** @param {Read} review */
function throws(review) {
  const own = whose(review, review.seat) + (review.rules.partners ? " side's" : "");
  /** @param {CheckedThrow} one */
  const item = ({ deal, hand, owns_crib, chosen, best, points }) =>
    el(
      "li",
      {},
      el("strong", {}, `Deal ${deal}: `),
      namedCards(sorted(chosen)),
      " from ",
      namedCards(sorted(hand)),
      `, to ${owns_crib ? own : "an opponent's"} crib. `,
      points < LEAST_POINTS
        ? "A good throw."
        : [...namedCards(sorted(best)), ` was ${points.toFixed(1)} points better.`],
    );
  const all = review.throws;
  if (all.length === 0) return null;
  const errors = all.filter(({ points }) => points >= LEAST_POINTS);
  const costliest = errors.sort((a, b) => b.points - a.points).slice(0, COSTLIEST);
  const list = (/** @type {CheckedThrow[]} */ some) =>
    el("ul", { class: "checked-throws" }, some.map(item));
  const name = capital(who(review, review.seat));
  return el(
    "section",
    { class: "paper" },
    el(
      "h2",
      {},
      `${name} got ${all.length - errors.length} of ${several(all.length, "throw")} right`,
    ),
    errors.length > 0 && [el("h3", {}, "The costliest"), list(costliest)],
    el("p", { class: "aside" }, "Otto judges them by average points, whatever the score."),
    all.length > costliest.length && fold("Every throw", list(all)),
  );
}
