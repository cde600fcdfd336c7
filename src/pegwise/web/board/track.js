/** The board itself: lanes that wind down it in as many streets as give the largest holes. */

import { el, fill, set, svg } from "../shared/dom.js";

/** @import { Ruling } from "../shared/protocol.js" */

const GAP = 0.7; // more between fives, in holes
const EDGE = 5; // px of bare wood
const LEAST_LANE = 7; // px: any less, and the numbers make way

export class Track {
  #wood = svg("svg", { "aria-hidden": true });
  element = el("div", { class: "board", role: "img" }, this.#wood);
  #rules;
  #pegs;
  /** Each hole in which each side has stood. @type {number[][]} */
  #holes = [];
  #plan;

  /** @param {Ruling} ruling */
  constructor({ rules, sides }) {
    this.#rules = rules;
    this.#pegs = sides.map((_, side) => [peg(side), peg(side)]);
    this.#plan = this.#planFor(2, 0);
    this.element.append(...this.#pegs.flat());
    new ResizeObserver(() => this.#carve()).observe(this.element);
  }

  /** The back peg leapfrogs the front one. @param {number[][]} holes @param {string} label */
  draw(holes, label) {
    this.#holes = holes;
    set(this.element, { "aria-label": label });
    this.#place(true);
  }

  /** @param {boolean} moving */
  #place(moving) {
    set(this.element, { "data-moving": moving });
    this.#holes.forEach((holes, side) => {
      for (const behind of [0, 1]) {
        const hole = holes.at(-1 - behind) ?? -1;
        const { x, y } = this.#point(side, hole);
        const peg = this.#pegs[side][(holes.length + behind) % 2];
        set(peg, { "data-peg": behind ? "back" : "front", "data-hole": hole });
        Object.assign(peg.style, { left: `${x}px`, top: `${y}px` });
      }
    });
  }

  /** @param {number} streets @param {number} band the height of the numbers above each */
  #planFor(streets, band) {
    const { clientWidth: width, clientHeight: height } = this.element;
    const [lanes, length] = [this.#pegs.length, (this.#rules.target - 1) / streets];
    const across = length - 1 + GAP * (length / 5 - 1);
    const tallest = (height - 2 * EDGE - streets * band) / (streets * lanes);
    const lane = Math.max(1, Math.min(tallest, (2.2 * width) / (across + 4 * lanes + 3)));
    const margin = EDGE + (lanes + 0.6) * lane; // for the turns, the start and the game hole
    const step = (width - 2 * margin) / across;
    const pitch = (height - 2 * EDGE) / streets;
    return { streets, length, band, lane, margin, step, pitch, size: Math.min(1.5 * step, lane) };
  }

  /** @param {number} side @param {number} hole from -1, where the back peg waits */
  #point(side, hole) {
    const { streets, length, band, lane, margin, step, pitch } = this.#plan;
    const lanes = this.#pegs.length;
    const street = Math.min(Math.max(Math.floor((hole - 1) / length), 0), streets - 1);
    const column = hole - 1 - street * length;
    const within = Math.min(Math.max(column, 0), length - 1);
    const along = margin + (within + GAP * Math.floor(within / 5)) * step;
    const x = along + (column - within) * lane * (column < 0 ? 1 : 1.5);
    const spare = pitch - band - lanes * lane;
    const top = EDGE + street * pitch + band + spare / 2;
    // The lanes never cross, so they change places at each turn.
    if (street % 2) return { x: this.element.clientWidth - x, y: top + (side + 0.5) * lane };
    return { x, y: top + (lanes - side - 0.5) * lane };
  }

  /** Drawn at its size on the screen, so that holes stay round and numbers legible. */
  #carve() {
    const band = 1.1 * Number.parseFloat(getComputedStyle(this.#wood).fontSize);
    const best = (/** @type {number} */ height) =>
      [1, 2, 3, 4, 6]
        .filter((streets) => (this.#rules.target - 1) % (5 * streets) === 0)
        .map((streets) => this.#planFor(streets, height))
        .reduce((a, b) => (b.size > a.size ? b : a));
    const numbered = best(band).size >= LEAST_LANE;
    this.#plan = best(numbered ? band : 2);
    set(this.element, { "--row": `${this.#plan.lane}px`, "--step": `${this.#plan.step}px` });
    const lanes = this.#pegs.map((_, side) => this.#lane(side));
    fill(this.#wood, lanes, this.#skunkLine(), numbered && this.#numbers());
    this.#place(false);
  }

  /** @param {number} side */
  #lane(side) {
    const { streets, length, lane, step } = this.#plan;
    const at = (/** @type {number} */ hole) => this.#point(side, hole);
    const home = at(this.#rules.target);
    let path = `M${at(-1).x} ${at(-1).y}`;
    for (let street = 1; street < streets; street += 1) {
      const [from, to] = [at(street * length), at(street * length + 1)];
      const rightwards = street % 2;
      const r = lane * (0.8 + (rightwards ? side : this.#pegs.length - 1 - side));
      const down = Math.min(r, (to.y - from.y) / 2);
      const out = rightwards ? r : -r;
      const arc = `a${r} ${down} 0 0 ${rightwards}`;
      path += `H${from.x}${arc} ${out} ${down}V${to.y - down}${arc} ${-out} ${down}`;
    }
    const r = Math.min(0.3 * step, 0.19 * lane);
    const holes = Array.from({ length: this.#rules.target + 2 }, (_, place) => at(place - 1));
    return svg(
      "g",
      { "data-colour": side },
      svg("path", { class: "lane", d: `${path}H${home.x}`, "stroke-width": 0.86 * lane }),
      svg("circle", { class: "game-hole", cx: home.x, cy: home.y, r: 0.46 * lane }),
      svg(
        "g",
        { class: "holes" },
        holes.map(({ x, y }) => svg("circle", { cx: x, cy: y, r })),
      ),
    );
  }

  /** Just past the last hole on which a loser is skunked. */
  #skunkLine() {
    const [hole] = this.#rules.skunk_lines;
    if (!hole) return null;
    const { lane, step } = this.#plan;
    const [a, b] = [this.#point(0, hole), this.#point(this.#pegs.length - 1, hole)];
    const x = a.x + Math.sign(a.x - this.#point(0, hole - 1).x) * 0.85 * step;
    const d = `M${x} ${Math.min(a.y, b.y) - lane / 2}V${Math.max(a.y, b.y) + lane / 2}`;
    return svg("path", { class: "skunk-line", d });
  }

  #numbers() {
    const { target, skunk_lines } = this.#rules;
    const { band, lane, step } = this.#plan;
    /** @param {number} hole @param {string | number} text */
    const label = (hole, text) => {
      const points = this.#pegs.map((_, side) => this.#point(side, hole));
      const y = Math.min(...points.map((point) => point.y)) - (lane + band) / 2;
      return svg("text", { x: points[0].x, y, class: hole === skunk_lines[0] && "skunk" }, text);
    };
    const labels = [label(target, target)];
    const every = 10 * step < 3.4 * band ? 30 : 10;
    for (let hole = every; hole < target - 1; hole += every) {
      labels.push(label(hole, hole === skunk_lines[0] ? "skunk" : hole));
    }
    return svg("g", { class: "numbers" }, labels);
  }
}

/** @param {number} side */
const peg = (side) => el("span", { class: "peg", "data-colour": side });
