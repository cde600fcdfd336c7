/** A drill's cards, as buttons that can be picked. */

import { card, cardName } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";

export class Spread {
  #buttons;

  /** @param {string[]} hand @param {string | null} starter @param {(code: string) => void} onPick */
  constructor(hand, starter, onPick) {
    this.#buttons = [...hand, ...(starter ? [starter] : [])].map((code) => {
      const apart = code === starter;
      const button = {
        class: apart ? "card-button apart" : "card-button",
        value: code,
        "aria-label": apart ? `${cardName(code)}, the starter` : cardName(code),
        "aria-pressed": false,
        onclick: () => onPick(code),
      };
      return el("button", button, card(code), apart && el("span", { class: "label" }, "Starter"));
    });
    const group = { class: "cards offered", role: "group", "aria-label": "Your hand" };
    this.element = el("div", group, this.#buttons);
  }

  /** @param {string[]} codes */
  lift(codes) {
    for (const button of this.#buttons) {
      set(button, { "aria-pressed": codes.includes(button.value) });
    }
  }

  /** Dim the rest, and put them out of use. @param {string[]} codes */
  allow(codes) {
    for (const button of this.#buttons) {
      button.disabled = !codes.includes(button.value);
      button.firstElementChild?.classList.toggle("dim", button.disabled);
    }
  }

  /** The answer is in. */
  close() {
    this.lift([]);
    for (const button of this.#buttons) button.disabled = true;
  }
}
