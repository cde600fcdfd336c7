/** The analyser: cards picked or typed go to the server, which says how it read them. */

import { plural } from "../review/words.js";
import { get, Refusal } from "../shared/api.js";
import { card, cardLabels, cardName, sorted, spoken } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { countResult } from "./count.js";
import { Picker } from "./picker.js";
import { fromAddress, question, toAddress } from "./position.js";
import { throwsResult } from "./throws.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Position } from "./position.js" */

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 2000;
const MODES = {
  throws: { size: 6, example: "5♥ 5♣ J♦ 4♠ 9♣ K♦", wanted: "the six cards that you were dealt" },
  count: { size: 5, example: "7♣ 7♦ 8♠ 8♥ 9♣", wanted: "four cards and then the starter" },
};

/** @param {Screen} screen */
export function mount(screen) {
  const position = fromAddress(screen.query);
  /** The cards as last read. @type {string[]} */
  let cards = [];
  let asked = 0;
  let pause = 0;

  const mode = choice("What to analyse", { throws: "Best throw", count: "Count a hand" }, "mode");
  const role = choice("Whose crib", { dealer: "Yours (dealer)", pone: "Theirs (pone)" }, "role");
  const countAs = new Choice(
    "Count them as",
    [
      { value: "hand", label: "A hand" },
      { value: "crib", label: "A crib", note: "In a crib, a flush needs all five cards." },
    ],
    position.crib ? "crib" : "hand",
    (value) => change({ crib: value === "crib" }),
  );
  const typed = field("text", { autocapitalize: "characters", spellcheck: "false", id: "typed" });
  const scores = el(
    "div",
    { class: "scores" },
    el("label", {}, "Your score", field("mine", { inputmode: "numeric" })),
    el("label", {}, "Their score", field("theirs", { inputmode: "numeric" })),
  );
  const hand = el("div", { class: "held", role: "group", "aria-label": "The cards as read" });
  const picker = new Picker(toggle);
  const fault = el("p", { class: "error", role: "alert" });
  const status = el("p", { class: "unseen", role: "status" });
  const result = el("section", { class: "paper result", "aria-label": "Result" });
  const clear = el("button", { class: "button", type: "button", onclick: () => pick([]) }, "Clear");
  const form = el(
    "form",
    { class: "paper position", onsubmit: (event) => event.preventDefault() },
    mode.element,
    hand,
    picker.element,
    el("label", { for: "typed" }, "Or type the cards"),
    el("div", { class: "typed" }, typed, clear),
    fault,
    role.element,
    scores,
    countAs.element,
  );

  screen.main.className = "page analyser";
  fill(screen.main, el("h1", {}, "Analyser"), form, result, status);
  change({});

  /** @param {string} legend @param {Record<string, string>} labels @param {"mode" | "role"} key */
  function choice(legend, labels, key) {
    const segments = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return new Choice(legend, segments, position[key], (value) => {
      position[key] = /** @type {Position["mode"]} */ (value);
      // Six cards are one too many to count.
      if (cards.length > MODES[position.mode].size) pick(cards.slice(0, -1));
      else change({});
    });
  }

  /** @param {"text" | "mine" | "theirs"} key @param {Record<string, string>} attributes */
  function field(key, attributes) {
    const input = el("input", { ...attributes, autocomplete: "off", value: position[key] });
    input.addEventListener("input", () => {
      position[key] = input.value;
      changeAfter(TYPING_PAUSE_MS);
    });
    return input;
  }

  /** @param {string} code */
  function toggle(code) {
    if (cards.includes(code)) pick(cards.filter((other) => other !== code));
    else if (cards.length < MODES[position.mode].size) pick([...cards, code]);
  }

  /** @param {string[]} picked */
  function pick(picked) {
    cards = picked;
    typed.value = cardLabels(cards);
    change({ text: typed.value });
  }

  /** @param {number} delay in ms */
  function changeAfter(delay) {
    clearTimeout(pause);
    asked += 1; // an answer that is on its way is out of date
    pause = screen.after(delay, () => change({}));
  }

  /** @param {Partial<Position>} changes */
  async function change(changes) {
    Object.assign(position, changes);
    drawForm();
    asked += 1;
    const ticket = asked;
    set(result, { "aria-busy": true });
    if (!result.firstChild) fill(result, el("p", { class: "aside" }, "Thinking…"));
    try {
      const answer = await get(question(position));
      if (ticket !== asked) return;
      cards = answer.cards;
      screen.remember(toAddress(position, cards, answer.marked));
      fault.textContent = "";
      drawResult(answer.result);
    } catch (error) {
      if (ticket !== asked) return;
      fault.textContent = error instanceof Error ? error.message : String(error);
      fill(result, el("p", { class: "waiting" }, "There is nothing to show for this position."));
      if (error instanceof Refusal && error.status === 0) changeAfter(RETRY_MS);
    }
    set(result, { "aria-busy": false });
    drawForm();
  }

  function drawForm() {
    const { size } = MODES[position.mode];
    const counting = position.mode === "count";
    const full = cards.length >= size;
    role.element.hidden = scores.hidden = counting;
    countAs.element.hidden = !counting;
    typed.placeholder = counting ? "7c 7d 8s 8h 9c" : "5h 5c jd 4s 9c kd";
    set(form, { "data-mode": position.mode, "data-full": full });
    picker.draw(cards, full);
    if (hand.dataset.drawn === `${size}${cards}`) return;
    hand.dataset.drawn = `${size}${cards}`;
    const hadFocus = hand.contains(document.activeElement);
    fill(
      hand,
      Array.from({ length: size }, (_, place) => slot(place, counting && place === size - 1)),
    );
    if (hadFocus) (hand.querySelector("button") ?? typed).focus();
  }

  /** @param {number} place @param {boolean} starter */
  function slot(place, starter) {
    const code = cards[place];
    const kind = starter ? "slot starter" : "slot";
    if (!code) return el("span", { class: `${kind} empty` });
    const label = `Take back the ${starter ? "starter, " : ""}${cardName(code)}`;
    const onclick = () => pick(cards.filter((_, other) => other !== place));
    const button = { class: `${kind} card-button`, type: "button", "aria-label": label, onclick };
    return el("button", button, card(code));
  }

  /** @param {any} found the server's result; null while cards are missing */
  function drawResult(found) {
    const { size, wanted, example } = MODES[position.mode];
    if (!found) {
      const onclick = () => {
        typed.value = example;
        change({ text: example });
      };
      const missing = `${plural(size - cards.length, "more card")} to go.`;
      status.textContent = cards.length ? missing : "";
      const prompt = el("p", {}, `Pick or type ${wanted}. `, status.textContent);
      const sample = !cards.length && el("button", { class: "button", onclick }, "Show an example");
      fill(result, el("div", { class: "waiting" }, prompt, sample));
      return;
    }
    const counting = position.mode === "count";
    fill(
      result,
      counting
        ? countResult(found.total, found.calls)
        : throwsResult(found.throws, position.role === "dealer"),
      found.notes.map((/** @type {string} */ note) => el("p", { class: "note" }, note)),
    );
    status.textContent = counting
      ? plural(found.total, "point")
      : spoken(`The best throw is ${cardLabels(sorted(found.throws[0].throw))}.`);
  }
}
