/** Quick play: the moves that need no thought make themselves. */

import { notify, report } from "../shared/dialog.js";
import { el, fill, set } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { changeSettings, settings } from "../shared/settings.js";
import { keep, recall } from "../shared/storage.js";

/** @import { Scene } from "../table/scene.js" */
/** @typedef {{ what: "show" | "claims", during: string }} Pausable */

// In ms, at the normal pace.
const GLANCE = 300;
const LOOK = 1000;
const COUNT_LETTER = 15; // a count is a formula, and reads faster than a sentence
const LETTER = 40;
const LONGEST = 6000;
const TO_CLAIM = 5000;
/** Words must stay long enough to be read, at any pace. @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.8, instant: 0.7 };

const EXPLAINED =
  "Quick play: one tap lays a card, a forced card lays itself, and the show runs on.";

export async function switchQuickPlay() {
  try {
    await changeSettings({ quick: !settings.quick });
    notify(settings.quick ? EXPLAINED : "");
  } catch (error) {
    report(error);
  }
}

/** The card to lay when there is no choice; suits mean nothing in the play.
 * @param {string[]} playable
 */
export function forced(playable) {
  return new Set(playable.map(([rank]) => rank)).size === 1 ? playable[0] : null;
}

/** How long what is on the table takes to read. @param {Scene} scene @param {boolean} laying */
export function readingTime({ shown, said }, laying) {
  const count = shown?.calls?.map(({ words }) => words).join(", ") ?? "";
  const notes = said.flatMap(({ weight, text }) => (weight === "lasting" ? text : [])).join(" ");
  const time = (laying ? GLANCE : LOOK) + COUNT_LETTER * count.length + LETTER * notes.length;
  return Math.min(time, LONGEST) * PACES[settings.pace];
}

/** How long a player has to begin a claim, before it is taken that they make none. */
export const timeToClaim = () => TO_CLAIM * PACES[settings.pace];

/** Takes one step after a wait, unless the person pauses it or is looking elsewhere. */
export class Autoplay {
  button = el("button", { class: "button pause" });
  #paused = false;
  /** What Pause now holds up, and for how long. @type {Pausable | null} */
  #offered = null;
  #timer = 0;
  /** @type {string | null} */
  #planned = null;
  #gauge;

  /** @param {HTMLElement} gauge shows the wait running out @param {() => void} onPause */
  constructor(gauge, onPause) {
    this.#gauge = gauge;
    this.button.addEventListener("click", () => {
      this.#pause(!this.#paused);
      if (this.#offered) keep(`${this.#offered.what} paused`, this.#paused && this.#offered.during);
      onPause();
    });
    this.#pause(false);
  }

  /** Offer the Pause button, as it was left. @param {Pausable | null} offered */
  offer(offered) {
    this.button.hidden = !offered;
    if (offered?.what === this.#offered?.what) return;
    this.#offered = offered;
    this.#pause(this.#leftPaused);
  }

  /** On this page or on another of this browser's. */
  get #leftPaused() {
    const offered = this.#offered;
    return offered !== null && recall(`${offered.what} paused`) === offered.during;
  }

  /** @param {string} moment a step is tried once for each @param {number} ms @param {() => void} step */
  plan(moment, ms, step) {
    if (this.#paused) return this.cancel();
    if (moment === this.#planned) return;
    this.cancel();
    this.#planned = moment;
    set(this.#gauge, { "--wait": `${ms}ms` }).classList.add("running");
    const due = () => {
      const away = document.hidden || document.querySelector("dialog[open]") || this.#leftPaused;
      if (away) this.#timer = setTimeout(due, ms);
      else step();
    };
    this.#timer = setTimeout(due, ms);
  }

  /** Call off the step, so that it can be planned afresh. */
  cancel() {
    clearTimeout(this.#timer);
    this.#planned = null;
    this.#gauge.classList.remove("running");
  }

  /** @param {boolean} paused */
  #pause(paused) {
    this.#paused = paused;
    const label = paused ? "Resume" : "Pause";
    fill(this.button, icon(paused ? "resume" : "pause"), el("span", {}, label));
    set(this.button, { "aria-label": label });
  }
}
