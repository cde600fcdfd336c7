/** The throwing drill: choose two of six cards, and hear what Master would throw and why. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { light } from "../table/count.js";
import { explained } from "./judged.js";
import { Spread } from "./spread.js";
import { pegs, Staged } from "./staged.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Marked, ThrowDrill } from "../shared/protocol.js" */

const TIPS = [
  "Find the four cards that score most, and ask how many starters would improve them.",
  "Fives, pairs and neighbours feed a crib. A king with a 9 or a 10 starves it.",
  "Near the finish, keep what scores before your opponent counts.",
];

export class Throwing extends Staged {
  #spread = new Spread([], null, () => {});
  /** @type {ThrowDrill} */
  #question = { hand: [], dealer: false, scores: [] };
  /** @type {string[]} */
  #chosen = [];
  /** @type {(cards: string[]) => Promise<Marked>} */
  #judge = () => Promise.reject();

  /** @param {Screen} screen @param {string[]} [tips] */
  constructor(screen, tips = TIPS) {
    super(screen, tips);
  }

  async ask() {
    const terms = await this.terms("throw");
    const { scoring } = terms;
    const question = await request("GET practice/throw", terms);
    this.pose(question, (cards) =>
      request("POST practice/throw", { body: { ...question, cards, scoring } }),
    );
    this.nameHabit();
    return true;
  }

  /** @param {ThrowDrill} question @param {(cards: string[]) => Promise<Marked>} judge */
  pose(question, judge) {
    const { hand, dealer, scores } = question;
    const [mine, theirs] = scores;
    const whose = el("em", {}, dealer ? "your" : "your opponent’s");
    const first = dealer ? "Your opponent counts first." : "You count first.";
    const standing =
      mine + theirs
        ? `You have ${mine} and your opponent ${theirs}, of 121. ${first}`
        : "It is the first deal of a game.";
    this.#question = question;
    this.#judge = judge;
    this.#spread = new Spread(hand, null, (code) => this.#pick(code));
    this.#chosen = [];
    fill(this.prompt, "Which two go to ", whose, " crib?");
    fill(this.scene, pegs(scores), el("p", { class: "aside" }, standing), this.#spread.element);
    this.#draw();
  }

  /** @param {string} key */
  type(key) {
    const code = /^[1-6]$/.test(key) && this.#question.hand[Number(key) - 1];
    if (code) this.#pick(code);
    return Boolean(code);
  }

  /** @param {Marked} judged */
  explain(judged) {
    this.#spread.close();
    light(this.#spread.element, judged.right ? judged.chosen : judged.best);
    return explained(judged);
  }

  /** @param {string} code */
  #pick(code) {
    if (this.state !== "asking") return;
    const others = this.#chosen.filter((chosen) => chosen !== code);
    this.#chosen = this.#chosen.includes(code) ? others : [...others, code].slice(-2);
    this.#draw();
  }

  #draw() {
    this.#spread.lift(this.#chosen);
    const check = () =>
      this.answer(
        () => this.#judge(this.#chosen),
        (judged) => this.explain(judged),
      );
    const label = `Send to ${this.#question.dealer ? "your" : "their"} crib`;
    this.offer(label, this.#chosen.length === 2 ? check : null);
  }
}
