/** Master's verdict on a throw or a card, with the figures behind it. */

import { withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { percent, signed } from "../shared/numbers.js";
import { badge, namedCards } from "../shared/verdicts.js";

/** @import { Verdict } from "../shared/protocol.js" */
/** @typedef {{ place: number, cards: string[], win: number, value: number, chosen: boolean }} Option */
/**
 * @typedef {{ right: boolean, verdict: Verdict, chosen: string[], best: string[], loss: number,
 *   why: string, options: Option[] }} Judged
 */

/** @param {Judged} judged */
export function explained(judged) {
  const verb = judged.chosen.length > 1 ? "Throw" : "Lay";
  const praise = judged.verdict === "best" ? "Right" : "Right: as good as the best";
  const headline = judged.right
    ? praise
    : [`Better to ${verb.toLowerCase()} `, ...namedCards(judged.best)];
  const heads = [verb, "Net points", "Chance of winning"];
  const head = el(
    "tr",
    {},
    heads.map((words) => el("th", { scope: "col" }, words)),
  );
  return [
    el("h3", {}, headline),
    el("p", {}, withCards(judged.why)),
    el(
      "table",
      { class: "figures" },
      el("thead", {}, head),
      el(
        "tbody",
        {},
        judged.options.map((option) => row(option, judged.verdict)),
      ),
    ),
  ];
}

/** @param {Option} option @param {Verdict} verdict */
function row({ place, cards, win, value, chosen }, verdict) {
  const mark = chosen && [el("span", { class: "unseen" }, "Yours: "), badge(verdict)];
  return el(
    "tr",
    { class: chosen && "best" },
    el("th", { scope: "row" }, `${place}. `, namedCards(cards), " ", mark),
    el("td", {}, signed(value)),
    el("td", {}, percent(win)),
  );
}
