/** The games that a person has going, which of them wait, and friends to start another with. */

import { request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { go } from "../shared/router.js";
import { gameName, opponents, yourSideFirst } from "../table/words.js";
import { tableLink, updateWaiting } from "./waiting.js";

/** @import { TableRoute } from "../play/link.js" */
/** @import { Takes } from "../shared/api.js" */
/** @import { Friend, OpenTable } from "../shared/protocol.js" */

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
const MOST_FRIENDS = 5; // the rest are in Players

export async function openGames() {
  const answers = await Promise.all([request("GET tables"), request("GET friends")]).catch(report);
  if (!answers) return;
  void updateWaiting(); // a request to play may have been withdrawn
  const [{ tables }, { friends }] = answers;
  const playable = friends.filter(({ person }) => person).slice(0, MOST_FRIENDS);
  const body = [
    tables.length > 0
      ? el("div", { class: "menu games" }, tables.flatMap(gameRow))
      : el("p", {}, "You have no game going."),
    playable.length > 0 && el("h3", {}, "A new game with a friend"),
    ...playable.map((friend) =>
      el(
        "div",
        { class: "one-line" },
        el("span", { class: "grow" }, friend.name),
        playButton(friend),
      ),
    ),
  ];
  closeDialogs();
  openDialog("Your games", body);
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

/** @param {OpenTable} table */
function gameRow(table) {
  const { game, rules, seat, scores, current, yours, stage } = table;
  const here = current && tableLink;
  const onclick = () => (here ? closeDialogs() : sitDown("POST games/{game}/resume", { game }));
  const about = [gameName(rules), yourSideFirst(rules, scores, seat), current && "on the table"];
  const row = el(
    "button",
    { onclick, "aria-current": current ? "true" : null },
    el(
      "span",
      { class: "grow" },
      el("strong", {}, opponents(table)),
      el("span", { class: "aside" }, about.filter(Boolean).join(" · ")),
    ),
    el("span", { class: yours ? "turn yours" : "turn" }, turn(table)),
  );
  const decline = () => request("POST table/abandon", { body: { game } }).then(openGames, report);
  const no = { class: "link decline", onclick: decline };
  return stage === "asked" || stage === "replaced" ? [row, el("button", no, "No, thanks")] : [row];
}

/** @param {OpenTable} table */
function turn({ stage, yours, opponent }) {
  if (stage !== "playing") return STAGES[stage];
  if (opponent === "household") return "This device";
  return yours ? "Your turn" : "Their turn";
}
