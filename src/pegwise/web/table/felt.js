/** The middle of the table: the pack and starter, the cards laid, the count and the crib. */

import { card, cardLabel } from "../shared/cards.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { capital, total, who, whose } from "./words.js";

/** @import { Piece, Played, Scene } from "./scene.js" */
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
    const owner = dealer !== null && el("span", {}, capital(whose(company, dealer)));
    fill(this.#cribLabel, owner && [owner, " crib"]);
    this.#drawCount(scene);
    this.#drawLaid(scene);
    this.#drawMarks(scene);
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

  /** Two players' cards step along in turn. Three have a fan each: left, middle and right.
   * @param {Scene} scene @param {number} index in the order of laying
   */
  #place({ laid, rules, seat: viewer }, index) {
    const { seat } = laid[index];
    const kept = rules.dealt - rules.thrown;
    const row = { "data-row": seat === viewer ? "near" : "far" };
    if (rules.seats === 2)
      return { ...row, "--fan": 0.5, "--steps": 2 * kept - 1, "--step": index };
    const own = laid.slice(0, index).filter((played) => played.seat === seat).length;
    const fan = seat === viewer ? 0.5 : this.#rivals.indexOf(seat);
    return { ...row, "--fan": fan, "--steps": kept - 1, "--step": own };
  }

  /** @param {Scene} scene */
  #drawLaid(scene) {
    const cards = scene.laid.map(({ piece, spent }, index) => {
      const element = set(this.#pieces.card(piece), this.#place(scene, index));
      element.classList.toggle("dim", spent);
      return element;
    });
    arrange(this.#cards, cards);
  }

  /** Each card's points beside it, and between the rows the latest reasons and any Go.
   * @param {Scene} scene
   */
  #drawMarks(scene) {
    // A mark keeps its element while it says the same, so that it pops up only once.
    const old = this.#marked;
    this.#marked = new Map();
    /** @param {string} kind @param {string} text @param {number} seat @param {number} [index] */
    const mark = (kind, text, seat, index) => {
      const key = `${kind}/${text}/${seat}/${index}`;
      const side = ["near", "left", "right"][this.#rivals.indexOf(seat) + 1];
      const attributes = { class: kind, "data-colour": seat, "data-side": side };
      const element = old.get(key) ?? el("span", attributes, text);
      this.#marked.set(key, element);
      return index === undefined ? element : set(element, this.#place(scene, index));
    };
    const scored = scene.laid.filter(({ scores }) => scores.length > 0);
    /** @param {string} kind @param {string} text @param {Played} played */
    const beside = (kind, text, played) =>
      mark(kind, text, played.seat, scene.laid.indexOf(played));
    arrange(
      this.#gains,
      scored.map((played) => beside("gain", `+${total(played.scores)}`, played)),
    );
    arrange(this.#marks, [
      ...explained(scene, scored).map((played) => beside("reasons", reasons(played), played)),
      ...scene.go.map((seat) => mark("go", "Go", seat)),
    ]);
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
