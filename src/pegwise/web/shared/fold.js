/** What is kept one tap away. */

import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The titles that have been opened. Someone who wants the figures of one move wants the next's. */
const opened = new Set();

/** @param {string} title @param {...(Child | Child[])} body */
export function fold(title, ...body) {
  const onclick = () => (details.open ? opened.delete(title) : opened.add(title));
  /** @type {HTMLDetailsElement} */
  const details = el(
    "details",
    { class: "fold", open: opened.has(title) },
    el("summary", { onclick }, title),
    ...body,
  );
  return details;
}
