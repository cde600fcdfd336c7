// Where the pips of the two to the ten stand.

import { pip } from "./suits.js";
import { HEIGHT, WIDTH } from "./svg.js";

/**
 * The rows of the two outer columns and of the middle one, from -1 (top) to 1 (bottom).
 * @type {Record<string, {sides: number[], middle: number[], size: number}>}
 */
const LAYOUTS = {
  2: { sides: [], middle: [-0.9, 0.9], size: 28 },
  3: { sides: [], middle: [-0.95, 0, 0.95], size: 27 },
  4: { sides: [-0.95, 0.95], middle: [], size: 23 },
  5: { sides: [-0.95, 0.95], middle: [0], size: 23 },
  6: { sides: [-1, 0, 1], middle: [], size: 23 },
  7: { sides: [-1, 0, 1], middle: [-0.5], size: 22 },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5], size: 22 },
  9: { sides: [-1.05, -0.35, 0.35, 1.05], middle: [0], size: 19.5 },
  T: { sides: [-1.05, -0.35, 0.35, 1.05], middle: [-0.7, 0.7], size: 19.5 },
};
const COLUMN_GAP = 14;
const ROW_REACH = 45;

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const { sides = [], middle = [], size = 0 } = LAYOUTS[rank] ?? {};
  /** @type {(column: number, row: number) => SVGElement} */
  const at = (column, row) =>
    pip(suit, WIDTH / 2 + column * COLUMN_GAP, HEIGHT / 2 + row * ROW_REACH, row > 0 ? -size : size);
  return [...sides.flatMap((row) => [at(-1, row), at(1, row)]), ...middle.map((row) => at(0, row))];
}
