/** Who is playing, and to what. The same form takes the bare result of a game. */

import { lengthFields } from "../play/length.js";
import { request } from "../shared/api.js";
import { notify } from "../shared/dialog.js";
import { el, fill, set } from "../shared/dom.js";
import { Choice, dropDown } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { nameOf } from "../shared/player.js";
import { begin } from "./keeper.js";
import { button } from "./place.js";
import { newKey } from "./sheet.js";

/** @import { BoardPlayer, Me } from "../shared/protocol.js" */
/** @import { Sheet, Terms } from "./sheet.js" */

const TASKS = [
  { value: "peg", label: "Keep the score" },
  { value: "result", label: "Enter a result" },
];
const GAMES = [
  { value: "six-card", label: "Two" },
  { value: "three-handed", label: "Three", note: "In the order of play, to the left." },
  {
    value: "four-handed",
    label: "Two pairs",
    note: "In order to the left. Partners sit opposite.",
  },
];
const TARGETS = ["121", "61"].map((value) => ({ value, label: value }));
/** Each seat's side. @type {Record<string, number[]>} */
const SIDES = { "six-card": [0, 1], "three-handed": [0, 1, 2], "four-handed": [0, 1, 0, 1] };
const NEW_GUEST = "new";
const SLEEPS = "This browser cannot keep the screen awake here. If it sleeps, no score is lost.";

/**
 * @param {Me} me
 * @param {string[]} guests who have played here before
 * @param {Sheet | undefined} last whose terms the form starts with
 * @param {HTMLElement} lie the choice of how the device lies
 * @param {() => void} onDone
 */
export function setup(me, guests, last, lie, onDone) {
  const task = new Choice("What to do", TASKS, "peg", draw);
  const game = new Choice("Players", GAMES, last?.terms.rules ?? "six-card", draw);
  const target = new Choice("Game to", TARGETS, String(last?.terms.target ?? 121));
  const length = lengthFields(last?.ruling.rules.match ?? null);
  const seats = seatFields(me, guests, last?.terms.players ?? []);
  const today = new Date().toLocaleDateString("sv"); // as a date field has it
  const day = el("input", { type: "date", required: true, value: today, max: today });
  const sleeps = el("p", { class: "aside" }, SLEEPS);
  const pegging = el("fieldset", {}, length.elements, lie, !("wakeLock" in navigator) && sleeps);
  const dated = el("fieldset", {}, el("label", { class: "row" }, "Played on", day));
  const error = el("p", { class: "error", role: "alert" });
  const submit = el("button", { class: "button primary" });
  const more = fold("To 61, matches and more", target.element, pegging);
  // The last game's terms are kept, and must not be kept out of sight.
  if (target.value !== "121" || last?.terms.match) more.open = true;
  task.element.classList.add("untitled");

  function draw() {
    const [bare, sides] = [task.value === "result", SIDES[game.value]];
    for (const [seat, fields] of seats.entries()) {
      const scored = bare && sides.indexOf(sides[seat]) === seat;
      fields.fit(sides[seat], scored);
    }
    length.fitSides(new Set(sides).size === 2);
    pegging.hidden = pegging.disabled = bare;
    dated.hidden = dated.disabled = !bare;
    fill(submit, bare ? "Save the result" : "Start");
  }

  async function start() {
    const taken = seats.slice(0, SIDES[game.value].length);
    const players = taken.map((fields) => fields.player());
    const ownName = taken.find((_, seat) => players[seat].person === me.person)?.typed();
    if (ownName && me.name === null) await request("PATCH me", { body: { name: ownName } });
    const rules = /** @type {Terms["rules"]} */ (game.value);
    const terms = { rules, target: Number(target.value), match: null, players };
    const [key, started] = [newKey(), new Date().toISOString()];
    if (task.value === "peg") {
      const chosen = { ...terms, match: length.value };
      const ruling = await request("POST board/sheet", { body: { key, ...chosen } });
      const blank = { earlier: [], follows: null, entries: [], revision: 0, due: null };
      begin({ key, started, terms: chosen, ruling, ...blank });
      return onDone();
    }
    if (!players.some(({ person }) => person)) {
      throw new Error("Guests have no history to save it in. Choose at least one of your players.");
    }
    const result = taken
      .filter(({ score }) => !score.disabled)
      .map(({ score }) => score.valueAsNumber);
    const played = day.value === today ? started : new Date(`${day.value}T12:00`).toISOString();
    saves += 1;
    const body = { key: resultKey, revision: saves, started: played, ...terms, result };
    await request("POST board/sheet", { body });
    resultKey = newKey();
    for (const { score } of seats) score.value = "";
    notify(`Saved in History: ${result.join("–")}.`);
  }

  // A result that is sent again, because its answer was lost, takes the place of the first.
  let [resultKey, saves] = [newKey(), 0];

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    fill(error);
    await start().catch(({ message }) => fill(error, message));
    submit.disabled = false;
  }

  draw();
  return el(
    "form",
    { class: "paper setup", onsubmit },
    el("h1", {}, "Real cards"),
    el("p", { class: "aside" }, "You bring the pack. This is the board, and it can count for you."),
    task.element,
    game.element,
    seats.map(({ element }) => element),
    dated,
    more,
    el("div", { class: "finish" }, error, last && button("Back to the board", onDone), submit),
  );
}

/** Each seat starts with whoever had it last, or else the next of the household.
 * @param {Me} me @param {string[]} guests @param {BoardPlayer[]} before
 */
function seatFields(me, guests, before) {
  const names = new Set([...guests, ...before.filter((it) => !it.person).map((it) => it.name)]);
  const members = me.household.map((it) => ({ value: String(it.person), label: nameOf(it) }));
  const options = [
    ...members,
    ...[...names].map((name) => ({ value: `guest ${name}`, label: `${name} (guest)` })),
    { value: NEW_GUEST, label: "New guest" },
  ];
  const wanted = new Set([
    ...before.map(({ person, name }) => (person ? String(person) : `guest ${name}`)),
    String(me.person),
    ...members.map(({ value }) => value),
  ]);
  const first = [...wanted].filter((value) => options.some((option) => option.value === value));

  return SIDES["four-handed"].map((_, seat) => {
    const label = `Player ${seat + 1}`;
    const name = el("input", { maxlength: 40, autocomplete: "off", autocapitalize: "words" });
    const select = dropDown(options, first[seat] ?? NEW_GUEST, () => {
      ask();
      name.focus();
    });
    const range = { type: "number", inputmode: "numeric", min: 0, max: 150, required: true };
    const score = el("input", { ...range, placeholder: "Score", "aria-label": `${label}’s score` });
    const dot = el("span", { class: "dot" });
    const element = el(
      "div",
      { class: "sitter" },
      dot,
      set(select, { "aria-label": label }),
      name,
      score,
    );
    const member = () => me.household.find(({ person }) => String(person) === select.value);
    const typed = () => (name.hidden ? "" : name.value.trim());

    function ask() {
      const nameless = member()?.person === me.person && me.name === null;
      const placeholder = nameless ? "Your name" : "Their name";
      name.hidden = !nameless && select.value !== NEW_GUEST;
      set(name, { placeholder, "aria-label": `${label}’s name` });
    }

    /** A guest with the name of one of the household is that person. @returns {BoardPlayer} */
    function player() {
      const given = typed() || select.value.match(/^guest (.*)/)?.[1] || label;
      const alike = me.household.find(({ name }) => name?.toLowerCase() === given.toLowerCase());
      const known = member() ?? alike;
      return { name: known?.name ?? given, person: known?.person ?? null };
    }

    /** @param {number | undefined} side @param {boolean} scored */
    function fit(side, scored) {
      set(element, { hidden: side === undefined, "data-colour": side });
      score.hidden = score.disabled = !scored;
    }

    ask();
    return { element, score, typed, player, fit };
  });
}
