/** Board position: the chance of winning before a deal at every score, with the par holes. */

import { request } from "../shared/api.js";
import { el, fill, set, svg } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { fold } from "../shared/fold.js";
import { percent } from "../shared/numbers.js";
import { boardNote } from "../shared/stakes.js";
import { listed } from "../table/words.js";
import { scoresOf } from "./position.js";

/** @import { BoardPosition, Chart } from "../shared/protocol.js" */
/** @import { Change } from "./modes.js" */
/** @import { Position } from "./position.js" */

const HOLES = 121;
const TICKS = [0, 30, 60, 90, 120];
/** A colour for each tenth of the chance, from red through pale to blue. */
const BANDS =
  "#cf6a58 #dc8873 #e7a68f #f0c2ad #f8dfcf #e0eaf4 #c0d6ec #9fbfe3 #7fa7d8 #5e8ecb".split(" ");
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {BoardChart | undefined} */
let chart;

/** @param {BoardPosition} result @param {Position} position @param {Change} change */
export async function boardResult({ win, board }, position, change) {
  const { role } = position;
  chart ??= new BoardChart(await request("GET analyse/board"));
  const scores = scoresOf(position);
  chart.draw(role === "dealer", scores, change);
  const said = `As ${role} at ${scores.join("–")}, you win ${percent(win)} of games`;
  // The advice is beneath the chart, so that the chart stays still under a finger.
  const parts = [
    el("h2", { class: "board-title" }, said),
    chart.element,
    el("div", { class: "beside-map" }, boardNote(board), chart.par),
  ];
  return { said, parts };
}

class BoardChart {
  #canvas = el("canvas", { width: HOLES, height: HOLES });
  #pars = svg("svg", { viewBox: `0 0 ${HOLES} ${HOLES}`, "aria-hidden": true });
  #cursor = el("span", { class: "map-cursor" });
  #plot = el(
    "div",
    {
      class: "map-plot",
      role: "application",
      tabindex: 0,
      "aria-label": "Chance of winning at every score. The arrow keys change the score.",
    },
    this.#canvas,
    this.#pars,
    this.#cursor,
  );
  /** @type {boolean | undefined} */
  #dealing;
  #scores = [0, 0];
  /** @type {Change} */
  #change = () => {};
  #board;

  /** @param {Chart} board */
  constructor(board) {
    this.#board = board;
    const axis = (/** @type {string} */ name, /** @type {string} */ title) => [
      el(
        "div",
        { class: `map-ticks ${name}` },
        TICKS.map((hole) => el("span", {}, hole)),
      ),
      el("div", { class: `map-title ${name}` }, title),
    ];
    const swatches = BANDS.map((colour) => el("i", { "--band": colour }));
    const key = el("p", { class: "map-key" }, "0%", el("span", {}, swatches), "100% to win");
    this.element = el(
      "div",
      { class: "map" },
      this.#plot,
      axis("across", "Your score"),
      axis("up", "Their score"),
      key,
    );
    const holes = (/** @type {number[]} */ par) => listed(par.map(String));
    const rows = [
      ["Dealer", holes(board.par.dealer)],
      ["Pone", holes(board.par.pone)],
    ];
    this.par = fold(
      "The dashed lines: par holes",
      el("p", {}, board.words),
      figures(["As", "Par"], rows),
    );
    set(this.#plot, {
      onclick: (event) => this.#point(event),
      onpointermove: (event) =>
        event.buttons && event.pointerType === "mouse" && this.#point(event),
      onkeydown: (event) => this.#press(event),
    });
  }

  /** @param {boolean} dealing @param {number[]} scores @param {Change} change */
  draw(dealing, scores, change) {
    this.#change = change;
    this.#mark(scores);
    if (dealing === this.#dealing) return;
    this.#dealing = dealing;
    const { dealer, par } = this.#board;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    for (let mine = 0; mine < HOLES; mine += 1) {
      for (let theirs = 0; theirs < HOLES; theirs += 1) {
        const thousandths = dealing ? dealer[mine][theirs] : 1000 - dealer[theirs][mine];
        pen.fillStyle = BANDS[Math.floor(Math.min(thousandths, 999) / 100)];
        pen.fillRect(mine, HOLES - 1 - theirs, 1, 1);
      }
    }
    const [mine, theirs] = dealing ? [par.dealer, par.pone] : [par.pone, par.dealer];
    const lines = [
      ...mine.map((hole) => `M${hole + 0.5} 0V${HOLES}`),
      ...theirs.map((hole) => `M0 ${HOLES - hole - 0.5}H${HOLES}`),
    ];
    fill(this.#pars, svg("path", { d: lines.join("") }));
  }

  /** @param {number[]} scores */
  #mark(scores) {
    this.#scores = scores;
    set(this.#cursor, { "--x": (scores[0] + 0.5) / HOLES, "--y": (scores[1] + 0.5) / HOLES });
  }

  /** @param {number[]} wanted */
  #pick(wanted) {
    const scores = wanted.map((hole) => Math.min(Math.max(Math.floor(hole), 0), HOLES - 1));
    if (`${scores}` === `${this.#scores}`) return;
    this.#mark(scores);
    this.#change({ mine: `${scores[0]}`, theirs: `${scores[1]}` });
  }

  /** @param {MouseEvent} event */
  #point({ clientX, clientY }) {
    const { left, bottom, width } = this.#plot.getBoundingClientRect();
    this.#pick([clientX - left, bottom - clientY].map((along) => (HOLES * along) / width));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    this.#pick(this.#scores.map((score, axis) => score + STEPS[event.key][axis]));
  }
}
