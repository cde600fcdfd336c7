/** The rating after each game, as a line among the computer players' levels. */

import { el, fill, set, svg } from "../shared/dom.js";
import { day, several } from "../shared/numbers.js";
import { capital } from "../table/words.js";

/** @import { RatingPoint } from "../shared/protocol.js" */

const ROOM = 30; // rating points above and below the line
const ROUND_LEVELS = 100;
/** @type {Record<string, number>} */
const KEYS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

export class RatingChart {
  #plot = el("div", {
    class: "plot",
    role: "slider",
    tabindex: 0,
    "aria-label": "Your rating after each game",
  });
  #reading = el("p", { class: "reading" });
  element = el("div", { hidden: true }, this.#plot, this.#reading);
  /** @type {RatingPoint[]} */
  #points = [];
  /** @type {Record<string, number>} */
  #computers = {};
  /** @type {number | null} none until the person picks a game */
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

  /** @param {RatingPoint[]} points @param {Record<string, number>} computers */
  draw(points, computers) {
    this.element.hidden = points.length < 2;
    this.#points = points;
    this.#computers = computers;
    this.#chosen = null;
    this.#paint();
  }

  get #place() {
    return this.#chosen ?? this.#points.length - 1;
  }

  /** The size of the labels, by which the margins go. */
  get #em() {
    return Number.parseFloat(getComputedStyle(this.#plot).fontSize);
  }

  /** @param {number} place */
  #choose(place) {
    const within = Math.min(Math.max(place, 0), this.#points.length - 1);
    if (within === this.#place) return;
    this.#chosen = within;
    this.#paint();
  }

  /** Where each point is drawn, from the left. */
  #across() {
    const left = 3.8 * this.#em;
    const span = this.#plot.clientWidth - left - 8;
    return this.#points.map((_, place) => left + (span * place) / (this.#points.length - 1));
  }

  /** @param {number} clientX */
  #nearest(clientX) {
    const x = clientX - this.#plot.getBoundingClientRect().left;
    const distances = this.#across().map((each) => Math.abs(each - x));
    return distances.indexOf(Math.min(...distances));
  }

  #paint() {
    const { clientWidth: width, clientHeight: height } = this.#plot;
    if (this.element.hidden || width === 0) return;
    const [em, xs] = [this.#em, this.#across()];
    const estimates = this.#points.map((point) => point.estimate);
    const [low, high] = this.#range();
    const [top, floor] = [0.7 * em, height - 1.9 * em];
    const y = (/** @type {number} */ rating) =>
      floor - ((floor - top) * (Math.min(Math.max(rating, low), high) - low)) / (high - low);
    const through = (/** @type {number[]} */ ratings) =>
      ratings.map((rating, place) => `${xs[place]} ${y(rating)}`);
    const [below, above] = [0, 1].map((end) => through(estimates.map((e) => e.interval[end])));
    const line = through(estimates.map(({ rating }) => rating));
    const grid = this.#levels(low, high, (1.3 * em * (high - low)) / (floor - top)).flatMap(
      ({ name, rating }) => [
        svg("path", { class: "grid", d: `M${xs[0]} ${y(rating)}H${width}` }),
        svg("text", { class: "level", x: xs[0] - 6, y: y(rating) }, name),
      ],
    );
    const foot = height - 0.4 * em;
    const chosen = { cx: xs[this.#place], cy: y(estimates[this.#place].rating), r: 6 };
    const picture = svg(
      "svg",
      { width, height, "aria-hidden": true },
      grid,
      svg("path", { class: "wash", d: `M${[...above, ...below.reverse()].join("L")}Z` }),
      svg("path", { class: "trend", d: `M${line.join("L")}` }),
      svg("circle", { class: "chosen", ...chosen }),
      svg("text", { x: xs[0], y: foot }, `${several(this.#points[0].ago, "game")} ago`),
      svg("text", { x: width - 1, y: foot, "text-anchor": "end" }, "Now"),
    );
    fill(this.#plot, picture);
    this.#read();
  }

  /** All of the line, and the computer players next above and below it. */
  #range() {
    const ratings = this.#points.map((point) => point.estimate.rating);
    const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
    const levels = Object.values(this.#computers);
    const low = levels.filter((level) => level <= least).at(-1) ?? least;
    const high = levels.find((level) => level >= most) ?? most;
    return [Math.min(low, least - ROOM), Math.max(high, most + ROOM)];
  }

  /**
   * The computer players, and round numbers below them, wherever a label has room.
   * @param {number} low @param {number} high @param {number} gap between two labels
   */
  #levels(low, high, gap) {
    const wanted = Object.entries(this.#computers).map(([name, rating]) => ({
      name: capital(name),
      rating,
    }));
    const weakest = Math.floor(wanted[0].rating / ROUND_LEVELS - 0.25) * ROUND_LEVELS;
    for (let rating = weakest; rating >= low; rating -= ROUND_LEVELS) {
      wanted.push({ name: String(rating), rating });
    }
    /** @type {typeof wanted} */
    const levels = [];
    for (const level of wanted.filter(({ rating }) => low <= rating && rating <= high)) {
      if (levels.every(({ rating }) => Math.abs(rating - level.rating) >= gap)) levels.push(level);
    }
    return levels;
  }

  #read() {
    const { game, started, estimate } = this.#points[this.#place];
    set(this.#plot, {
      "aria-valuemin": 1,
      "aria-valuemax": this.#points.length,
      "aria-valuenow": this.#place + 1,
      "aria-valuetext": `${day(started, true)}: ${estimate.rating}`,
    });
    const reading = el("span", {}, `${day(started, true)}: `, el("b", {}, estimate.rating));
    const review = el("a", { href: `review.html?game=${game}` }, "Review this game");
    fill(this.#reading, this.#chosen !== null && [reading, review]);
  }
}
