/** The throwing drill: choose two of six cards, and hear what Master would throw and why. */

import { get, post } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { tick } from "../shared/fields.js";
import { light } from "../table/count.js";
import { Drill } from "./drill.js";
import { explained } from "./judged.js";
import { Spread } from "./spread.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Judged } from "./judged.js" */
/** @typedef {{ hand: string[], dealer: boolean, scores: number[] }} Question */

const TIPS = [
  "Find the four cards that score most, and ask how many starters would improve them.",
  "Fives, pairs and neighbours feed a crib. A king with a 9 or a 10 starves it.",
  "Near the finish, keep what scores before your opponent counts.",
];

export class Throwing extends Drill {
  #spread = new Spread([], null, () => {});
  /** @type {Question} */
  #question = { hand: [], dealer: false, scores: [] };
  /** @type {string[]} */
  #chosen = [];

  /** @param {Screen} screen */
  constructor(screen) {
    super(screen, TIPS);
  }

  get #finish() {
    return this.screen.query.get("stage") === "finish";
  }

  get wanted() {
    return `finish=${this.#finish}`;
  }

  optionFields() {
    return [
      tick("Near the finish", this.#finish, (on) => this.setOption("stage", on ? "finish" : "")),
    ];
  }

  async ask() {
    this.#question = await get(`practice/throw?${this.wanted}`);
    const { hand, dealer, scores } = this.#question;
    const [mine, theirs] = scores;
    const whose = el("em", {}, dealer ? "your" : "your opponent’s");
    const standing =
      mine + theirs
        ? `You have ${mine} and your opponent ${theirs}, of 121. ${dealer ? "Your opponent counts" : "You count"} first.`
        : "It is the first deal of a game.";
    this.#spread = new Spread(hand, null, (code) => this.#pick(code));
    this.#chosen = [];
    fill(this.prompt, "Which two go to ", whose, " crib?");
    fill(this.scene, el("p", { class: "aside" }, standing), this.#spread.element);
    this.#draw();
    return true;
  }

  /** @param {string} key */
  type(key) {
    const code = /^[1-6]$/.test(key) && this.#question.hand[Number(key) - 1];
    if (code) this.#pick(code);
    return Boolean(code);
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
    const send = () => post("practice/throw", { ...this.#question, cards: this.#chosen });
    const check = () => this.answer(send, (judged) => this.#explain(judged));
    const label = `Send to ${this.#question.dealer ? "your" : "their"} crib`;
    this.offer(label, this.#chosen.length === 2 ? check : null);
  }

  /** @param {Judged} judged */
  #explain(judged) {
    this.#spread.close();
    light(this.#spread.element, judged.right ? judged.chosen : judged.best);
    const { hand, dealer, scores } = this.#question;
    const role = dealer ? "dealer" : "pone";
    const position = new URLSearchParams({ cards: hand.join(""), role, score: scores.join("-") });
    const link = el("a", { href: `analyse.html?${position}` }, "See all 15 throws");
    return [...explained(judged), el("p", { class: "aside" }, link)];
  }
}
