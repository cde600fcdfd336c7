/** The words of the guided first hand. They follow the table, so the learner may stray. */

import { cardLabel } from "../shared/cards.js";
import { confirm } from "./confirm.js";
import { inProgress } from "./new-game.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../shared/protocol.js" */
/** @import { Link } from "./link.js" */
/** @typedef {{ text: string, cards?: string[] }} Guidance `cards` are the ones to point at */

/** @param {Table} table @param {Scene} scene */
export const isGuided = (table, scene) => table.origin === "lesson" && scene.deal === 1;

/** @param {Table} table @param {Scene} scene */
export const lessonOver = (table, scene) => isGuided(table, scene) && scene.dealOver;

/** @param {Link} link */
export async function startLesson(link) {
  const words = "The guided hand takes the table. The game in play is kept, in History.";
  const agreed =
    !inProgress(link.table) ||
    (await confirm("Leave this game?", [words], {
      yes: "Play the guided hand",
      no: "Keep playing",
    }));
  if (agreed) await link.change("POST table/lesson", {});
}

/** @param {Table} table @param {Scene} scene @returns {Guidance | null} */
export function guidance(table, scene) {
  if (!isGuided(table, scene)) return null;
  if (table.ask === "throw") {
    return {
      text:
        "Cribbage is a race to 121. Keep four cards and give two to the crib, an extra hand " +
        "for the dealer: you. Fifteens score, so send 7♣ and 8♦.",
      cards: ["7C", "8D"],
    };
  }
  if (table.ask === "lay") return inThePlay(table, scene);
  return { text: inTheShow(scene) };
}

/** @param {Table} table @param {Scene} scene @returns {Guidance} */
function inThePlay({ playable }, { laid, count, go, seat }) {
  const last = laid.at(-1)?.piece.code ?? "";
  const five = playable.find((code) => code[0] === "5");
  const pair = count > 0 && playable.find((code) => code[0] === last[0]);
  const opening = laid.length === 1;
  const adding = "The starter counts later. Now take turns to lay a card, adding up the count.";
  const ended = laid.findLast(({ spent }) => spent);
  const restarted = ended?.fresh && ended.scores.some(({ kind }) => kind === "go");
  const afterGo = restarted
    ? "Nobody could lay without passing 31. That is a Go: the last card scores 1, and the count " +
      "starts again."
    : "";
  if (five && count === 10) {
    const text = `Otto's ${cardLabel(last)} makes 10, and a five makes 15 for 2 points.`;
    return { text: opening ? `${adding} ${text}` : `${afterGo} ${text}`, cards: [five] };
  }
  if (opening) return { text: `${adding} Making it 15 or 31 scores 2.` };
  if (pair) {
    return {
      text: `${afterGo} Matching ${cardLabel(last)} is a pair: 2 points.`,
      cards: [pair],
    };
  }
  const limit = "The count may not pass 31";
  if (go.some((other) => other !== seat)) {
    return { text: `${limit}, so Otto says Go. You lay all you can, and the last card scores 1.` };
  }
  if (count > 21) {
    const text = `${limit}, so higher cards are dimmed. If nobody can lay after you, you score 1.`;
    return { text, cards: playable };
  }
  if (afterGo) return { text: afterGo };
  return { text: `Pairs and runs of three or more score too. ${limit}.` };
}

/** @param {Scene} scene */
function inTheShow({ counts }) {
  return [
    "Every card is laid, and your pegs on the board show the points so far. Now the same cards " +
      "score again, as hands. The starter joins each hand as a fifth card.",
    "Each set of cards that adds up to 15 scores 2, each pair 2, and a run 1 a card. " +
      "The dealer always counts last.",
    "One card can serve in many combinations. Tap or point at the words to see the cards. " +
      "His nob is the jack of the starter's suit.",
    "The crib is the dealer's bonus, and you take turns to deal. That is all there is to it! " +
      "In a real game, ask for a Hint whenever you like.",
  ][counts.length];
}
