/** The end of a game: who won, with their faces, and the score. */

import { face } from "../deck/faces.js";
import { el } from "../shared/dom.js";
import { sideName, sides } from "../table/words.js";
import { result } from "./prompts.js";

/** @import { Table } from "../shared/protocol.js" */
/** @import { Scene } from "../table/scene.js" */

/** Only a computer player has one. @param {Table} table @param {number} seat */
export const faceOf = ({ seats, players }, seat) =>
  seats[seat].kind === "computer" ? face(players[seat]) : null;

/** @param {Table} table @param {Scene} scene */
export function outcome(table, scene) {
  const winner = table.ended ? table.ended.winner : scene.won?.seat;
  const finishers = sides(table.rules).map((side) =>
    el(
      "div",
      { class: side[0] === winner ? "finisher won" : "finisher", "data-colour": side[0] },
      el(
        "div",
        { class: "portraits" },
        side.map((seat) => faceOf(table, seat) ?? peg(table, seat)),
      ),
      el("strong", {}, scene.scores[side[0]]),
      el("span", { class: "name" }, sideName(table, side)),
    ),
  );
  // The focus starts on the result, so that one Enter too many cannot deal the next game.
  const headline = el(
    "p",
    { class: "result", tabindex: -1, autofocus: true },
    result(table, scene),
  );
  return el("div", { class: "outcome" }, headline, el("div", { class: "finishers" }, finishers));
}

/** A person is their peg, with an initial where there are several. @param {Table} table @param {number} seat */
function peg({ players, score }, seat) {
  return el("span", { class: "face initial", "aria-hidden": true }, score && [...players[seat]][0]);
}
