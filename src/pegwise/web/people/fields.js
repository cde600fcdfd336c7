/** A name to type, and a link to hand over. */

import { request } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Child } from "../shared/dom.js" */

const LONGEST_NAME = 40;

/** @param {string} label @param {string | null} [value] */
export function nameField(label, value) {
  const rules = { required: true, maxlength: LONGEST_NAME, pattern: ".*\\S.*" };
  const input = el("input", { value, autocomplete: "off", autocapitalize: "words", ...rules });
  return {
    element: el("label", { class: "field" }, el("span", {}, label), input),
    input,
    get value() {
      return input.value.trim();
    },
  };
}

/** A button that reports a failure. @param {string} label @param {() => Promise<unknown>} act */
export const action = (label, act) =>
  el("button", { class: "button", onclick: () => act().catch(report) }, label);

/** @param {Child | Child[]} words @param {Child} control */
export const line = (words, control) =>
  el("div", { class: "one-line" }, el("span", { class: "grow" }, words), control);

/** A link as a QR code, as text, and behind a button that sends or copies it.
 * @param {string} link @param {boolean} reachable by another device
 */
export function linkToShare(link, reachable) {
  const code = el("img", { class: "qr", alt: "QR code of the link", hidden: !reachable });
  if (reachable)
    request("POST qr", { body: { link } }).then(
      ({ image }) => code.setAttribute("src", image),
      report,
    );
  return el("div", { class: "shared-link" }, !reachable && unreachable(), code, linkToSend(link));
}

/** A link as text, and behind a button that sends or copies it. @param {string} link */
export function linkToSend(link) {
  const text = el("input", { readonly: true, value: link, "aria-label": "Link" });
  text.addEventListener("focus", () => text.select());

  function copy() {
    text.select();
    // The clipboard API is withheld from a plain-HTTP page, as on a home network.
    notify(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  }

  const share = () => navigator.share({ url: link }).catch(report);
  const button =
    "share" in navigator
      ? el("button", { class: "button", onclick: share }, icon("share"), "Send")
      : el("button", { class: "button", onclick: copy }, "Copy");
  return el("div", { class: "one-line" }, text, button);
}

function unreachable() {
  const command = (/** @type {string} */ text) => el("code", {}, text);
  return el(
    "div",
    { class: "unreachable" },
    el("p", {}, el("strong", {}, "No other device can open this link yet.")),
    el(
      "p",
      {},
      "For one on your network, stop Pegwise and start it with ",
      command("pegwise --lan"),
      ". Your games are kept.",
    ),
    el("p", {}, "For one far away, host it with ", command("pegwise serve --public URL"), "."),
  );
}
