/** What the coach says of a decision. The reader always has seat 0. */

import { cardLabels, sorted, withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { percent, signed } from "../shared/numbers.js";
import { badge, isError } from "../shared/verdicts.js";
import { capital, who } from "../table/words.js";

/** @import { Judged, JudgedDecision, Story } from "../shared/protocol.js" */

const OPTIONS_LISTED = 4;
const UNSEEN_LOSS = 0.0005; // it would be printed as 0.0%

/** For `who` and `whose`, whichever seat the story is told from. @param {Story} story */
export const company = ({ players }) => ({ players, seat: 0 });

/** @param {string[]} codes */
const labels = (codes) => cardLabels(sorted(codes));

/** "You laid 5♥ on 10." @param {Story} story @param {JudgedDecision} decision */
export function whatWasDone(story, { kind, chosen, count }) {
  const name = capital(who(company(story), story.seat));
  if (kind === "throw") return `${name} threw ${labels(chosen)}.`;
  return count ? `${name} laid ${labels(chosen)} on ${count}.` : `${name} led ${labels(chosen)}.`;
}

/** @param {Judged} judgement @param {string} sentence */
export function verdictLine(judgement, sentence) {
  return el("p", { class: "said" }, badge(judgement.verdict), " ", withCards(sentence));
}

/** What an error cost, without naming the better move. @param {Judged} judgement */
export function cost({ loss, points }) {
  const average = `${points.toFixed(1)} points on average`;
  if (loss < UNSEEN_LOSS) return `The game was as good as decided, but it gave up ${average}.`;
  return `It cost ${percent(loss)} in the chance of winning${points >= 0.05 ? `, and ${average}` : ""}.`;
}

/** The best move and the reason for it. @param {Judged} judgement */
export function answer({ verdict, best, why }) {
  if (verdict === "tie") {
    return el("p", {}, withCards(`Too close to ${labels(best)} to matter. ${why}`));
  }
  const better = isError(verdict) && el("strong", {}, withCards(`${labels(best)} was better. `));
  return el("p", {}, better, withCards(why));
}

/** The best few moves, and the one being judged. @param {JudgedDecision} decision @param {string[]} judged */
export function optionsTable({ kind, options, chosen }, judged) {
  // Without suits, two options can be the same move.
  const moves = [...new Map(options.map((option) => [labels(option.cards), option]))];
  const rows = moves
    .filter(([move], place) => place < OPTIONS_LISTED || move === labels(judged))
    .map(([move, { win, value }]) => {
      const note =
        move === labels(judged) &&
        el("span", { class: "aside" }, move === labels(chosen) ? " chosen" : " tried");
      return [[...withCards(move), note], signed(value), percent(win)];
    });
  return figures([kind === "throw" ? "Throw" : "Card", "Net points", "Chance to win"], rows);
}

/** @param {JudgedDecision} decision */
export function analyserLink({ hand, dealer, scores }) {
  const role = dealer ? "dealer" : "pone";
  const href = `analyse.html?cards=${sorted(hand).join("-")}&role=${role}&score=${scores.join("-")}`;
  return el("a", { class: "button", href }, "All 15 throws");
}
