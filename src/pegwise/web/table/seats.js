/** A player's name and score, and an opponent's place at the table. */

import { arrange, el, set } from "../shared/dom.js";

/** @import { Piece, Scene } from "./scene.js" */
/** @import { Pieces } from "./motion.js" */

export class Nameplate {
  #name = el("span", { class: "name" });
  #dealer = el("span", { class: "dealer" }, "Dealer");
  #score = el("strong", { class: "score" });
  element = el(
    "div",
    { class: "nameplate" },
    el("span", { class: "dot" }),
    el("span", { class: "titles" }, this.#name, " ", this.#dealer),
    " ",
    this.#score,
  );

  /** @param {Scene} scene @param {number} seat */
  draw({ players, scores, dealer, turn }, seat) {
    set(this.element, { "data-colour": seat }).classList.toggle("to-move", turn === seat);
    this.#name.textContent = players[seat];
    this.#score.textContent = `${scores[seat]}`;
    this.#dealer.hidden = dealer !== seat;
  }
}

export class Rival {
  #plate = new Nameplate();
  #cards = el("div", { class: "rival-cards", role: "group" });
  element = el("div", { class: "rival" }, this.#plate.element, this.#cards);

  /** @param {number} seat @param {Pieces} pieces */
  constructor(seat, pieces) {
    this.seat = seat;
    this.pieces = pieces;
  }

  /** @param {Scene} scene @param {Piece[]} held */
  draw(scene, held) {
    this.#plate.draw(scene, this.seat);
    const label = `${scene.players[this.seat]} holds ${held.length}`;
    set(this.#cards, { "aria-label": label }).classList.toggle(
      "open",
      held.some(({ code }) => code),
    );
    arrange(
      this.#cards,
      held.map((piece) => this.pieces.card(piece)),
    );
  }
}
