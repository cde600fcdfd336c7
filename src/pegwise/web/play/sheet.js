/** The score sheet at the end of a game, and the sheet of a match. */

import { closeDialogs, openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { sceneAt } from "../table/scene.js";
import {
  capital,
  matchName,
  SKUNKS,
  sideDoes,
  sideName,
  sideOf,
  sides,
  total,
} from "../table/words.js";
import { outcome, takeaways } from "./ending.js";
import { noteFinished } from "./welcome.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { MatchSheet, Row, Source, Table } from "../shared/protocol.js" */

/** @import { Link } from "./link.js" */

const OPEN = "sheet open";
/** @type {Source[]} */
const USUAL = ["play", "hand", "crib"];
/** @type {Source[]} */
const RARE = ["heels", "other"];
const COLUMN = 31; // px that a column of figures needs
const LARGE_COLUMN = 48;

export class Sheet {
  #again;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    const rematch = () => link.change("POST table/rematch", { body: link.position });
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && rematch();
    this.#again = el("button", { class: "button primary", onclick });
  }

  /** A friend may begin the next game while the sheet is open. @param {Table} table */
  draw({ match, rematch }) {
    const next = !match ? "rematch" : match.over ? "new match" : "next game";
    this.#again.textContent = rematch ? `Join the ${next}` : capital(next);
  }

  /** After a reload. @param {Table} table */
  reopen(table) {
    if (table.ask === "over" && sessionStorage.getItem(OPEN) === `${table.game}`) this.open(table);
  }

  /** @param {Table} table */
  open(table) {
    if (this.#again.isConnected) return;
    const { match, game } = table;
    const scene = sceneAt(table);
    const review = { class: "button", href: `review.html?game=${game}` };
    const buttons = [table.sheet.length > 0 && el("a", review, "Review"), this.#again];
    const standing = match && match.games.length > 0 && matchSheet(table, scene, match);
    const { score } = table;
    const each =
      score && sides(table.rules).map((side) => `${sideName(table, side)}\u00a0${score[side[0]]}`);
    const open = new AbortController();
    const lessons = scene.won && takeaways(this.#link, table, open.signal);
    const body = [
      outcome(table, scene),
      each && el("p", { class: "running-score" }, `Games won: ${each.join(" · ")}`),
      ...(match?.over ? [standing, lessons] : [lessons, standing]),
      ...(table.sheet.length > 0 ? [el("h3", {}, "Score sheet"), ...gameSheets(table)] : []),
      el("p", { class: "aside" }, notes(table, scene).join(" ")),
    ];
    if (scene.won) noteFinished();
    closeDialogs();
    sessionStorage.setItem(OPEN, `${game}`);
    const dialog = openDialog(match?.over ? "Match over" : "Game over", body, {
      buttons,
      wide: true,
    });
    dialog.classList.add("score-sheet");
    dialog.addEventListener("close", () => {
      open.abort();
      sessionStorage.removeItem(OPEN);
    });
  }
}

/** @param {Table} table @param {Scene} scene */
function notes(table, scene) {
  const last = table.events.findLast((event) => event.type === "Pegged");
  const spare = last && scene.won ? total(last.scores) - (last.after - last.before) : 0;
  const [line] = table.rules.skunk_lines.slice((scene.won?.skunk ?? 0) - 1);
  return [
    scene.won?.skunk && `${capital(SKUNKS[scene.won.skunk])} is a loss on ${line} or less.`,
    last &&
      spare > 0 &&
      `The last count was ${total(last.scores)}, but the game stops at ${last.after}.`,
    wasPegged(table, "other") && "Other is a head start, or points from an opponent's miscount.",
  ].filter(Boolean);
}

/** @param {Table} table @param {Source} source */
const wasPegged = ({ sheet }, source) =>
  sheet.some(({ pegged }) => pegged.some((by) => by[source]));

/** All the sides together where they fit, or else one under another. @param {Table} table */
function gameSheets(table) {
  const sources = [...USUAL, ...RARE.filter((source) => wasPegged(table, source))];
  const all = sides(table.rules);
  const fits =
    (1 + all.length * (sources.length + 1)) * (settings.large_print ? LARGE_COLUMN : COLUMN) <
    Math.min(innerWidth - 40, 760);
  return (fits ? [all] : all.map((side) => [side])).map((some) => gameSheet(table, some, sources));
}

/** @param {Table} table @param {number[][]} shown sides @param {Source[]} sources */
function gameSheet(table, shown, sources) {
  const { sheet } = table;
  const headings = [...sources.map(capital), "Score"];
  const names = shown.map((side) =>
    el(
      "th",
      { scope: "colgroup", colspan: headings.length, "data-colour": side[0] },
      sideName(table, side),
    ),
  );
  /** @param {Child} label @param {Row[]} deals that it sums */
  const row = (label, deals) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      shown.flatMap((side) => [
        ...sources.map((source) => el("td", {}, pegged(deals, side, source))),
        el("td", { class: "running" }, deals.at(-1)?.scores[side[0]]),
      ]),
    );
  const rows = sheet.map((deal) => row(deal.number, [deal]));
  const columns = shown.flatMap(() => headings.map((text) => el("th", { scope: "col" }, text)));
  const number = el("th", { scope: "col", rowspan: 2 }, "Deal");
  return el(
    "table",
    { class: "figures sheet" },
    el("thead", {}, el("tr", {}, number, names), el("tr", {}, columns)),
    el("tbody", {}, rows),
    el("tfoot", {}, row("Total", sheet)),
  );
}

/** Blank for a count that was never made. @param {Row[]} deals @param {number[]} side @param {Source} source */
function pegged(deals, side, source) {
  const counts = deals.flatMap((deal) => side.flatMap((seat) => deal.pegged[seat][source] ?? []));
  if (counts.length === 0 && deals.length === 1 && source !== "play") return "";
  return counts.reduce((sum, points) => sum + points, 0);
}

/** @param {Table} table @param {Scene} scene @param {MatchSheet} match */
function matchSheet(table, scene, { games, standing, over }) {
  const { rules } = table;
  const all = sides(rules);
  const leader = standing.indexOf(Math.max(...standing));
  const won = over && !table.ended;
  const title = won
    ? `Match sheet: ${sideDoes(scene, leader, "win")} the match`
    : `${rules.match && matchName(rules.match)}${over ? "" : ", so far"}`;
  const headings = [
    "Game",
    ...all.map((side) => sideName(table, side)),
    "Result",
    rules.match?.skunks ? "Match points" : "Wins",
  ];
  const rows = games.map(({ number, scores, winner, skunk, standing }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, number ?? "–"),
      all.map(([seat]) => el("td", {}, scores[seat])),
      el(
        "td",
        {},
        sideName(table, sideOf(rules, winner)),
        skunk > 0 && `, ${SKUNKS[skunk].slice(2)}`,
      ),
      el("td", {}, standing.slice(0, all.length).join("–")),
    ),
  );
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const sheet = el("table", { class: "figures" }, el("thead", {}, head), el("tbody", {}, rows));
  return el(
    "section",
    { class: "match-sheet" },
    el("h3", { class: won && "match-won" }, title),
    sheet,
  );
}
