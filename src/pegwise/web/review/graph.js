/** The chance of winning through the game, with a dot for each decision. It is a slider. */

import { el, set, svg } from "../shared/dom.js";
import { percent } from "../shared/numbers.js";
import { sides } from "../table/words.js";

/** @import { Side } from "../shared/protocol.js" */

const DRAG_PX = 8; // sideways, so that a thumb scrolling the page picks nothing

export class Graph {
  #cursor = el("span", { class: "graph-cursor" });
  #dots;
  #places;

  /** @param {Side} side @param {string} title @param {(index: number) => void} onPick */
  constructor({ story, chances, decisions }, title, onPick) {
    const first = chances[0][0];
    const last = chances[chances.length - 1][0];
    const across = (/** @type {number} */ at) => (at - first) / (last - first);
    this.#places = decisions.map(({ at, win }) => ({ x: across(at + 1), y: win ?? 0 }));
    this.#dots = decisions.map(({ verdict }, index) => {
      const { x, y } = this.#places[index];
      return el("span", { class: "graph-dot", "data-verdict": verdict, "--x": x, "--y": y });
    });
    const deals = story.events.flatMap((event, at) =>
      event.type === "Dealt" && at < last
        ? el("span", { class: "graph-deal", "--x": Math.max(across(at), 0) }, event.number)
        : [],
    );
    const even = 1 / sides(story.rules).length;
    const levels = [1, even, 0].map((y) =>
      el("span", { class: "graph-level", "--y": y }, percent(y, 0)),
    );
    const points = chances.map(([at, chance]) => `${across(at)},${1 - chance}`);
    const line = curve(points, 1 - even);
    this.plot = el(
      "div",
      { class: "graph-plot", "--even": even },
      deals,
      levels,
      line,
      this.#cursor,
      this.#dots,
    );
    const slider = { role: "slider", tabindex: 0, "aria-valuemin": 1, "aria-label": title };
    this.element = el("div", { class: "graph", ...slider }, this.plot);
    set(this.element, { "aria-valuemax": decisions.length });
    this.#listen(onPick);
  }

  /** @param {number} index @param {string} said what the decision is, for a screen reader */
  select(index, said) {
    const { x, y } = this.#places[index];
    set(this.#cursor, { "--x": x });
    for (const dot of this.#dots) dot.classList.toggle("current", dot === this.#dots[index]);
    set(this.element, {
      "aria-valuenow": index + 1,
      "aria-valuetext": `${said} ${percent(y)} to win.`,
    });
  }

  /** @param {(index: number) => void} onPick */
  #listen(onPick) {
    let pressedAt = 0;
    this.element.addEventListener("pointerdown", (event) => {
      pressedAt = event.clientX;
    });
    this.element.addEventListener("pointermove", (event) => {
      if (event.buttons && Math.abs(event.clientX - pressedAt) > DRAG_PX) {
        onPick(this.#nearest(event));
      }
    });
    this.element.addEventListener("click", (event) => onPick(this.#nearest(event)));
  }

  /** @param {MouseEvent} event */
  #nearest({ clientX }) {
    const { left, width } = this.plot.getBoundingClientRect();
    const gaps = this.#places.map(({ x }) => Math.abs(left + x * width - clientX));
    return gaps.indexOf(Math.min(...gaps));
  }
}

/** The line, shaded to the level of an even chance in one colour above it and another below.
 * @param {string[]} points "x,y" in a unit square @param {number} level the y of an even chance
 */
function curve(points, level) {
  const shaded = `0,${level} ${points.join(" ")} 1,${level}`;
  /** @param {string} name @param {number} y @param {number} height */
  const band = (name, y, height) =>
    svg(
      "svg",
      { y, width: 1, height, viewBox: `0 ${y} 1 ${height}`, preserveAspectRatio: "none" },
      svg("polygon", { class: name, points: shaded }),
    );
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
    band("graph-ahead", 0, level),
    band("graph-behind", level, 1 - level),
    svg("polyline", { class: "graph-line", points: points.join(" ") }),
  );
}
