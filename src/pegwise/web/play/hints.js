/** A hint in words and figures, and the warning before a costly throw. */

import { cardLabels, sorted, withCards } from "../shared/cards.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { fold } from "../shared/fold.js";
import { signed } from "../shared/numbers.js";
import { boardNote, chanceColumns, meanings, noiseNote } from "../shared/stakes.js";
import { capital, sideOf, sides } from "../table/words.js";
import { confirm } from "./confirm.js";

/** @import { PlayOption, Rules, TableHint, ThrowOption } from "../shared/protocol.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Link } from "./link.js" */
/** @typedef {{ head: string, means: string, of: (option: any) => string }} Column */

const NARROW = matchMedia("(width < 36em)");

/** By the number of seats. @type {Record<number, string>} */
const PLAY_MEANS = {
  2: "Play is what the cards kept should peg, less your opponent's pegging.",
  3: "Play is what the cards kept should peg, less the average of your opponents' pegging.",
  4: "Play is what your side should peg with the cards kept, less the other side's pegging.",
};

/** @type {Column} */
const NET = {
  head: "Net",
  means: "Net is the points that you should gain on balance.",
  of: ({ value }) => signed(value),
};

/** @param {ThrowOption} best @param {boolean} ownCrib @param {Rules} rules @returns {Column[]} */
function throwColumns(best, ownCrib, rules) {
  // Master sets a side's points against the average of the others', and Otto does not.
  const halved = !ownCrib && best.win !== null && sides(rules).length > 2;
  const counts = `It counts ${ownCrib ? "for" : "against"} you`;
  const share = halved ? ", but only by half in Net, as just one opponent gets it" : "";
  /** @type {Column[]} */
  const columns = [
    {
      head: "Hand",
      means: "Hand is the average of the cards kept, over every possible starter.",
      of: ({ hand }) => hand.toFixed(1),
    },
    {
      head: "Crib",
      means: `Crib is what a crib usually holds with this throw in it. ${counts}${share}.`,
      of: ({ crib }) => signed(ownCrib ? crib : -crib),
    },
  ];
  const means = PLAY_MEANS[rules.seats];
  if (best.play !== null) columns.push({ head: "Play", means, of: ({ play }) => signed(play) });
  return columns;
}

/** @param {PlayOption} best @param {Rules} rules @returns {Column[]} */
function playColumns(best, { partners }) {
  const whom = partners ? "against you, or for you if it is your partner's" : "against you";
  const [head, means] =
    best.win === null
      ? ["Reply", `Reply is what the next card scores ${whom}, on average.`]
      : ["Later", "Later is what you should gain or lose in the rest of the play."];
  return [
    { head: "Now", means: "Now is what the card scores at once.", of: ({ points }) => `${points}` },
    { head, means, of: ({ value, points }) => signed(value - points) },
  ];
}

/** @param {TableHint} hint @param {Scene} scene @returns {Column[]} */
function columnsOf(hint, { dealer, seat, rules }) {
  const [best] = hint.options;
  const ownCrib = sideOf(rules, seat).includes(dealer ?? -1);
  const parts = "throw" in best ? throwColumns(best, ownCrib, rules) : playColumns(best, rules);
  const chances = best.win === null ? [] : chanceColumns(hint.options, hint);
  // A phone has no room for both the parts of the points and the chances of a skunk.
  return [...(NARROW.matches && chances.length > 1 ? [] : parts), NET, ...chances];
}

/** @param {TableHint} hint @param {Column[]} columns */
function figuresTable({ options }, columns) {
  const rows = options.map((option) => [
    withCards(cardLabels("throw" in option ? sorted(option.throw) : [option.card])),
    ...columns.map(({ of }) => of(option)),
  ]);
  const table = figures(
    ["throw" in options[0] ? "Throw" : "Lay", ...columns.map(({ head }) => head)],
    rows,
  );
  table.classList.add("hinted");
  table.tBodies[0].rows[0].classList.add("best");
  return table;
}

/** @param {TableHint} hint */
function advice({ advice, why }) {
  // A reason that starts with cards would seem to go on naming those to throw.
  const gap = /^\w+[♣♦♥♠]/.test(why) ? el("br") : " ";
  return [el("strong", {}, withCards(advice)), gap, ...withCards(why)];
}

/** For the caption. @param {TableHint} hint @param {Scene} scene */
export function hintWords(hint, scene) {
  const columns = columnsOf(hint, scene);
  const onclick = () =>
    openDialog(`${capital(hint.from)}'s figures`, [
      el("p", {}, advice(hint)),
      boardNote(hint.board),
      mastersMove(hint),
      figuresTable(hint, columns),
      el("p", { class: "aside" }, meanings(columns), " ", noiseNote(hint.options)),
    ]);
  const more = el("button", { class: "link", onclick }, "All figures");
  if (!hint.master) return [...advice(hint), " ", more];
  const [instead, reason] = hint.master.split(":");
  const chances = el("span", { class: "master-chances" }, withCards(`:${reason.slice(0, -1)}`));
  const line = [el("strong", {}, withCards(instead)), chances, ". "];
  return [...advice(hint), el("span", { class: "brief" }, line, more)];
}

/** What Master would do, where Otto's move is a mistake. @param {TableHint} hint */
const mastersMove = ({ master }) => master && el("p", { class: "note" }, withCards(master));

/**
 * Whether the throw is to be made: it is not costly, or the person wants it all the same.
 * @param {Link} link
 * @param {import("../shared/protocol.js").Throwing} move
 * @param {Scene} scene
 */
export async function approveThrow(link, move, scene) {
  let warning = /** @type {TableHint | null} */ (null);
  const answered = await link.ask("POST table/warning", { body: move }, (answer) => {
    warning = answer;
  });
  if (!warning) return answered;
  const table = figuresTable(warning, columnsOf(warning, scene));
  const body = [
    el("p", {}, withCards(warning.why)),
    mastersMove(warning),
    fold("The figures", table),
  ];
  return confirm("That throw is costly", body, { yes: "Send anyway", no: "Choose again" });
}
