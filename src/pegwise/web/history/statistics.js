/** Wins and averages for one way to play. */

import { el, fill } from "../shared/dom.js";
import { figure, percent, several } from "../shared/numbers.js";
import { capital } from "../table/words.js";
import { wayName } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Average, TotalsAgainst, Statistics } from "../shared/protocol.js" */
/** @import { Way } from "./words.js" */

export class StatisticsView {
  #ways = el("select", { id: "way" });
  #chooser = el("p", { class: "ways" }, el("label", { for: "way" }, "Statistics for"), this.#ways);
  #figures = el("div", { class: "stack" });
  #offered = "";
  #drawn = "";

  /** @param {HTMLElement} host @param {(way: Way) => unknown} choose */
  constructor(host, choose) {
    this.#ways.addEventListener("change", () => {
      const [rules, counting] = this.#ways.value.split(" ");
      choose({ rules, counting });
    });
    fill(host, this.#chooser, this.#figures);
  }

  /** @param {Statistics} statistics */
  draw(statistics) {
    if (this.#drawn === JSON.stringify(statistics)) return;
    this.#drawn = JSON.stringify(statistics);
    this.#offer(statistics);
    const played = statistics.all.games > 0;
    const adding = `Still adding ${several(statistics.unlisted, "game")} to these figures…`;
    fill(
      this.#figures,
      statistics.unlisted > 0 && el("p", { class: "aside" }, adding),
      played ? [headlines(statistics), opponents(statistics), averages(statistics)] : nothingYet(),
    );
  }

  /** @param {Statistics} statistics */
  #offer(statistics) {
    const key = (/** @type {Way} */ way) => `${way.rules} ${way.counting}`;
    const known = statistics.ways.some((way) => key(way) === key(statistics));
    const ways = known ? statistics.ways : [...statistics.ways, statistics];
    // An open list would snap shut if its options were replaced.
    if (this.#offered !== ways.map(key).join()) {
      this.#offered = ways.map(key).join();
      fill(
        this.#ways,
        ways.map((way) => el("option", { value: key(way) }, wayName(way))),
      );
    }
    this.#ways.value = key(statistics);
    this.#chooser.hidden = statistics.ways.length === 0;
  }
}

function nothingYet() {
  const words =
    "Finish a game, and your wins and averages will appear here. " +
    "The guided game is not counted, as its first hand is fixed.";
  return sheet("Statistics", el("p", {}, words));
}

/** @param {string} title @param {...Child} body */
function sheet(title, ...body) {
  return el("section", { class: "paper" }, el("h2", {}, title), body);
}

/** @param {Statistics} statistics */
function headlines({ all, miscounted }) {
  const { current } = all.streaks;
  const tiles = [
    [all.games === 1 ? "Game" : "Games", figure(all.games)],
    ["Won", percent(all.won / all.games, 0)],
    [current > 0 ? "Winning streak" : "Losing streak", figure(Math.abs(current))],
    miscounted !== null && ["Points miscounted a game", miscounted.toFixed(1)],
  ];
  return el(
    "dl",
    { class: "tiles" },
    tiles.map((tile) => tile && el("div", {}, el("dt", {}, tile[0]), el("dd", {}, tile[1]))),
  );
}

/** @param {Statistics} statistics */
function opponents({ opponents, rules }) {
  const shares = (/** @type {TotalsAgainst} */ one) =>
    opponents.some((other) => other.name === one.name && other.people !== one.people);
  const rows = opponents.map((one) => opponent(one, rules !== "three-handed", shares(one)));
  return sheet("By opponent", el("ul", { class: "opponents" }, rows));
}

/**
 * @param {TotalsAgainst} results
 * @param {boolean} skunks whether the game has them
 * @param {boolean} namesake a friend and a computer player both have this name
 */
function opponent(results, skunks, namesake) {
  const { partner, games, won, streaks, matches, matches_won } = results;
  const friend = namesake && results.people ? " (friend)" : "";
  const name = `${results.name}${friend}${partner ? `, with ${partner} as partner` : ""}`;
  const run = (/** @type {number} */ length) =>
    length > 0 ? several(length, "win") : several(-length, "loss", "losses");
  const facts = [
    skunks && [
      "Skunks",
      `${figure(results.skunks_won)} for, ${figure(results.skunks_lost)} against`,
    ],
    ["Streak", run(streaks.current)],
    ["Longest", `${figure(streaks.wins)} won, ${figure(streaks.losses)} lost`],
    matches > 0 && ["Matches", `${figure(matches_won)} won, ${figure(matches - matches_won)} lost`],
  ];
  const record = `${figure(won)} won, ${figure(games - won)} lost (${percent(won / games, 0)})`;
  return el(
    "li",
    {},
    el("div", { class: "masthead" }, el("h3", {}, name), el("span", {}, record)),
    el("div", { class: "share", "--share": won / games }),
    el(
      "dl",
      {},
      facts.map((fact) => fact && el("div", {}, el("dt", {}, fact[0]), el("dd", {}, fact[1]))),
    ),
  );
}

/** @param {Statistics} statistics */
function averages({ averages, rules }) {
  const every = averages.flatMap((row) => [row.yours.average ?? 0, row.theirs.average ?? 0]);
  const longest = Math.max(...every, 1);
  const cell = (/** @type {Average} */ { average, counted }, /** @type {number} */ colour) =>
    el(
      "td",
      { "data-colour": colour, title: `${figure(counted)} counted` },
      el(
        "span",
        { class: "measure", "--share": (average ?? 0) / longest },
        average === null ? "–" : average.toFixed(2),
      ),
    );
  const group = (/** @type {boolean} */ dealer) => {
    const rows = averages.filter((row) => row.dealer === dealer);
    const role = el("th", { scope: "rowgroup", rowspan: rows.length }, dealer ? "Dealer" : "Pone");
    const line = (/** @type {(typeof rows)[0]} */ row, /** @type {number} */ place) => [
      place === 0 && role,
      el("th", { scope: "row" }, capital(row.source)),
      cell(row.yours, 0),
      cell(row.theirs, 1),
    ];
    return el(
      "tbody",
      {},
      rows.map((row, place) => el("tr", {}, line(row, place))),
    );
  };
  const heads = ["As", "Part", "You", rules.endsWith("handed") ? "Opponents" : "Opponent"];
  const head = el(
    "tr",
    {},
    heads.map((words) => el("th", { scope: "col" }, words)),
  );
  const note =
    "Pone is a player who is not dealing. A hand that the game ended before counting is left out.";
  return sheet(
    "Average points",
    el("table", { class: "figures averages" }, el("thead", {}, head), group(true), group(false)),
    el("p", { class: "aside" }, note),
  );
}
