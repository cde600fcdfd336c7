/** Cards as elements and in sentences. A code is rank then suit, like "TH". */

import { cardBack, cardFace, suitIcon } from "../deck/deck.js";
import { el, fill, set } from "./dom.js";

export const RANKS = "A23456789TJQK";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = "CDHS";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const SUIT_SYMBOLS = "♣♦♥♠";
const LABEL = /(?:10|[2-9AJQK])[♣♦♥♠]/g;
const PUNCTUATED = new RegExp(`(${LABEL.source}[.,;:]?)`);

/** "five of hearts". @param {string} code */
export function cardName(code) {
  const rank = RANK_NAMES[RANKS.indexOf(code[0])];
  return code[1] ? `${rank} of ${SUIT_NAMES[SUITS.indexOf(code[1])]}` : rank;
}

/** "10♥". @param {string} code */
export function cardLabel(code) {
  return code[0].replace("T", "10") + (code[1] ? SUIT_SYMBOLS[SUITS.indexOf(code[1])] : "");
}

/** @param {string[]} codes */
export const cardLabels = (codes) => codes.map(cardLabel).join(" ");

/** What it adds to the count. @param {string} code */
export const cardValue = (code) => Math.min(RANKS.indexOf(code[0]) + 1, 10);

/** Low to high, as players sort a hand. @param {string[]} codes */
export function sorted(codes) {
  const order = (/** @type {string} */ code) => 4 * RANKS.indexOf(code[0]) + SUITS.indexOf(code[1]);
  return [...codes].sort((a, b) => order(a) - order(b));
}

/** Null for a card that the writer of a record never saw. @param {string | null | undefined} code */
export const known = (code) => (code && code !== "?" ? code : null);

/** A card, face down if it is not known. @param {string | null} code */
export function card(code) {
  return showSide(el("span", { class: "card" }), known(code));
}

/** @param {HTMLElement} element @param {string | null} code */
export function showSide(element, code) {
  set(element, { "data-card": code, role: code && "img", "aria-label": code && cardName(code) });
  return fill(element, code ? cardFace(code) : cardBack());
}

/** A row of cards, with any starter set apart. @param {string[]} codes @param {string} [starter] */
export function cardRow(codes, starter) {
  const last = starter && card(starter);
  if (last) set(last, { class: "card apart", "aria-label": `starter: ${cardName(starter)}` });
  return el("div", { class: "cards" }, codes.map(card), last);
}

/** A sentence with each label such as "5♥" drawn as a little card. @param {string} sentence */
export function withCards(sentence) {
  return sentence.split(PUNCTUATED).map((part, index) => {
    if (index % 2 === 0) return part;
    const label = part.replace(/[.,;:]$/, "");
    const code = codeOf(label);
    const named = { class: "card-name", role: "img", "aria-label": cardName(code) };
    const little = el("span", named, label.slice(0, -1), suitIcon(code[1]));
    return el("span", { class: "unbroken" }, little, part.slice(label.length));
  });
}

/** The same sentence as a screen reader should say it. @param {string} sentence */
export function spoken(sentence) {
  return sentence.replace(LABEL, (label) => cardName(codeOf(label)));
}

/** @param {string} label */
function codeOf(label) {
  return label.slice(0, -1).replace("10", "T") + SUITS[SUIT_SYMBOLS.indexOf(label.slice(-1))];
}
