/** Every entry of the game, deal by deal, and correcting one. */

import { el } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { enter } from "./keeper.js";
import { numbers } from "./pad.js";
import { button, openAt } from "./place.js";
import { seatName, sideName, tally } from "./sheet.js";
import { standing } from "./words.js";

/** @import { Place } from "./place.js" */
/** @import { Line } from "./sheet.js" */

/** The latest comes first. @param {Place} place */
export function openScores(place) {
  const { sheet } = place;
  /** @param {Line} line */
  const row = (line) => {
    const onclick = () => {
      dialog.close();
      openFix(place, line);
    };
    return el(
      "button",
      { class: "line", "data-colour": line.side, onclick },
      el("span", { class: "dot" }),
      el("span", { class: "who" }, sideName(sheet, line.side), line.crib && ", crib"),
      el("b", {}, `+${line.points}`),
      el("span", { class: "aside" }, `to ${line.score}`),
    );
  };
  const deals = tally(sheet).deals.map(({ dealer, lines }, at) => {
    const title = el("h3", {}, `Deal ${at + 1}: ${seatName(sheet, dealer)}’s crib`);
    return lines.length > 0 && el("section", { class: "lines" }, title, lines.map(row).reverse());
  });
  const match = standing(sheet, place.side, tally(sheet).home);
  const help = deals.some(Boolean) ? "Tap an entry to correct it." : "Nothing is pegged yet.";
  const dialog = openAt(place, match ? `Scores. ${match}` : "Scores", [
    el("p", { class: "aside" }, help),
    ...deals.reverse(),
  ]);
}

/** @param {Place} place @param {Line} line */
function openFix(place, { at, side, points, crib: wasCrib }) {
  const { sheet } = place;
  let crib = wasCrib;
  const sides = sheet.ruling.sides.map((_, each) => ({
    value: String(each),
    label: sideName(sheet, each),
  }));
  const whose = new Choice("Whose points", sides, String(side));
  whose.element.classList.add("untitled");
  /** @param {number} points @param {boolean} crib */
  const fix = (points, crib) => {
    dialog.close();
    enter({ type: "fix", at, side: Number(whose.value), points, crib });
  };
  const ends = tick("The crib, which ends the deal", crib, (checked) => {
    crib = checked;
  });
  const dialog = openAt(
    place,
    "Correct it",
    [
      el("div", { class: "fixing" }, whose.element, ends),
      numbers((chosen) => fix(chosen, crib), points),
    ],
    [button("Remove", () => fix(0, false)), button("Save", () => fix(points, crib), true)],
  );
}
