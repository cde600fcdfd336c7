/** The small buttons beside the hand: Hint or Pause, Last hand and Quick play. */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settings } from "../shared/settings.js";
import { openPast, pastCounts } from "./past.js";
import { switchQuickPlay } from "./quick.js";

/** @import { Scene } from "../table/scene.js" */

export class Tools {
  hint;
  #past = tool("Last hand", "back", () => openPast(this.#scene));
  #quick = tool("Quick play", "quick", switchQuickPlay);
  #scene;
  #pause;

  /** @param {Scene} scene @param {HTMLElement} pause @param {() => void} onHint */
  constructor(scene, pause, onHint) {
    this.#scene = scene;
    this.#pause = pause;
    this.hint = tool("Hint", "hint", onHint);
    this.element = el("div", { class: "tools" }, this.hint, pause, this.#past, this.#quick);
  }

  /** @param {boolean} coaching whether this table allows hints @param {boolean} choosing */
  draw(coaching, choosing) {
    this.hint.hidden = !coaching || !this.#pause.hidden;
    this.hint.disabled = !coaching || !choosing;
    this.#past.disabled = !pastCounts(this.#scene);
    this.#quick.ariaPressed = `${settings.quick}`;
  }
}

/** @param {string} label @param {"hint" | "back" | "quick"} picture @param {() => void} onclick */
function tool(label, picture, onclick) {
  const named = { class: `button ${picture}`, "aria-label": label, onclick };
  return el("button", named, icon(picture), el("span", {}, label));
}
