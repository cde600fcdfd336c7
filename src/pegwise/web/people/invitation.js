/** Inviting friends to the vacant seats, taking one, and offering a lost one again. */

import { request } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { gameName, matchName } from "../table/words.js";
import { linkToShare, nameField } from "./fields.js";

/** @import { Link } from "../play/link.js" */
/** @import { Invitation, Table, Vacancy } from "../shared/protocol.js" */
/** @import { Ask } from "./arrival.js" */

/** Whether nothing can happen until someone opens the link. @param {Table} table */
export const isInviting = ({ ask, seats }) =>
  ask === "wait" &&
  seats.some(({ awaited, kind, status }) => awaited && (kind === "open" || status === "lost"));

/** @param {Table} table */
export function openInvitation({ invite, reachable, seats }) {
  const several = seats.filter(({ kind }) => kind === "open").length > 1;
  const words = `Send ${several ? "each friend" : "your friend"} this link, or let them scan it. There is nothing to install.`;
  const body = [reachable && el("p", {}, words), linkToShare(invite ?? "", reachable)];
  openDialog("Invite a friend", body);
}

/** The seats of friends who are not at the table, and may have lost their way to it. @param {Table} table */
export const absent = ({ offerable, seats }) => offerable.filter((seat) => !seats[seat].connected);

/** @param {Link} link @param {Table} table */
export function openReseat(link, table) {
  const buttons = absent(table).map((seat) => {
    async function onclick() {
      if (!(await link.change("POST table/reseat", { body: { game: table.game, seat } }))) return;
      closeDialogs();
      if (link.table) openInvitation(link.table);
    }
    return el("button", { class: "button", onclick }, `Offer ${table.players[seat]}'s seat`);
  });
  const body = [
    "A friend who has changed phone or browser can take their seat again by the invitation.",
    "Otto plays out their cards in this deal, so that nobody else sees them. The seat opens when the deal ends, and their past games stay where they are.",
  ].map((words) => el("p", {}, words));
  openDialog("Re-seat a friend", body, { buttons });
}

/** Resolves when the person has taken a seat, or gone without one.
 * @param {string} token @param {Ask} ask @returns {Promise<unknown>}
 */
export async function join(token, ask) {
  const invitation = await request("GET invites/{token}", { token });
  const { host, rules, coaching, game, vacant, over } = invitation;
  if (game) return request("POST games/{game}/resume", { game });
  if (over) return ask("That game is over", [`Ask ${host} for a new link.`], "Go to the table");
  if (vacant.length === 0) {
    let again = false;
    await ask(...noSeat(invitation), "Try again", async () => {
      again = true;
    });
    return again && join(token, ask);
  }
  // On a home network a newcomer is nobody until they have joined.
  const me = await request("GET me").catch(() => null);
  const name = nameField("Your name", me?.name ?? (vacant.length === 1 ? vacant[0].former : null));
  const whose = new Choice("Games have been played on this device", WHOSE, "");
  const unclear = invitation.has_games && !me?.name;
  for (const input of whose.element.querySelectorAll("input")) input.required = true;
  const places = seatChoices(vacant);
  const seat = new Choice("Your seat", places, places[0].value);
  const terms = [gameName(rules), rules.match && matchName(rules.match).toLowerCase()];
  const others = `Not ${me?.name}? Type your own name, and your games are kept apart.`;
  const body = [
    el("p", {}, `${terms.filter(Boolean).join(", ")}. Hints are ${coaching ? "allowed" : "off"}.`),
    name.element,
    me?.name && el("p", { class: "aside" }, others),
    unclear && whose.element,
    places.length > 1 && seat.element,
  ];
  return ask(`${host} invites you to play cribbage`, body, "Join", () => {
    const joining = { name: name.value, newcomer: whose.value === "theirs" };
    const body = places.length > 1 ? { ...joining, seat: Number(seat.value) } : joining;
    return request("POST invites/{token}", { token, body });
  });
}

const WHOSE = [
  { value: "mine", label: "They are mine" },
  { value: "theirs", label: "Someone else's" },
];

/** One for each vacancy that a person could tell from the others. @param {Vacancy[]} vacant */
function seatChoices(vacant) {
  /** @param {Vacancy} vacancy */
  function label({ former, partner }) {
    if (former) return `${former}'s seat`;
    return partner ? `With ${partner}` : "Another seat";
  }
  const choices = vacant.map((vacancy) => ({ value: `${vacancy.seat}`, label: label(vacancy) }));
  return choices.filter((each) => each === choices.find(({ label }) => label === each.label));
}

/** @param {Invitation} invitation @returns {[string, HTMLElement[]]} */
function noSeat({ host, soon }) {
  if (soon) return ["Nearly there", [el("p", {}, `A seat opens when ${host} finishes this deal.`)]];
  const ways = [
    "Open the link in that app again, and play on there. To move here with your history, choose Players there, make a private link, and open it here.",
    `Or ask ${host} to choose Re-seat a friend in the menu. This link then gives you the seat again.`,
  ];
  const body = [
    el(
      "p",
      {},
      "Every seat is taken. If you joined in another browser, or inside a messaging app, this one does not know you.",
    ),
    el(
      "ul",
      {},
      ways.map((words) => el("li", {}, words)),
    ),
  ];
  return ["Did you join somewhere else?", body];
}
