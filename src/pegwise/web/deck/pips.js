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
  4: { sides: [-0.95, 0.95], middle: [], size: 21 },
  5: { sides: [-0.95, 0.95], middle: [0], size: 21 },
  6: { sides: [-1, 0, 1], middle: [], size: 21 },
  7: { sides: [-1, 0, 1], middle: [-0.5], size: 20.5 },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5], size: 20.5 },
  9: { sides: [-1.08, -0.36, 0.36, 1.08], middle: [0], size: 18 },
  T: { sides: [-1.08, -0.36, 0.36, 1.08], middle: [-0.72, 0.72], size: 18 },
};
const COLUMN_GAP = 14.5;
const ROW_REACH = 45;

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const { sides = [], middle = [], size = 0 } = LAYOUTS[rank] ?? {};
  /** @type {(column: number, row: number) => SVGElement} */
  const at = (column, row) =>
    pip(
      suit,
      WIDTH / 2 + column * COLUMN_GAP,
      HEIGHT / 2 + row * ROW_REACH,
      row > 0 ? -size : size,
    );
  return [...sides.flatMap((row) => [at(-1, row), at(1, row)]), ...middle.map((row) => at(0, row))];
}
