/** Links that hold a game or a position after their "#", which a browser sends to no server. */

import { request } from "../shared/api.js";
import { notify } from "../shared/dialog.js";

/** @import { Screen } from "../shared/screen.js" */

const SCREENS = { game: "review.html", position: "analyse.html" };

/** What this address holds, ready to be sent. @param {keyof typeof SCREENS} kind */
export function heldInAddress(kind) {
  const code = new URLSearchParams(location.hash.slice(1)).get(kind);
  return code === null ? null : new Blob([code]);
}

/** The address on this Pegwise of a link that was made on any. @param {string} text */
export function openedHere(text) {
  const found = text.match(/^[^\n]*\/\S*#(game|position)=([\w-]*)[^\n]*$/);
  return found && `${SCREENS[found[1] === "game" ? "game" : "position"]}#${found[1]}=${found[2]}`;
}

/** The analyser's query, if it was opened by a shared link. @param {Screen} screen */
export async function sharedPosition(screen) {
  const file = heldInAddress("position");
  if (!file) return null;
  try {
    const { query } = await request("POST share/position", { file }, { signal: screen.signal });
    return new URLSearchParams(query);
  } catch (error) {
    if (!screen.signal.aborted) notify(/** @type {Error} */ (error).message, { stay: true });
    return null;
  } finally {
    // From here on the address follows the position as it is changed.
    if (!screen.signal.aborted) history.replaceState(history.state, "", location.pathname);
    screen.remember("");
  }
}
