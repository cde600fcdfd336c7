/** Choosing a way to play. */

import { face } from "../deck/faces.js";
import { openInvitation } from "../people/invitation.js";
import { openPlayers } from "../people/players.js";
import { Seating } from "../people/seating.js";
import { request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el, set } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { changeSettings, OPPONENTS, settings } from "../shared/settings.js";
import { isDealt } from "../table/scene.js";
import { lengthFields } from "./length.js";

/** @import { Link } from "./link.js" */
/** @import { NewGame, Settings, Table } from "../shared/protocol.js" */

const NO_MASTER = "Master and the review do not cover it.";
const GAMES = [
  { value: "six-card", seats: 2, label: "Six-card", note: "The usual game: two players, to 121." },
  {
    value: "five-card",
    seats: 2,
    label: "Five-card",
    note: `The older, shorter game, to 61. ${NO_MASTER}`,
  },
  {
    value: "three-handed",
    seats: 3,
    label: "Three-handed",
    note: `Three players, each for themselves. ${NO_MASTER}`,
  },
  {
    value: "four-handed",
    seats: 4,
    label: "Four-handed",
    note: `Two against two: partners sit opposite and share a score. ${NO_MASTER}`,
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
const FRIEND = { value: "friend", label: "A friend" };

/** @param {Table | null} table */
export const inProgress = (table) => !!table && table.ask !== "over" && isDealt(table);

/** The choices start as those of the game on the table.
 * @param {Link} link @param {string} [suggested] an opponent
 */
export async function openNewGame(link, suggested) {
  const answers = await Promise.all([request("GET me"), request("GET friends")]).catch(report);
  if (!answers) return;
  const [me, { friends }] = answers;
  const { table } = link;
  // Otto standing in for Master is no change of mind, so what was chosen is kept apart.
  let wanted = suggested ?? (table?.score || table?.invite ? FRIEND.value : settings.opponent);
  const computers = OPPONENTS.map((each) => ({ ...each, picture: face(each.label) }));
  const opponent = new Choice("Opponent", [...computers, FRIEND], wanted, (value) => {
    wanted = value;
    fit();
  });
  const game = new Choice("Game", GAMES, table?.rules.name ?? "six-card", () => fit());
  const counting = new Choice("Counting", COUNTING, table?.rules.counting ?? "auto");
  const seating = new Seating(me, friends, table);
  const match = lengthFields(table?.rules.match ?? null);

  const fit = () => {
    const plays = (/** @type {string} */ name) => me.opponents[name]?.includes(game.value) ?? true;
    const seats = GAMES.find(({ value }) => value === game.value)?.seats ?? 2;
    for (const { value } of OPPONENTS) opponent.offer(value, plays(value));
    opponent.value = plays(wanted) ? wanted : "otto";
    seating.offer(wanted === FRIEND.value ? seats : 0);
    match.fitSides(seats !== 3);
  };

  async function start() {
    const people = wanted === FRIEND.value;
    const against = people ? await seating.terms() : { opponent: opponent.value };
    const chosen = { rules: game.value, counting: counting.value, match: match.value, ...against };
    if (!(await link.change("POST table/new", { body: /** @type {NewGame} */ (chosen) }))) return;
    closeDialogs();
    if (link.table?.invite) openInvitation(link.table);
    if (!people && wanted !== settings.opponent)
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
  game.element.classList.add("in-pairs");
  const fields = [game, opponent, seating].map(({ element }) => element);
  const more = fold("Counting and matches", counting.element, match.elements);
  more.open = counting.value !== "auto" || match.value !== null;
  // A browser cannot point to a mistake in a field that is folded away.
  more.addEventListener("invalid", () => set(more, { open: true }), { capture: true });
  const submit = el("button", { class: "button primary", form: "new-game" }, "Start");
  const kept = inProgress(table) && el("span", { class: "aside" }, "The game in play is kept.");
  const change = { class: "link", type: "button", onclick: () => openPlayers().catch(report) };
  const shared = me.household.length > 1 && me.name;
  const player =
    shared &&
    el("p", { class: "playing-as" }, `Playing as ${me.name}. `, el("button", change, "Change"));
  const form = el("form", { id: "new-game", onsubmit }, player, fields, more);
  closeDialogs();
  openDialog("New game", [form], { buttons: [kept, submit] });
}
