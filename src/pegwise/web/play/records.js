/** The game on the table as a file, and a file as the game on the table. */

import { download } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";
import { chooseFile } from "../shared/fields.js";
import { inProgress } from "./new-game.js";

/** @import { Link } from "./link.js" */

/** @param {number} game */
export function saveRecord(game) {
  download(`games/${game}/record`).catch(report);
}

/** @param {Link} link */
export function openRecord(link) {
  chooseFile(async (file) => {
    const left = inProgress(link.table);
    if ((await link.change("table/open", file)) && left)
      notify("The game that you left is kept in History.");
  });
}
