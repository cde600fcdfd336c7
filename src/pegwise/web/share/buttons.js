/** Sending a game or a position to a friend, and taking a position to the table. */

import { fromAddress, playFrom } from "../analyse/position.js";
import { linkToSend } from "../people/fields.js";
import { request } from "../shared/api.js";
import { closeDialogs, notify, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { player } from "../shared/player.js";
import { go } from "../shared/router.js";

/** @import { SharedLink } from "../shared/protocol.js" */

const ANYWHERE =
  "If it does not open for your friend, they can paste it under Files, Import on any Pegwise.";
const ONLY_HERE =
  "This Pegwise runs only on this computer, so your friend opens the link on their own, " +
  "by pasting it under Files, Import.";

/** @param {number} game */
export async function shareGame(game) {
  const link = await request("GET games/{game}/link", { game });
  offer("Share this game", "The link holds the names, and the cards that you saw.", link);
}

/** Nothing for a game that came by a link. @param {number} game */
export const shareGameButton = (game) => game > 0 && shareButton(() => shareGame(game));

/** @param {string} address the analyser's @param {object & { turn?: string, laid?: unknown[] }} result */
export function positionButtons(address, result) {
  async function share() {
    const link = await request("POST share/link", { body: { query: address.slice(1) } });
    offer("Share this position", "The link holds this position and nothing else.", link);
  }
  const counting = fromAddress(new URLSearchParams(address)).mode === "count";
  const { turn = "mine", laid = [] } = result;
  const playable = !counting && (turn === "mine" || laid.length === 0);
  const buttons = [playable && playButton(address), shareButton(share)];
  return el("div", { class: "row position-buttons" }, buttons);
}

/** @param {string} address the analyser's */
export function playButton(address) {
  async function onclick() {
    button.disabled = true;
    await playFrom(fromAddress(new URLSearchParams(address))).then(() => {
      go("./");
      notify("The hidden cards are dealt afresh. A game that you left is kept in History.");
    }, report);
    button.disabled = false;
  }
  const button = el("button", { class: "button", onclick }, "Play from here");
  return button;
}

/** @param {() => Promise<void>} share */
const shareButton = (share) =>
  el(
    "button",
    { class: "button share-button", "aria-label": "Share", onclick: () => share().catch(report) },
    icon("share"),
    el("span", {}, "Share"),
  );

/** @param {string} title @param {string} holds @param {SharedLink} link */
function offer(title, holds, { path, address }) {
  const onlyHere = player?.online && !address;
  closeDialogs();
  openDialog(title, [
    el("p", {}, `${holds} Nothing is stored when it is made or opened.`),
    linkToSend(new URL(path, address ?? location.href).href),
    el("p", { class: "aside" }, onlyHere ? ONLY_HERE : ANYWHERE),
  ]);
}
