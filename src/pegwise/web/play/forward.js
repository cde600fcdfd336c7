/** The one button that moves the game on, and which presses of it are meant. */

import { el } from "../shared/dom.js";

const DOUBLE_CLICK = 150; // ms; two clicks further apart than this are two presses
export const CONTINUE = "Continue";

export class Forward {
  #label = el("span", {});
  element = el("button", { class: "button primary forward" }, this.#label);
  #last = { label: "", time: 0, ignored: false };

  /** @param {() => void} onPress */
  constructor(onPress) {
    this.element.addEventListener("click", (click) => {
      for (let presses = this.#presses(click); presses > 0; presses -= 1) onPress();
    });
  }

  get ready() {
    return !this.element.disabled;
  }

  /** @param {string} label @param {boolean} ready */
  draw(label, ready) {
    this.#label.textContent = label;
    this.element.disabled = !ready;
  }

  /** @param {MouseEvent} click `detail` numbers it in a run of fast clicks */
  #presses({ detail, timeStamp }) {
    const last = this.#last;
    const label = this.element.textContent ?? "";
    const double = detail === 2 && timeStamp - last.time < DOUBLE_CLICK;
    this.#last = { label: detail < 2 ? label : last.label, time: timeStamp, ignored: double };
    if (detail < 2) return 1;
    // A run of clicks must not spill from one button onto whatever it has become.
    if (double || label !== CONTINUE || last.label !== CONTINUE) return 0;
    return last.ignored ? 2 : 1; // a third click shows that the second was meant
  }
}
