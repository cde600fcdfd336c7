/** A drill that is set at a score: its options are the stage and the stakes, or else one habit. */

import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { scoringIn, stakesField } from "../shared/stakes.js";
import { Board } from "../table/board.js";
import { Drill } from "./drill.js";

/** @import { HabitDrill } from "../shared/protocol.js" */

/** @type {{ value: "" | "middle" | "finish", label: string }[]} */
const STAGES = [
  { value: "", label: "First deal" },
  { value: "middle", label: "Middle game" },
  { value: "finish", label: "Near the finish" },
];
const SIX_CARD = { target: 121, skunk_lines: [90, 60] };

export class Staged extends Drill {
  /** The habit that the present question is for. @type {HabitDrill | undefined} */
  #habit;
  #advice = el("p", { class: "aside advice", hidden: true });
  #choices = el("div", { class: "options" });
  #folded = fold("Stage and stakes", this.#choices);

  get #stage() {
    return STAGES.find(({ value }) => value === this.screen.query.get("stage"))?.value ?? "";
  }

  /** @returns {import("../shared/protocol.js").Stage} */
  get stage() {
    return this.#stage || "start";
  }

  get scoring() {
    return scoringIn(this.screen.query);
  }

  get wanted() {
    return `stage=${this.stage}&scoring=${this.scoring}&habit=${this.screen.query.get("habit")}`;
  }

  /** What to ask the host for. A habit of the other drill's is ignored. @param {string} kind */
  async terms(kind) {
    const named = this.screen.query.get("habit");
    const habits = named ? await request("GET practice/habits") : [];
    this.#habit = habits.find((each) => each.habit === named && each.kind === kind);
    this.#drawOptions();
    if (this.#habit) return { habit: this.#habit.habit, scoring: /** @type {const} */ ("win") };
    return { stage: this.stage, scoring: this.scoring };
  }

  /** Says above the question which habit it is for. */
  nameHabit() {
    if (this.#habit) this.prompt.prepend(el("span", { class: "topic" }, this.#habit.label, " "));
  }

  /** @returns {HTMLElement[]} */
  optionFields() {
    const stage = new Choice("Stage of the game", STAGES, this.#stage, (value) =>
      this.setOption("stage", value),
    );
    stage.element.className = "untitled";
    const stakes = stakesField(this.scoring, (value) => this.setOption("scoring", value));
    fill(this.#choices, stage.element, stakes.element);
    this.#folded.open ||= this.stage !== "start" || this.scoring !== "win";
    return [this.#advice, this.#folded];
  }

  #drawOptions() {
    const onclick = () => this.setOption("habit", "");
    const any = el("button", { class: "button", onclick }, "Practise anything");
    fill(this.#advice, this.#habit && [this.#habit.advice, " ", any]);
    this.#advice.hidden = !this.#habit;
    this.#folded.hidden = Boolean(this.#habit);
  }
}

/** The pegs as they stand, for a window that has the room. @param {number[]} scores yours first */
export function pegs(scores) {
  const board = new Board(/** @type {any} */ ({ rules: SIX_CARD }), [1, 0]);
  board.draw(/** @type {any} */ ({ scores, backPegs: scores, players: ["You", "Your opponent"] }));
  return el("div", { class: "pegs" }, board.element);
}
