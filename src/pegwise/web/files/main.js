/** Files: every way for games to leave Pegwise or come into it. */

import { request } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { chooseFile } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { go } from "../shared/router.js";
import { Transfer } from "./transfer.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Screen } from "../shared/screen.js" */

const IMPORT = "Add games to your History: a backup, or your notes of games with real cards.";
const OPEN =
  "Put one game from a file on the table, and play on. Any cards of its last deal that the " +
  "file leaves out are dealt afresh.";

/** @param {Screen} screen */
export async function mount(screen) {
  const progress = el("div", { id: "import", role: "status" });
  const transfer = new Transfer(screen, progress);
  const opener = el(
    "button",
    { class: "button", onclick: openRecord },
    icon("play"),
    "Open a record",
  );
  const history = el("a", { href: "history.html" }, "History");
  const ways = [
    way(
      transfer.exporter,
      "Save a backup of all your games. To save just one, find it in ",
      history,
      ".",
    ),
    way(transfer.importer, IMPORT),
    way(opener, OPEN),
  ];
  screen.main.className = "page files";
  fill(screen.main, el("h1", {}, "Files"), progress, el("div", { class: "paper" }, ways));
  await transfer.rejoin();
}

/** @param {Child | Child[]} buttons @param {...Child} words */
const way = (buttons, ...words) => el("div", { class: "way" }, buttons, el("p", {}, words));

function openRecord() {
  chooseFile((file) => request("POST table/open", { file }).then(() => go("./"), report));
}
