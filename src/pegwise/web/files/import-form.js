/** Choosing what to import, pasted or in a file, and seeing how it was read before it is stored. */

import { openedHere } from "../share/links.js";
import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { chooseFile } from "../shared/fields.js";
import { several } from "../shared/numbers.js";
import { player } from "../shared/player.js";
import { go } from "../shared/router.js";
import { understood } from "./understood.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Preview } from "../shared/protocol.js" */

const MOST_MEGABYTES = 200; // as the server has it; a browser cannot hear a refusal while it sends
const EXAMPLE = `players: Ann, Bob
dealer: Bob
Ann: 7C 8D 8S KH (2D QS)
score: 6-10
dealer: Ann
score: 25-19`;
const ABOUT =
  "The throw goes in brackets. Suits and hands can be left out. " +
  "For a result alone, give the players and the final score.";
// A phone would otherwise turn "QS" into a word.
const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };

export class ImportForm {
  #text = el("textarea", { rows: 6, ...AS_TYPED, oninput: () => this.#begin() });
  #typing = el("label", {}, "Paste notes of a game, or a shared link", this.#text);
  #example = el(
    "div",
    {},
    "For example",
    el("pre", {}, EXAMPLE),
    el("p", { class: "aside" }, ABOUT),
  );
  #found = el("div", { class: "understood", tabindex: -1 });
  #buttons = el("div", { class: "row" });
  element = el(
    "div",
    { class: "paper import import-form" },
    el("h2", {}, "Import games"),
    this.#typing,
    this.#found,
    this.#buttons,
    this.#example,
  );
  #asked = 0;
  #onImport;
  #cancel;

  /** @param {(file: Blob, player?: string) => unknown} onImport @param {HTMLElement} cancel */
  constructor(onImport, cancel) {
    this.#onImport = onImport;
    this.#cancel = cancel;
  }

  /** What was typed is kept, in case it has to be put right. */
  open() {
    this.#begin();
    this.#text.focus();
    this.#text.select();
  }

  /** @param {...Child} found */
  #begin(...found) {
    this.#asked += 1; // an answer that is on its way is out of date
    this.#typing.hidden = false;
    this.#example.hidden = false;
    fill(this.#found, found);
    const choose = () => chooseFile((file) => this.#check(file));
    const check = button("Check", () => this.#checkText(), true);
    fill(this.#buttons, check, button("Choose a file", choose), this.#cancel);
  }

  #checkText() {
    const text = this.#text.value;
    const link = openedHere(text.trim());
    if (link) go(link);
    else if (text.trim()) this.#check(new Blob([text]));
    else this.#refuse("Paste or type a game first, or choose a file.");
  }

  /** @param {string} message */
  #refuse(message) {
    this.#begin(el("p", { class: "error", role: "alert" }, message));
  }

  /** @param {Blob} file @param {string} [chosen] which of its players the person is */
  async #check(file, chosen) {
    if (file.size > MOST_MEGABYTES * 1e6) {
      return this.#refuse(`The limit for a file is ${MOST_MEGABYTES} MB.`);
    }
    this.#asked += 1;
    const ticket = this.#asked;
    fill(this.#buttons, el("p", { class: "aside" }, "Reading…"), this.#cancel);
    try {
      const preview = await request("POST history/preview", { file, player: chosen });
      if (ticket !== this.#asked) return;
      if (preview.must_choose && namesPlayer(preview))
        await this.#check(file, `name:${player?.name}`);
      else this.#show(preview, file, chosen);
    } catch (error) {
      if (ticket === this.#asked) this.#refuse(/** @type {Error} */ (error).message);
    }
  }

  /** @param {Preview} preview @param {Blob} file @param {string} [chosen] */
  #show(preview, file, chosen) {
    const { games, faults, more, backup_of, must_choose } = preview;
    const lines = file instanceof File ? [] : this.#text.value.split("\n");
    const doubtful = faults.length > 0 || games.some(({ uncertain_from }) => uncertain_from);
    this.#typing.hidden = file instanceof File || !doubtful;
    this.#example.hidden = faults.length === 0;
    fill(
      this.#found,
      understood(preview, lines, chosen, (other) => this.#check(file, other)),
    );
    const own = games.filter(({ seat }) => seat !== null).length;
    const whole = more || backup_of.length > 0;
    const label = whole || must_choose ? "Import all" : `Import ${several(own, "game")}`;
    const store = button(label, () => this.#onImport(file, chosen), true);
    store.disabled = must_choose;
    const back = button("Back", () => this.open());
    fill(
      this.#buttons,
      (whole || games.length > 0) && store,
      this.#typing.hidden && back,
      this.#cancel,
    );
    this.#found.focus();
  }
}

/** Whether the person's own name is in every game. @param {Preview} preview */
function namesPlayer({ games, more }) {
  const name = player?.name ?? "";
  return !more && games.length > 0 && games.every(({ players }) => players.includes(name));
}

/** @param {string} label @param {() => unknown} onclick */
function button(label, onclick, primary = false) {
  return el("button", { class: primary ? "button primary" : "button", onclick }, label);
}
