/** Counting for yourself: key in a total, or pick cards and name each combination. */

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./protocol.js").Combination & { points: number }} Named */

const MOST = 29;

/** What a player says that so many cards are worth; 0 if they cannot be that at all.
 * Whether it is true is for the server to say.
 * @type {Record<string, (size: number) => number>}
 */
const WORTH = {
  fifteen: (size) => (size > 1 ? 2 : 0),
  pair: (size) => (size < 5 ? size * (size - 1) : 0),
  run: (size) => (size > 2 ? size : 0),
  flush: (size) => (size > 2 ? size : 0),
  nob: (size) => (size === 1 ? 1 : 0),
};

export class Tally {
  /** The cards picked for the next combination. @type {string[]} */
  picked = [];
  /** @type {Named[]} */
  named = [];
  /** @type {number | null} */
  #typed = null;
  #onChange;
  #kinds = /** @type {Named["kind"][]} */ (Object.keys(WORTH)).map((kind) =>
    key(kind[0].toUpperCase() + kind.slice(1), () => this.#name(kind), { value: kind }),
  );
  #kindPad = el(
    "div",
    { class: "tally-kinds" },
    this.#kinds,
    key("Undo", () => this.#undo()),
  );
  #digitPad = el(
    "div",
    { class: "tally-digits" },
    [..."1234567890"].map((digit) => key(digit, () => this.#type(Number(digit)))),
    key(icon("erase"), () => this.#undo(), { "aria-label": "Erase" }),
  );
  element = el("div", { class: "tally", role: "group", "aria-label": "Your count" });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    fill(this.element, this.#digitPad, this.#kindPad);
    this.#draw();
  }

  /** The points stated so far, or null before any are. */
  get total() {
    if (this.named.length === 0) return this.#typed;
    return Math.min(
      MOST,
      this.named.reduce((sum, { points }) => sum + points, 0),
    );
  }

  reset() {
    this.picked = [];
    this.named = [];
    this.#typed = null;
    this.#draw();
  }

  /** Pick a card, or put it back. @param {string} code */
  pick(code) {
    const others = this.picked.filter((picked) => picked !== code);
    this.picked = others.length < this.picked.length ? others : [...others, code].sort();
    this.#typed = null;
    this.#changed();
  }

  /** Digits and Backspace. Says whether the key was one of them. @param {string} pressed */
  press(pressed) {
    if (/^\d$/.test(pressed)) this.#type(Number(pressed));
    else if (pressed === "Backspace") this.#undo();
    else return false;
    return true;
  }

  /** A digit that cannot continue the total starts a new one. @param {number} digit */
  #type(digit) {
    const longer = 10 * (this.#typed ?? 0) + digit;
    this.reset();
    this.#typed = longer <= MOST ? longer : digit;
    this.#changed();
  }

  /** @param {Named["kind"]} kind */
  #name(kind) {
    this.named.push({ kind, cards: this.picked, points: WORTH[kind](this.picked.length) });
    this.picked = [];
    this.#changed();
  }

  #undo() {
    if (this.picked.length > 0) this.picked = [];
    else if (this.named.length > 0) this.named.pop();
    else this.#typed = null;
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.#onChange();
  }

  #draw() {
    this.#digitPad.hidden = this.picked.length + this.named.length > 0;
    this.#kindPad.hidden = !this.#digitPad.hidden;
    for (const button of this.#kinds) {
      const said = this.named.some(
        ({ kind, cards }) => kind === button.value && `${cards}` === `${this.picked}`,
      );
      button.disabled = said || !WORTH[button.value](this.picked.length);
    }
  }
}

/** @param {Node | string} face @param {() => void} onclick @param {Record<string, string>} [more] */
function key(face, onclick, more) {
  return el("button", { class: "button", type: "button", onclick, ...more }, face);
}
