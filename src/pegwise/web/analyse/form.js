/** The form that sets up a position: cards picked or typed, the role, the score and the stakes. */

import { card, cardLabels, cardName } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { stakesField } from "../shared/stakes.js";
import { MODES } from "./modes.js";
import { Picker } from "./picker.js";
import { uses } from "./position.js";

/** @import { Position } from "./position.js" */

const ROLES = [
  { value: "dealer", label: "Yours (dealer)" },
  { value: "pone", label: "Theirs (pone)" },
];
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
  /** @type {Map<keyof Position, { value: string }>} */
  #controls = new Map();
  #wanted = el("p", { class: "wanted" });
  #needs = el("p", { class: "aside" });
  #more = el("details", { class: "fold" });
  #situation = el("details", { class: "fold" });
  #summary = el("summary");
  #size = 0;
  #change;
  #typed;
  #parts;

  /** @param {(changes: Partial<Position>, typing?: boolean) => void} change */
  constructor(change) {
    this.#change = change;
    this.#typed = this.#input("cards", { ...FOR_CARDS, id: "typed" });
    const clear = { class: "button", type: "button", onclick: () => this.#clear() };
    /** @param {keyof Position} key @param {string} label @param {Record<string, string>} more */
    const field = (key, label, more) => el("label", {}, label, this.#input(key, more));
    const stakes = stakesField("win", (scoring) => change({ scoring, needs: "" }));
    this.#controls.set("scoring", stakes.select);
    this.#parts = {
      cards: el(
        "div",
        {},
        this.#held,
        this.#wanted,
        this.#picker.element,
        el("label", { for: "typed" }, "Or type the cards"),
        el("div", { class: "typed" }, this.#typed, el("button", clear, "Clear")),
      ),
      role: this.#choice("role", "Whose crib", ROLES),
      score: el(
        "div",
        { class: "fields" },
        field("mine", "Your score", { inputmode: "numeric" }),
        field("theirs", "Their score", { inputmode: "numeric" }),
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
    const { cards, role, score, scoring, played, crib } = this.#parts;
    this.#situation.append(this.#summary, score, scoring);
    const form = {
      class: "paper position",
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    };
    this.element = el("form", form, cards, this.fault, role, this.#situation, played, crib);
  }

  /** @param {Position} position */
  draw(position) {
    const { size, wanted, example } = MODES[position.mode];
    const full = this.cards.length >= size;
    this.#size = size;
    for (const [name, part] of Object.entries(this.#parts))
      part.hidden = !uses(position.mode, name);
    for (const [key, control] of this.#controls) {
      if (control.value !== position[key]) control.value = position[key];
    }
    this.#typed.placeholder = example;
    this.#wanted.textContent = `Pick ${wanted}.`;
    this.#situation.hidden = !uses(position.mode, "score");
    if (position.mode === "board") this.#situation.open = true;
    const skunks = position.scoring !== "win" && uses(position.mode, "scoring");
    const score = `${position.mine || 0}–${position.theirs || 0}`;
    this.#summary.textContent = `The score: ${score}${skunks ? ", and skunks count" : ""}`;
    const needs = position.needs.replace("-", " more against ");
    fill(this.#needs, needs && `In a match, needing ${needs}.`);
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
    this.#controls.set(key, input);
    return input;
  }

  /** @param {keyof Position} key @param {string} legend @param {import("../shared/fields.js").Segment[]} segments */
  #choice(key, legend, segments) {
    const choice = new Choice(legend, segments, "", (value) => this.#change({ [key]: value }));
    this.#controls.set(key, choice);
    return choice.element;
  }
}
