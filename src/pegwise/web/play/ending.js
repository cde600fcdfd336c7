/** The end of a game: who won, and what there is to take from it. */

import { face } from "../deck/faces.js";
import { request } from "../shared/api.js";
import { withCards } from "../shared/cards.js";
import { el, fill } from "../shared/dom.js";
import { sideName, sides } from "../table/words.js";
import { openNewGame } from "./new-game.js";
import { result } from "./prompts.js";

/** @import { GameSummary, Table } from "../shared/protocol.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Link } from "./link.js" */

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

/** The move most worth a look, and the rating. Master takes a while over them, so they fill in.
 * @param {Link} link @param {Table} table @param {AbortSignal} signal
 */
export function takeaways(link, table, signal) {
  const aside = (/** @type {string} */ words) => el("p", { class: "aside" }, words);
  const live = { class: "takeaways", "aria-live": "polite", "aria-busy": true };
  const element = el("div", live, aside("Looking over your moves…"));
  request("GET games/{game}/summary", { game: table.game }, { signal })
    .then((summary) => fill(element, panels(link, table, summary)))
    .catch((error) => fill(element, aside(`Your moves were not looked over. ${error.message}`)))
    .finally(() => element.removeAttribute("aria-busy"));
  return element;
}

/** @param {Link} link @param {Table} table @param {GameSummary} summary */
function panels(link, { game, match }, { move, rating, suggestion }) {
  /** @param {string} title @param {string} words @param {Node} [button] */
  const panel = (title, words, button) =>
    el("section", {}, el("h3", {}, title), el("p", {}, withCards(words)), button);
  const look = { class: "button", href: `review.html?game=${game}&at=${move?.at}` };
  const change = { class: "button", onclick: () => openNewGame(link, suggestion?.opponent) };
  const midMatch = match && !match.over;
  return [
    move && panel("Worth a look", move.words, el("a", look, "See the move")),
    rating && panel(`Your rating: ${rating.after}`, rating.words),
    suggestion &&
      !midMatch &&
      panel("Another opponent?", suggestion.words, el("button", change, "Change opponent")),
  ];
}
