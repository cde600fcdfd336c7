/** Choosing a way to play. */

import { face } from "../deck/faces.js";
import { openInvitation } from "../people/invitation.js";
import { openPlayers } from "../people/players.js";
import { Seating } from "../people/seating.js";
import { request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el, set } from "../shared/dom.js";
import { Choice, dropDown } from "../shared/fields.js";
import { fold } from "../shared/fold.js";
import { GAMES, gameNamed } from "../shared/games.js";
import { changeSettings, OPPONENTS, settings } from "../shared/settings.js";
import { isDealt } from "../table/scene.js";
import { lengthFields } from "./length.js";

/** @import { Link } from "./link.js" */
/** @import { NewGame, Settings, Table } from "../shared/protocol.js" */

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
const SAME = { value: "", label: "As strong as the opponent" };

/** @param {Table | null} table */
export const inProgress = (table) => !!table && table.ask !== "over" && isDealt(table);

/** Who takes the second of the other seats: a partner, or the third player. @param {Table | null} table */
function secondComputer(table) {
  const around = (/** @type {number} */ step) =>
    table?.seats[(table.seat + step) % table.seats.length];
  const different = around(2)?.kind === "computer" && around(2)?.player !== around(1)?.player;
  const chosen = different ? `${around(2)?.player}` : SAME.value;
  const list = dropDown([SAME, ...OPPONENTS], chosen, () => {});
  const label = el("span");
  const element = el("label", { class: "field" }, label, list);
  /** @param {number} seats at the table; 0 when they are not all the computer's */
  function offer(seats) {
    element.hidden = seats < 3;
    label.textContent = seats === 3 ? "Third player" : "Your partner";
  }
  return { element, list, offer };
}

/** The choices start as those of the game on the table.
 * @param {Link} link @param {string} [suggested] an opponent
 */
export async function openNewGame(link, suggested) {
  const answers = await Promise.all([request("GET me"), request("GET friends")]).catch(report);
  if (!answers) return;
  const [me, { friends }] = answers;
  const { table } = link;
  const first = suggested ?? (table?.score || table?.invite ? FRIEND.value : settings.opponent);
  const computers = OPPONENTS.map((each) => ({ ...each, picture: face(each.label) }));
  const opponent = new Choice("Opponent", [...computers, FRIEND], first, () => fit());
  const second = secondComputer(table);
  const game = new Choice("Game", GAMES, table?.rules.name ?? "six-card", () => fit());
  const counting = new Choice("Counting", COUNTING, table?.rules.counting ?? "auto");
  const seating = new Seating(me, friends, table);
  const match = lengthFields(table?.rules.match ?? null);

  const fit = () => {
    const { seats } = gameNamed(game.value);
    const people = opponent.value === FRIEND.value;
    seating.offer(people ? seats : 0);
    second.offer(people ? 0 : seats);
    match.fitSides(seats !== 3);
  };

  async function start() {
    const wanted = opponent.value;
    const people = wanted === FRIEND.value;
    const others = [wanted, second.list.value || wanted, wanted];
    const seats = others.slice(0, gameNamed(game.value).seats - 1);
    const against = people ? await seating.terms() : { seats };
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
  const fields = [game, opponent, second, seating].map(({ element }) => element);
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
