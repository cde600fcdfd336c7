/** The player whom this tab shows, and for whom it makes its requests. */

import { actFor, onOutcome, Refusal, request, unanswered } from "./api.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { loadSettings } from "./settings.js";
import { keep, recall } from "./storage.js";

/** @import { Options, Route } from "./api.js" */
/** @import { Me, Member } from "./protocol.js" */

/** After these the device is someone else's, and so is this tab. @type {Route[]} */
const SWITCHING = [
  "POST household/{person}/switch",
  "POST invites/{token}",
  "POST links/{token}",
  "POST table/pass",
  "DELETE me",
];
/** These may change the player's name or household. @type {Route[]} */
const NAMING = ["PATCH me", "POST household", "POST table/new", "POST history/import"];
const HELLO_MS = 10_000;
const RETRY_MS = 3000;

/** Null until the host has said. @type {Me | null} */
export let player = null;

const events = new EventTarget();
let asked = 0;
let retry = 0;

/**
 * @param {"change" | "switch"} type anything about the player; or that the screen is another's now
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPlayer(type, listener, signal) {
  events.addEventListener(type, listener, { signal });
}

/** @param {Member} member */
export const nameOf = ({ name }) =>
  name ?? (player && player.household.length > 1 ? "The first player" : "You");

/** Whether clearing this browser would lose the player for good. */
export const atRisk = () =>
  !!player?.online &&
  player.links.length === 0 &&
  player.devices.every(({ here, local }) => here && !local);

/** Whether they have something to lose, and have not yet looked at the offer of a private link. */
export const wantsLink = () =>
  !!player?.has_games && atRisk() && !recall(`offered ${player.person}`);

export const noteOffered = () => keep(`offered ${player?.person}`, true);

export function startPlayer() {
  onOutcome(({ route, person, refusal }) => {
    if (refusal) {
      if (refusal.code === "signed-out" && person === player?.person) void signedOut(player);
    } else if (SWITCHING.includes(route)) followDevice();
    else if (NAMING.includes(route)) void loadPlayer();
    if (route === "DELETE me" && !refusal)
      import("../board/keeper.js").then(({ forget }) => forget(person), console.warn);
  });
  identify();
}

/** Ask about the player again. */
export async function loadPlayer() {
  await load({});
  if (player) actFor(player.person);
}

/** Make another of the household this device's player. @param {number} person */
export async function switchTo(person) {
  await request("POST household/{person}/switch", { person });
  await showAfresh();
}

/** This tab is now for whoever the device's player is, and meant to be. */
export function followDevice() {
  keep("player", null);
  identify();
}

/** Open the present screen again, now that it is another player's. */
export async function showAfresh() {
  await loadSettings();
  events.dispatchEvent(new Event("switch"));
}

/** Other requests wait for this one, since on a public server each without a cookie makes a person. */
function identify() {
  player = null;
  actFor(load({ anonymous: true, timeout: HELLO_MS }).then(() => player?.person ?? 0));
}

/** @param {Options} options */
async function load(options) {
  clearTimeout(retry);
  asked += 1;
  const ticket = asked;
  try {
    const answer = await request("GET me", {}, options);
    if (options.anonymous || ticket === asked) adopt(answer);
  } catch (error) {
    if (unanswered(error)) retry = setTimeout(loadPlayer, RETRY_MS);
    // On a home network a device is nobody until it has come by a link.
    else if (options.anonymous && error instanceof Refusal && error.code === "signed-out")
      adopt(null);
  }
}

/** @param {Me | null} me */
function adopt(me) {
  /** @type {Member | null} */
  const last = recall("player");
  player = me;
  keep("player", me?.active ? { person: me.person, name: me.name } : null);
  events.dispatchEvent(new Event("change"));
  if (last && !me?.household.some(({ person }) => person === last.person)) tell(last);
}

/** @param {Member} who */
async function signedOut(who) {
  followDevice();
  await showAfresh();
  tell(who);
}

/** @param {Member} who */
function tell({ name }) {
  const gone = `${name ? `${name} is` : "You are"} no longer signed in on this device.`;
  const back =
    "If the games are still on another device, make a private link there, under Players, and open it here.";
  openDialog("Signed out", [el("p", {}, gone), el("p", {}, back)]);
}
