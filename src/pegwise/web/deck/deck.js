// The deck. Its colours, and the choice between a card's two faces, are in deck.css.

import { COURT, doubleFigure, portrait } from "./courts.js";
import { index } from "./indices.js";
import { ace, backPattern } from "./ornament.js";
import { pips } from "./pips.js";
import { pip } from "./suits.js";
import { bothEnds, copy, element, HEIGHT, WIDTH } from "./svg.js";

const CORNER_INDEX = { x: 13.2, y: 7, height: 21, suitSize: 14, weight: 4.3 };
const LARGE_INDEX = { x: 23, y: 7, height: 43, suitSize: 30, weight: 4.8 };

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

/**
 * The face of a card, which fills its parent's width.
 * @param {string} code rank then suit: "TH", "5S"
 */
export function cardFace(code) {
  const [rank = "", suit = ""] = code;
  return card(code, `deck-${suit}`, () => [fullFace(rank, suit), compactFace(rank, suit)]);
}

/** The back of a card, which is the same either way up. */
export function cardBack() {
  return card("back", "deck-back", backPattern);
}

/**
 * A suit mark one em high, for use inside text.
 * @param {string} suit "C", "D", "H" or "S"
 */
export function suitIcon(suit) {
  return picture(`deck-icon deck-${suit}`, "-54 -54 108 108", pip(suit, 0, 0, 100));
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function fullFace(rank, suit) {
  const face = element("g", { class: "deck-full" }, bothEnds(index(rank, suit, CORNER_INDEX)));
  const figure = COURT[rank];
  if (figure) face.append(doubleFigure(figure, suit));
  else if (rank === "A") face.append(ace(suit));
  else face.append(...pips(rank, suit));
  return face;
}

/**
 * For small cards, and for those that are overlapped: the left side alone says what it is.
 * @param {string} rank
 * @param {string} suit
 */
function compactFace(rank, suit) {
  const figure = COURT[rank];
  const emblem = figure ? portrait(figure) : pip(suit, 69, 108, 49);
  return element("g", { class: "deck-compact" }, emblem, index(rank, suit, LARGE_INDEX));
}

/**
 * Each card is drawn once and copied after that.
 * @param {string} name
 * @param {string} kind
 * @param {() => SVGElement[]} draw
 */
function card(name, kind, draw) {
  let original = drawn.get(name);
  if (!original) {
    const paper = { class: "deck-paper", fill: "currentColor", rx: 7 };
    const body = element("rect", { ...paper, width: WIDTH, height: HEIGHT });
    original = picture(`deck-card ${kind}`, `0 0 ${WIDTH} ${HEIGHT}`, body, ...draw());
    drawn.set(name, original);
  }
  return copy(original);
}

/**
 * @param {string} classes
 * @param {string} viewBox
 * @param {SVGElement[]} parts
 */
function picture(classes, viewBox, ...parts) {
  return element("svg", { class: classes, viewBox, "aria-hidden": "true" }, ...parts);
}
