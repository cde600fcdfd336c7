/** Pegging any number, and saying whose crib it is. */

import { el } from "../shared/dom.js";
import { openCount } from "./count.js";
import { enter } from "./keeper.js";
import { button, openAt } from "./place.js";
import { dealerEntry, hasPoints, nextDealEntry, seatName, sideName, tally } from "./sheet.js";

/** @import { Place } from "./place.js" */

const BEST_HAND = 29;

/** @param {(points: number) => void} onChosen @param {number} [chosen] */
export function numbers(onChosen, chosen) {
  const keys = Array.from({ length: BEST_HAND + 1 }, (_, points) => {
    const pressed = points === chosen ? "true" : null;
    return el("button", { "aria-pressed": pressed, onclick: () => onChosen(points) }, points);
  });
  return el("div", { class: "keypad points" }, keys);
}

/** @param {Place} place @param {boolean} crib */
export function openPad(place, crib) {
  const { sheet, side } = place;
  const { deal } = tally(sheet);
  const keys = numbers((points) => {
    dialog.close();
    if (points || (crib && hasPoints(deal))) enter({ type: "peg", side, points, crib });
  });
  const count = button("Count it for me", () => {
    dialog.close();
    openCount(place, crib ? "crib" : "hand");
  });
  const title = crib
    ? `${seatName(sheet, deal.dealer)}’s crib`
    : `Peg for ${sideName(sheet, side)}`;
  const note = el(
    "p",
    { class: "aside" },
    "The crib ends the deal. If it is pegged already, tap 0.",
  );
  const dialog = openAt(place, title, [crib && note, keys], [count]);
}

/** For when the board and the players disagree. @param {Place} place */
export function openWhoseCrib(place) {
  const { sheet } = place;
  const { deal, deals } = tally(sheet);
  const { seats } = sheet.ruling.rules;
  /** @param {string} label @param {import("./sheet.js").Entry} entry @param {boolean} [primary] */
  const choice = (label, entry, primary) => {
    const act = () => {
      dialog.close();
      enter(entry);
    };
    return button(label, act, primary);
  };
  const next = `Next deal: ${seatName(sheet, (deal.dealer + 1) % seats)}’s crib`;
  const others = [...sheet.terms.players.keys()].filter((seat) => seat !== deal.dealer);
  const dialog = openAt(place, "Whose crib?", [
    el("p", {}, `This is deal ${deals.length}, and ${seatName(sheet, deal.dealer)}’s crib.`),
    el(
      "div",
      { class: "answers" },
      hasPoints(deal) && choice(next, nextDealEntry(sheet), true),
      others.map((seat) =>
        choice(`No, ${seatName(sheet, seat)} dealt it`, dealerEntry(sheet, seat)),
      ),
    ),
  ]);
}
