/** What the coach says of a decision. */

import { cardLabels, sorted, withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { figure, several } from "../shared/numbers.js";
import { noiseNote } from "../shared/stakes.js";
import { badge, isError, movesTable } from "../shared/verdicts.js";
import { capital, who } from "../table/words.js";

/** @import { JudgedMove, JudgedDecision, SeenGame } from "../shared/protocol.js" */

const OPTIONS_LISTED = 4;
const LEAST_SLIP = 0.003; // of a game. An error that loses less was made in a game already decided.

/** @param {string[]} codes */
const labels = (codes) => cardLabels(sorted(codes));

/** "You laid 5♥ on 10." @param {SeenGame} story @param {JudgedDecision} decision */
export function whatWasDone(story, { kind, chosen, count }) {
  const name = capital(who(story, story.seat));
  if (kind === "throw") return `${name} threw ${labels(chosen)}.`;
  return count ? `${name} laid ${labels(chosen)} on ${count}.` : `${name} led ${labels(chosen)}.`;
}

/** @param {JudgedMove} judgement @param {string} sentence */
export function verdictLine(judgement, sentence) {
  return el("p", { class: "said" }, badge(judgement.verdict), " ", withCards(sentence));
}

/** What an error cost, without naming the better move. @param {JudgedMove} judgement */
export function cost({ loss, noise, loss_words, points, scoring }) {
  const average = points >= 0.05 && `${points.toFixed(1)} points on average`;
  if (loss - noise >= LEAST_SLIP) {
    const games = `${inGames(loss, noise)}${scoring === "win" ? "" : ", counting skunks"}`;
    return `That costs ${average ? `${average}, and ` : ""}${games}.`;
  }
  if (loss_words.includes("skunk")) return `That costs ${loss_words}.`;
  return `The game was as good as decided${average ? `, but that costs ${average}` : ""}.`;
}

/** "about 5 games in 100", "4 to 9 games in 1,000". @param {number} loss in games @param {number} noise */
function inGames(loss, noise) {
  const played = loss - noise < 0.0095 ? 1000 : 100;
  const [least, most] = [loss - noise, loss + noise].map((end) => Math.round(end * played));
  return `${least < most ? `${least} to` : "about"} ${several(most, "game")} in ${figure(played)}`;
}

/** The best move and the reason for it. @param {JudgedMove} judgement @param {string} kind */
export function answer({ verdict, best, why }, kind) {
  if (verdict === "tie") {
    const his = `${kind === "throw" ? "throw" : "lay"} ${labels(best)}`;
    return el("p", {}, withCards(`Master would ${his}, but it is a tie. ${why}`));
  }
  // The reason names the cards kept, so a throw is said to be one.
  const move = `${kind === "throw" ? "Throwing " : ""}${labels(best)}`;
  const better = isError(verdict) && [
    el("strong", {}, withCards(`${move} was better. `)),
    el("br"),
  ];
  return el("p", {}, better, withCards(why));
}

/**
 * The best few moves, and the one being judged.
 * @param {JudgedDecision} decision @param {string[]} judged
 */
export function optionsTable({ kind, options, chosen, skunks, scoring }, judged) {
  const isJudged = (/** @type {{ cards: string[] }} */ { cards }) =>
    labels(cards) === labels(judged);
  // Without suits, two options can be the same move.
  const moves = [...new Map(options.map((option) => [labels(option.cards), option])).values()];
  const listed = moves.filter((move, place) => place < OPTIONS_LISTED || isJudged(move));
  const mark = el("span", { class: "aside" }, isJudged({ cards: chosen }) ? " chosen" : " tried");
  const table = movesTable(
    kind === "throw" ? "Throw" : "Card",
    listed,
    { skunks, scoring },
    (move) => [...withCards(labels(move.cards)), isJudged(move) && mark],
  );
  const noise = noiseNote(listed);
  return [table, noise && el("p", { class: "aside" }, noise)];
}

/** @param {JudgedDecision} decision */
export function analyserLink({ analyser }) {
  return el("a", { class: "button", href: `analyse.html?${analyser}` }, "Open in the analyser");
}
