/** The words under the felt, and the same for a screen reader. */

import { spoken, withCards } from "../shared/cards.js";
import { showNoticesOver } from "../shared/dialog.js";
import { el, fill, find } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Line } from "../table/narration.js" */

const ROOM = 96; // characters of narration that fit a small phone above the prompt
const REMEMBERED = 12;

export class Caption {
  #story = el("p", { class: "story" });
  #prompt = el("p", { class: "prompt" });
  element = el("div", { class: "caption" }, this.#story, this.#prompt);
  #announcer = find("#announcer");

  constructor() {
    showNoticesOver(this.element);
  }

  /** @param {Line[]} said @param {string} prompt */
  narrate(said, prompt) {
    this.#show(withCards(recent(said)), prompt, false);
  }

  /** A word from the coach, in place of the narration. @param {Child[]} advice @param {string} prompt */
  advise(advice, prompt) {
    this.#show(advice, prompt, true);
  }

  /** @param {string} sentence */
  announce(sentence) {
    if (!sentence) return;
    this.#announcer.append(el("p", {}, spoken(sentence)));
    if (this.#announcer.children.length > REMEMBERED) this.#announcer.firstElementChild?.remove();
  }

  /** @param {Child[]} story @param {string} prompt @param {boolean} advice */
  #show(story, prompt, advice) {
    this.element.classList.toggle("advice", advice);
    fill(this.#story, story);
    fill(this.#prompt, withCards(prompt));
  }
}

/** The latest lines that fit, dropping the least important and the oldest first. @param {Line[]} said */
function recent(said) {
  let lines = said.filter(({ weight }) => weight !== "heard");
  const length = () => lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  for (const weight of ["passing", "usual"]) {
    for (const line of lines.slice(0, -1)) {
      if (line.weight === weight && length() > ROOM) lines = lines.filter((kept) => kept !== line);
    }
  }
  return lines.map(({ text }) => text).join(" ");
}
