// The marks that the court cards, the ace of spades and the back are made of.

import { element } from "./svg.js";

/**
 * Each is a class in deck.css; robe, lining and hair change with the suit.
 * @typedef {"ink" | "paper" | "gold" | "pale" | "red" | "robe" | "lining" | "skin" | "blush"
 *   | "hair" | "grey" | "steel" | "leaf" | "ground"} Paint
 */

const OUTLINE = 0.5;

/**
 * A drawing whose shapes are outlined in ink.
 * @param {SVGElement[]} parts
 */
export function inked(...parts) {
  const pen = { "stroke-width": OUTLINE, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("g", { class: "deck-inked", ...pen }, ...parts);
}

/**
 * A filled shape with an outline.
 * @param {Paint} paint
 * @param {string} d
 */
export function shape(paint, d) {
  return element("path", { class: `deck-${paint}`, fill: "currentColor", d });
}

/**
 * A filled shape with none.
 * @param {Paint} paint
 * @param {string} d
 */
export function wash(paint, d) {
  return element("path", { class: `deck-${paint}`, fill: "currentColor", stroke: "none", d });
}

/**
 * @param {string} d
 * @param {number} [width]
 * @param {Paint} [paint]
 */
export function line(d, width = 0.35, paint = "ink") {
  const stroke = { fill: "none", stroke: "currentColor", "stroke-width": width };
  return element("path", { class: `deck-${paint}`, ...stroke, d });
}

/**
 * An outlined ribbon along a path.
 * @param {Paint} paint
 * @param {string} d
 * @param {number} width
 */
export function band(paint, d, width) {
  const outline = line(d, width + 2 * OUTLINE);
  // The ink stops just short of both ends, or a hairline would show where two ribbons join.
  outline.setAttribute("pathLength", "100");
  outline.setAttribute("stroke-dasharray", "0 .6 98.8 100");
  return element("g", { "stroke-linecap": "butt" }, outline, line(d, width, paint));
}

/**
 * Round dots along a path.
 * @param {Paint} paint
 * @param {string} d
 * @param {number} size
 * @param {number} step from one dot's centre to the next
 */
export function beads(paint, d, size, step) {
  const dotted = { "stroke-linecap": "round", "stroke-dasharray": `0 ${step}` };
  return element("g", dotted, line(d, size, paint));
}

/**
 * Bars across a path.
 * @param {Paint} paint
 * @param {string} d
 * @param {number} width
 * @param {string} rhythm the lengths of a bar and a gap
 */
export function bars(paint, d, width, rhythm) {
  const barred = { "stroke-linecap": "butt", "stroke-dasharray": rhythm };
  return element("g", barred, line(d, width, paint));
}

/**
 * A circle, as path data.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(x, y, radius) {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/**
 * Pointed petals round the origin, as path data.
 * @param {number} count
 * @param {number} length
 * @param {number} girth
 */
export function petals(count, length, girth) {
  return Array.from({ length: count }, (_, petal) => {
    const angle = (2 * Math.PI * petal) / count;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    /** @type {(out: number, aside: number) => string} */
    const at = (out, aside) =>
      `${(out * sin + aside * cos).toFixed(2)} ${(aside * sin - out * cos).toFixed(2)}`;
    return `M0 0Q${at(length * 0.65, -girth)} ${at(length, 0)}Q${at(length * 0.65, girth)} 0 0Z`;
  }).join("");
}
