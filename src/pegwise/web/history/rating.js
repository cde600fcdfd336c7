/** How well the person plays: their rating, the habits that cost most, and how the cards have run. */

import { request } from "../shared/api.js";
import { withCards } from "../shared/cards.js";
import { report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { day, figure, several } from "../shared/numbers.js";
import { go } from "../shared/router.js";
import { changeSettings } from "../shared/settings.js";
import { capital } from "../table/words.js";
import { RatingChart } from "./chart.js";

/** @import { CostlyHabit, CurrentRating, Estimate, Rating } from "../shared/protocol.js" */
/** @import { RunOfCards, Settings, Suggestion } from "../shared/protocol.js" */

const SCALE = { low: 1250, high: 1625 };
const METHOD =
  "Master looks at every throw and card in your six-card games, and adds up what they gave away. " +
  "Luck and results play no part. Recent games count most, and a move made after a hint is left out.";

export class RatingView {
  #answer = el("div", { class: "lead" });
  #chart = new RatingChart();
  #advice = el("div", { class: "lead" });
  #figures = el("div", { class: "lead" });
  #more = fold("How it is worked out", this.#figures);
  #habits = el("section", { class: "paper habits" });
  #cards = el("section", { class: "paper run" });
  #waiting = el("p", { class: "aside" });
  #drawn = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    const parts = [this.#answer, this.#chart.element, this.#advice, this.#waiting, this.#more];
    fill(host, el("section", { class: "paper rating" }, parts), this.#habits, this.#cards);
  }

  /** @param {Rating} rating */
  draw({ unreviewed, ...rating }) {
    const { current, computers, habits, recent, cards } = rating;
    this.#waiting.hidden = unreviewed === 0;
    fill(this.#waiting, `Master has ${several(unreviewed, "game")} still to review…`);
    if (this.#drawn === JSON.stringify(rating)) return;
    this.#drawn = JSON.stringify(rating);
    fill(this.#answer, current ? answer(current, computers) : noRating());
    this.#chart.draw(current?.line ?? [], computers);
    const suggestion = current?.suggestion && suggested(current.suggestion);
    fill(this.#advice, current?.trend && el("p", {}, current.trend), suggestion);
    fill(this.#figures, el("p", {}, METHOD), current && apart(current, computers));
    this.#habits.hidden = !current || habits.length === 0;
    if (current) fill(this.#habits, costliest(habits, recent, current));
    this.#cards.hidden = !cards;
    if (cards) fill(this.#cards, runOfCards(cards));
  }
}

function noRating() {
  const words = "Finish a six-card game for two without hints, and your rating will appear here.";
  return [el("h2", {}, "No rating yet"), el("p", {}, words)];
}

/** @param {Estimate} estimate */
const margin = ({ interval: [low, high] }) => Math.round((high - low) / 2);

/** @param {CurrentRating} current @param {Record<string, number>} computers */
function answer({ estimate, settled, against_otto }, computers) {
  const number = el("b", {}, estimate.rating);
  return [
    el("h2", {}, settled ? "Your rating" : "A first guess at your rating"),
    el("p", { class: "number" }, number, el("span", {}, ` give or take ${margin(estimate)}`)),
    el("p", { class: "sentence" }, `You would beat Otto ${against_otto}.`),
    scale(estimate, computers),
    !settled && el("p", { class: "aside" }, "It settles after about ten games."),
  ];
}

/** Where a value falls between two others, from 0 to 1. @type {(...values: number[]) => number} */
const along = (value, low, high) => Math.min(Math.max((value - low) / (high - low), 0), 1);

/** @param {Estimate} estimate @param {Record<string, number>} computers */
function scale({ rating, interval }, computers) {
  const place = (/** @type {number} */ value) => along(value, SCALE.low, SCALE.high);
  const marks = Object.entries(computers);
  const said = marks.map(([name, value]) => `${capital(name)} is ${value}`).join(", ");
  return el(
    "div",
    { class: "scale", role: "img", "aria-label": `You are ${rating}. ${said}.` },
    el("b", { "--at": place(rating) }, rating < SCALE.low ? "← You" : "You"),
    track(place(rating), interval.map(place)),
    marks.map(([name, value]) => el("span", { "--at": place(value) }, capital(name))),
  );
}

/** A peg on a line, and a stretch of that line. @param {number} at @param {number[]} stretch */
const track = (at, [from, to]) =>
  el("div", { class: "track", "--at": at, "--from": from, "--to": to });

/** @param {CurrentRating} current @param {Record<string, number>} computers */
function apart({ throws, plays }, computers) {
  const marks = Object.entries(computers).map(([name, value]) => `${capital(name)} ${value}`);
  const parts =
    throws &&
    plays &&
    `If Otto laid your cards you would be rated ${throws.rating}, give or take ${margin(throws)}. ` +
      `If he made your throws, ${plays.rating}, give or take ${margin(plays)}.`;
  return [el("p", {}, parts), el("p", {}, `The computer players: ${marks.join(", ")}.`)];
}

/** @param {Suggestion} suggestion */
function suggested({ opponent: name, words }) {
  const opponent = /** @type {Settings["opponent"]} */ (name);
  async function start() {
    await request("POST table/new", { body: { opponent } });
    await changeSettings({ opponent });
    go("./");
  }
  const onclick = () => start().catch(report);
  const button = el("button", { class: "button primary", onclick }, `Play ${capital(name)}`);
  return el("p", { class: "suggestion" }, el("span", {}, words), button);
}

/** @param {CostlyHabit[]} habits @param {number} games @param {CurrentRating} current */
function costliest(habits, games, { throws, plays }) {
  const apart = `Your throws are rated ${throws?.rating}, and your pegging ${plays?.rating}. `;
  const latest = games > 1 ? `last ${figure(games)} games` : "game";
  return [
    el("h2", {}, "What to work on"),
    el("p", {}, apart, `In your ${latest} you lost most by:`),
    el("ol", {}, habits.slice(0, games).map(costly)), // one game cannot show three habits
  ];
}

/** @param {CostlyHabit} costly */
function costly({ habit, kind, label, advice, points, examples }) {
  const href = `practice.html?habit=${habit}#${kind}ing`;
  const shown = examples.map(({ game, at, started, words }) => {
    const link = el("a", { href: `review.html?game=${game}&at=${at}` }, `See it (${day(started)})`);
    return el("p", { class: "example" }, el("span", {}, withCards(words)), link);
  });
  return el(
    "li",
    {},
    el("h3", {}, label),
    el("p", {}, el("b", {}, `${points.toFixed(1)} points a game. `), advice),
    shown.length > 0 && fold("From your games", shown),
    el("a", { class: "button", href, "aria-label": `Practise this: ${label}` }, "Practise this"),
  );
}

/** @param {RunOfCards} cards */
function runOfCards({ words, deals, yours, theirs, chance, ordinary }) {
  const reach = ordinary[1] - chance;
  const place = (/** @type {number} */ value) =>
    along(value, chance - 2 * reach, chance + 2 * reach);
  const row = (/** @type {string} */ whose, /** @type {number} */ average) => [
    el("p", { class: "masthead" }, whose, el("b", {}, `${average.toFixed(1)} points`)),
    track(place(average), ordinary.map(place)),
  ];
  const range = ordinary.map((points) => points.toFixed(1)).join(" to ");
  const method =
    "Each hand is counted as the four cards with the best average would have been, with the " +
    "starter that came, so how anyone played makes no difference. With a fair pack, 19 players " +
    "in 20 fall in the shaded stretch.";
  return [
    el("h2", {}, "How the cards have run"),
    el("p", { class: "sentence" }, words),
    ...row("Your average hand", yours),
    ...row("Your opponents’", theirs),
    el(
      "p",
      { class: "aside" },
      `Chance gives ${chance.toFixed(1)}. Over ${several(deals, "deal")}, ${range} is ordinary.`,
    ),
    fold("How it is counted", el("p", {}, method)),
  ];
}
