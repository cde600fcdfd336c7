/** Cards that keep their element, and slide and turn from one place to the next. */

import { card, showSide } from "../shared/cards.js";

/** @import { Piece } from "./scene.js" */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.25, 0.8, 0.35, 1)";

/**
 * Animate, unless there is no time for it or the person has asked for less motion.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions & { duration: number }} timing
 */
export function play(element, frames, timing) {
  if (!timing.duration || reduced.matches) return null;
  return element.animate(frames, { easing: EASE, fill: "backwards", ...timing });
}

export class Pieces {
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** The side that each card placed by this drawing is to show. @type {Map<HTMLElement, string | null>} */
  #sides = new Map();
  /** @type {WeakMap<HTMLElement, string | null>} */
  #showing = new WeakMap();

  /** The piece's element, for a part of the table to place. @param {Piece} piece */
  card({ key, code }, faceUp = true) {
    const element = this.#cards.get(key) ?? card(null);
    this.#cards.set(key, element);
    this.#sides.set(element, faceUp ? code : null);
    element.className = "card";
    return element;
  }

  /**
   * Redraw, and have each card travel from where it was. New ones come off the pack in turn.
   * @param {() => void} redraw
   * @param {Element} pack
   * @param {number} duration in ms
   */
  move(redraw, pack, duration) {
    const before = new Map([...this.#cards.values()].map((e) => [e, e.getBoundingClientRect()]));
    this.#sides.clear();
    redraw();
    for (const [key, element] of this.#cards) {
      if (!this.#sides.has(element)) this.#cards.delete(key);
    }
    const dealt = [...this.#cards].filter(([, element]) => !before.has(element));
    // A key ends with the card's place in its hand, so this goes round the table.
    const turns = dealt
      .sort(([a], [b]) => a.slice(-1).localeCompare(b.slice(-1)))
      .map(([, e]) => e);
    for (const [element, side] of this.#sides) {
      const delay = (Math.max(0, turns.indexOf(element)) * duration) / 7;
      if (duration)
        slide(element, before.get(element) ?? pack.getBoundingClientRect(), duration, delay);
      element.style.transform = ""; // where a drag left it
      this.#turn(element, side, duration, delay);
    }
  }

  /** @param {HTMLElement} element @param {string | null} side @param {number} duration @param {number} delay */
  #turn(element, side, duration, delay) {
    if ((this.#showing.get(element) ?? null) === side) return;
    this.#showing.set(element, side);
    const [old] = element.children;
    const [next] = showSide(element, side).children;
    const timing = { duration, delay, easing: "ease-in-out" };
    const turning = play(old, { scale: ["1 1", "0 1", "0 1"] }, { ...timing, fill: "both" });
    if (!turning) return;
    element.append(old);
    play(next, { scale: ["0 1", "0 1", "1 1"] }, timing);
    play(element, { boxShadow: ["none", "none"] }, timing);
    turning.onfinish = () => old.remove();
  }
}

/** @param {HTMLElement} element @param {DOMRect} from @param {number} duration @param {number} delay */
function slide(element, from, duration, delay) {
  for (const running of element.getAnimations()) if (running.id === "slide") running.cancel();
  element.style.transform = "";
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (!from.width || !to.width || Math.hypot(x, y, from.width - to.width) < 1) return;
  const scale = Math.min(from.height / to.height, 2);
  const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
  play(element, { transform }, { duration, delay, id: "slide" });
}
