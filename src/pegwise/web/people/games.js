/** The games that a person has going, which of them wait, and friends to start another with. */

import { request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { go } from "../shared/router.js";
import { gameName, opponents, yourSideFirst } from "../table/words.js";
import { tableLink, updateWaiting } from "./waiting.js";

/** @import { TableRoute } from "../play/link.js" */
/** @import { Takes } from "../shared/api.js" */
/** @import { Friend, OpenTable } from "../shared/protocol.js" */

const TITLE = "Still going";
const STAGES = {
  inviting: "Invited",
  asked: "Join",
  lost: "Keep your seat",
  replaced: "Take your seat back",
  overdue: "You may claim it",
  abandoning: "Asks to abandon",
  ended: "See the result",
  "between-games": "Next game",
  finished: "Finished",
};

/** For the strip that says that a game waits. */
export async function openGames() {
  const answer = await request("GET tables").catch(report);
  if (!answer) return;
  void updateWaiting(); // a request to play may have been withdrawn
  const { tables } = answer;
  closeDialogs();
  openDialog(TITLE, [tables.length > 0 ? list(tables, openGames) : "You have no game going."]);
}

/** The same for History, less the game with the computer that the table already shows.
 * @param {HTMLElement} sheet
 */
export async function drawGoing(sheet) {
  const { tables } = await request("GET tables");
  const going = tables.filter(
    ({ current, opponent }) => !current || opponent === "friend" || opponent === "household",
  );
  const rows = list(going, () => Promise.all([drawGoing(sheet), updateWaiting()]));
  sheet.hidden = going.length === 0;
  // Drawn again, a row would be lost from under a finger.
  if (sheet.textContent !== TITLE + rows.textContent) fill(sheet, el("h2", {}, TITLE), rows);
}

/** @param {OpenTable[]} tables @param {() => unknown} onDeclined */
function list(tables, onDeclined) {
  const rows = tables.flatMap((table) => gameRow(table, onDeclined));
  return el("div", { class: "menu going" }, rows);
}

/** Starts the usual game, with no link to send. @param {Friend} friend */
export function playButton({ name, person }) {
  if (!person) return null;
  const onclick = () => sitDown("POST table/new", { body: { seats: [person] } });
  return el("button", { class: "button", "aria-label": `Play ${name}`, onclick }, "Play");
}

/** Put a game on the table, from any screen.
 * @template {TableRoute} R
 * @param {R} route @param {Takes<R>} takes
 */
async function sitDown(route, takes) {
  if (tableLink) return (await tableLink.change(route, takes)) && closeDialogs();
  await request(route, takes).then(() => go("./"), report);
}

/** @param {OpenTable} table @param {() => unknown} onDeclined */
function gameRow(table, onDeclined) {
  const { game, rules, seat, scores, current, yours, stage } = table;
  const here = current && tableLink;
  const onclick = () => (here ? closeDialogs() : sitDown("POST games/{game}/resume", { game }));
  const about = [gameName(rules), yourSideFirst(rules, scores, seat), current && "on the table"];
  const row = el(
    "button",
    { onclick, "aria-current": here ? "true" : null },
    el(
      "span",
      { class: "grow" },
      el("strong", {}, opponents(table)),
      el("span", { class: "aside" }, about.filter(Boolean).join(" · ")),
    ),
    el("span", { class: yours ? "turn yours" : "turn" }, turn(table)),
  );
  const decline = () => request("POST table/abandon", { body: { game } }).then(onDeclined, report);
  const no = { class: "decline", onclick: decline };
  return stage === "asked" || stage === "replaced" ? [row, el("button", no, "No, thanks")] : [row];
}

/** @param {OpenTable} table */
function turn({ stage, yours, opponent }) {
  if (stage !== "playing") return STAGES[stage];
  if (opponent === "household") return "This device";
  return yours ? "Your turn" : "Their turn";
}
