/** The middle of the table: the pack and starter, the cards laid, the count and the crib. */

import { card, cardLabel } from "../shared/cards.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { capital, colourOf, sideOf, total, who, whose } from "./words.js";

/** @import { Piece, Played, Scene } from "./scene.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Pieces } from "./motion.js" */

const SPREAD = 26; // cards drawn in the pack that is spread for the cut
const BRIEF = 18; // characters of reasons that are sure to fit on one line

export class Felt {
  #top = card(null);
  pack = el("div", { class: "pile pack" }, this.#top);
  #packLabel = el("span", { class: "label" });
  #crib = el("div", { class: "pile crib" });
  #cribLabel = el("span", { class: "label" });
  #count = el("div", { class: "count" });
  #cards = el("div", { class: "laid-cards", role: "group", "aria-label": "Cards laid" });
  #gains = el("div", { class: "gains" });
  #marks = el("div", { class: "marks" });
  /** @type {Map<string, HTMLElement>} */
  #marked = new Map();
  #cuts = el("div", { class: "cuts" });
  spread = el("div", { class: "spread" });
  element = el(
    "div",
    { class: "felt" },
    el("div", { class: "pack-place" }, this.pack, this.#packLabel),
    el("div", { class: "laid" }, this.#cards, this.#gains, this.#marks),
    el("div", { class: "crib-place" }, this.#crib, this.#cribLabel),
    this.#count,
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
    const ours = dealer !== null && sideOf(scene.rules, scene.seat).includes(dealer);
    set(this.element, { "data-stage": stage, "data-crib": ours ? "near" : "far" });
    set(this.#crib, { "data-colour": dealer !== null && colourOf(scene.rules, dealer) });
    const turned = starter && !shown ? [this.#pieces.card(starter)] : [];
    arrange(this.pack, [this.#top, ...turned]);
    this.#packLabel.textContent = turned.length > 0 ? "Starter" : "Pack";
    const crib = shown?.source === "crib" ? [] : scene.crib;
    arrange(
      this.#crib,
      crib.map((piece, i) => set(this.#pieces.card(piece, false), { "--i": i })),
    );
    const owner = dealer !== null && el("span", {}, capital(whose(scene, dealer)));
    fill(this.#cribLabel, owner && [owner, " crib"]);
    this.#drawCount(scene);
    this.#drawLaid(scene);
    this.#drawCut(scene);
  }

  /** With more than two players the places of the cards no longer show their order, so it is spelt out.
   * @param {Scene} scene
   */
  #drawCount({ count, laid }) {
    const live = laid.filter(({ spent }) => !spent);
    const ranks = live.map(({ piece }) => cardLabel(piece.code?.[0] ?? "")).join(" ");
    const order = this.#rivals.length > 1 && el("span", { class: "order" }, ranks);
    fill(this.#count, el("span", { class: "label" }, "Count"), " ", el("strong", {}, count), order);
  }

  /** Two players' cards step along in turn. More have a fan each.
   * @param {Scene} scene @param {number} index in the order of laying
   */
  #place(scene, index) {
    const { seat } = scene.laid[index];
    const own = scene.laid.slice(0, index).filter((played) => played.seat === seat).length;
    return { ...this.#fan(scene, seat), "--step": scene.rules.seats === 2 ? index : own };
  }

  /** Where a seat's cards lie: in which row, and how far along it.
   * @param {Scene} scene @param {number} seat
   */
  #fan({ rules, seat: viewer }, seat) {
    const kept = rules.dealt - rules.thrown;
    const middle = seat === viewer || rules.seats === 2;
    const along = middle ? 0.5 : this.#rivals.indexOf(seat) / (this.#rivals.length - 1);
    return {
      "data-row": seat === viewer ? "near" : "far",
      "data-side": seat === viewer ? "near" : ({ 0: "left", 1: "right" }[along] ?? "opposite"),
      "--fan": along,
      "--steps": (rules.seats === 2 ? 2 * kept : kept) - 1,
    };
  }

  /** The cards, each with its points beside it, and between the rows the latest reasons.
   * @param {Scene} scene
   */
  #drawLaid(scene) {
    const cards = scene.laid.map(({ piece, spent }, index) => {
      const element = set(this.#pieces.card(piece), this.#place(scene, index));
      element.classList.toggle("dim", spent);
      return element;
    });
    // A mark keeps its element while it says the same, so that it pops up only once.
    const old = this.#marked;
    this.#marked = new Map();
    /** @param {string} kind @param {Child[]} words @param {number} seat @param {number} [index] */
    const mark = (kind, words, seat, index) => {
      const made = el("span", { class: kind, "data-colour": colourOf(scene.rules, seat) }, words);
      const key = `${kind}/${made.textContent}/${seat}/${index}`;
      const element = old.get(key) ?? made;
      this.#marked.set(key, element);
      return set(element, index === undefined ? this.#fan(scene, seat) : this.#place(scene, index));
    };
    /** @param {string} kind @param {Child[]} words @param {Played} played */
    const beside = (kind, words, played) =>
      mark(kind, words, played.seat, scene.laid.indexOf(played));
    const scored = scene.laid.filter(({ scores }) => scores.length > 0);
    const gains = scored.map((played) =>
      beside("gain", [el("span", { class: "plus" }, "+"), total(played.scores)], played),
    );
    const told = explained(scene, scored).map((played) =>
      beside("reasons", [reasons(played)], played),
    );
    const gos = scene.go.map((seat) => mark("go", ["Go"], seat));
    // Three could not be told apart between the rows, so each lies on its sayer's cards.
    const onCards = scene.rules.partners;
    arrange(this.#cards, onCards ? [...cards, ...gos] : cards);
    arrange(this.#gains, gains);
    arrange(this.#marks, onCards ? told : [...told, ...gos]);
  }

  /** @param {Scene} scene */
  #drawCut(scene) {
    // The spread's backs outweigh the rest of the page, so they are there only for the cut.
    const length = scene.stage === "cut" ? SPREAD : 0;
    if (this.spread.childElementCount !== length) {
      const backs = Array.from({ length }, (_, at) =>
        set(card(null), { "--x": at / (SPREAD - 1) }),
      );
      fill(this.spread, backs);
    }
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

/** There are two lines for reasons: the latest of each row if both are brief, or else the latest.
 * @param {Scene} scene @param {Played[]} scored
 */
function explained({ seat, go }, scored) {
  const fresh = scored.filter((played) => played.fresh);
  const both = [false, true].flatMap(
    (near) => fresh.findLast((played) => (played.seat === seat) === near) ?? [],
  );
  const brief = go.length === 0 && both.every((played) => reasons(played).length <= BRIEF);
  return brief ? both : fresh.slice(-1);
}

/** "Fifteen +2 · Pair +2". @param {Played} played */
function reasons({ scores }) {
  return scores
    .map(({ name, points }) => `${capital(name.replace(/^a /, ""))}\u00a0+${points}`)
    .join("\u00a0· ");
}
