/** The counting drill: give a hand's total or name its combinations, and see what was missed. */

import { request } from "../shared/api.js";
import { cardLabels, withCards } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { tick } from "../shared/fields.js";
import { Tally } from "../shared/tally.js";
import { light } from "../table/count.js";
import { capital, points } from "../table/words.js";
import { Drill } from "./drill.js";
import { Spread } from "./spread.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { CountDrill, MarkedCount } from "../shared/protocol.js" */

const HOW = "Key in the total, or pick the cards of each combination and name it.";
const TIPS = [
  "Count in the same order every time: fifteens, pairs, runs, then a flush and his nob.",
  "A card can be used again in each combination.",
];

export class Counting extends Drill {
  #tally = new Tally(() => this.#draw());
  #sofar = el("p", { class: "sofar", "aria-live": "polite" });
  #spread = new Spread([], null, () => {});
  /** @type {CountDrill | null} */
  #question = null;

  /** @param {Screen} screen */
  constructor(screen) {
    super(screen, TIPS);
    fill(this.controls, this.#sofar, this.#tally.element).hidden = true;
  }

  get #tricky() {
    return this.screen.query.get("tricky") === "1";
  }

  get wanted() {
    return `tricky=${this.#tricky}`;
  }

  optionFields() {
    return [tick("Tricky hands", this.#tricky, (on) => this.setOption("tricky", on ? "1" : ""))];
  }

  async ask() {
    const question = await request("GET practice/count", { tricky: this.#tricky });
    this.#question = question;
    this.#spread = new Spread(question.hand, question.starter, (code) => this.#tally.pick(code));
    fill(this.prompt, "What is this ", el("em", {}, question.crib ? "crib" : "hand"), " worth?");
    fill(this.scene, this.#spread.element);
    this.#tally.reset();
    this.#draw();
    return true;
  }

  /** @param {string} key */
  type(key) {
    return this.#tally.press(key);
  }

  #draw() {
    const { total, named, picked } = this.#tally;
    this.#spread.lift(picked);
    const chips = named.map((each) => el("span", { class: "chip" }, combination(each)));
    const sum = total === null ? el("span", { class: "aside" }, HOW) : el("b", {}, points(total));
    fill(this.#sofar, chips, sum);
    this.offer("Check", total === null ? null : () => this.#check(total));
    // The key that was pressed may have just been hidden or put out of use.
    if (document.activeElement?.matches(".tally :disabled, .tally [hidden] *")) {
      this.#spread.element.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** @param {number} claimed */
  #check(claimed) {
    const question = this.#question;
    if (!question) return;
    const named = this.#tally.named.map(({ kind, cards }) => ({ kind, cards }));
    const send = () =>
      request("POST practice/count", { body: { ...question, points: claimed, named } });
    return this.answer(send, (marked) => this.#explain(marked, claimed, named.length > 0));
  }

  /** @param {MarkedCount} marked @param {number} claimed @param {boolean} named */
  #explain(marked, claimed, named) {
    this.#spread.close();
    const cards = this.#spread.element;
    const missed = marked.calls.filter((call) => call.missed).flatMap((call) => call.score.cards);
    light(cards, missed);
    // From a bare total, what was missed can only be guessed.
    const tag = named || claimed === 0 ? "Missed" : "Missed this?";
    const rows = marked.calls.map((call) => {
      const on = () => light(cards, call.score.cards);
      const off = () => light(cards, missed);
      const row = el(
        "button",
        { class: call.missed ? "counted lacking" : "counted" },
        el("span", {}, capital(call.words), " ", call.missed && el("b", { class: "flag" }, tag)),
        el("span", {}, withCards(cardLabels(call.score.cards))),
      );
      // A line that was tapped stays lit, wherever an idle mouse lies.
      const onmouseleave = () => document.activeElement === row || off();
      set(row, { onpointerenter: on, onfocus: on, onclick: on, onmouseleave, onblur: off });
      return el("li", {}, row);
    });
    return [
      el("h3", {}, headline(marked, claimed)),
      el("ol", { class: "combinations" }, rows),
      ...marked.false.map((each) =>
        el("p", { class: "error" }, combination(each), ` ${WHY_NOT[each.kind]}`),
      ),
      marked.note && el("p", { class: "aside" }, marked.note),
    ];
  }
}

/** @type {Record<string, string>} */
const WHY_NOT = {
  fifteen: "does not count: those cards do not add up to 15.",
  pair: "does not count: a pair is two cards of one rank, and each counts once.",
  run: "does not count: a run is ranks in a row, taken at its full length.",
  flush: "does not count: a flush is the whole hand in one suit, and the starter if it matches.",
  nob: "does not count: his nob is a jack in the hand, of the starter’s suit.",
};

/** @param {{ kind: string, cards: string[] }} named */
function combination({ kind, cards }) {
  return [`${capital(kind)} `, ...withCards(cardLabels(cards))];
}

/** @param {MarkedCount} marked @param {number} claimed */
function headline({ right, total }, claimed) {
  if (right) return `Right: ${points(total)}`;
  if (claimed === total) return `It is ${total}, but not made up like that`;
  return `It is ${total}: ${Math.abs(total - claimed)} ${claimed < total ? "more" : "fewer"} than you said`;
}
