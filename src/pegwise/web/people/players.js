/** Who is playing on this device, their friends, their other devices and their data. */

import { confirm } from "../play/confirm.js";
import { request } from "../shared/api.js";
import { closeDialogs, notify, openDialog, report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import {
  atRisk,
  loadPlayer,
  nameOf,
  onPlayer,
  player,
  showAfresh,
  switchTo,
} from "../shared/player.js";
import { devicesAndLinks } from "./devices.js";
import { action, line, nameField } from "./fields.js";
import { playButton } from "./games.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Friend } from "../shared/protocol.js" */

const NO_LINKS =
  "A link to another device needs a server. In Files, export your games here and import them there.";

/** @param {string} title @param {...(Child | Child[])} body */
const topic = (title, ...body) =>
  el("details", { class: "fold", name: "players" }, el("summary", {}, title), ...body);

/** @param {ReturnType<typeof nameField>} field @param {string} label @param {(name: string) => Promise<unknown>} act */
function nameForm(field, label, act) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    act(field.value).catch(report);
  }
  return el(
    "form",
    { class: "one-line", onsubmit },
    field.element,
    el("button", { class: "button" }, label),
  );
}

/** @param {boolean} [atLinks] open it at the private links */
export async function openPlayers(atLinks) {
  const [{ friends }] = await Promise.all([request("GET friends"), loadPlayer()]);
  if (!player) return;
  const open = new AbortController();
  const rename = nameForm(nameField("Your name", player.name), "Save", async (name) => {
    await request("PATCH me", { body: { name } });
    notify("Your name is saved.");
  });
  const others = topic("Others on this device", household(open.signal));
  const devices = topic(
    "Your devices and private link",
    player.online ? devicesAndLinks(open.signal) : el("p", { class: "aside" }, NO_LINKS),
  );
  if (player.household.length > 1 && !atLinks) others.open = true;
  else devices.open = player.active && atRisk();
  closeDialogs();
  notify("");
  const body = el("div", { class: "players" }, rename, others, devices, scores(friends), data());
  openDialog("Players", [body]).addEventListener("close", () => open.abort());
}

/** @param {AbortSignal} open while the dialog is */
function household(open) {
  const list = el("div", {});
  function draw() {
    const others = player?.household.filter(({ person }) => person !== player?.person) ?? [];
    const toSwitch = (/** @type {number} */ person) => action("Switch", () => switchTo(person));
    fill(
      list,
      others.map((other) => line(nameOf(other), toSwitch(other.person))),
    );
  }
  draw();
  onPlayer("change", draw, open);
  const field = nameField("Another player's name");
  const add = nameForm(field, "Add", async (name) => {
    await request("POST household", { body: { name } });
    field.input.value = "";
  });
  return [
    el("p", { class: "aside" }, "Each has their own games, history and settings."),
    list,
    add,
  ];
}

/** @param {Friend[]} friends */
function scores(friends) {
  if (friends.length === 0) return null;
  const rows = friends.map((friend) => {
    const { name, won, lost, together } = friend;
    const partners = together > 0 && el("small", { class: "aside" }, `${together} as partners`);
    return [el("span", { class: "grow" }, name, partners), won, lost, playButton(friend)];
  });
  return topic("Your score against friends", figures(["Friend", "Won", "Lost", "New game"], rows));
}

function data() {
  async function erase() {
    const title = player?.name
      ? `Delete all that is ${player.name}'s?`
      : "Delete all that is yours?";
    const words =
      "Your name, settings, history and links will be gone for good. Friends keep the games that they played with you.";
    if (!(await confirm(title, [words], { yes: "Delete", no: "Keep it" }))) return;
    await request("DELETE me");
    await showAfresh();
  }
  const files = el("a", { href: "files.html" }, "Files");
  const copy = el(
    "p",
    { class: "aside" },
    "To keep a copy, first export your games from ",
    files,
    ".",
  );
  return topic("Delete your data", copy, action("Delete everything", erase));
}
