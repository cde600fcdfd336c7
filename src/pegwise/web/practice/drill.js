/** What every drill does: fetch a question, take one answer, show the verdict, and go on. */

import { report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */

const SLOW_MS = 800;
const SLOW = "Master is thinking. On a first start he needs a minute to get ready.";

export class Drill {
  /** Says what is asked, and takes the focus with each new question. */
  prompt = el("h2", { class: "prompt", tabindex: -1 });
  /** The drill's cards. */
  scene = el("div", { class: "scene" });
  /** Whatever the answer is given with, besides the cards. */
  controls = el("div", { class: "controls" });
  /** The drill's own setting, beside the running score. */
  foot = el("div", { class: "foot" });
  score = el("p", { class: "aside" });
  #verdict = el("div", { class: "answer", role: "status" });
  #forward = el("button", {
    class: "button primary forward",
    // The second half of a double click must not skip the verdict.
    onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#go(),
  });
  element = el(
    "section",
    { class: "drill" },
    this.prompt,
    this.scene,
    el("div", { class: "response" }, this.controls, this.#verdict, this.#forward),
    this.foot,
  );
  /** @type {"waiting" | "asking" | "answered" | "idle"} */
  state = "idle";
  /** @type {(() => unknown) | null} */
  #action = null;
  #tries = 0;
  #right = 0;
  #run = 0;

  /** The drill has come into view. A question that was left open is still there. */
  open() {
    if (this.state === "idle") this.next(false);
  }

  /** Fetch a question and draw it. Says whether there was one. @returns {Promise<boolean>} */
  async ask() {
    throw new Error("Each drill has its own questions.");
  }

  /** A key that answers, as a digit does. @param {string} _key */
  type(_key) {
    return false;
  }

  /** Says whether the key meant anything. @param {string} key */
  press(key) {
    if (key === "Enter") this.#go();
    else if (this.state === "asking" && this.type(key)) {
      // So that Enter now answers, whatever was last clicked.
      if (this.#action) this.#forward.focus({ preventScroll: true });
    } else return false;
    return true;
  }

  /** @param {boolean} [focus] */
  async next(focus = true) {
    if (this.state === "waiting") return;
    try {
      const asked = await this.#patiently(() => this.ask());
      this.state = asked ? "asking" : "idle";
      fill(this.#verdict);
      this.controls.hidden = false;
      if (focus) {
        this.prompt.focus({ preventScroll: true });
        scrollTo(0, 0);
      }
    } catch (error) {
      this.state = "idle";
      this.controls.hidden = true;
      fill(this.#verdict, el("p", { class: "paper" }, /** @type {Error} */ (error).message));
      this.offer("Try again", () => this.next());
    }
  }

  /**
   * Name the forward button; with no action it is dimmed, and with no name it is gone.
   * @param {string} label
   * @param {(() => unknown) | null} [action]
   */
  offer(label, action = null) {
    this.#action = action;
    Object.assign(this.#forward, { textContent: label, disabled: !action, hidden: !label });
  }

  /**
   * Send the answer. If that fails the question stays open, with the answer as it was given.
   * @template {{ right: boolean }} Marked
   * @param {() => Promise<Marked>} send
   * @param {(marked: Marked) => Child[]} explain
   */
  async answer(send, explain) {
    if (this.state !== "asking") return;
    let marked;
    try {
      marked = await this.#patiently(send);
    } catch (error) {
      this.state = "asking";
      fill(this.#verdict);
      report(error);
      return;
    }
    this.state = "answered";
    this.controls.hidden = true;
    this.count(marked.right);
    const sheet = { class: "paper", "data-right": String(marked.right) };
    fill(this.#verdict, el("div", sheet, explain(marked)));
    this.offer("Next", () => this.next());
    this.#forward.focus({ preventScroll: true });
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} right */
  count(right) {
    this.#tries += 1;
    this.#right += Number(right);
    this.#run = right ? this.#run + 1 : 0;
    const run = this.#run > 1 && ` · ${this.#run} in a row`;
    fill(this.score, `${this.#right} of ${this.#tries} right`, run);
  }

  #go() {
    if (this.state !== "waiting") this.#action?.();
  }

  /** @template T @param {() => Promise<T>} work */
  async #patiently(work) {
    this.state = "waiting";
    const timer = setTimeout(() => fill(this.#verdict, el("p", { class: "aside" }, SLOW)), SLOW_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }
}
