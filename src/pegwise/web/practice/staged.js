/** A drill that is set at a score: the stage of the game and the stakes are its options. */

import { el } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { scoringIn, stakesField } from "../shared/stakes.js";
import { Board } from "../table/board.js";
import { Drill } from "./drill.js";

/** @type {{ value: "" | "middle" | "finish", label: string }[]} */
const STAGES = [
  { value: "", label: "First deal" },
  { value: "middle", label: "Middle game" },
  { value: "finish", label: "Near the finish" },
];
const SIX_CARD = { target: 121, skunk_lines: [90, 60] };

export class Staged extends Drill {
  get #stage() {
    return STAGES.find(({ value }) => value === this.screen.query.get("stage"))?.value ?? "";
  }

  get stage() {
    return this.#stage || "start";
  }

  get scoring() {
    return scoringIn(this.screen.query);
  }

  get wanted() {
    return `stage=${this.stage}&scoring=${this.scoring}`;
  }

  /** @returns {HTMLElement[]} */
  optionFields() {
    const stage = new Choice("Stage of the game", STAGES, this.#stage, (value) =>
      this.setOption("stage", value),
    );
    stage.element.className = "untitled";
    const stakes = stakesField(this.scoring, (value) => this.setOption("scoring", value));
    return [stage.element, stakes.element];
  }
}

/** The pegs as they stand, for a window that has the room. @param {number[]} scores yours first */
export function pegs(scores) {
  const board = new Board(/** @type {any} */ ({ rules: SIX_CARD }), [1, 0]);
  board.draw(/** @type {any} */ ({ scores, backPegs: scores, players: ["You", "Your opponent"] }));
  return el("div", { class: "pegs" }, board.element);
}
