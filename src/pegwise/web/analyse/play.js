/** A position in the play: what each card is worth, and the steps forward from it. */

import { card, cardLabel, cardName, spoken, withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { laidCards } from "../shared/laid.js";
import { percent, signed } from "../shared/numbers.js";
import { boardNote, chanceColumns, meanings } from "../shared/stakes.js";
import { badge, notes } from "../shared/verdicts.js";
import { capital } from "../table/words.js";
import { rolloutOf } from "./position.js";

/** @import { Held, LikelyReply, PlayRow, Plays } from "../shared/protocol.js" */
/** @import { Column } from "../shared/stakes.js" */
/** @import { Change } from "./modes.js" */
/** @import { Position } from "./position.js" */

const HOME = 121;

/** @param {Plays} result @param {Position} position @param {Change} change */
export function playResult(result, position, change) {
  /** @param {string} next a card, a rank or "go" */
  const step = (next) => change({ steps: [position.steps, next].filter(Boolean).join("-") });
  const title = heading(result);
  const begun = result.laid.length > 0 || result.starter !== null;
  const parts = [
    begun && el("div", { class: "felt-strip" }, laidCards(result)),
    el("div", { class: "turn" }, el("h2", {}, withCards(title)), stepBack(position, change)),
    ...(result.turn === "mine" ? myCards(result, position, step) : []),
    result.turn === "theirs" && theirCards(result, step),
  ];
  return { said: spoken(title), parts };
}

/** @param {Position} position @param {Change} change */
export function stepBack({ steps }, change) {
  const onclick = () => change({ steps: steps.split("-").slice(0, -1).join("-") });
  return steps && el("button", { class: "button", onclick }, "Step back");
}

/** @param {Plays} result */
function heading({ turn, options, count, scores }) {
  if (turn === "mine") return `${count ? "Lay" : "Lead"} ${cardLabel(options[0].card)}`;
  if (turn === "theirs") return `What does your opponent ${count ? "lay" : "lead"}?`;
  if (scores[0] >= HOME) return "You peg out";
  return scores[1] >= HOME ? "Your opponent pegs out" : "You have laid all your cards";
}

/** @param {Plays} result @param {Position} position @param {(next: string) => void} step */
function myCards(result, position, step) {
  const { options, holds } = result;
  const chances = chanceColumns(options, result);
  const toLay = options.map((each) => layButton(each, step));
  const rows = options.map((each) => myCard(each, chances));
  const key =
    "Now is what the card pegs at once; net is what you peg from here less what your opponent " +
    `does, on average. ${meanings(chances)}`;
  return [
    el("p", {}, withCards(options[0].why)),
    boardNote(result.board),
    el("ol", { class: "to-lay" }, toLay),
    el("p", { class: "aside" }, "Choose a card to see what comes next."),
    new Set(options.map(({ card }) => card[0])).size > 1 && rolloutOf(position),
    fold(
      "Each card, in figures",
      el("ol", { class: "lays" }, rows),
      el("p", { class: "aside" }, key),
    ),
    holds.length > 0 && holdings(holds),
    ...notes(result.notes),
  ];
}

/** @param {PlayRow} option @param {(next: string) => void} step */
function layButton(option, step) {
  const label = `Lay the ${cardName(option.card)}`;
  const lay = { class: "card-button", "aria-label": label, onclick: () => step(option.card) };
  return el("li", {}, el("button", lay, card(option.card)), badge(option.verdict));
}

/** @param {PlayRow} option @param {Column[]} chances */
function myCard(option, chances) {
  const figures = [
    ["Now", option.points],
    ["Net", signed(option.value)],
    ...chances.map(({ head, of }) => [head, of(option)]),
  ].map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure)));
  const replies = option.replies.map(reply);
  return el(
    "li",
    {},
    card(option.card),
    el("dl", {}, figures),
    el("p", {}, badge(option.verdict), " ", withCards(option.why)),
    replies.length > 0 && el("p", { class: "aside replies" }, "Likely replies", replies),
  );
}

/** @param {LikelyReply} reply */
function reply({ rank, chance, points }) {
  const name = el("b", {}, rank === "go" ? "Go" : cardLabel(rank));
  const scores = points > 0 && `, pegs ${points}`;
  return el("span", { class: points > 0 && "scoring" }, name, ` ${percent(chance, 0)}`, scores);
}

/** @param {Held[]} holds */
function holdings(holds) {
  const likeliest = Math.max(...holds.map(({ chance }) => chance));
  const columns = holds.map(({ rank, chance }) => {
    const said = `${capital(cardName(rank))}: ${percent(chance, 0)}`;
    const height = chance / likeliest;
    return el(
      "span",
      { role: "img", "aria-label": said, title: said },
      el("b", {}, Math.round(100 * chance)),
      el("span", { class: "bar-of", "--least": height, "--most": height }),
      cardLabel(rank),
    );
  });
  return fold(
    "What your opponent probably holds",
    el("div", { class: "by-rank" }, columns),
    el("p", { class: "aside" }, "The chance, in 100, of at least one card of each rank."),
  );
}

/** @param {Plays} result @param {(next: string) => void} step */
function theirCards({ ranks, may_go }, step) {
  const button = (
    /** @type {string} */ next,
    /** @type {string} */ face,
    /** @type {string} */ name,
  ) => el("button", { "aria-label": name, onclick: () => step(next) }, face);
  const buttons = ranks.map((rank) => button(rank, cardLabel(rank), cardName(rank)));
  const group = { class: "ranks theirs", role: "group", "aria-label": "Your opponent’s card" };
  return el("div", group, buttons, may_go && button("go", "Go", "Go"));
}
