/** The whole pack, a suit to a row, to pick cards from. It is one stop for the Tab key. */

import { suitIcon } from "../deck/deck.js";
import { cardLabel, cardName } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";

const RANKS = [..."A23456789TJQK"];
const PACK = [..."SHCD"].flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

export class Picker {
  #buttons;

  /** @param {(code: string) => void} onPick */
  constructor(onPick) {
    this.#buttons = PACK.map((code, place) => {
      const attributes = {
        type: "button",
        class: `deck-${code[1]}`,
        "aria-label": cardName(code),
        tabindex: place ? -1 : 0,
        onclick: () => onPick(code),
        onfocus: () => this.#rest(place),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event, place),
      };
      return el("button", attributes, cardLabel(code[0]), suitIcon(code[1]));
    });
    const group = { class: "picker", role: "group", "aria-label": "Pick cards" };
    this.element = el("div", group, this.#buttons);
  }

  /** @param {string[]} picked @param {boolean} full */
  draw(picked, full) {
    this.#buttons.forEach((button, place) => {
      const pressed = picked.includes(PACK[place]);
      set(button, { "aria-pressed": pressed, "aria-disabled": full && !pressed });
    });
  }

  /** @param {number} place */
  #rest(place) {
    for (const button of this.#buttons) button.tabIndex = button === this.#buttons[place] ? 0 : -1;
  }

  /** @param {KeyboardEvent} event @param {number} place */
  #step(event, place) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    this.#buttons[(place + STEPS[event.key] + PACK.length) % PACK.length].focus();
  }
}
