/** Tables of figures. */

import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** A table whose rows each start with their heading.
 * @param {string[]} heads @param {(Child | Child[])[][]} rows
 */
export function figures(heads, rows) {
  const head = heads.map((name) => el("th", { scope: "col" }, name));
  const body = rows.map(([first, ...cells]) => {
    const rest = cells.map((cell) => el("td", {}, cell));
    return el("tr", {}, el("th", { scope: "row" }, first), rest);
  });
  return el(
    "table",
    { class: "figures" },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, body),
  );
}
