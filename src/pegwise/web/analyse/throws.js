/** Every throw from a hand, which opens to show its spread by starter. */

import { cardLabel, cardLabels, cardRow, sorted, spoken, withCards } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { signed } from "../shared/numbers.js";
import { boardNote, chanceColumns, meanings } from "../shared/stakes.js";
import { badge, namedCards, notes } from "../shared/verdicts.js";
import { RANKS } from "./picker.js";
import { isSixCard, rolloutOf } from "./position.js";

/** @import { Change } from "./modes.js" */
/** @import { Position } from "./position.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { ThrowRow, Throws } from "../shared/protocol.js" */
/** @typedef {{ head: string, of: (option: ThrowRow) => Child | Child[], wide?: boolean }} Column */

/** @param {Throws} result @param {Position} position @param {Change} change */
export function throwsResult(result, position, change) {
  const throws = distinct(result.throws);
  const [best] = throws;
  const marked = throws.find((option) => option.marked);
  const tallest = Math.max(...throws.flatMap(({ spread }) => spread.map((ends) => ends?.[1] ?? 0)));
  const chances = chanceColumns(throws, result);
  const crowded = chances.length > 1;
  /** @type {Column[]} */
  const points = [
    { head: "Hand", of: ({ hand }) => hand.toFixed(1), wide: chances.length > 2 },
    { head: "Crib", of: ({ crib_to_me }) => signed(crib_to_me), wide: crowded },
    { head: "Play", of: ({ play }) => signed(play ?? 0), wide: crowded },
    { head: "Net", of: ({ value }) => signed(value), wide: true },
  ];
  /** @type {Column[]} */
  const columns = [...points, ...chances];
  if (!crowded) {
    columns.unshift({ head: "Keep", of: ({ keep }) => namedCards(sorted(keep)) });
    columns.push({ head: "By starter", of: (option) => sketch(option, tallest) });
  }
  const heads = columns.map((each) => el("th", { scope: "col", class: classOf(each) }, each.head));
  const body = throws.flatMap((option) => {
    const inWords = points.map(({ head, of }) => `${head} ${of(option)}`).join(" · ");
    const hidden = crowded && el("p", { class: "aside narrow-only" }, inWords);
    const onward = isSixCard(position) && playOn(option, change);
    return rows(option, columns, [hidden, ...details(option, tallest), onward]);
  });
  const table = el(
    "table",
    { class: "figures throws" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Throw"), heads)),
    el("tbody", {}, body),
  );
  const parts = [
    el("h2", {}, "The best throw"),
    el("div", { class: "best-throw" }, pile("Keep", best.keep), pile("Throw", best.throw)),
    el("p", {}, withCards(best.why)),
    ties(throws),
    boardNote(result.board),
    marked && yours(marked),
    rolloutOf(position),
    fold(
      `All ${throws.length} throws, in figures`,
      el("div", { class: "moves" }, table),
      el(
        "p",
        { class: "aside" },
        "Hand, crib and play are average points; a minus is in the opponent’s favour. ",
        position.rules === "three-handed" &&
          "The points of each of your two opponents count half. ",
        `${meanings(chances)} Open a throw for more.`,
      ),
    ),
    ...notes(result.notes),
  ];
  return { said: spoken(`The best throw is ${cardLabels(sorted(best.throw))}.`), parts };
}

/** Without suits, two cards of one rank make the same throw. @param {ThrowRow[]} throws */
function distinct(throws) {
  const names = throws.map((option) => sorted(option.throw).join());
  return throws.filter((_, place) => names.indexOf(names[place]) === place);
}

/** @param {ThrowRow[]} throws */
function ties(throws) {
  const tied = throws.filter((option) => option.within_noise);
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" });
  const others = list.format(tied.map((option) => cardLabels(sorted(option.throw))));
  const words = ` In the deals that Master tried, throwing ${others} was too close to tell apart.`;
  return tied.length > 0 && el("p", {}, badge("tie"), withCards(words));
}

/** The verdict on a throw that was typed in brackets. @param {ThrowRow} option */
function yours({ verdict, throw: thrown, why }) {
  const done = withCards(` You threw ${cardLabels(sorted(thrown))}. `);
  const reason = verdict !== "best" && [el("br"), ...withCards(why)];
  return el("p", { class: "yours" }, badge(verdict), done, reason);
}

/** @param {ThrowRow} option @param {Change} change */
function playOn(option, change) {
  const [cards, thrown] = [option.keep, option.throw].map((codes) => cardLabels(sorted(codes)));
  const onclick = () => change({ mode: "play", cards, thrown, played: "", starter: "", steps: "" });
  return el("button", { class: "button", onclick }, "Step through its play");
}

/** @param {Column} column */
const classOf = ({ head, wide }) =>
  [wide && "wide-only", head === "Keep" && "kept", head === "By starter" && "sketched"]
    .filter(Boolean)
    .join(" ");

/** @param {string} title @param {string[]} codes */
function pile(title, codes) {
  return el("div", {}, el("div", { class: "aside" }, title), cardRow(sorted(codes)));
}

/** A throw's row, and the one that it opens. @param {ThrowRow} option @param {Column[]} columns @param {Child[]} more */
function rows(option, columns, more) {
  const name = [...namedCards(sorted(option.throw)), option.within_noise && badge("tie")];
  const opener = el("button", { "aria-expanded": option.marked }, name);
  const cells = columns.map((column) => el("td", { class: classOf(column) }, column.of(option)));
  const opened = el(
    "tr",
    { class: "opened", hidden: !option.marked },
    el("td", { colspan: columns.length + 1 }, more),
  );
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

/** @param {ThrowRow} option @param {number} tallest */
function sketch({ spread }, tallest) {
  const points = spread.flatMap((ends) => ends ?? []);
  const label = `${Math.min(...points)} to ${Math.max(...points)} points`;
  const bars = spread.map((ends) => bar(ends, tallest));
  return el("span", { class: "sketch", role: "img", "aria-label": label, title: label }, bars);
}

/** @param {ThrowRow} option @param {number} tallest */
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
  const level = option.verdict === "best" || option.within_noise;
  const behind = level ? "" : ` ${option.loss_words} behind the best throw.`;
  const anySuited = option.spread.some((ends) => ends && ends[1] > ends[0]);
  return [
    el("p", {}, badge(option.verdict), behind, " ", withCards(option.why)),
    el("p", {}, namedCards(sorted(option.keep)), " scores, with each starter:"),
    el("div", { class: "by-rank" }, columns),
    anySuited &&
      el("p", { class: "aside" }, "A pale top is what the right suit adds: a flush or his nob."),
  ];
}
