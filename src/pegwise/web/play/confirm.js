/** A question before something that the person may regret. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */

/**
 * Resolves to whether they said yes. The safe answer has the focus.
 * @param {string} title
 * @param {Child[]} body
 * @param {{ yes: string, no: string }} answers
 * @returns {Promise<boolean>}
 */
export function confirm(title, body, { yes, no }) {
  const safe = { class: "button primary", autofocus: true, onclick: () => dialog.close() };
  const onward = { class: "button", onclick: () => dialog.close("yes") };
  const buttons = [el("button", safe, no), el("button", onward, yes)];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, body, { buttons });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
