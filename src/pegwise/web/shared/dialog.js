/** Modal sheets of paper, and the page's one notice. */

import { el, fill, set } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 7000;
let opened = 0;

/**
 * Open a dialog. It leaves the page when it closes; an `autofocus` button takes the focus.
 * @param {string} title
 * @param {Child[]} body
 * @param {{ buttons?: Child[], wide?: boolean }} [options]
 */
export function openDialog(title, body, { buttons, wide } = {}) {
  opened += 1;
  const id = `dialog-${opened}`;
  const close = { class: "button", "aria-label": "Close", onclick: () => dialog.close() };
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: wide ? "paper wide" : "paper", "aria-labelledby": id, onclose: () => dialog.remove() },
    el(
      "div",
      { class: "dialog-title" },
      el("h2", { id }, title),
      el("button", close, icon("close")),
    ),
    el("div", { class: "dialog-body", tabindex: 0 }, body),
    buttons && el("div", { class: "dialog-buttons row" }, buttons),
  );
  // On the press and not the click, or the second half of a double click would shut it again.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog && event.detail < 2) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

const notice = el("p", { class: "notice", role: "alert" });
const room = new ResizeObserver(placeNotice);
/** @type {HTMLElement | undefined} */
let beneath;
let noticeTimer = 0;
/** A lasting notice that was closed, and is not shown again until another has been. */
let dismissed = "";
/** @type {(() => unknown) | undefined} */
let act;

/** Say something for a few seconds, or until it is replaced or closed. "" takes it down.
 * @param {string} message
 * @param {{ stay?: boolean, action?: { label: string, act: () => unknown } }} [options]
 */
export function notify(message, { stay, action } = {}) {
  clearTimeout(noticeTimer);
  // An open dialog covers, and silences, the rest of the page.
  const host = document.querySelector("dialog[open]") ?? document.body;
  if (notice.parentNode !== host) host.append(notice);
  if (stay && message && message === dismissed) return;
  dismissed = "";
  act = action?.act;
  if (!message) return notice.replaceChildren();
  // Drawn again, it would be read out again, and its button lost from under a finger.
  if (notice.textContent !== message + (action?.label ?? "")) {
    const dismiss = () => {
      dismissed = message;
      notice.replaceChildren();
    };
    const close = { class: "button dismiss", "aria-label": "Dismiss", onclick: dismiss };
    fill(
      notice,
      el("span", {}, message),
      action && el("button", { class: "button", onclick: () => act?.() }, action.label),
      el("button", close, icon("close")),
    );
  }
  placeNotice();
  if (!stay) noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** For a screen with controls at its foot. @param {HTMLElement} element what it can best spare */
export function showNoticesOver(element) {
  beneath = element;
  room.disconnect();
  room.observe(element);
  room.observe(document.body);
}

function placeNotice() {
  if (!beneath?.isConnected) return notice.removeAttribute("style");
  const { left, right, bottom } = beneath.getBoundingClientRect();
  set(notice, {
    "--left": `${left}px`,
    "--right": `${innerWidth - right}px`,
    "--bottom": `${Math.max(innerHeight - bottom, 0)}px`,
  });
}

/** For `.catch`: tell the person why something failed. @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return; // its screen was left
  notify(error instanceof Error ? error.message : String(error));
}
