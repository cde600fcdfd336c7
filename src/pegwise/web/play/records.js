/** The game on the table as a file, and a file as the game on the table. */

import { download } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";
import { chooseFile } from "../shared/fields.js";
import { inProgress } from "./new-game.js";

/** @import { Link } from "./link.js" */

/** @param {number} game */
export function saveRecord(game) {
  download("GET games/{game}/record", { game }).catch(report);
}

/** @param {Link} link */
export function openRecord(link) {
  chooseFile(async (file) => {
    const left = inProgress(link.table);
    if (!(await link.change("POST table/open", { file }))) return;
    const last = link.table?.events.findLast(
      ({ type }) => type === "Dealt" || type === "DealEnded",
    );
    const notes = [
      last?.type === "Dealt" &&
        "Any cards of this deal that the record leaves out are dealt afresh.",
      left && "The game that you left is kept in History.",
    ];
    notify(notes.filter(Boolean).join(" "));
  });
}
