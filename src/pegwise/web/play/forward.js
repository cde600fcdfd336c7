/** The one button that moves the game on, and which presses of it are meant. */

import { mustPass } from "../people/cover.js";
import { isInviting } from "../people/invitation.js";
import { el } from "../shared/dom.js";
import { lessonOver } from "./lesson.js";
import { cribOf } from "./prompts.js";

/** @import { Table } from "../shared/protocol.js" */
/** @import { Scene } from "../table/scene.js" */

const DOUBLE_CLICK = 150; // ms; two clicks further apart than this are two presses
export const CONTINUE = "Continue";

const NOTHING = { label: "", ready: false };

/**
 * What the button says, and whether it can be pressed.
 * @param {Table} table
 * @param {Scene} scene
 * @param {{ busy: boolean, chosen: number, total: number | null }} given whether the table is on
 *   the move, how many cards are lifted, and the points keyed in
 */
export function nextAction(table, scene, { busy, chosen, total }) {
  const { ask, rules, players, holder } = table;
  const ready = (/** @type {string} */ label) => ({ label, ready: true });
  if (busy) {
    // A count that is being read out can be hurried to its total.
    const counts = scene.playOver && (ask === "continue" || (ask === "over" && scene.shown));
    return counts ? ready(CONTINUE) : NOTHING;
  }
  if (lessonOver(table, scene)) return ready("Start a real game");
  if (isInviting(table)) return ready("Invite a friend");
  if (mustPass(table)) return ready(`Pass to ${players[holder ?? 0]}`);
  switch (ask) {
    case "cut":
      return ready(scene.cut ? "Cut again" : "Cut for deal");
    case "throw":
      return { label: `Send to ${cribOf(scene)}`, ready: chosen === rules.thrown };
    case "lay":
    case "wait":
      return NOTHING;
    case "claim":
      // Most cards laid score nothing, but a hand of nothing must be meant.
      if (total !== null) return ready(`Claim ${total}`);
      return scene.shown ? { label: "Claim", ready: false } : ready("No points");
    default:
      return ready(CONTINUE);
  }
}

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
