/** The tabs beside a screen's title. */

import { el, set } from "./dom.js";

/** @typedef {{ label: string, short: string }} Tab `short` is for a phone */

/** @param {Tab} tab */
export const tabLabel = ({ label, short }) => [
  el("span", { class: "long" }, label),
  el("span", { class: "short" }, short),
];

/** @param {string} title @param {string} name of the set of tabs @param {HTMLElement[]} tabs */
export function titleAndTabs(title, name, tabs) {
  const row = el("nav", { class: "tabs", "aria-label": name }, tabs);
  return el("div", { class: "top" }, el("h1", {}, title), row);
}

/** @param {HTMLElement[]} tabs @param {number} chosen */
export function markTab(tabs, chosen) {
  for (const [place, tab] of tabs.entries()) set(tab, { "aria-current": place === chosen || null });
}
