// The deck. Its colours, and the choice between a card's two faces, are in deck.css.

import { index } from "./indices.js";
import { pips } from "./pips.js";
import { pip } from "./suits.js";
import { bothEnds, element, HEIGHT, WIDTH } from "./svg.js";

/** @param {string} code */
export function cardFace(code) {
  const [rank = "", suit = ""] = code;
  const middle = "AJQK".includes(rank) ? [pip(suit, 50, 70, 44)] : pips(rank, suit);
  const corner = index(rank, suit, { x: 13, y: 7, height: 22, suitSize: 14, weight: 4.2 });
  const large = index(rank, suit, { x: 24, y: 8, height: 43, suitSize: 29, weight: 4.6 });
  return card(
    `deck-${suit}`,
    element("g", { class: "deck-full" }, bothEnds(corner), ...middle),
    element("g", { class: "deck-compact" }, large, pip(suit, 67, 106, 52)),
  );
}

export function cardBack() {
  return card("", element("rect", { x: 5, y: 5, width: 90, height: 130, rx: 4, fill: "#812" }));
}

/** @param {string} suit */
export function suitIcon(suit) {
  const icon = { class: `deck-icon deck-${suit}`, viewBox: "-54 -54 108 108", "aria-hidden": "true" };
  return element("svg", icon, pip(suit, 0, 0, 100));
}

/**
 * @param {string} kind
 * @param {SVGElement[]} parts
 */
function card(kind, ...parts) {
  const body = element("rect", { width: WIDTH, height: HEIGHT, rx: 7, fill: "#fff" });
  const frame = { class: `deck-card ${kind}`, viewBox: "0 0 100 140", "aria-hidden": "true" };
  return element("svg", frame, body, ...parts);
}
