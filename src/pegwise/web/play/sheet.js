/** The score sheet at the end of a game, and the sheet of a match. */

import { closeDialogs, openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { sceneAt } from "../table/scene.js";
import { capital, does, SKUNKS, total } from "../table/words.js";
import { result } from "./prompts.js";
import { saveRecord } from "./records.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { MatchSheet, Source, Table } from "../shared/protocol.js" */

/** @import { Link } from "./link.js" */

const OPEN = "sheet open";
/** @type {Source[]} */
const USUAL = ["play", "hand", "crib"];
/** @type {Source[]} */
const RARE = ["heels", "other"];
const COLUMN = 31; // px that a column of figures needs

export class Sheet {
  #again;

  /** @param {Link} link */
  constructor(link) {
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
    const buttons = [
      table.reviewable && table.sheet.length > 0 && el("a", review, "Review"),
      el("button", { class: "button", onclick: () => saveRecord(game) }, "Save record"),
      this.#again,
    ];
    const scores = [...scene.scores].sort((a, b) => b - a).join(" – ");
    // The focus starts on the result, so that one Enter too many cannot deal the next game.
    const headline = { class: "result", tabindex: -1, autofocus: true };
    const told = el("strong", {}, result(table, scene));
    const outcome = el("p", headline, told, " ", el("span", {}, scores));
    const standing = match && match.games.length > 0 && matchSheet(table, scene, match);
    const each = table.score?.map((won, seat) => `${table.players[seat]} ${won}`);
    const body = [
      ...(match?.over && !table.ended ? [standing, outcome] : [outcome, standing]),
      each && el("p", { class: "running-score" }, `Games won: ${each.join(" · ")}`),
      ...(table.sheet.length > 0 ? gameSheets(table) : []),
      el("p", { class: "aside" }, notes(table, scene).join(" ")),
    ];
    closeDialogs();
    sessionStorage.setItem(OPEN, `${game}`);
    const dialog = openDialog("Score sheet", body, { buttons, wide: true });
    dialog.classList.add("score-sheet");
    dialog.addEventListener("close", () => sessionStorage.removeItem(OPEN));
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
    !table.reviewable && `The review does not cover ${table.rules.name} games.`,
  ].filter(Boolean);
}

/** @param {Table} table @param {Source} source */
const wasPegged = ({ sheet }, source) =>
  sheet.some(({ pegged }) => pegged.some((by) => by[source]));

/** All the players side by side where they fit, or else one under another. @param {Table} table */
function gameSheets(table) {
  const sources = [...USUAL, ...RARE.filter((source) => wasPegged(table, source))];
  const seats = table.players.map((_, seat) => seat);
  const fits = (1 + seats.length * (sources.length + 1)) * COLUMN < innerWidth - 40;
  return (fits ? [seats] : seats.map((seat) => [seat])).map((some) =>
    gameSheet(table, some, sources),
  );
}

/** @param {Table} table @param {number[]} seats @param {Source[]} sources */
function gameSheet({ players, sheet }, seats, sources) {
  const headings = [...sources.map(capital), "Score"];
  const names = seats.map((seat) =>
    el("th", { scope: "colgroup", colspan: headings.length, "data-colour": seat }, players[seat]),
  );
  /** @param {Child} label @param {(seat: number, source: Source) => Child} cell @param {number[]} scores */
  const row = (label, cell, scores) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      seats.flatMap((seat) => [
        ...sources.map((source) => el("td", {}, cell(seat, source))),
        el("td", { class: "running" }, scores[seat]),
      ]),
    );
  const rows = sheet.map(({ number, pegged, scores }) => {
    /** @param {number} seat @param {Source} source */
    const cell = (seat, source) => pegged[seat][source] ?? (source === "play" ? 0 : "");
    return row(number, cell, scores);
  });
  /** @param {number} seat @param {Source} source */
  const sum = (seat, source) =>
    sheet.reduce((all, each) => all + (each.pegged[seat][source] ?? 0), 0);
  const columns = seats.flatMap(() => headings.map((text) => el("th", { scope: "col" }, text)));
  const number = el("th", { scope: "col", rowspan: 2 }, "Deal");
  return el(
    "table",
    { class: "figures sheet" },
    el("thead", {}, el("tr", {}, number, names), el("tr", {}, columns)),
    el("tbody", {}, rows),
    el("tfoot", {}, row("Total", sum, sheet.at(-1)?.scores ?? [])),
  );
}

/** @param {Table} table @param {Scene} scene @param {MatchSheet} match */
function matchSheet(table, scene, { games, standing, over }) {
  const leader = standing.indexOf(Math.max(...standing));
  const won = over && !table.ended;
  const title = won
    ? `Match sheet: ${does(scene, leader, "win")} the match`
    : `Match to ${table.rules.match?.target}${over ? "" : ", so far"}`;
  const headings = ["Game", ...table.players, "Result", "Match points"];
  const rows = games.map(({ number, scores, winner, skunk, standing }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, number ?? "–"),
      scores.map((score) => el("td", {}, score)),
      el("td", {}, table.players[winner], skunk > 0 && `, ${SKUNKS[skunk].slice(2)}`),
      el("td", {}, standing.join("–")),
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
