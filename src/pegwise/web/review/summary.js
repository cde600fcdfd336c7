/** How each player's moves were judged, the costliest of them, and any miscounts. */

import { withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { several } from "../shared/numbers.js";
import { badge, isError, VERDICTS } from "../shared/verdicts.js";
import { capital, who, whose } from "../table/words.js";
import { whatWasDone } from "./comment.js";

/** @import { GameReview, Miscount } from "../shared/protocol.js" */

const COSTLIEST = 5;
/** @type {Record<string, string>} */
const COUNTED = { play: "the play", hand: "the hand", crib: "the crib", heels: "the starter" };

/** @param {GameReview} review @param {(at: number) => void} onOpen */
export function movesSheet(review, onOpen) {
  // A record can leave out the cards of one seat.
  const sides = [review.seat, 1 - review.seat]
    .map((seat) => review.sides[seat])
    .filter(({ decisions }) => decisions.length > 0);
  const [own] = sides;
  const names = sides.map(({ story }) => capital(who(story, story.seat)));
  const rows = VERDICTS.map((verdict) => [
    badge(verdict),
    ...sides.map(({ decisions }) => decisions.filter((each) => each.verdict === verdict).length),
  ]);
  const costliest = own.decisions
    .filter(({ verdict }) => isError(verdict))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST)
    .map((decision) => {
      const button = el(
        "button",
        { "data-verdict": decision.verdict, onclick: () => onOpen(decision.at) },
        el("span", {}, withCards(`Deal ${decision.deal}: ${whatWasDone(own.story, decision)} `)),
        el("strong", {}, `−${decision.loss_words}`),
      );
      return el("li", {}, button);
    });
  return el(
    "section",
    { class: "paper" },
    el("h2", {}, "The moves"),
    figures(["Verdict", ...names], rows),
    el(
      "p",
      { class: "aside" },
      "Master judges each move only on what its player could see then. Forced moves are left out.",
    ),
    el("h3", {}, `${capital(whose(own.story, own.story.seat))} costliest moves`),
    costliest.length > 0
      ? el("ol", { class: "costliest" }, costliest)
      : el("p", {}, "None: every move was the best, or as good as the best."),
  );
}

/** Only for games in which the players counted for themselves. @param {GameReview} review */
export function miscountsSheet({ seat: reader, sides, miscounts }) {
  const { story } = sides[reader];
  if (story.rules.counting === "auto") return null;
  const lostBy = (/** @type {number} */ seat) =>
    miscounts.reduce((sum, each) => sum + (each.seat === seat ? each.points_lost : 0), 0);
  const totals = [reader, 1 - reader]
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
