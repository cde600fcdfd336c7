/** Choosing a way to play. */

import { Company } from "../people/company.js";
import { openInvitation } from "../people/invitation.js";
import { openPlayers } from "../people/players.js";
import { request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";
import { changeSettings, OPPONENTS, settings } from "../shared/settings.js";
import { isDealt } from "../table/scene.js";

/** @import { Link } from "./link.js" */
/** @import { NewGame, Rules, Settings, Table } from "../shared/protocol.js" */

const NO_MASTER = "Master and the review do not cover it.";
const GAMES = [
  { value: "six-card", label: "Six-card", note: "The usual game: two players, to 121." },
  { value: "five-card", label: "Five-card", note: `The older, shorter game, to 61. ${NO_MASTER}` },
  {
    value: "three-handed",
    label: "Three-handed",
    note: `Three players, each for themselves. ${NO_MASTER}`,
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
const FRIEND = { value: "friend", label: "A friend" };
const LONGEST_MATCH = 99;

/** @param {Table | null} table */
export const inProgress = (table) => !!table && table.ask !== "over" && isDealt(table);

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
export async function openNewGame(link) {
  const me = await request("GET me").catch(report);
  if (!me) return;
  const { table } = link;
  // Otto standing in for Master is no change of mind, so what was chosen is kept apart.
  let wanted = table?.score || table?.invite ? FRIEND.value : settings.opponent;
  const opponent = new Choice("Opponent", [...OPPONENTS, FRIEND], wanted, (value) => {
    wanted = value;
    fit();
  });
  const game = new Choice("Game", GAMES, table?.rules.name ?? "six-card", () => fit());
  const counting = new Choice("Counting", COUNTING, table?.rules.counting ?? "auto");
  const company = new Company(me, table);
  const match = matchFields(table?.rules.match ?? null);

  const fit = () => {
    const plays = (/** @type {string} */ name) => me.opponents[name]?.includes(game.value) ?? true;
    const three = game.value === "three-handed";
    for (const { value } of OPPONENTS) opponent.offer(value, plays(value));
    opponent.value = plays(wanted) ? wanted : "otto";
    company.offer(wanted !== FRIEND.value ? 0 : three ? 3 : 2);
    match.allowSkunks(!three);
  };

  async function start() {
    const friends = wanted === FRIEND.value;
    const against = friends ? await company.terms() : { opponent: opponent.value };
    const chosen = { rules: game.value, counting: counting.value, match: match.value, ...against };
    if (!(await link.change("POST table/new", { body: /** @type {NewGame} */ (chosen) }))) return;
    closeDialogs();
    if (link.table?.invite) openInvitation(link.table);
    if (!friends && wanted !== settings.opponent)
      await changeSettings({ opponent: /** @type {Settings["opponent"]} */ (wanted) });
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await start().catch(report);
    submit.disabled = false;
  }

  fit();
  const fields = [game, opponent, company, counting].map(({ element }) => element);
  const submit = el("button", { class: "button primary", form: "new-game" }, "Start");
  const kept = inProgress(table) && el("span", { class: "aside" }, "The game in play is kept.");
  const change = { class: "link", type: "button", onclick: () => openPlayers(link) };
  const shared = me.household.length > 1 && me.name;
  const player =
    shared &&
    el("p", { class: "playing-as" }, `Playing as ${me.name}. `, el("button", change, "Change"));
  const form = el("form", { id: "new-game", onsubmit }, player, fields, match.elements);
  closeDialogs();
  openDialog("New game", [form], { buttons: [kept, submit] });
}
