// The ranks are drawn as pen strokes, so that they look the same whatever fonts a device has.

import { pip } from "./suits.js";
import { element, moved } from "./svg.js";

/**
 * Each is 30 high and about 22 wide, with the middle of its top at the origin.
 * @type {Record<string, string>}
 */
const RANK_STROKES = {
  A: "M-7.4 28L-.6 2H.6L7.4 28M-5 20H5M-11.5 28H-3.2M3.2 28H11.5",
  2: "M-7 9.5C-7.4 4.5-4 1.8 0 1.8S7 4.4 7 8.6C7 16.5-7 18.5-7 28H7.2V22.5",
  3: `M-6.8 7V2H6.6L-1 12.2C4.5 11.6 7.6 15 7.6 19.8C7.6 25 4.4 28.2-.2 28.2
      C-4 28.2-7 26.2-7.8 22.4`,
  4: "M3.6 28V2H2.8L-8.4 19.6V20.2H10M-2 28H9.2",
  5: `M7.4 2H-5.2L-6.4 14.4C-4.5 12.2-2.4 11.3 .2 11.3C4.6 11.3 7.5 14.6 7.5 19.6
      C7.5 25 4.4 28.2-.2 28.2C-4 28.2-7 26.2-7.8 22.4`,
  6: `M6.6 5.4C5.4 3 3.4 1.8 1 1.8C-4.6 1.8-7.3 7.5-7.3 16.5C-7.3 24 -4.8 28.2 .2 28.2
      C4.6 28.2 7.4 25 7.4 20.2C7.4 15.5 4.6 12.4 .4 12.4C-3.6 12.4-6.8 15.4-7.2 20`,
  7: "M-7.2 8V2H7.4V2.8C2 10.5-1.2 19-1.4 30",
  8: `M0 14C-4 14-6.3 11.5-6.3 7.9S-3.8 1.8 0 1.8S6.3 4.3 6.3 7.9S4 14 0 14
      C-4.6 14-7.4 16.8-7.4 21.1S-4.4 28.2 0 28.2S7.4 25.4 7.4 21.1S4.6 14 0 14Z`,
  9: `M-6.6 24.6C-5.4 27-3.4 28.2-1 28.2C4.6 28.2 7.3 22.5 7.3 13.5C7.3 6 4.8 1.8-.2 1.8
      C-4.6 1.8-7.4 5-7.4 9.8C-7.4 14.5-4.6 17.6-.4 17.6C3.6 17.6 6.8 14.6 7.2 10`,
  T: `M-12.2 2H-8V30M4.8 1.8C.8 1.8-.8 5.5-.8 15S.8 28.2 4.8 28.2S10.4 24.5 10.4 15
      S8.8 1.8 4.8 1.8Z`,
  J: "M-2.4 2H10.4M4.4 2V20.5C4.4 25.8 2.2 28.2-1.6 28.2S-7.6 25.6-7.6 20",
  Q: `M0 1.8C-5.4 1.8-8 6.2-8 14.6S-5.4 27.4 0 27.4S8 23 8 14.6S5.4 1.8 0 1.8ZM-2.6 20.2
      C3.6 19.6 3 30.6 10.8 29.8`,
  K: "M-6 2V28M-10.6 2H-1.6M-10.6 28H-1.6M1.8 2H10.6M2 28H11.4M6.4 2L-6 18M-1 11.8L7 28",
};

/**
 * A rank with its suit beneath it.
 * @param {string} rank
 * @param {string} suit
 * @param {{x: number, y: number, height: number, suitSize: number, weight: number}} layout
 */
export function index(rank, suit, { x, y, height, suitSize, weight }) {
  const strokes = element("path", {
    d: RANK_STROKES[rank] ?? "",
    fill: "none",
    stroke: "currentColor",
    "stroke-width": weight,
    "stroke-linejoin": "round",
  });
  return element(
    "g",
    {},
    moved(`translate(${x} ${y}) scale(${height / 30})`, strokes),
    pip(suit, x, y + height * 1.17 + suitSize / 2, suitSize),
  );
}
