/** A person's devices and private links. */

import { confirm } from "../play/confirm.js";
import { request } from "../shared/api.js";
import { el, fill, set } from "../shared/dom.js";
import { day, several } from "../shared/numbers.js";
import {
  atRisk,
  followDevice,
  loadPlayer,
  onPlayer,
  player,
  showAfresh,
} from "../shared/player.js";
import { action, line, linkToShare } from "./fields.js";

/** @import { Device, Link } from "../shared/protocol.js" */

const AT_RISK =
  "Your games are tied to this browser, and are lost if its cookies are cleared. A private link brings you back to them, in any browser.";
const PRIVATE = "Whoever opens your link plays as you, so keep it to yourself.";
const ONCE = "Save this link somewhere safe. It is shown only once.";

/** @param {AbortSignal} open while the dialog is */
export function devicesAndLinks(open) {
  const [why, latest, list] = [el("p", {}), el("div", {}), el("div", {})];

  function draw() {
    if (!player) return;
    set(fill(why, atRisk() ? AT_RISK : PRIVATE), { class: atRisk() ? "at-risk" : "aside" });
    const devices = [el("h3", {}, "Signed in on"), ...player.devices.map(deviceLine)];
    fill(list, player.links.map(linkLine), devices);
  }

  async function make() {
    const { address } = await request("POST me/links");
    await loadPlayer();
    const link = linkToShare(address, !!player?.reachable);
    fill(latest, el("p", { class: "aside" }, ONCE), link).scrollIntoView({ block: "nearest" });
  }

  /** @param {Link} link */
  function linkLine({ link, made, devices }) {
    const use = devices ? `used by ${several(devices, "device")}` : "used by no device";
    return line(
      `Link of ${day(made, true)}, ${use}`,
      action("Revoke", async () => {
        const words =
          "It will stop working. Any other device that came by it is signed out, and the links made there end too. This device stays signed in.";
        if (!(await confirm("Revoke this link?", [words], { yes: "Revoke", no: "Keep it" })))
          return;
        await request("DELETE me/links/{link}", { link });
        fill(latest);
        await loadPlayer();
      }),
    );
  }

  draw();
  onPlayer("change", draw, open);
  return [why, el("p", {}, action("Make a private link", make)), latest, list];
}

/** @param {Device} device */
function deviceLine({ device, kind, made, here, local, removable }) {
  const name = local ? "The computer that runs Pegwise" : (kind ?? "A device");
  const detail = here ? "This device" : made && `Since ${day(made, true)}`;
  async function signOut() {
    const words = here
      ? "Your games stay on your other devices. Private links that were made here will stop working."
      : "Private links that were made on it will stop working, and any other device that came by them is signed out too. This device stays signed in.";
    const title = here ? "Sign out here?" : "Sign out that device?";
    if (!(await confirm(title, [words], { yes: "Sign out", no: "Keep it" }))) return;
    await request("DELETE me/devices/{device}", { device });
    if (!here) return loadPlayer();
    followDevice();
    await showAfresh();
  }
  return line(
    [name, detail && el("small", { class: "aside" }, detail)],
    removable && action("Sign out", signOut),
  );
}
