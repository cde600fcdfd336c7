/** The board: a track for each side, out along one row and back along the next. */

import { el, fill, set, svg } from "../shared/dom.js";
import { play } from "./motion.js";
import { sideName, sides } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @import { SeenGame } from "../shared/protocol.js" */
/** @typedef {{ x: number, y: number }} Point */

// Across the board, in holes.
const GAP = 0.9; // more between fives
const LEFT = 5.6; // the start and game holes
const RIGHT = 3.4; // the turn
const SPARE = -1; // where the back peg waits at the start

// Down the board.
const LINE = 1.25; // of the numbers' size: a line of them, above and below
const LEAST_ROW = 5.5; // px; any less, and the numbers make way

export class Board {
  #wood = svg("svg", { "aria-hidden": true });
  #trails = svg("g");
  element = el("div", { class: "board", role: "img" }, this.#wood);
  #rules;
  #order;
  #pegs;
  #perRow;
  #width = 0;
  #height = 0;
  #type = 0;

  /** @param {SeenGame} story @param {number[]} order a seat for each track, from the top down */
  constructor({ rules }, order) {
    this.#rules = rules;
    this.#order = order;
    this.#perRow = (rules.target - 1) / 2;
    this.#pegs = order.map((_, seat) => [peg(seat), peg(seat)]);
    this.element.append(...order.flatMap((s) => this.#pegs[s]));
    // A line of numbers, which changes size with the print even where the board does not.
    const gauge = this.element.appendChild(el("span", { class: "gauge" }));
    const sizes = new ResizeObserver(() => this.#carve());
    for (const each of [this.element, gauge]) sizes.observe(each);
  }

  /** @param {Scene} scene @param {number} [duration] of a peg's leap, in ms */
  draw(scene, duration = 0) {
    const { scores, backPegs } = scene;
    this.#pegs.forEach((pegs, seat) => {
      const moved = Number(pegs[0].dataset.hole) !== scores[seat];
      if (moved) pegs.reverse(); // the back peg leapfrogs the front one
      const [front, back] = pegs;
      const from = this.#pointOf(front);
      set(front, { "data-peg": "front", "data-hole": scores[seat] });
      set(back, { "data-peg": "back", "data-hole": backPegs[seat] });
      this.#place(seat);
      if (moved) this.#leap(front, from, duration);
    });
    this.#paintTrails();
    const holes = sides(this.#rules).map(
      (side) => `${sideName(scene, side)}: ${scores[side[0]]}, back peg ${backPegs[side[0]]}`,
    );
    set(this.element, { "aria-label": `Board. ${holes.join(". ")}.` });
  }

  get #step() {
    return this.#width / (LEFT + this.#perRow - 1 + GAP * (this.#perRow / 5 - 1) + RIGHT);
  }

  /** The tracks' height, in rows: two each, and a little between them. */
  get #rows() {
    return 2.2 * this.#order.length - 0.2;
  }

  get #numbered() {
    return this.#height >= 2 * LINE * this.#type + LEAST_ROW * this.#rows;
  }

  get #margin() {
    return this.#numbered ? Math.max(LINE * this.#type, 0.14 * this.#height) : 3;
  }

  /** The height of a row of holes. */
  get #row() {
    return Math.max(0, this.#height - 2 * this.#margin) / this.#rows;
  }

  /** A narrow board that has the height sets its holes in a zigzag, so that they can be larger. */
  get #staggered() {
    return this.#row > 3 * this.#step;
  }

  /** The middle of the lane at a hole. @param {number} seat @param {number} hole @returns {Point} */
  #point(seat, hole) {
    const back = hole > this.#perRow;
    const column = back ? 2 * this.#perRow - hole : hole - 1;
    const across = column < 0 ? 1.9 * column - 0.3 : column + GAP * Math.floor(column / 5);
    const down = 0.5 + 2.2 * this.#order.indexOf(seat) + Number(back);
    return { x: (LEFT + across) * this.#step, y: this.#margin + down * this.#row };
  }

  /** @param {number} seat @param {number} hole @returns {Point} */
  #hole(seat, hole) {
    const { x, y } = this.#point(seat, hole);
    if (!this.#staggered || hole < 1 || hole === this.#rules.target) return { x, y };
    return { x, y: y + (((hole - 1) % 5) % 2 ? 0.17 : -0.17) * this.#row };
  }

  /** @param {HTMLElement} peg */
  #pointOf(peg) {
    return { x: Number.parseFloat(peg.style.left), y: Number.parseFloat(peg.style.top) };
  }

  /** @param {number} seat */
  #place(seat) {
    const holes = this.#pegs[seat].map((peg) => Number(peg.dataset.hole));
    this.#pegs[seat].forEach((peg, index) => {
      const { x, y } = this.#hole(seat, index && !holes[0] ? SPARE : holes[index]);
      Object.assign(peg.style, { left: `${x}px`, top: `${y}px` });
    });
  }

  /** @param {HTMLElement} peg @param {Point} from @param {number} duration */
  #leap(peg, from, duration) {
    const to = this.#pointOf(peg);
    const [x, y] = [from.x - to.x, from.y - to.y];
    const arc = [`${x}px ${y}px`, `${x / 2}px ${y / 2 - 1.2 * this.#row}px`, "0 0"];
    play(peg, { translate: arc, scale: [1, 1.7, 1.12] }, { duration, easing: "ease-in-out" });
  }

  /** Drawn at its size on the screen, so that holes stay round and numbers legible. */
  #carve() {
    this.#width = this.element.clientWidth;
    this.#height = this.element.clientHeight;
    this.#type = Number.parseFloat(getComputedStyle(this.element).fontSize);
    set(this.element, { "--row": `${this.#row}px`, "--step": `${this.#step}px` });
    const tracks = this.#order.map((seat) => this.#track(seat));
    const lanes = this.#order.map((seat) => this.#lane("lane", seat, SPARE, this.#rules.target));
    fill(
      this.#wood,
      lanes,
      this.#trails,
      tracks,
      this.#skunkLine(),
      this.#numbered && this.#numbers(),
    );
    for (const seat of this.#order) this.#place(seat);
    this.#paintTrails();
  }

  /** The way that each side has come, and its last leap, which can be seen where holes cannot. */
  #paintTrails() {
    const trails = this.#order.flatMap((seat) => {
      const [front, back] = this.#pegs[seat].map((peg) => Number(peg.dataset.hole));
      if (!front) return [];
      return [this.#lane("trail", seat, SPARE, front), this.#lane("leap", seat, back, front)];
    });
    fill(this.#trails, trails);
  }

  /** A stretch of a track. @param {string} kind @param {number} seat @param {number} from @param {number} to */
  #lane(kind, seat, from, to) {
    const [start, turn, end] = [from, this.#perRow, to].map((hole) => this.#point(seat, hole));
    const bend = `H${turn.x}a${0.5 * this.#row} ${0.5 * this.#row} 0 0 1 0 ${this.#row}`;
    const d = `M${start.x} ${start.y}${start.y === end.y ? "" : bend}H${end.x}`;
    const width = (kind === "leap" ? 0.56 : 0.78) * this.#row;
    return svg("path", { class: kind, d, "data-colour": seat, "stroke-width": width });
  }

  /** @param {number} seat */
  #track(seat) {
    const at = (/** @type {number} */ hole) => this.#point(seat, hole);
    const { target } = this.#rules;
    const home = at(target);
    const radius = Math.min((this.#staggered ? 0.46 : 0.3) * this.#step, 0.2 * this.#row);
    const holes = [];
    const arrows = [];
    for (let hole = SPARE; hole <= target; hole += 1) {
      const drilled = this.#hole(seat, hole);
      holes.push(svg("circle", { cx: drilled.x, cy: drilled.y, r: radius }));
      if (hole > 0 && hole % 10 === 5) {
        const { x, y } = at(hole);
        const reach = (hole < this.#perRow ? 1 : -1) * Math.min(0.4 * this.#step, 0.2 * this.#row);
        const tip = (x + at(hole + 1).x + reach) / 2;
        arrows.push(`M${tip - reach} ${y - 1.4 * reach}L${tip} ${y}l${-reach} ${1.4 * reach}`);
      }
    }
    return svg(
      "g",
      {},
      svg("circle", { class: "game-hole", cx: home.x, cy: home.y, r: 0.42 * this.#row }),
      svg("path", { class: "arrows", d: arrows.join("") }),
      svg("g", { class: "holes" }, holes),
    );
  }

  /** Across every track, just past the last hole on which a loser is skunked. */
  #skunkLine() {
    const [hole] = this.#rules.skunk_lines;
    if (!hole) return null;
    const strokes = this.#order.map((seat) => {
      const [last, safe] = [this.#point(seat, hole), this.#point(seat, hole + 1)];
      if (last.y === safe.y)
        return `M${(last.x + safe.x) / 2} ${last.y - this.#row / 2}v${this.#row}`;
      return `M${last.x} ${(last.y + safe.y) / 2}h${this.#row}`;
    });
    return svg("path", { class: "skunk-line", d: strokes.join("") });
  }

  #numbers() {
    const room = this.#step / this.#type;
    const every = room < 0.3 ? 30 : room < 0.67 ? 10 : 5;
    const { target, skunk_lines } = this.#rules;
    /** @param {number} hole @param {string | number} text */
    const label = (hole, text) => {
      const y = hole > this.#perRow ? this.#height - 0.52 * this.#margin : 0.55 * this.#margin;
      const skunk = hole === skunk_lines[0];
      const words = skunk ? `${hole} skunk` : `${text}`;
      const inset = 4 + 0.28 * this.#type * words.length;
      const x = Math.min(Math.max(this.#point(0, hole).x, inset), this.#width - inset);
      return svg("text", { x, y, class: skunk && "skunk" }, words);
    };
    const labels = [label(0, "start"), label(target, target)];
    for (let hole = every; hole < target - 1; hole += every) labels.push(label(hole, hole));
    return svg("g", { class: "numbers" }, labels);
  }
}

/** @param {number} seat */
function peg(seat) {
  return el("span", { class: "peg", "data-colour": seat, "data-hole": 0 });
}
