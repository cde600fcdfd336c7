/** A player's name and score, and another player's place at the table. */

import { arrange, el, set } from "../shared/dom.js";
import { colourOf, isPartner } from "./words.js";

/** @import { Piece, Scene } from "./scene.js" */
/** @import { Pieces } from "./motion.js" */

export class Nameplate {
  #name = el("span", { class: "name" });
  #role = el("span");
  #presence = el("span", { class: "presence", role: "img", hidden: true });
  #score = el("strong", { class: "score" });
  #last = el("span", { class: "last", "aria-hidden": true });
  #token = el("span", { class: "dot" });
  element = el(
    "div",
    { class: "nameplate" },
    this.#token,
    el("span", { class: "titles" }, this.#name, " ", this.#role),
    this.#presence,
    " ",
    this.#score,
    this.#last,
  );

  /** @param {SVGElement | null} [face] of a computer player, in place of the peg's dot */
  constructor(face) {
    if (face) this.#token.replaceWith(face);
  }

  /** @param {Scene} scene @param {number} seat */
  draw(scene, seat, name = scene.players[seat]) {
    const { rules, scores, lastPegged, dealer, turn } = scene;
    set(this.element, { "data-colour": colourOf(rules, seat) }).classList.toggle(
      "to-move",
      turn === seat,
    );
    this.#name.textContent = name;
    this.#score.textContent = `${scores[seat]}`;
    this.#last.textContent = lastPegged[seat] ? `+${lastPegged[seat]}` : "";
    const role = dealer === seat ? "Dealer" : isPartner(scene, seat) ? "Partner" : "";
    set(this.#role, { class: `role ${role.toLowerCase()}`, hidden: !role }).textContent = role;
  }

  /** @param {boolean | null} connected null for a player who has no connection to lose */
  connect(connected) {
    const words = connected ? "Connected" : "Not connected";
    set(this.#presence, { hidden: connected === null, "aria-label": words, title: words });
    this.#presence.classList.toggle("connected", connected === true);
  }
}

export class Rival {
  #cards = el("div", { class: "rival-cards", role: "group" });

  /** @param {number} seat @param {Pieces} pieces @param {SVGElement | null} face */
  constructor(seat, pieces, face) {
    this.plate = new Nameplate(face);
    this.element = el("div", { class: "rival" }, this.plate.element, this.#cards);
    this.seat = seat;
    this.pieces = pieces;
  }

  /** @param {Scene} scene @param {Piece[]} held */
  draw(scene, held) {
    this.plate.draw(scene, this.seat);
    const label = `${scene.players[this.seat]} holds ${held.length}`;
    const open = held.some(({ code }) => code);
    set(this.#cards, { "aria-label": label, "--covered": held.length - 1 });
    this.#cards.classList.toggle("open", open);
    arrange(
      this.#cards,
      held.map((piece) => this.pieces.card(piece)),
    );
  }
}
