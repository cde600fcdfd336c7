/** Coming by a link: an invitation to a table, or a person's own link to a second device. */

import { Refusal, request, unanswered } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { loadSettings } from "../shared/settings.js";
import { join } from "./invitation.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */

/** Resolves when the person has dealt with the link in the address, if there is one.
 * @param {Screen} screen @param {HTMLElement} place
 */
export async function arrive(screen, place) {
  const [invite, link] = ["invite", "link"].map((name) => screen.query.get(name));
  if (!invite && !link) return;
  /** @type {Ask} */
  const ask = (...question) => askIn(place, ...question);
  try {
    if (invite) await join(invite, ask);
    else await adoptDevice(link ?? "", ask);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const again = unanswered(error);
    await ask(
      "This link did not open",
      [el("p", {}, error.message)],
      again ? "Try again" : "Go to the table",
    );
    if (again) return arrive(screen, place);
  }
  screen.remember("");
  fill(place);
  await loadSettings();
}

/** @param {string} token @param {Ask} ask */
async function adoptDevice(token, ask) {
  const { name } = await request("GET links/{token}", { token });
  const words =
    "This device will have the same games, history and settings as the one that made the link. Games already played here stay, under Players.";
  await ask(
    name ? `Play as ${name} here?` : "Bring your games here?",
    [el("p", {}, words)],
    "Use this device",
    () => request("POST links/{token}", { token }),
  );
}

/** @typedef {(title: string, body: Child[], yes: string, act?: () => Promise<unknown>) => Promise<void>} Ask */

/**
 * A question in place of the table. One with something to do can be declined.
 * @param {HTMLElement} place
 * @param {string} title
 * @param {Child[]} body
 * @param {string} yes
 * @param {() => Promise<unknown>} [act]
 * @returns {Promise<void>}
 */
function askIn(place, title, body, yes, act) {
  notify("");
  return new Promise((resolve) => {
    const agree = el("button", { class: "button primary" }, yes);
    const decline =
      act && el("button", { class: "button", type: "button", onclick: () => resolve() }, "Not now");
    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      agree.disabled = true;
      await Promise.resolve(act?.()).then(() => resolve(), report);
      agree.disabled = false;
    }
    const buttons = el("div", { class: "row" }, agree, decline);
    const form = el("form", { class: "paper", onsubmit }, el("h2", {}, title), body, buttons);
    fill(place, el("div", { class: "instead" }, form));
    (form.querySelector("input") ?? agree).focus();
  });
}
