// The four suits, each drawn to fill a square from -50 to 50.

import { element } from "./svg.js";

/** @type {Record<string, string>} */
export const SUIT_SHAPES = {
  C: `M0-50C13-50 22-40 22-28C22-20 18-14 12-7C17-11 22-13 28-13C40-13 49-3 49 9C49 22 40 32 27 32
      C17 32 9 26 4 17C4 31 8 42 18 47V50H-18V47C-8 42-4 31-4 17C-9 26-17 32-27 32C-40 32-49 22-49 9
      C-49-3-40-13-28-13C-22-13-17-11-12-7C-18-14-22-20-22-28C-22-40-13-50 0-50Z`,
  D: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  H: `M0-26C3-39 12-47 24-47C38-47 47-36 47-21C47 4 16 21 0 50C-16 21-47 4-47-21
      C-47-36-38-47-24-47C-12-47-3-39 0-26Z`,
  S: `M0-51C14-26 44-12 44 12C44 25 35 33 24 33C15 33 8 28 4 20C4 33 8 42 18 47V50H-18V47
      C-8 42-4 33-4 20C-8 28-15 33-24 33C-35 33-44 25-44 12C-44-12-14-26 0-51Z`,
};

/**
 * One suit mark in the suit's colour.
 * @param {string} suit
 * @param {number} x its centre
 * @param {number} y
 * @param {number} size its height; a negative one stands it on its head
 */
export function pip(suit, x, y, size) {
  return element("path", {
    d: SUIT_SHAPES[suit] ?? "",
    fill: "currentColor",
    stroke: "none",
    transform: `translate(${x} ${y}) scale(${size / 100})`,
  });
}
