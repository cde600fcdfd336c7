/** What every drill does: fetch a question, take one answer, show the verdict, and go on. */

import { unanswered } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */

const SLOW_MS = 1200;
const LATEST = 10; // answers that are shown as dots

export class Drill {
  /** Says what is asked, and takes the focus with each new question. */
  prompt = el("h2", { class: "prompt", tabindex: -1 });
  /** The drill's cards. */
  scene = el("div", { class: "scene" });
  /** Whatever the answer is given with, besides the cards. */
  controls = el("div", { class: "controls" });
  score = el("p", { class: "aside score" });
  #tips = el("div", { class: "tips" });
  #options = el("div", { class: "options" });
  #verdict = el("div", { class: "answer", role: "status" });
  #forward = el("button", {
    class: "button primary forward",
    hidden: true,
    // The second half of a double click must not skip the verdict.
    onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#go(),
  });
  element = el(
    "section",
    { class: "drill" },
    el("div", { class: "mat" }, this.prompt, this.scene),
    el("div", { class: "response" }, this.#tips, this.controls, this.#verdict, this.#forward),
    el("div", { class: "foot" }, this.#options, this.score),
  );
  /** @type {"waiting" | "asking" | "answered" | "idle"} */
  state = "idle";
  /** @type {(() => unknown) | null} */
  #action = null;
  /** Whether each answer was right. @type {boolean[]} */
  #answers = [];
  /** The options that the present question was asked with. */
  #askedWith = "";

  /** @param {Screen} screen @param {string[]} [tips] how to go about it, where there is room */
  constructor(screen, tips = []) {
    this.screen = screen;
    const items = tips.map((tip) => el("li", {}, tip));
    if (tips.length > 0) fill(this.#tips, el("h3", {}, "How to go about it"), el("ul", {}, items));
  }

  /** The options that shape a question, as a query string. */
  get wanted() {
    return "";
  }

  /** The controls for those options, drawn from the address. @returns {HTMLElement[]} */
  optionFields() {
    return [];
  }

  /** Fetch a question and draw it. Says whether there was one. @returns {Promise<boolean>} */
  async ask() {
    throw new Error("Each drill has its own questions.");
  }

  /** A key that answers, as a digit does. @param {string} _key */
  type(_key) {
    return false;
  }

  /** The drill has come into view. A question that was left open is still there. */
  open() {
    fill(this.#options, this.optionFields());
    if (this.state === "idle" || this.#askedWith !== this.wanted) this.next(false);
  }

  /** @param {string} name @param {string} value "" for the default */
  setOption(name, value) {
    const { query } = this.screen;
    if (value) query.set(name, value);
    else query.delete(name);
    this.screen.remember(String(query) && `?${query}`);
    this.next(false);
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
      let asked;
      do {
        this.#askedWith = this.wanted;
        asked = await this.#patiently(() => this.ask());
      } while (this.#askedWith !== this.wanted); // an option was changed meanwhile
      this.state = asked ? "asking" : "idle";
      this.#show(null);
      if (focus && this.element.isConnected) {
        this.prompt.focus({ preventScroll: true });
        scrollTo(0, 0);
      }
    } catch (error) {
      this.state = "idle";
      this.#show(el("p", { class: "paper" }, /** @type {Error} */ (error).message));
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
   * Send the answer. If it is lost, the question stays open with the answer as it was given.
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
      this.#show(null);
      if (!this.element.isConnected) return;
      report(error);
      // The question itself has gone, as when its game was deleted.
      if (!unanswered(error)) await this.next();
      return;
    }
    this.count(marked.right);
    this.conclude(marked.right, explain(marked));
    if (!this.element.isConnected) return;
    notify("");
    this.#forward.focus({ preventScroll: true });
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} right @param {Child[]} verdict */
  conclude(right, verdict) {
    this.state = "answered";
    this.#show(el("div", { class: "paper", "data-right": String(right) }, verdict));
    this.offerNext();
  }

  offerNext() {
    this.offer("Next", () => this.next());
  }

  /** @param {boolean} right */
  count(right) {
    const answers = this.#answers;
    answers.push(right);
    const run = answers.length - 1 - answers.lastIndexOf(false);
    const dots = answers.slice(-LATEST).map((each) => el("i", { "data-right": String(each) }));
    const total = `${answers.filter(Boolean).length} of ${answers.length} right`;
    fill(this.score, dots, total, run > 1 && ` · ${run} in a row`);
  }

  /** @param {HTMLElement | null} verdict which takes the place of the controls */
  #show(verdict) {
    fill(this.#verdict, verdict);
    this.controls.hidden = verdict !== null;
    this.#tips.hidden = this.state !== "asking";
  }

  #go() {
    if (this.state !== "waiting") this.#action?.();
  }

  /** @template T @param {() => Promise<T>} work */
  async #patiently(work) {
    this.state = "waiting";
    const slow = () => fill(this.#verdict, el("p", { class: "aside" }, "Thinking…"));
    const timer = this.screen.after(SLOW_MS, slow);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }
}
