/** The bar along the top of every screen, with its menu, help and settings. */

import { topics } from "../help/main.js";
import { waitingButton } from "../people/waiting.js";
import { hostCommands } from "./api.js";
import { closeDialogs, openDialog, report } from "./dialog.js";
import { el, fileAt, fill, find } from "./dom.js";
import { icon } from "./icons.js";
import { nameOf, noteOffered, onPlayer, player, wantsLink } from "./player.js";
import { openSettings } from "./settings.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {{ label: string, icon: IconName, act: () => void }} Command */
/** @typedef {{ middle?: HTMLElement, commands?: Command[] }} BarParts `middle` names the player */

/** Each is named as its folder and its icon are. @type {[IconName, string, string][]} */
const SCREENS = [
  ["play", "Table", "./"],
  ["board", "Real cards", "board.html"],
  ["practice", "Practice", "practice.html"],
  ["analyse", "Analyser", "analyse.html"],
  ["history", "History", "history.html"],
  ["files", "Files", "files.html"],
];

const nav = el("nav", { "aria-label": "Pages" });
const name = el("span", { class: "player-name" });
const badge = el("span", { class: "player-badge" }, icon("person"), name);
const centre = el("button", {
  class: "player",
  title: "Players",
  "aria-haspopup": "dialog",
  onclick: () => showPlayers(),
});
const offer = el(
  "button",
  { class: "offer", hidden: true, onclick: acceptOffer },
  "Keep your games safe",
);
/** @type {Command} */
const PLAYERS = { label: "Players", icon: "people", act: () => showPlayers() };
const commands = el("div", { class: "menu commands", role: "group", "aria-label": "This game" });
/** @type {HTMLElement[]} */
let strips = [];
let present = "";
/** @type {Command[]} */
let offered = [];

export function mountBar() {
  const logo = el("img", { src: fileAt("icon.svg"), alt: "" });
  const home = { class: "brand", href: "./", "aria-label": "Pegwise" };
  const brand = el("a", home, logo, el("span", {}, "Pegwise"));
  const tools = [
    tool({ label: "Help", icon: "help", act: () => openHelp().catch(report) }),
    tool({ label: "Settings", icon: "settings", act: openSettings }),
    tool({ label: "Menu", icon: "menu", act: openMenu }),
  ];
  const start = el("div", { class: "bar-start" }, brand, nav);
  const end = el("div", { class: "bar-end" }, tools);
  strips = [waitingButton(), offer];
  find("main").before(el("header", { class: "bar" }, start, centre, end, strips));
  drawPlayer();
  onPlayer("change", drawPlayer);
}

function drawPlayer() {
  badge.hidden = !player;
  if (!player) return;
  name.textContent = nameOf(player);
  offer.hidden = !wantsLink();
}

function acceptOffer() {
  noteOffered();
  drawPlayer();
  showPlayers(true);
}

/** @param {boolean} [atLinks] */
function showPlayers(atLinks) {
  import("../people/players.js").then(({ openPlayers }) => openPlayers(atLinks)).catch(report);
}

/** @param {string} folder of the present screen @param {BarParts} parts */
export function drawBar(folder, parts) {
  if (folder !== present) {
    present = folder;
    fill(nav, links(false));
  }
  offered = parts.commands ?? [];
  drawCommands();
  fill(centre, parts.middle ?? badge);
}

/** @param {boolean} icons */
function links(icons) {
  return SCREENS.map(([name, label, href]) =>
    el("a", { href, "aria-current": name === present ? "page" : null }, icons && icon(name), label),
  );
}

/** @param {Command} command */
function tool(command) {
  const button = { "aria-label": command.label, onclick: command.act };
  return el("button", button, icon(command.icon), el("span", {}, command.label));
}

/** Kept up to date, because the menu can be opened before a screen has offered anything. */
function drawCommands() {
  if (offered.map(({ label }) => label).join("") === commands.textContent) return;
  const items = offered.map((each, place) => item({ ...each, act: () => offered[place].act() }));
  fill(commands, items);
}

/** @param {Command} command */
function item(command) {
  const onclick = () => {
    closeDialogs();
    command.act();
  };
  return el("button", { onclick }, icon(command.icon), command.label);
}

function openMenu() {
  const places = [...links(true), ...[PLAYERS, ...hostCommands].map(item)];
  // A strip that the bar has no room for is here instead.
  const news = strips
    .filter((strip) => !strip.hidden && !strip.offsetParent)
    .map((strip) =>
      item({ label: `${strip.textContent}`, icon: "bell", act: () => strip.click() }),
    );
  openDialog("Menu", [
    el("div", { class: "menu news" }, news),
    commands,
    el("nav", { class: "menu", "aria-label": "Places" }, places),
  ]);
}

/** In a dialog, so that the game stays in sight. */
async function openHelp() {
  const help = await topics();
  closeDialogs();
  openDialog("How to play", [help], { wide: true });
}
