/** All fifteen throws from a hand, each of which opens to show its spread by starter. */

import { cardLabel, cardLabels, cardRow, sorted, spoken, withCards } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";
import { percent, signed } from "../shared/numbers.js";
import { badge, namedCards } from "../shared/verdicts.js";
import { RANKS } from "./picker.js";

/** @import { Verdict } from "../shared/protocol.js" */

/**
 * @typedef {object} Throw
 * @property {string[]} keep
 * @property {string[]} throw
 * @property {number} hand
 * @property {number} crib
 * @property {number} play
 * @property {number} value
 * @property {number} win
 * @property {number} loss
 * @property {Verdict} verdict
 * @property {boolean} marked bracketed by the typist
 * @property {string} why
 * @property {([number, number] | null)[]} spread the least and most with each rank of starter
 */

const COLUMNS = ["Throw", "Keep", "Hand", "Crib", "Play", "Net", "Win", "By starter"];
const WIDE_ONLY = ["Keep", "Net"];

/** @param {{ throws: Throw[] }} result best first @param {{ role: string }} position */
export function throwsResult({ throws }, { role }) {
  const dealer = role === "dealer";
  const [best] = throws;
  const tallest = Math.max(...throws.flatMap(({ spread }) => spread.map((ends) => ends?.[1] ?? 0)));
  const heads = COLUMNS.map((name) => el("th", { scope: "col", class: classOf(name) }, name));
  const parts = [
    el("h2", {}, "The best throw"),
    el("div", { class: "best-throw" }, pile("Keep", best.keep), pile("Throw", best.throw)),
    el("p", {}, withCards(best.why)),
    el(
      "table",
      { class: "figures throws" },
      el("caption", {}, "All 15 throws"),
      el("thead", {}, el("tr", {}, heads)),
      el(
        "tbody",
        {},
        throws.flatMap((option) => rows(option, dealer, tallest)),
      ),
    ),
    el(
      "p",
      { class: "aside" },
      "Hand, crib and play are average points; a minus is in the opponent’s favour. ",
      "Win is your chance of winning the game, and sets the order. Open a throw for more.",
    ),
  ];
  return { said: spoken(`The best throw is ${cardLabels(sorted(best.throw))}.`), parts };
}

/** @param {string} column */
const classOf = (column) => (WIDE_ONLY.includes(column) ? "wide-only" : null);

/** @param {string} title @param {string[]} codes */
function pile(title, codes) {
  return el("div", {}, el("div", { class: "aside" }, title), cardRow(sorted(codes)));
}

/** A throw's row, and the one that it opens. @param {Throw} option @param {boolean} dealer @param {number} tallest */
function rows(option, dealer, tallest) {
  const opener = el("button", { "aria-expanded": option.marked }, namedCards(sorted(option.throw)));
  const cells = [
    namedCards(sorted(option.keep)),
    option.hand.toFixed(1),
    signed(dealer ? option.crib : -option.crib),
    signed(option.play),
    signed(option.value),
    percent(option.win),
    sketch(option, tallest),
  ].map((content, index) => el("td", { class: classOf(COLUMNS[index + 1]) }, content));
  const more = el("td", { colspan: COLUMNS.length }, details(option, tallest));
  const opened = el("tr", { class: "opened", hidden: !option.marked }, more);
  const onclick = () => {
    opened.hidden = !opened.hidden;
    set(opener, { "aria-expanded": !opened.hidden });
  };
  const row = { class: option.verdict === "best" ? "throw best" : "throw", onclick };
  return [el("tr", row, el("th", { scope: "row" }, opener), cells), opened];
}

/** @param {[number, number] | null} ends @param {number} tallest */
function bar(ends, tallest) {
  const [least, most] = ends ?? [0, 0];
  return el("span", { class: "bar-of", "--least": least / tallest, "--most": most / tallest });
}

/** @param {Throw} option @param {number} tallest */
function sketch({ spread }, tallest) {
  const points = spread.flatMap((ends) => ends ?? []);
  const label = `${Math.min(...points)} to ${Math.max(...points)} points`;
  const bars = spread.map((ends) => bar(ends, tallest));
  return el("span", { class: "sketch", role: "img", "aria-label": label, title: label }, bars);
}

/** @param {Throw} option @param {number} tallest */
function details(option, tallest) {
  const columns = option.spread.map((ends, index) => {
    const rank = cardLabel(RANKS[index]);
    const suited = ends && ends[1] > ends[0];
    const said = ends ? `${ends[0]}${suited ? ` to ${ends[1]}` : ""} points` : "none left";
    return el(
      "span",
      { role: "img", "aria-label": `Starter ${rank}: ${said}`, title: said },
      el("b", {}, ends ? ends[0] : "–"),
      bar(ends, tallest),
      rank,
    );
  });
  const behind = option.verdict === "best" ? "" : ` ${percent(option.loss)} behind the best throw.`;
  const anySuited = option.spread.some((ends) => ends && ends[1] > ends[0]);
  return [
    el("p", {}, badge(option.verdict), behind, " ", withCards(option.why)),
    el("p", {}, namedCards(sorted(option.keep)), " scores, with each starter:"),
    el("div", { class: "spread" }, columns),
    anySuited &&
      el("p", { class: "aside" }, "A pale top is what the right suit adds: a flush or his nob."),
  ];
}
