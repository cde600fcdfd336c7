/** Error per game over time: a dot for each game or group of games, and their running average. */

import { el, fill, set, svg } from "../shared/dom.js";
import { day, figure, percent, several } from "../shared/numbers.js";

/** @import { Point, Statistics } from "../shared/protocol.js" */

const HEIGHT = 210;
const MARGIN = { top: 10, right: 12, bottom: 26, left: 42 };
const INSET = 10; // keeps the first and last dots off the frame
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5];
const MOST_LINES = 5;
const MEANING =
  "Error is the chance of winning that your throws and cards gave away, as Master judges " +
  "them, added up over a game. Lower is better; how the cards fell afterwards plays no part.";
/** @type {Record<string, number>} */
const KEYS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

export class ErrorChart {
  #plot = el("div", { class: "plot", role: "slider", tabindex: 0, "aria-label": "Error per game" });
  #reading = el("p", { class: "reading" });
  #key = el("p", { class: "key aside" });
  #waiting = el("p", { class: "aside" });
  #meaning = el("p", { class: "aside" });
  #drawing = el("div", {}, this.#key, this.#plot, this.#reading);
  element = el(
    "section",
    { class: "paper chart" },
    el("h2", {}, "Error per game"),
    this.#drawing,
    this.#waiting,
    this.#meaning,
  );
  /** @type {Point[]} */
  #points = [];
  /** @type {number | null} null follows the latest game */
  #chosen = null;

  constructor() {
    // Drawn in real pixels, so that the labels are the same size on a phone.
    new ResizeObserver(() => this.#paint()).observe(this.#plot);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.#plot.addEventListener(type, (event) => this.#choose(this.#nearest(event.clientX)));
    }
    this.#plot.addEventListener("keydown", (event) => {
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      this.#choose(this.#place + KEYS[event.key]);
    });
  }

  /** @param {Statistics} statistics */
  draw({ errors, all, not_covered, unreviewed }) {
    const left = not_covered ? 0 : Math.min(unreviewed, all.games - errors.reviewed);
    this.#waiting.hidden = left === 0;
    fill(this.#waiting, `Master has ${several(left, "game")} still to review…`);
    fill(this.#meaning, not_covered ?? MEANING);
    this.#drawing.hidden = errors.points.length === 0;
    const size = errors.reviewed / errors.points.length;
    const dot = size > 1 ? `Average of about ${several(Math.ceil(size), "game")}` : "One game";
    const line = errors.points.length > 1 && el("span", { class: "key-line" }, "Running average");
    fill(this.#key, el("span", { class: "key-dot" }, dot), line);
    if (JSON.stringify(errors.points) === JSON.stringify(this.#points)) return;
    if (errors.points.length !== this.#points.length) this.#chosen = null;
    this.#points = errors.points;
    this.#paint();
  }

  get #place() {
    return this.#chosen ?? this.#points.length - 1;
  }

  /** @param {number} place */
  #choose(place) {
    const within = Math.min(Math.max(place, 0), this.#points.length - 1);
    if (within === this.#place) return;
    this.#chosen = within;
    this.#paint();
  }

  /** @param {number} place */
  #x(place) {
    const span = this.#plot.clientWidth - MARGIN.left - MARGIN.right - 2 * INSET;
    const along = this.#points.length > 1 ? place / (this.#points.length - 1) : 0.5;
    return MARGIN.left + INSET + span * along;
  }

  /** @param {number} clientX */
  #nearest(clientX) {
    const x = clientX - this.#plot.getBoundingClientRect().left;
    const distances = this.#points.map((_, place) => Math.abs(this.#x(place) - x));
    return distances.indexOf(Math.min(...distances));
  }

  #paint() {
    const points = this.#points;
    const width = this.#plot.clientWidth;
    if (points.length === 0 || width === 0) return;
    const levels = gridLevels(Math.max(...points.map((point) => point.error)));
    const floor = HEIGHT - MARGIN.bottom;
    const y = (/** @type {number} */ error) =>
      floor - ((floor - MARGIN.top) * error) / levels[levels.length - 1];
    const grid = levels.flatMap((level) => [
      svg("path", { class: "grid", d: `M${MARGIN.left} ${y(level)}H${width - MARGIN.right}` }),
      svg("text", { class: "level", x: MARGIN.left - 6, y: y(level) }, percent(level, 0)),
    ]);
    const trend = points.map((point, place) => `${this.#x(place)} ${y(point.trend)}`).join("L");
    const dots = points.map((point, place) => {
      const chosen = place === this.#place;
      const at = { cx: this.#x(place), cy: y(point.error), r: chosen ? 6 : 3.5 };
      return svg("circle", { class: chosen ? "point chosen" : "point", ...at });
    });
    const picture = svg(
      "svg",
      { width, height: HEIGHT, "aria-hidden": true },
      grid,
      svg("path", {
        class: "wash",
        d: `M${trend}V${floor}H${this.#x(0)}Z`,
      }),
      svg("path", { class: "cursor", d: `M${this.#x(this.#place)} ${MARGIN.top}V${floor}` }),
      svg("path", { class: "trend", d: `M${trend}` }),
      dots,
      this.#dates(),
    );
    fill(this.#plot, picture);
    this.#read();
  }

  /** The first, middle and last dates, each only if it says something new. */
  #dates() {
    const last = this.#points.length - 1;
    const middle = Math.floor(last / 2);
    const marks = [
      { place: 0, words: day(this.#points[0].from), anchor: last ? "start" : "middle" },
      { place: last, words: day(this.#points[last].to), anchor: "end" },
      { place: middle, words: day(this.#points[middle].to), anchor: "middle" },
    ];
    return marks
      .filter(({ words }, index) => marks.findIndex((mark) => mark.words === words) === index)
      .map(({ place, words, anchor }) =>
        svg("text", { x: this.#x(place), y: HEIGHT - 6, "text-anchor": anchor }, words),
      );
  }

  #read() {
    const point = this.#points[this.#place];
    const days = [...new Set([day(point.from), day(point.to)])].join(" to ");
    const when = point.games > 1 ? `${figure(point.games)} games, ${days}` : day(point.to, true);
    const error = percent(point.error);
    set(this.#plot, {
      "aria-valuemin": 1,
      "aria-valuemax": this.#points.length,
      "aria-valuenow": this.#place + 1,
      "aria-valuetext": `${when}: ${error}. Running average ${percent(point.trend)}.`,
    });
    const review = el("a", { href: `review.html?game=${point.game}` }, "Review this game");
    fill(
      this.#reading,
      el("span", {}, `${when}: `, el("b", {}, error)),
      point.games === 1 && review,
    );
  }
}

/** Round figures from 0 up to just past the highest. @param {number} highest */
function gridLevels(highest) {
  const step = STEPS.find((step) => highest / step <= MOST_LINES) ?? highest;
  const lines = Math.max(Math.ceil(highest / step), 1);
  return Array.from({ length: lines + 1 }, (_, line) => line * step);
}
