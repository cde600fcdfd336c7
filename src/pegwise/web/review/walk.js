/** Stepping through one seat's decisions: the graph, the table and the coach's sheet. */

import { spoken } from "../shared/cards.js";
import { el, set } from "../shared/dom.js";
import { tick } from "../shared/fields.js";
import { isError } from "../shared/verdicts.js";
import { capital, colourOf, whose } from "../table/words.js";
import { whatWasDone } from "./comment.js";
import { Graph } from "./graph.js";
import { Moment } from "./moment.js";

/** @import { Side } from "../shared/protocol.js" */

const ANSWERS_AT_ONCE = "review-answers-at-once";

export class Walk {
  #index = -1;
  #title = el("h2");
  #previous = stepButton("Previous move", "‹", () => this.#turnTo(this.#index - 1));
  #next = stepButton("Next move", "›", () => this.#turnTo(this.#index + 1));
  #nextError = el("button", { class: "button", onclick: () => this.#skip() }, "Next error");
  #side;
  #graph;
  #moment;
  #onStep;

  /**
   * @param {import("./moment.js").Reviewed} game
   * @param {Side} side with at least one decision
   * @param {(at: number) => void} onStep
   */
  constructor(game, side, onStep) {
    this.#onStep = onStep;
    const { story, decisions } = side;
    const title = `${capital(whose(story, story.seat))} chance of winning`;
    this.#side = side;
    this.#graph = new Graph(side, title, (index) => this.go(index));
    this.#moment = new Moment(game, story, decisions[0]);
    const atOnce = tick("Show answers at once", answersAtOnce(), (checked) => {
      localStorage.setItem(ANSWERS_AT_ONCE, checked ? "yes" : "");
      this.#draw();
    });
    this.#nextError.hidden = !decisions.some(({ verdict }) => isError(verdict));
    this.element = el(
      "div",
      { class: "walk", "data-colour": colourOf(story.rules, story.seat) },
      el(
        "section",
        { class: "paper chart" },
        el("h2", {}, title, el("span", { class: "aside" }, ", deal by deal")),
        this.#graph.element,
      ),
      el("section", { class: "as-it-stood", "aria-label": "The table" }, this.#moment.table),
      el(
        "section",
        { class: "paper coach" },
        el("div", { class: "stepper" }, this.#previous, this.#title, this.#next),
        this.#moment.comment,
        el("div", { class: "row coach-foot" }, atOnce, this.#nextError),
      ),
    );
  }

  /** @param {number} index of a decision; one beyond either end does nothing */
  go(index) {
    if (index === this.#index || !this.#side.decisions[index]) return;
    this.#index = index;
    this.#draw();
  }

  /** Bring the table and the comment into sight, and the keyboard to them. */
  enter() {
    this.#moment.bringIntoView();
    this.#moment.comment.focus({ preventScroll: true });
  }

  /** @param {number} index */
  #turnTo(index) {
    this.go(index);
    this.#moment.bringIntoView();
  }

  /** Arrows step, except while they are needed for the cards. @param {KeyboardEvent} event */
  press(event) {
    const onGraph = event.target === this.#graph.element;
    if (this.#moment.trying && !onGraph) return;
    const [before, after] = [this.#index - 1, this.#index + 1];
    const last = this.#side.decisions.length - 1;
    const sliderKeys = { ArrowDown: before, ArrowUp: after, Home: 0, End: last };
    /** @type {Record<string, number | undefined>} */
    const keys = { ArrowLeft: before, ArrowRight: after, ...(onGraph ? sliderKeys : {}) };
    const index = keys[event.key];
    if (index === undefined) return;
    event.preventDefault();
    this.go(index);
  }

  /** To the next error, and round to the first after the last. */
  #skip() {
    const errors = this.#side.decisions.flatMap(({ verdict }, at) => (isError(verdict) ? at : []));
    this.#turnTo(errors.find((index) => index > this.#index) ?? errors[0]);
  }

  #draw() {
    const { story, decisions } = this.#side;
    const decision = decisions[this.#index];
    const where = `Deal ${decision.deal}, the ${decision.kind}`;
    const place = `Move ${this.#index + 1} of ${decisions.length}`;
    this.#title.replaceChildren(where, el("span", { class: "aside" }, ` ${place}`));
    set(this.#previous, { "aria-disabled": this.#index === 0 });
    set(this.#next, { "aria-disabled": this.#index === decisions.length - 1 });
    this.#graph.select(this.#index, `${where}. ${spoken(whatWasDone(story, decision))}`);
    this.#moment.show(decision, answersAtOnce());
    this.#onStep(decision.at);
  }
}

const answersAtOnce = () => Boolean(localStorage.getItem(ANSWERS_AT_ONCE));

/** @param {string} name @param {string} arrow @param {() => void} onclick */
function stepButton(name, arrow, onclick) {
  return el("button", { class: "button step", "aria-label": name, onclick }, arrow);
}
