/** The show: one hand or crib, with its count as players say it. */

import { cardLabel, cardName, sorted, withCards } from "../shared/cards.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { capital, colourOf, points, total, whose } from "./words.js";

/** @import { Count, Scene } from "./scene.js" */
/** @import { Pieces } from "./motion.js" */
/** @import { Phrase } from "../shared/protocol.js" */
/** @import { Named, Tally } from "../shared/tally.js" */

const LONG = 110; // characters in a count that needs smaller type on a phone

/** Light these cards among those in an element. @param {Element} holder @param {string[]} codes */
export function light(holder, codes) {
  for (const card of holder.querySelectorAll(".card")) {
    const lit = codes.includes(card.getAttribute("data-card") ?? "");
    card.classList.toggle("lit", lit);
    card.classList.toggle("dim", codes.length > 0 && !lit);
  }
}

/**
 * The calls as a sentence; pointing at one, or tabbing to it, lights its cards.
 * @param {Phrase[]} calls
 * @param {Element} holder of the cards
 */
export function spokenCount(calls, holder) {
  if (calls.length === 0) return [el("span", {}, "No points.")];
  return calls.map(({ words, score }, index) => {
    const on = () => light(holder, score.cards);
    const off = () => light(holder, []);
    const listeners = {
      onpointerenter: on,
      onfocus: on,
      onclick: on,
      onmouseleave: off,
      onblur: off,
    };
    const stop = index < calls.length - 1 ? "," : ".";
    return el("button", { class: "call", ...listeners }, index ? words : capital(words), stop);
  });
}

/** "Otto's crib". @param {Scene} scene @param {Count} count */
export const countTitle = (scene, count) => `${capital(whose(scene, count.seat))} ${count.source}`;

export class CountPanel {
  #title = el("h2", {});
  #cards = el("div", { class: "show-cards" });
  #words = el("p", { class: "calls" });
  element = el(
    "section",
    { class: "show", "aria-label": "The show" },
    this.#title,
    this.#cards,
    this.#words,
  );
  /** @type {Map<string, HTMLElement>} */
  #places = new Map();
  /** The combinations that the viewer named in the count on show. @type {Named[]} */
  #named = [];
  /** @type {Count | null} */
  #count = null;
  #pieces;

  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.#pieces = pieces;
  }

  /** @param {Scene} scene @param {Tally | null} tally while the viewer is counting */
  draw(scene, tally) {
    const count = scene.shown;
    this.element.hidden = !count;
    if (count !== this.#count) this.#named = [];
    this.#count = count;
    if (!count) {
      for (const part of [this.#title, this.#cards, this.#words]) fill(part);
      return;
    }
    if (tally) this.#named = [...tally.named];
    const { calls, speaking } = count;
    const said = calls?.slice(0, speaking === null ? undefined : speaking + 1);
    const sum = said && total(said.map(({ score }) => score));
    const figure = sum !== undefined && el("span", { class: "sum" }, points(sum));
    fill(this.#title, el("span", {}, countTitle(scene, count)), " ", figure);
    set(this.element, { "data-colour": colourOf(scene.rules, count.seat) });
    this.#drawCards(scene, count, tally);
    if (calls) this.#drawCalls(count, calls);
    else this.#drawNamed();
  }

  /** @param {Scene} scene @param {Count} count @param {Tally | null} tally */
  #drawCards(scene, count, tally) {
    const old = this.#places;
    this.#places = new Map();
    for (const piece of scene.starter ? [...count.pieces, scene.starter] : []) {
      const code = piece.code ?? "";
      const key = `${piece.key}/${tally !== null}`;
      const starter = piece === scene.starter;
      const thrower = piece.from === null ? "Dealt" : thrownBy(scene, piece.from);
      const label = starter ? "Starter" : count.source === "crib" && thrower;
      const pick = {
        class: "card-button",
        "aria-label": cardName(code),
        onclick: () => tally?.pick(code),
      };
      const place =
        old.get(key) ??
        el(
          "div",
          { class: starter ? "place starter" : "place" },
          tally ? el("button", pick) : el("div"),
          el("span", { class: "label" }, label),
        );
      const [holder] = place.children;
      arrange(holder, [this.#pieces.card(piece)]);
      if (tally) holder.setAttribute("aria-pressed", `${tally.picked.includes(code)}`);
      this.#places.set(key, place);
    }
    arrange(this.#cards, [...this.#places.values()]);
  }

  #drawNamed() {
    const kinds = [...new Set(this.#named.map(({ kind }) => kind))].flatMap((kind) => {
      const alike = this.#named.filter((named) => named.kind === kind);
      const label = `${capital(kind)}${alike.length > 1 ? "s" : ""} ${total(alike)}`;
      return [el("span", { class: "kind" }, label), ...alike.map(namedChip)];
    });
    fill(this.#words, kinds);
  }

  /** @param {Count} count @param {Phrase[]} calls */
  #drawCalls({ speaking, claimed }, calls) {
    const spoken = spokenCount(calls, this.#cards);
    const short = claimed !== null && claimed < total(calls.map(({ score }) => score));
    calls.forEach((call, index) => {
      // Calls yet to be said keep their room, so that the sentence does not jump about.
      spoken[index].classList.toggle("unsaid", speaking !== null && index > speaking);
      spoken[index].classList.toggle("saying", index === speaking);
      spoken[index].classList.toggle("missed", short && this.#missed(call));
    });
    const length = calls.reduce((sum, { words }) => sum + words.length, 0);
    fill(this.#words, spoken).classList.toggle("long", length > LONG);
    if (speaking !== null) light(this.#cards, calls[speaking].score.cards);
  }

  /** Only someone who named combinations can be told which were left out. @param {Phrase} call */
  #missed({ score }) {
    const found = this.#named.filter(
      ({ kind, cards }) => kind === score.kind && cards.every((code) => score.cards.includes(code)),
    );
    return this.#named.length > 0 && total(found) < score.points;
  }
}

/** "Yours" or "Otto's". @param {Scene} scene @param {number} seat */
function thrownBy(scene, seat) {
  return whose(scene, seat) === "your" ? "Yours" : whose(scene, seat);
}

/** @param {Named} named */
function namedChip({ cards }) {
  return el("span", { class: "named" }, withCards(sorted(cards).map(cardLabel).join("")));
}
