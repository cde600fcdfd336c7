/** The play drill: choose the card to lay, and hear what Master would lay and why. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { laidCards } from "../shared/laid.js";
import { namedCards } from "../shared/verdicts.js";
import { light } from "../table/count.js";
import { explained } from "./judged.js";
import { Spread } from "./spread.js";
import { Staged } from "./staged.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Marked } from "../shared/protocol.js" */

const TIPS = [
  "Ask what each card pegs now, and what it lets your opponent peg in reply.",
  "Ten-cards are the commonest, so beware of leaving 5 or 21.",
  "Behind, offer pairs and runs that you can answer. Ahead, break them up.",
];

export class Playing extends Staged {
  /** @type {string[]} */
  #hand = [];
  #pick = (/** @type {string} */ _code) => false;

  /** @param {Screen} screen */
  constructor(screen) {
    super(screen, TIPS);
  }

  async ask() {
    const terms = await this.terms("play");
    const { scoring } = terms;
    const question = await request("GET practice/play", terms);
    const { kept, thrown, starter, played, dealer, scores, hand, playable, count } = question;
    const position = { kept, thrown, starter, played, dealer, scores, scoring };
    const spread = new Spread(hand, null, (code) => this.#pick(code));
    /** @param {Marked} judged */
    const explain = (judged) => {
      spread.close();
      light(spread.element, judged.right ? judged.chosen : judged.best);
      return explained(judged);
    };
    this.#hand = hand;
    this.#pick = (code) => {
      if (this.state !== "asking" || !playable.includes(code)) return false;
      const send = () => request("POST practice/play", { body: { ...position, cards: [code] } });
      spread.lift([code]);
      this.offer("Lay this card", () => this.answer(send, explain));
      return true;
    };
    spread.allow(playable);
    const crib = dealer ? "your crib" : "your opponent’s crib";
    const threw = el("p", { class: "aside" }, "You threw ", namedCards(thrown), ` to ${crib}.`);
    fill(this.prompt, count ? "Which card do you lay?" : "Which card do you lead?");
    this.nameHabit();
    fill(this.scene, laidCards(question), spread.element, threw);
    this.offer("Lay this card");
    return true;
  }

  /** @param {string} key */
  type(key) {
    return this.#pick(this.#hand[Number(key) - 1]);
  }
}
