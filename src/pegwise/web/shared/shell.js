/** The bar along the top of every page, with its menu, help and settings. */

import { GONE } from "./api.js";
import { closeDialogs, notify, openDialog, report } from "./dialog.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { loadSettings, openSettings } from "./settings.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {{ label: string, icon: IconName, act: () => void }} Command */

/** @type {{ label: string, icon: IconName, href: string }[]} */
const PAGES = [
  { label: "Table", icon: "play", href: "/" },
  { label: "Practice", icon: "practice", href: "/practice.html" },
  { label: "Analyser", icon: "analyse", href: "/analyse.html" },
  { label: "History", icon: "history", href: "/history.html" },
];

/**
 * Put the bar on the page. Resolves when the settings are in.
 * @param {{ middle?: HTMLElement, commands?: Command[] }} [page] what this page adds to it
 */
export function mountShell({ middle, commands = [] } = {}) {
  const logo = el("img", { src: "/icon.svg", alt: "" });
  const home = { class: "brand", href: "/", "aria-label": "Pegwise" };
  const brand = el("a", home, logo, el("span", {}, "Pegwise"));
  const nav = el("nav", { "aria-label": "Pages" }, links(false));
  const tools = [
    tool({ label: "Help", icon: "help", act: openHelp }),
    tool({ label: "Settings", icon: "settings", act: openSettings }),
    tool({ label: "Menu", icon: "menu", act: () => openMenu(commands) }),
  ];
  const start = el("div", { class: "bar-start" }, brand, nav);
  const end = el("div", { class: "bar-end" }, tools);
  document.body.prepend(el("header", { class: "bar" }, start, middle, end));
  return loadSettings().catch(report);
}

/** @param {boolean} icons */
function links(icons) {
  return PAGES.map((page) => {
    const link = {
      href: page.href,
      "aria-current": location.pathname === page.href ? "page" : null,
    };
    return el("a", link, icons && icon(page.icon), page.label);
  });
}

/** @param {Command} command */
function tool(command) {
  const button = { "aria-label": command.label, onclick: command.act };
  return el("button", button, icon(command.icon), el("span", {}, command.label));
}

/** @param {Command[]} commands */
function openMenu(commands) {
  const buttons = commands.map((command) => {
    const onclick = () => {
      closeDialogs();
      command.act();
    };
    return el("button", { onclick }, icon(command.icon), command.label);
  });
  openDialog("Menu", [
    buttons.length > 0 && el("div", { class: "menu" }, buttons),
    el("nav", { class: "menu", "aria-label": "All pages" }, links(true)),
  ]);
}

async function openHelp() {
  const response = await fetch("/help.html").catch(() => null);
  if (!response) return notify(GONE);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  closeDialogs();
  const topics = el("div", { class: "help" }, [...page.querySelectorAll("details")]);
  openDialog("How to play", [topics], { wide: true });
}
