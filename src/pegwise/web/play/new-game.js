/** Choosing a way to play. */

import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { changeSettings, OPPONENTS, settings } from "../shared/settings.js";
import { capital, listed } from "../table/words.js";

/** @import { Link } from "./link.js" */
/** @import { Rules, Table } from "../table/types.js" */

const NO_MASTER = "Master and the review do not cover it.";
const GAMES = [
  { value: "six-card", label: "Six-card", note: "The usual game: two players, to 121." },
  { value: "five-card", label: "Five-card", note: `The older, shorter game, to 61. ${NO_MASTER}` },
  {
    value: "three-handed",
    label: "Three-handed",
    note: `Against two computer players. ${NO_MASTER}`,
  },
];
const COUNTING = [
  { value: "auto", label: "For me", note: "Every point is counted and pegged for you." },
  { value: "self", label: "Myself", note: "You state your points, and lose any that you miss." },
  {
    value: "muggins",
    label: "Muggins",
    note: "You state your points; your opponent takes any missed.",
  },
];
const LENGTHS = [
  { value: "game", label: "One game" },
  { value: "match", label: "A match" },
];
const LONGEST_MATCH = 99;

/** "Five-card muggins against Otto". @param {Table} table */
export function describe({ rules, players, seat }) {
  const counting = { auto: "", self: ", counting for yourself,", muggins: " muggins" }[
    rules.counting
  ];
  const others = players.filter((_, other) => other !== seat);
  return `${capital(rules.name)}${counting} against ${listed(others)}`;
}

/** @param {Table | null} table */
export const inProgress = (table) =>
  !!table && table.ask !== "over" && table.events.some(({ type }) => type === "Dealt");

/** The fields for a match, which start as the table's. @param {Rules["match"]} match */
function matchFields(match) {
  const range = { min: 1, max: LONGEST_MATCH, value: match?.target ?? 3 };
  const target = el("input", { type: "number", required: true, ...range });
  let american = match?.american ?? false;
  let skunks = true;
  const worth = el("p", { class: "aside" });
  const scoring = tick("American scoring", american, (checked) => {
    american = checked;
    draw();
  });
  const terms = el(
    "fieldset",
    {},
    el("label", { class: "row" }, "Match points to win", target),
    scoring,
    worth,
  );
  const length = new Choice("Length", LENGTHS, match ? "match" : "game", () => {
    draw();
    terms.scrollIntoView({ block: "nearest" });
  });

  function draw() {
    terms.hidden = length.value !== "match";
    terms.disabled = terms.hidden;
    scoring.hidden = !skunks;
    const points = american ? "2 match points, and a skunk 3" : "1 match point, and a skunk 2";
    worth.textContent = `A win is ${skunks ? points : "1 match point"}.`;
  }

  return {
    elements: [length.element, terms],
    /** @param {boolean} possible */
    allowSkunks(possible) {
      skunks = possible;
      draw();
    },
    get value() {
      return terms.hidden ? null : { target: target.valueAsNumber, american: american && skunks };
    },
  };
}

/** The choices start as those of the game on the table. @param {Link} link */
export function openNewGame(link) {
  const rules = link.table?.rules;
  // Otto standing in for Master is no change of mind, so what was chosen is kept apart.
  let wanted = settings.opponent;
  const opponent = new Choice("Opponent", OPPONENTS, wanted, (value) => {
    wanted = value;
  });
  const game = new Choice("Game", GAMES, rules?.name ?? "six-card", fitGame);
  const counting = new Choice("Counting", COUNTING, rules?.counting ?? "auto");
  const match = matchFields(rules?.match ?? null);

  function fitGame() {
    const master = game.value === "six-card";
    opponent.offer("master", master);
    opponent.value = wanted === "master" && !master ? "otto" : wanted;
    match.allowSkunks(game.value !== "three-handed");
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const chosen = {
      rules: game.value,
      counting: counting.value,
      opponent: opponent.value,
      match: match.value,
    };
    if (!(await link.change("table/new", chosen))) return;
    closeDialogs();
    if (wanted !== settings.opponent) await changeSettings({ opponent: wanted }).catch(report);
  }

  fitGame();
  const fields = [game, opponent, counting].map(({ element }) => element);
  const start = el("button", { class: "button primary", form: "new-game" }, "Start");
  const kept =
    inProgress(link.table) && el("span", { class: "aside" }, "The game in play stays in History.");
  const form = el("form", { id: "new-game", onsubmit }, fields, match.elements);
  openDialog("New game", [form], { buttons: [kept, start] });
}
