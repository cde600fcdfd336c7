/** What a person should know about keeping Pegwise, and their games, on this device. */

import { download } from "../shared/api.js";
import { closeDialogs, notify, openDialog, report } from "../shared/dialog.js";
import { el, fileAt } from "../shared/dom.js";
import { SITE } from "./places.js";
import { isKept } from "./updates.js";

const TITLE = "On this device";
const ERASABLE =
  "This browser may erase your games when it is short of space or after a long absence.";
const OFFERED = `${SITE}offered`;
const OFFER_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

/** Only some browsers offer this. @type {{ prompt: () => unknown } | undefined} */
let installer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own banner would cover the hand
  installer = /** @type {any} */ (event);
});
addEventListener("appinstalled", () => {
  installer = undefined;
  navigator.storage.persist();
});

// Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but has a touch screen.
const IS_APPLE = "standalone" in navigator;
const IS_MAC = IS_APPLE && navigator.maxTouchPoints === 0;
const PLACE = IS_MAC ? "Dock" : "home screen";

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
const isSafe = async () => Boolean(await navigator.storage?.persisted?.());

/** @type {import("../shared/bar.js").Command} */
export const command = { label: TITLE, icon: "save", act: () => openDevice().catch(report) };

let asked = false;

/** Some browsers ask the person, so this waits until there is something to keep. */
export function askToKeep() {
  if (!asked) navigator.storage?.persist?.().catch(console.warn);
  asked = true;
}

export async function storageNote() {
  const link = el("a", { href: "files.html" }, "Export them");
  return (await isSafe()) ? null : el("span", {}, `${ERASABLE} `, link, " to keep a copy.");
}

/** For someone who has come back for another game. */
export async function offerSeldom() {
  if (isInstalled() && (await isSafe())) return;
  if (Date.now() - Number(localStorage.getItem(OFFERED)) < OFFER_AGAIN_MS) return;
  localStorage.setItem(OFFERED, String(Date.now()));
  const message = isInstalled() ? ERASABLE : `Add to your ${PLACE}?`;
  notify(message, {
    action: { label: isInstalled() ? "Keep a copy" : "How", act: command.act },
  });
}

async function openDevice() {
  const [kept, safe] = await Promise.all([isKept().catch(() => false), isSafe()]);
  const save = () => download("GET history/export", { everyone: true }).catch(report);
  closeDialogs();
  notify("");
  openDialog(TITLE, [
    el(
      "p",
      {},
      kept
        ? "Pegwise is stored here, and works with no connection."
        : "Pegwise is not yet stored here, so for now it needs a connection to open.",
    ),
    ...(isInstalled() ? [] : [el("h3", {}, `On your ${PLACE}`), howToInstall()]),
    el("h3", {}, "Your games"),
    el(
      "p",
      {},
      "They never leave this device. ",
      safe ? "The browser will keep them unless you clear its data." : ERASABLE,
    ),
    el("p", {}, el("button", { class: "button", onclick: save }, "Export all games")),
    el("p", {}, el("a", { href: fileAt("licences.txt"), target: "_blank" }, "Licences")),
  ]);
}

function howToInstall() {
  if (installer) {
    const onclick = () => {
      installer?.prompt();
      installer = undefined; // it works once
      closeDialogs();
    };
    return el("p", {}, el("button", { class: "button", onclick }, "Add to home screen"));
  }
  if (!IS_APPLE)
    return el(
      "p",
      {},
      "Choose Install or Add to Home screen in the browser's menu, if it has one.",
    );
  return el(
    "p",
    {},
    IS_MAC ? "In Safari's File menu, choose Add to Dock. " : "Tap Share, then Add to Home Screen. ",
    "Pegwise starts afresh there, so export your games here and import them there, in Files.",
  );
}
