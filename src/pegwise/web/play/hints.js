/** A hint in words and figures, and the warning before a costly throw. */

import { cardLabels, sorted, withCards } from "../shared/cards.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { capital } from "../table/words.js";
import { confirm } from "./confirm.js";

/** @import { Hint } from "../shared/protocol.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Link } from "./link.js" */
/** @typedef {Hint["options"][number]} Option */

/** @param {number} value */
const signed = (value) => `${value < -0.05 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;

/** An option's figures under their headings. @param {Option} option @param {boolean} ownCrib */
function figures(option, ownCrib) {
  /** @type {Record<string, string>} */
  const found = {};
  if ("throw" in option) {
    found.Hand = option.hand.toFixed(1);
    found.Crib = signed(ownCrib ? option.crib : -option.crib);
    if (option.play !== null) found.Play = signed(option.play);
  } else {
    found.Now = `${option.points}`;
    found[option.win === null ? "Reply" : "Later"] = signed(option.value - option.points);
  }
  found.Net = signed(option.value);
  if (option.win !== null) found.Win = `${(100 * option.win).toFixed(1)}%`;
  return found;
}

/** @param {Hint} hint @param {boolean} ownCrib */
function figuresTable({ options }, ownCrib) {
  const headings = [
    "throw" in options[0] ? "Throw" : "Lay",
    ...Object.keys(figures(options[0], ownCrib)),
  ];
  const rows = options.map((option, index) => {
    const cards = "throw" in option ? sorted(option.throw) : [option.card];
    return el(
      "tr",
      { class: index === 0 && "best" },
      el("th", { scope: "row" }, withCards(cardLabels(cards))),
      Object.values(figures(option, ownCrib)).map((figure) => el("td", {}, figure)),
    );
  });
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  return el("table", { class: "figures" }, el("thead", {}, head), el("tbody", {}, rows));
}

/** @type {Record<string, string>} */
const MEANINGS = {
  Hand: "Hand is the average of the cards kept, over every possible starter.",
  Crib: "Crib is what a crib usually holds with this throw in it: for you, or against you.",
  Play: "Play is what the cards kept should peg, less your opponent's pegging.",
  Now: "Now is what the card scores at once.",
  Reply: "Reply is what the next card scores against you, on average.",
  Later: "Later is what you should gain or lose in the rest of the play.",
  Win: "Win is your chance of winning the game, which is what Master goes by.",
};

/** @param {Hint} hint @param {boolean} ownCrib */
function openFigures(hint, ownCrib) {
  const meanings = Object.keys(figures(hint.options[0], ownCrib)).flatMap((h) => MEANINGS[h] ?? []);
  openDialog(`${capital(hint.from)}'s figures`, [
    el("p", {}, el("strong", {}, withCards(hint.advice)), " ", withCards(hint.why)),
    figuresTable(hint, ownCrib),
    el("p", { class: "aside" }, meanings.join(" ")),
  ]);
}

/** For the caption. @param {Hint} hint @param {Scene} scene */
export function hintWords(hint, { dealer, seat }) {
  const ownCrib = dealer === seat;
  const best = Object.entries(figures(hint.options[0], ownCrib));
  const brief = best.map(([heading, figure]) => `${heading} ${figure}`).join(" · ");
  const more = { class: "link", onclick: () => openFigures(hint, ownCrib) };
  return [
    el("strong", {}, withCards(hint.advice)),
    " ",
    ...withCards(hint.why),
    el("span", { class: "brief" }, brief, " ", el("button", more, "All figures")),
  ];
}

/**
 * Whether the throw is to be made: it is not costly, or the person wants it all the same.
 * @param {Link} link
 * @param {object} move
 * @param {Scene} scene
 */
export async function approveThrow(link, move, { dealer, seat }) {
  let warning = /** @type {Hint | null} */ (null);
  const answered = await link.ask("POST", "table/warning", move, (answer) => {
    warning = answer;
  });
  if (!warning) return answered;
  const body = [el("p", {}, withCards(warning.why)), figuresTable(warning, dealer === seat)];
  return confirm("That throw is costly", body, { yes: "Send anyway", no: "Choose again" });
}
