/** The analyser: cards picked or typed go to the host, which says how it read them. */

import { get, unanswered } from "../shared/api.js";
import { cardLabels } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { several } from "../shared/numbers.js";
import { markTab, tabLabel, titleAndTabs } from "../shared/tabs.js";
import { Form } from "./form.js";
import { MODES } from "./modes.js";
import { fromAddress, question, toAddress } from "./position.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Mode, Position } from "./position.js" */

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 2000;

/** @param {Screen} screen */
export async function mount(screen) {
  const position = fromAddress(screen.query);
  const modes = /** @type {Mode[]} */ (Object.keys(MODES));
  const tabs = modes.map((mode) =>
    el("button", { onclick: () => turnTo(mode) }, tabLabel(MODES[mode])),
  );
  const form = new Form(change);
  const status = el("p", { class: "unseen", role: "status" });
  const result = el("section", { class: "paper result", "aria-label": "Result" });
  let asked = 0;
  let pause = 0;

  screen.main.className = "page analyser";
  fill(
    screen.main,
    titleAndTabs("Analyser", "What to analyse", tabs),
    form.element,
    result,
    status,
  );
  fill(result, el("p", { class: "waiting" }, "Thinking…"));
  await ask();

  /** @param {Mode} mode */
  function turnTo(mode) {
    const kept = form.cards.slice(0, MODES[mode].size);
    if (kept.length === form.cards.length) return change({ mode });
    form.cards = kept;
    change({ mode, cards: cardLabels(kept) });
  }

  /** @param {Partial<Position>} changes @param {boolean} [typing] */
  function change(changes, typing) {
    Object.assign(position, changes);
    if (typing) askAfter(TYPING_PAUSE_MS);
    else ask();
  }

  /** @param {number} ms */
  function askAfter(ms) {
    clearTimeout(pause);
    asked += 1; // an answer that is on its way is out of date
    pause = screen.after(ms, ask);
  }

  async function ask() {
    clearTimeout(pause);
    markTab(tabs, modes.indexOf(position.mode));
    form.draw(position);
    asked += 1;
    const ticket = asked;
    set(result, { "aria-busy": true });
    try {
      const answer = await get(question(position), { signal: screen.signal });
      if (ticket !== asked) return;
      form.cards = answer.cards;
      screen.remember(toAddress(position, answer.cards, answer.marked));
      form.fault.textContent = "";
      const { said, parts } = answer.result ? found(answer.result) : missing();
      status.textContent = said;
      fill(result, parts);
    } catch (error) {
      if (ticket !== asked) return;
      form.fault.textContent = /** @type {Error} */ (error).message;
      status.textContent = "";
      fill(result, el("p", { class: "waiting" }, "There is nothing to show for this position."));
      if (unanswered(error)) askAfter(RETRY_MS);
    }
    set(result, { "aria-busy": false });
    form.draw(position);
  }

  /** @param {{ notes: string[] }} answer */
  function found(answer) {
    const { said, parts } = MODES[position.mode].draw(answer, position, change);
    return {
      said,
      parts: [...parts, ...answer.notes.map((note) => el("p", { class: "note" }, note))],
    };
  }

  function missing() {
    const { size, wanted, example } = MODES[position.mode];
    const given = form.cards.length;
    const said = given ? `${several(size - given, "more card")} to go.` : "";
    const onclick = () => change({ cards: example });
    const sample = !given && el("button", { class: "button", onclick }, "Show an example");
    const prompt = el("p", {}, `Pick or type ${wanted}. `, said);
    return { said, parts: [el("div", { class: "waiting" }, prompt, sample)] };
  }
}
