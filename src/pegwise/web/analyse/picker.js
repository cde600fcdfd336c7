/** The pack to pick cards from: all of it if there is room, or else a suit at a time. */

import { suitIcon } from "../deck/deck.js";
import { cardLabel, cardName } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";

export const RANKS = [..."A23456789TJQK"];
const SUITS = { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" };
const PACK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

export class Picker {
  #buttons;
  #suits;

  /** @param {(code: string) => void} onPick */
  constructor(onPick) {
    this.#suits = Object.entries(SUITS).map(([suit, name], row) => {
      const onclick = () => this.#rest(row * RANKS.length);
      return el("button", { type: "button", "aria-label": name, onclick }, suitIcon(suit));
    });
    this.#buttons = PACK.map((code, place) => {
      const attributes = {
        type: "button",
        class: `deck-${code[1]}`,
        "aria-label": cardName(code),
        onclick: () => onPick(code),
        onfocus: () => this.#rest(place),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event, place),
      };
      return el("button", attributes, cardLabel(code[0]), suitIcon(code[1]));
    });
    this.element = el(
      "div",
      { class: "picker", role: "group", "aria-label": "Pick cards" },
      el("div", { class: "suits" }, this.#suits),
      el("div", { class: "ranks" }, this.#buttons),
    );
    this.#rest(0);
  }

  /** @param {string[]} picked @param {boolean} full */
  draw(picked, full) {
    this.#buttons.forEach((button, place) => {
      const pressed = picked.includes(PACK[place]);
      set(button, { "aria-pressed": pressed, "aria-disabled": full && !pressed });
    });
  }

  /** Make this card the pack's one stop for the Tab key, and turn to its suit. @param {number} place */
  #rest(place) {
    const row = Math.floor(place / RANKS.length);
    this.#buttons.forEach((button, other) => {
      button.tabIndex = other === place ? 0 : -1;
      button.classList.toggle("other-suit", PACK[other][1] !== PACK[place][1]);
    });
    for (const suit of this.#suits) set(suit, { "aria-pressed": suit === this.#suits[row] });
  }

  /** @param {KeyboardEvent} event @param {number} place */
  #step(event, place) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const next = (place + STEPS[event.key] + PACK.length) % PACK.length;
    this.#rest(next);
    this.#buttons[next].focus();
  }
}
