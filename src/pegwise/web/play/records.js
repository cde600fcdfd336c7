/** The game on the table as a file, and a file as the game on the table. */

import { download } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { chooseFile } from "../shared/fields.js";

/** @import { Link } from "./link.js" */

/** @param {number} game */
export function saveRecord(game) {
  download(`games/${game}/record`).catch(report);
}

/** @param {Link} link */
export function openRecord(link) {
  chooseFile((file) => link.change("table/open", file));
}
