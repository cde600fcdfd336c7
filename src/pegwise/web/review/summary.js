/** The game as a whole: the verdict, the costliest moves, and any miscounts. */

import { withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { several } from "../shared/numbers.js";
import { badge, isError, VERDICTS } from "../shared/verdicts.js";
import { capital, who, whose } from "../table/words.js";
import { whatWasDone } from "./comment.js";
import { seatsFrom } from "./outcome.js";

/** @import { GameReview, Miscount, Side } from "../shared/protocol.js" */

const COSTLIEST = 3;
/** @type {Record<string, string>} */
const COUNTED = { play: "the play", hand: "the hand", crib: "the crib", heels: "the starter" };

/** The sides with a move to judge, the reader's first. A record can leave out a seat's cards.
 * @param {GameReview} review
 */
const judgedSides = ({ seat, sides }) =>
  [...sides.slice(seat), ...sides.slice(0, seat)].filter(({ decisions }) => decisions.length > 0);

/** A side's errors, the costliest first by the least that each can have lost.
 * @param {Side} side */
export const errorsOf = ({ decisions }) =>
  decisions
    .filter(({ verdict }) => isError(verdict))
    .sort((a, b) => b.loss - b.noise - (a.loss - a.noise));

/** The review in a few words, and the moves most worth a look.
 * @param {GameReview} review @param {(at: number) => void} onOpen
 */
export function verdictSheet(review, onOpen) {
  const [side] = judgedSides(review);
  const { story } = side;
  const { luck } = review;
  const errors = errorsOf(side);
  const items = errors.slice(0, COSTLIEST).map((decision) => {
    const move = el("span", { class: "move" }, withCards(whatWasDone(story, decision)));
    const words = [`Deal ${decision.deal}: `, move];
    const onclick = () => onOpen(decision.at);
    return el("li", {}, el("button", { onclick }, el("span", {}, words), badge(decision.verdict)));
  });
  const heading = `${capital(whose(story, story.seat))} costliest move${items.length > 1 ? "s" : ""}`;
  return el(
    "section",
    { class: "paper overall", "aria-label": "The verdict" },
    el(
      "div",
      {},
      el("h2", {}, howWell(side, errors.length)),
      luck?.judged.every(Boolean) && el("p", {}, luck.words),
    ),
    items.length > 0 &&
      el("div", {}, el("h3", {}, heading), el("ol", { class: "costliest" }, items)),
  );
}

/** @param {Side} side @param {number} errors */
function howWell({ story, decisions }, errors) {
  const name = capital(who(story, story.seat));
  const choices = several(decisions.length, "choice");
  if (errors === 0) return `${name} made no error in ${choices}`;
  const good = decisions.length - errors;
  if (good === 0) return `${name} made ${several(errors, "error")} in ${choices}`;
  return `${name} got ${good} of ${choices} right`;
}

/** How many moves of each player had each verdict. @param {GameReview} review */
export function verdictCounts(review) {
  const sides = judgedSides(review);
  const names = sides.map(({ story }) => capital(who(story, story.seat)));
  const rows = VERDICTS.map((verdict) => [
    badge(verdict),
    ...sides.map(({ decisions }) => decisions.filter((each) => each.verdict === verdict).length),
  ]);
  const how =
    "Master judges each move only on what its player could see then. A tie is too close to the " +
    "best to call, and counts as right. Forced moves are left out.";
  return [figures(["Verdict", ...names], rows), el("p", { class: "aside" }, how)];
}

/** Only for games in which the players counted for themselves. @param {GameReview} review */
export function miscountsSheet({ seat: reader, sides, miscounts }) {
  const { story } = sides[reader];
  if (story.rules.counting === "auto") return null;
  const lostBy = (/** @type {number} */ seat) =>
    miscounts.reduce((sum, each) => sum + (each.seat === seat ? each.points_lost : 0), 0);
  const totals = seatsFrom(story)
    .filter(lostBy)
    .map(
      (seat) =>
        `${capital(who(story, seat))} lost ${several(lostBy(seat), "point")} to miscounts. `,
    );
  /** @param {Miscount} miscount */
  const item = ({ deal, seat, source, claimed, worth, points_lost: lost, said }) =>
    el(
      "li",
      {},
      el("strong", {}, `Deal ${deal}, ${COUNTED[source]}: `),
      `${who(story, seat)} claimed ${claimed}, not ${worth}, and lost ${several(lost, "point")}. `,
      worth > 0 && el("span", { class: "aside" }, `${capital(said)}.`),
    );
  return el(
    "section",
    { class: "paper miscounts" },
    el("h2", {}, "Miscounts"),
    el("p", {}, totals.length > 0 ? totals : "No points were lost to miscounts."),
    miscounts.length > 0 && el("ul", {}, miscounts.map(item)),
  );
}
