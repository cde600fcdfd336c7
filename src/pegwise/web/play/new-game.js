/** Choosing a way to play. */

import { closeDialogs, openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { changeSettings, OPPONENTS, settings } from "../shared/settings.js";
import { capital, listed } from "../table/words.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "../table/types.js" */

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
export function describe({ rules, players }) {
  const counting = { auto: "", self: ", counting for yourself,", muggins: " muggins" }[
    rules.counting
  ];
  return `${capital(rules.name)}${counting} against ${listed(players.slice(1))}`;
}

/** @param {Link} link @param {Table | undefined} table the game that is there now */
export function openNewGame(link, table) {
  const opponent = new Choice("Opponent", OPPONENTS, settings.opponent);
  const game = new Choice("Game", GAMES, "six-card", (name) => {
    opponent.offer("master", name === "six-card");
    if (name !== "six-card" && opponent.value === "master") opponent.value = "otto";
  });
  const counting = new Choice("Counting", COUNTING, "auto");
  let american = false;
  const target = el("input", {
    type: "number",
    min: 1,
    max: LONGEST_MATCH,
    value: 3,
    required: true,
  });
  const terms = el(
    "fieldset",
    { hidden: true, disabled: true },
    el("label", { class: "row" }, "Match points to win", target),
    el("p", { class: "aside" }, "A win is 1 match point, and a skunk 2."),
    tick("American scoring: 2 and 3", american, (checked) => {
      american = checked;
    }),
  );
  const length = new Choice("Length", LENGTHS, "game", (value) => {
    terms.hidden = value !== "match";
    terms.disabled = value !== "match";
    terms.scrollIntoView({ block: "nearest" });
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const match = length.value === "match" ? { target: target.valueAsNumber, american } : null;
    const chosen = { rules: game.value, counting: counting.value, opponent: opponent.value, match };
    if (!(await link.change("table/new", chosen))) return;
    closeDialogs();
    // Otto standing in for Master is no change of mind.
    const standIn = game.value !== "six-card" && settings.opponent === "master";
    if (!standIn && opponent.value !== settings.opponent)
      await changeSettings({ opponent: opponent.value });
  }

  const fields = [game, opponent, counting, length].map(({ element }) => element);
  const unfinished = table && table.ask !== "over" && table.events.some((e) => e.type === "Dealt");
  const start = el("button", { class: "button primary", form: "new-game" }, "Start");
  const kept = unfinished && el("span", { class: "aside" }, "The game in play stays in History.");
  const form = el("form", { id: "new-game", onsubmit }, fields, terms);
  openDialog("New game", [form], { buttons: [kept, start] });
}
