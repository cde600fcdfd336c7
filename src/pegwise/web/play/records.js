/** The game on the table as a file, and a file as the game on the table. */

import { el } from "../shared/dom.js";
import { chooseFile } from "../shared/fields.js";

/** @import { Link } from "./link.js" */

/** @param {number} game */
export function saveRecord(game) {
  el("a", { href: `/api/games/${game}/record`, download: "" }).click();
}

/** @param {Link} link */
export function openRecord(link) {
  chooseFile((file) => link.change("table/open", file));
}
