/** The button in the bar that shows, on every screen, while a game with friends waits. */

import { can, listen, request } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";

/** @import { Link } from "../play/link.js" */
/** @import { OpenTable } from "../shared/protocol.js" */

const onclick = () => import("./games.js").then((games) => games.openGames(), report);
const button = el("button", { class: "waiting", hidden: true, onclick });
let asked = 0;

/** The table screen's link, while that screen is open. @type {Link | null} */
export let tableLink = null;

export function waitingButton() {
  if (can("friends")) {
    // The game on the table speaks for itself.
    const hear = (/** @type {object} */ message) =>
      ("game" in message && message.game === tableLink?.table?.game) || updateWaiting();
    listen(hear, new AbortController().signal);
  }
  return button;
}

/** @param {Link} link @param {AbortSignal} signal that the screen has been left */
export function atTable(link, signal) {
  tableLink = link;
  signal.addEventListener("abort", () => {
    tableLink = null;
    void updateWaiting();
  });
}

export async function updateWaiting() {
  if (!can("friends")) return;
  asked += 1;
  const mine = asked;
  const answer = await request("GET tables").catch(() => null); // a screen reports a lost host
  if (mine !== asked) return;
  const waiting = (answer?.tables ?? []).filter(
    ({ yours, current, opponent }) => yours && opponent === "friend" && !(current && tableLink),
  );
  button.hidden = waiting.length === 0;
  button.textContent = button.hidden ? "" : words(waiting);
}

/** @param {OpenTable[]} waiting */
function words([{ stage }, ...more]) {
  if (more.length > 0) return `${more.length + 1} games wait for you`;
  if (stage === "asked") return "A friend asks you to play";
  return stage === "ended" ? "A game has ended" : "A game waits for you";
}
