/** The middle of the table: the pack and starter, the cards laid, the count and the crib. */

import { card, cardLabel } from "../shared/cards.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { capital, total, who, whose } from "./words.js";

/** @import { Piece, Played, Scene } from "./scene.js" */
/** @import { Pieces } from "./motion.js" */

const SPREAD = 26; // cards drawn in the pack that is spread for the cut

export class Felt {
  #top = card(null);
  pack = el("div", { class: "pile pack" }, this.#top);
  #packLabel = el("span", { class: "label" });
  #crib = el("div", { class: "pile crib" });
  #cribLabel = el("span", { class: "label" });
  #count = el("div", { class: "count" });
  #cards = el("div", { class: "laid-cards", role: "group", "aria-label": "Cards laid" });
  #marks = el("div", { class: "marks" });
  /** @type {Map<string, HTMLElement>} */
  #marked = new Map();
  #cuts = el("div", { class: "cuts" });
  spread = el(
    "div",
    { class: "spread" },
    Array.from({ length: SPREAD }, (_, index) => set(card(null), { "--x": index / (SPREAD - 1) })),
  );
  element = el(
    "div",
    { class: "felt" },
    el("div", { class: "pack-place" }, this.pack, this.#packLabel),
    el("div", { class: "laid" }, this.#cards, this.#marks),
    el(
      "div",
      { class: "side" },
      el("div", { class: "crib-place" }, this.#crib, this.#cribLabel),
      this.#count,
    ),
    el("div", { class: "cut" }, this.spread, this.#cuts),
  );
  #pieces;
  #rivals;

  /** @param {Pieces} pieces @param {number[]} rivals the other seats, from left to right */
  constructor(pieces, rivals) {
    this.#pieces = pieces;
    this.#rivals = rivals;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { stage, dealer, starter, shown } = scene;
    set(this.element, { "data-stage": stage, "data-crib": dealer === scene.seat ? "near" : "far" });
    const turned = starter && !shown ? [this.#pieces.card(starter)] : [];
    arrange(this.pack, [this.#top, ...turned]);
    this.#packLabel.textContent = turned.length > 0 ? "Starter" : "Pack";
    const crib = shown?.source === "crib" ? [] : scene.crib;
    arrange(
      this.#crib,
      crib.map((piece, i) => set(this.#pieces.card(piece, false), { "--i": i })),
    );
    const company = { players: scene.players, seat: scene.reader };
    this.#cribLabel.textContent = dealer === null ? "" : `${capital(whose(company, dealer))} crib`;
    this.#drawCount(scene);
    this.#drawLaid(scene);
    this.#drawCut(scene);
  }

  /** With three players the places of the cards no longer show their order, so it is spelt out.
   * @param {Scene} scene
   */
  #drawCount({ count, laid }) {
    const live = laid.filter(({ spent }) => !spent);
    const ranks = live.map(({ piece }) => cardLabel(piece.code?.[0] ?? "")).join(" ");
    const order = this.#rivals.length > 1 && el("span", { class: "order" }, ranks);
    fill(this.#count, el("span", { class: "label" }, "Count"), " ", el("strong", {}, count), order);
  }

  /** How far across a seat's card lies, from 0 to 1. Two players' cards step along in turn.
   * @param {Scene} scene @param {number} seat @param {number} index in the order of laying
   */
  #across(scene, seat, index) {
    const { seats, dealt, thrown } = scene.rules;
    if (seats === 2) return Math.min(1, index / (2 * (dealt - thrown) - 1));
    const own = scene.laid.slice(0, index).filter((played) => played.seat === seat).length;
    return [0.32, 0, 0.64][this.#rivals.indexOf(seat) + 1] + 0.12 * Math.min(own, 3);
  }

  /** @param {Scene} scene */
  #drawLaid(scene) {
    /** @param {number} seat @param {number} index */
    const place = (seat, index) => ({
      "--x": this.#across(scene, seat, index),
      "data-row": seat === scene.seat ? "near" : "far",
    });
    const cards = scene.laid.map(({ piece, seat, spent }, index) => {
      const element = set(this.#pieces.card(piece), place(seat, index));
      element.classList.toggle("dim", spent);
      return element;
    });
    arrange(this.#cards, cards);

    // A mark keeps its element while it says the same, so that it pops up only once.
    const old = this.#marked;
    this.#marked = new Map();
    /** @param {string} kind @param {string} text @param {number} seat @param {number} index */
    const mark = (kind, text, seat, index) => {
      const key = `${kind}/${text}/${seat}/${index}`;
      const attributes = { class: kind, "data-colour": seat, ...place(seat, index) };
      this.#marked.set(key, old.get(key) ?? el("span", attributes, text));
    };
    scene.laid.forEach((played, index) => {
      if (played.scores.length === 0) return;
      const near = played.seat === scene.seat;
      const latest = scene.laid.findLast(
        (p) => (p.seat === scene.seat) === near && p.scores.length,
      );
      mark("gain", `+${total(played.scores)}`, played.seat, index);
      if (played.fresh && played === latest) mark("reasons", reasons(played), played.seat, index);
    });
    for (const seat of scene.go) mark("go", "Go", seat, scene.laid.length);
    arrange(this.#marks, [...this.#marked.values()]);
  }

  /** @param {Scene} scene */
  #drawCut(scene) {
    const cuts = (scene.cut?.cards ?? []).map((code, seat) => {
      /** @type {Piece} */
      const piece = { key: `cut/${scene.cuts}/${seat}`, code, from: seat };
      const element = this.#pieces.card(piece);
      element.classList.toggle("lit", seat === scene.dealer);
      const label = el("span", { class: "label" }, capital(who(scene, seat)));
      return el("div", {}, element, label);
    });
    fill(this.#cuts, cuts);
  }
}

/** "Fifteen 2 · Pair 2". @param {Played} played */
function reasons({ scores }) {
  return scores
    .map(({ name, points }) => `${capital(name.replace(/^a /, ""))} +${points}`)
    .join(" · ");
}
