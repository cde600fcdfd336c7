/** The viewer's cards, as buttons: chosen for the crib, or laid. */

import { cardName } from "../shared/cards.js";
import { arrange, el, set } from "../shared/dom.js";
import { makeDraggable } from "./drag.js";

/** @import { Piece } from "./scene.js" */
/** @import { Pieces } from "./motion.js" */

/**
 * What may be done with the cards: choose so many, or lay one of these. Given a `crib`, cards can
 * be dragged to it. With `oneTap`, a finger need not lift a card first.
 * @typedef {{ choose: number, onChoose: (dragged: boolean) => void, crib?: Element | null }
 *   | { playable: string[], onLay: (code: string) => void, onLift?: () => void,
 *       oneTap?: boolean }} Offer
 */

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

export class Hand {
  element = el("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  /** The cards lifted: for the crib, or by a first tap. @type {string[]} */
  chosen = [];
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Offer | null} */
  #offer = null;
  /** @type {string[]} */
  #marked = [];
  /** The chosen cards that were dragged to the crib, and wait on it. @type {string[]} */
  #parked = [];
  #stuck = false;
  #paused = false;
  #pointer = "mouse";
  #pieces;

  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.#pieces = pieces;
    this.element.addEventListener("pointerdown", (event) => {
      this.#pointer = event.pointerType;
    });
    this.element.addEventListener("keydown", (event) => {
      if (this.press(event.key)) event.preventDefault();
    });
  }

  /** @param {Piece[]} held @param {boolean} stuck whether the viewer has said Go */
  draw(held, stuck) {
    const old = this.#buttons;
    this.#buttons = new Map();
    for (const piece of held) {
      const button = old.get(piece.key) ?? this.#button(piece.code ?? "");
      arrange(button, [this.#pieces.card(piece)]);
      this.#buttons.set(piece.key, button);
    }
    arrange(this.element, [...this.#buttons.values()]);
    this.#stuck = stuck;
    this.#dress();
  }

  /** Let the cards be used, or with null put them out of use.
   * @param {Offer | null} offer @param {boolean} paused while the server is being waited for
   */
  offer(offer, paused = false) {
    this.#paused = paused;
    this.#offer = offer;
    this.#dress();
  }

  /** Put back the lifted cards, or lift these. @param {string[]} codes */
  choose(codes = []) {
    this.chosen = codes;
    this.#parked = this.#parked.filter((code) => codes.includes(code));
    this.#dress();
  }

  /** Pick cards out, as a hint does. @param {string[]} codes */
  mark(codes) {
    this.#marked = codes;
    this.#dress();
  }

  /** Focus a marked card, or else the first that can be used. Says whether there was one. */
  focus() {
    const usable = this.#usable();
    const first = usable.find(({ value }) => this.#marked.includes(value)) ?? usable.at(0);
    first?.focus({ preventScroll: true });
    return first !== undefined;
  }

  /** Arrows move among the cards and a digit uses one. Says whether it acted. @param {string} key */
  press(key) {
    const usable = this.#usable();
    const step = STEPS.get(key);
    const numbered = /^[1-6]$/.test(key) && [...this.#buttons.values()][Number(key) - 1];
    if (step && usable.length > 0) {
      const at = usable.findIndex((button) => button.matches(":focus"));
      usable.at(at < 0 ? 0 : (at + step) % usable.length)?.focus();
    } else if (numbered && !numbered.disabled) {
      numbered.focus();
      numbered.click();
    } else return false;
    return true;
  }

  #usable() {
    return [...this.#buttons.values()].filter((button) => !button.disabled);
  }

  /** @param {string} code */
  #button(code) {
    const named = { class: "card-button", value: code, "aria-label": cardName(code) };
    const button = el("button", named);
    makeDraggable(button, {
      allowed: () => {
        const offer = this.#offer;
        return !!offer && ("playable" in offer || (!!offer.crib && !this.#parked.includes(code)));
      },
      accepts: (x, y) => {
        const { left, top } = this.element.getBoundingClientRect();
        return y < top || x < left - 24; // in landscape the felt is to the left
      },
      onDrop: () => this.#drop(button),
    });
    button.addEventListener("click", (event) => this.#use(code, event.detail));
    return button;
  }

  /** @param {string} code @param {number} clicks 0 from a keyboard, 2 in a double click */
  #use(code, clicks) {
    const offer = this.#offer;
    const lifted = this.chosen.includes(code);
    if (offer && "choose" in offer) {
      const others = this.chosen.filter((chosen) => chosen !== code);
      this.choose(lifted ? others : [...others, code].slice(-offer.choose));
      offer.onChoose(false);
    } else if (clicks > 0 && this.#pointer !== "mouse" && !offer?.oneTap) {
      if (lifted) this.#lay(code);
      else {
        this.choose([code]);
        offer?.onLift?.();
      }
    } else if (clicks < 2) this.#lay(code);
  }

  /** @param {HTMLButtonElement} button */
  #drop(button) {
    const offer = this.#offer;
    const code = button.value;
    const card = button.firstElementChild;
    if (!offer || !("choose" in offer)) return this.#lay(code);
    if (!offer.crib || !(card instanceof HTMLElement)) return;
    const [from, to] = [button, offer.crib].map((each) => each.getBoundingClientRect());
    set(button, {
      "--park-x": `${to.x + to.width / 2 - from.x - card.offsetWidth / 2}px`,
      "--park-y": `${to.y + to.height / 2 - from.bottom + card.offsetHeight / 2}px`,
      "--park-scale": to.width / card.offsetWidth,
    });
    card.style.transform = "";
    this.#parked.push(code);
    this.choose([...this.chosen.filter((chosen) => chosen !== code), code].slice(-offer.choose));
    offer.onChoose(true);
  }

  /** @param {string} code */
  #lay(code) {
    if (this.#offer && "playable" in this.#offer) this.#offer.onLay(code);
  }

  #dress() {
    const offer = this.#offer;
    for (const button of this.#buttons.values()) {
      const tooHigh =
        offer !== null && "playable" in offer && !offer.playable.includes(button.value);
      const marked = this.#marked.includes(button.value);
      button.disabled = !offer || this.#paused || tooHigh;
      button.classList.toggle("marked", marked);
      button.classList.toggle("parked", this.#parked.includes(button.value));
      button.firstElementChild?.classList.toggle("dim", tooHigh || this.#stuck);
      set(button, {
        "aria-pressed": this.chosen.includes(button.value),
        "aria-description": marked ? "suggested" : null,
      });
    }
  }
}
