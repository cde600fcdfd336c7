/** The form that sets up a position: cards picked or typed, the role, the game, the score and the stakes. */

import { card, cardLabels, cardName } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { Choice, dropDown } from "../shared/fields.js";
import { GAMES, gameNamed } from "../shared/games.js";
import { stakesField } from "../shared/stakes.js";
import { questionOf } from "./modes.js";
import { Picker } from "./picker.js";
import { targetOf, typedScores, uses } from "./position.js";

/** @import { Position } from "./position.js" */

const YOURS = { value: "dealer", label: "Yours" };
const LEFT = { value: "left", label: "On your left" };
const RIGHT = { value: "right", label: "On your right" };
/** By how many play. @type {Record<number, import("../shared/fields.js").Segment[]>} */
const ROLES = {
  2: [
    { value: "dealer", label: "Yours (dealer)" },
    { value: "pone", label: "Theirs (pone)" },
  ],
  3: [LEFT, YOURS, RIGHT],
  4: [YOURS, { value: "partner", label: "Your partner’s" }, LEFT, RIGHT],
};
const COUNTS = [
  { value: "", label: "A hand" },
  { value: "1", label: "A crib", note: "In a crib, a flush needs all five cards." },
];
const OPTIONAL =
  "Whatever you leave out is averaged over. The scores are those after the cards laid so far.";
const FOR_CARDS = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };

export class Form {
  /** The cards as last read. @type {string[]} */
  cards = [];
  fault = el("p", { class: "error", role: "alert" });
  #held = el("div", { class: "held", role: "group", "aria-label": "The cards as read" });
  #picker = new Picker((code) => this.#toggle(code));
  /** @type {[keyof Position, { value: string }][]} */
  #controls = [];
  #roles;
  #theirs = el("span");
  #third;
  #wanted = el("p", { class: "wanted" });
  #needs = el("p", { class: "aside" });
  #more = el("details", { class: "fold" });
  #situation = el("details", { class: "fold" });
  #summary = el("summary");
  #size = 0;
  #change;
  #typed;
  #parts;

  /**
   * @param {(changes: Partial<Position>, typing?: boolean) => void} change
   * @param {(name: string) => void} changeGame
   */
  constructor(change, changeGame) {
    this.#change = change;
    this.#typed = this.#input("cards", { ...FOR_CARDS, id: "typed" });
    const clear = { class: "button", type: "button", onclick: () => this.#clear() };
    /** @param {keyof Position} key @param {string | Node} label @param {Record<string, string>} more */
    const field = (key, label, more) => el("label", {}, label, this.#input(key, more));
    const stakes = stakesField("win", (scoring) => change({ scoring, needs: "" }));
    const game = dropDown(GAMES, "six-card", changeGame);
    this.#controls.push(["scoring", stakes.select], ["rules", game]);
    this.#roles = Object.entries(ROLES).map(([seats, roles]) =>
      set(this.#choice("role", "Whose crib", roles), { "data-seats": seats }),
    );
    this.#third = field("third", RIGHT.label, { inputmode: "numeric" });
    this.#parts = {
      rules: el("label", { class: "stakes" }, "Game", game),
      cards: el(
        "div",
        {},
        this.#held,
        this.#wanted,
        this.#picker.element,
        el("label", { for: "typed" }, "Or type the cards"),
        el("div", { class: "typed" }, this.#typed, el("button", clear, "Clear")),
      ),
      role: el("div", {}, this.#roles),
      score: el(
        "div",
        { class: "fields" },
        field("mine", "Your score", { inputmode: "numeric" }),
        field("theirs", this.#theirs, { inputmode: "numeric" }),
        this.#third,
      ),
      scoring: el("div", {}, stakes.element, this.#needs),
      played: fill(
        this.#more,
        el("summary", {}, "Cards laid, starter and throw"),
        field("played", "Laid so far by both, in order", FOR_CARDS),
        el(
          "div",
          { class: "fields" },
          field("starter", "Starter", FOR_CARDS),
          field("thrown", "Your throw", FOR_CARDS),
        ),
        el("p", { class: "aside" }, OPTIONAL),
      ),
      crib: this.#choice("crib", "Count them as", COUNTS),
    };
    const { rules, cards, role, score, scoring, played, crib } = this.#parts;
    this.#situation.append(this.#summary, rules, score, scoring);
    const form = {
      class: "paper position",
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    };
    this.element = el("form", form, cards, this.fault, role, this.#situation, played, crib);
  }

  /** @param {Position} position */
  draw(position) {
    const { size, wanted, example } = questionOf(position);
    const full = this.cards.length >= size;
    this.#size = size;
    for (const [name, part] of Object.entries(this.#parts))
      part.hidden = !uses(position.mode, name);
    for (const [key, control] of this.#controls) {
      if (control.value !== position[key]) control.value = position[key];
    }
    this.#typed.placeholder = example;
    this.#wanted.textContent = `Pick ${wanted}.`;
    this.#drawSituation(position);
    if (position.played || position.starter || position.thrown) this.#more.open = true;
    set(this.element, { "data-mode": position.mode, "data-full": full });
    this.#picker.draw(this.cards, full);
    if (this.#held.dataset.drawn === `${size}${this.cards}`) return;
    this.#held.dataset.drawn = `${size}${this.cards}`;
    const hadFocus = this.#held.contains(document.activeElement);
    const starter = position.mode === "count" ? size - 1 : -1;
    fill(
      this.#held,
      Array.from({ length: size }, (_, place) => this.#slot(place, place === starter)),
    );
    if (hadFocus) (this.#held.querySelector("button") ?? this.#typed).focus();
  }

  /** The game, who deals, the score and the stakes. @param {Position} position */
  #drawSituation(position) {
    const { mode, rules, target, scoring } = position;
    const { seats, label } = gameNamed(rules);
    for (const choice of this.#roles) choice.hidden = choice.dataset.seats !== `${seats}`;
    this.#third.hidden = seats !== 3;
    this.#theirs.textContent = seats === 3 ? LEFT.label : "Their score";
    if (seats === 3) this.#parts.scoring.hidden = true; // it has no skunks
    this.#situation.hidden = !uses(mode, "score");
    if (mode === "board") this.#situation.open = true;
    const score = typedScores(position)
      .map((typed) => typed || 0)
      .join("–");
    const game = `${label.toLowerCase()}${target && ` to ${targetOf(position)}`}`;
    const title = uses(mode, "rules")
      ? [`The score and game: ${score}, `, el("span", { class: "unbroken" }, game)]
      : `The score: ${score}`;
    const skunks = scoring !== "win" && !this.#parts.scoring.hidden;
    fill(this.#summary, el("span", {}, title, skunks && ", and skunks count"));
    const needs = position.needs.replace("-", " more against ");
    fill(this.#needs, needs && `In a match, needing ${needs}.`);
  }

  /** @param {string[]} cards */
  #pick(cards) {
    this.cards = cards;
    this.#change({ cards: cardLabels(cards) });
  }

  #clear() {
    this.cards = [];
    this.#change({ cards: "", played: "", starter: "", thrown: "" });
  }

  /** @param {string} code */
  #toggle(code) {
    if (this.cards.includes(code)) this.#pick(this.cards.filter((other) => other !== code));
    else if (this.cards.length < this.#size) this.#pick([...this.cards, code]);
  }

  /** @param {number} place @param {boolean} starter */
  #slot(place, starter) {
    const code = this.cards[place];
    const kind = starter ? "slot starter" : "slot";
    if (!code) return el("span", { class: `${kind} empty` });
    const label = `Take back the ${starter ? "starter, " : ""}${cardName(code)}`;
    const onclick = () => this.#pick(this.cards.filter((_, other) => other !== place));
    const button = { class: `${kind} card-button`, type: "button", "aria-label": label, onclick };
    return el("button", button, card(code));
  }

  /** @param {keyof Position} key @param {Record<string, string>} attributes */
  #input(key, attributes) {
    const input = el("input", { ...attributes, autocomplete: "off" });
    input.addEventListener("input", () => this.#change({ [key]: input.value }, true));
    this.#controls.push([key, input]);
    return input;
  }

  /** @param {keyof Position} key @param {string} legend @param {import("../shared/fields.js").Segment[]} segments */
  #choice(key, legend, segments) {
    const choice = new Choice(legend, segments, "", (value) => this.#change({ [key]: value }));
    this.#controls.push([key, choice]);
    return choice.element;
  }
}
