/** The analyser: cards picked or typed go to the host, which says how it read them. */

import { positionButtons } from "../share/buttons.js";
import { sharedPosition } from "../share/links.js";
import { unanswered } from "../shared/api.js";
import { cardLabels } from "../shared/cards.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { several } from "../shared/numbers.js";
import { markTab, tabLabel, titleAndTabs } from "../shared/tabs.js";
import { Form } from "./form.js";
import { MODES, questionOf } from "./modes.js";
import { stepBack } from "./play.js";
import { analyse, fromAddress, inGame, isSixCard, toAddress, unmet } from "./position.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Drawn } from "./modes.js" */
/** @import { Mode, Position } from "./position.js" */

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 2000;
/** @type {Mode[]} */
const SIX_CARD_ONLY = ["play", "board"];

/** @param {Screen} screen */
export async function mount(screen) {
  const query = (await sharedPosition(screen)) ?? screen.query;
  const [position, surprises] = [fromAddress(query), unmet(query)];
  const modes = /** @type {Mode[]} */ (Object.keys(MODES));
  const tabs = modes.map((mode) =>
    el("button", { onclick: () => turnTo(mode) }, tabLabel(MODES[mode])),
  );
  const form = new Form(change, changeGame);
  const status = el("p", { class: "unseen", role: "status" });
  const result = el("section", { class: "paper result", "aria-label": "Result", tabindex: -1 });
  let asked = 0;
  let pause = 0;
  let stepping = false;
  let unread = false; // cards have been typed that the host has not read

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
  if (surprises.length) form.fault.prepend(`${surprises.join(" ")} `);
  // A link to a whole position opens on its answer, which on a phone is beneath the form.
  else if (status.textContent && result.offsetTop > form.element.offsetTop) result.scrollIntoView();

  /** The six cards of a throw become the four kept and the two thrown, and back again.
   * @param {Mode} mode
   */
  function turnTo(mode) {
    const { size } = MODES[mode];
    if (mode === position.mode) return;
    if (!isSixCard(position)) Object.assign(position, inGame(position, "six-card"));
    if (unread) return change({ mode });
    if (mode === "throws" && position.thrown && form.cards.length === MODES.play.size) {
      return change({ mode, cards: `${cardLabels(form.cards)} (${position.thrown})` });
    }
    if (size === 0 || form.cards.length <= size) return change({ mode });
    const thrown = mode === "play" && form.cards.length === MODES.throws.size;
    const rest = thrown ? { thrown: cardLabels(form.cards.slice(size)) } : {};
    form.cards = form.cards.slice(0, size);
    change({ mode, cards: cardLabels(form.cards), ...rest });
  }

  /** A sixth card is put back, where only five are dealt. @param {string} name */
  function changeGame(name) {
    const changes = inGame(position, name);
    const { size } = questionOf({ ...position, ...changes });
    if (unread || form.cards.length <= size) return change(changes);
    form.cards = form.cards.slice(0, size);
    change({ ...changes, cards: cardLabels(form.cards) });
  }

  /** @param {Partial<Position>} changes @param {boolean} [typing] */
  function change(changes, typing) {
    stepping = "steps" in changes;
    if ("cards" in changes) unread = Boolean(typing);
    if (!changes.scoring) position.steps = ""; // they were taken from another position
    Object.assign(position, changes);
    // The play's own fields are out of sight elsewhere, and belong to the cards that were there.
    if ("cards" in changes && position.mode !== "play") {
      Object.assign(position, { played: "", starter: "", thrown: "" });
    }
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
    for (const mode of SIX_CARD_ONLY) tabs[modes.indexOf(mode)].hidden = !isSixCard(position);
    form.draw(position);
    asked += 1;
    const ticket = asked;
    set(result, { "aria-busy": true });
    try {
      const answer = await analyse(position, screen.signal);
      if (ticket !== asked) return;
      const { draw } = MODES[position.mode];
      if ("cards" in answer) {
        form.cards = answer.cards;
        unread = false;
      }
      const found = "result" in answer ? answer.result : answer;
      const drawn = found ? await draw(found, { ...position }, change) : missing();
      if (ticket !== asked) return;
      const address = toAddress(position, form.cards, "marked" in answer ? answer.marked : []);
      screen.remember(address);
      if (found) drawn.parts.push(positionButtons(address, found));
      show(drawn, "");
      // A step can be taken from far down a long answer.
      if (stepping && result.getBoundingClientRect().top < 0) result.scrollIntoView();
    } catch (error) {
      if (ticket !== asked) return;
      const { message } = /** @type {Error} */ (error);
      const nothing = el("p", { class: "waiting" }, "There is nothing to show for this position.");
      show({ said: "", parts: [nothing, stepBack(position, change)] }, message);
      if (unanswered(error)) askAfter(RETRY_MS);
    }
  }

  /** @param {Drawn} drawn @param {string} fault */
  function show({ said, parts }, fault) {
    const focused = result.contains(document.activeElement) ? document.activeElement : null;
    form.fault.textContent = fault;
    status.textContent = said;
    arrange(
      result,
      parts.filter((part) => part instanceof Element),
    );
    set(result, { "aria-busy": false });
    form.draw(position);
    if (focused && !focused.isConnected) result.focus({ preventScroll: true });
  }

  function missing() {
    const { size, example } = questionOf(position);
    const given = form.cards.length;
    const said = given ? `${several(size - given, "more card")} to go.` : "";
    const onclick = () => change({ cards: example });
    const sample = !given && el("button", { class: "button", onclick }, "Show an example");
    const prompt = el("p", {}, said || "The answer will be here.");
    return { said, parts: [el("div", { class: "waiting" }, prompt, sample)] };
  }
}
