/** A side's place at the board, from which its dialogs open the right way up for it. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{ sheet: Sheet, side: number, turned: boolean }} Place */

/** @param {Place} place @param {string} title @param {Child[]} body @param {Child[]} [buttons] */
export function openAt({ turned }, title, body, buttons) {
  const dialog = openDialog(title, body, { buttons });
  dialog.classList.add("at-board");
  dialog.classList.toggle("turned", turned);
  return dialog;
}

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {boolean} [primary] */
export const button = (label, onclick, primary) =>
  el("button", { class: primary ? "button primary" : "button", type: "button", onclick }, label);
