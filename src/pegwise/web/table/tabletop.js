/** The table as one seat sees it: board, opponents, felt and hand. It draws any scene. */

import { el, set } from "../shared/dom.js";
import { Board } from "./board.js";
import { CountPanel } from "./count.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { Pieces } from "./motion.js";
import { Rival } from "./seats.js";
import { colourOf, isPartner } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @import { SeenGame } from "../shared/protocol.js" */
/** @import { Tally } from "../shared/tally.js" */

export class Tabletop {
  #pieces = new Pieces();
  #panel = new CountPanel(this.#pieces);
  hand = new Hand(this.#pieces);
  #board;
  #rivals;

  /** @param {SeenGame} story @param {(seat: number) => SVGElement | null} [faceOf] */
  constructor(story, faceOf = () => null) {
    const { seats } = story.rules;
    const others = Array.from({ length: seats - 1 }, (_, step) => (story.seat + step + 1) % seats);
    const tracks = [...others.filter((seat) => !isPartner(story, seat)), story.seat];
    this.#board = new Board(story, [...new Set(tracks.map((seat) => colourOf(story.rules, seat)))]);
    this.#rivals = others.map((seat) => new Rival(seat, this.#pieces, faceOf(seat)));
    this.felt = new Felt(this.#pieces, others);
    this.felt.element.append(this.#panel.element);
    /** The grid, to which a page can add a caption and buttons. */
    this.grid = el(
      "div",
      { class: "tabletop", "data-seats": seats },
      this.#board.element,
      el(
        "div",
        { class: "rivals" },
        this.#rivals.map((rival) => rival.element),
      ),
      el("div", { class: "middle" }, this.felt.element),
      this.hand.element,
    );
    /** Fills whatever box it is put in, and lays itself out for that box's shape. */
    this.element = el("div", { class: "stage" }, this.grid);
  }

  /** Mark whether an opponent is connected. @param {number} seat @param {boolean | null} connected */
  connect(seat, connected) {
    this.#rivals.find((rival) => rival.seat === seat)?.plate.connect(connected);
  }

  /**
   * @param {Scene} scene
   * @param {{ duration?: number, tally?: Tally | null }} [how] how long a card takes to move,
   *   in ms, and the viewer's own count if one is being made
   */
  draw(scene, { duration = 0, tally = null } = {}) {
    const onShow = scene.shown?.pieces ?? [];
    const held = scene.hands.map((hand) => hand.filter((piece) => !onShow.includes(piece)));
    const redraw = () => {
      set(this.grid, { "data-stage": scene.stage });
      for (const rival of this.#rivals) rival.draw(scene, held[rival.seat]);
      this.felt.draw(scene);
      this.#panel.draw(scene, tally);
      this.hand.draw(held[scene.seat], scene.go.includes(scene.seat));
    };
    this.#pieces.move(redraw, scene.stage === "cut" ? this.felt.spread : this.felt.pack, duration);
    this.#board.draw(scene, 1.4 * duration);
  }
}
