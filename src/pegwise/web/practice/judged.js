/** Master's verdict on a throw or a card, with its figures one tap away. */

import { withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { fold } from "../shared/fold.js";
import { boardNote } from "../shared/stakes.js";
import { badge, movesTable, namedCards } from "../shared/verdicts.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Marked } from "../shared/protocol.js" */

/** @param {Marked} judged @param {...Child} more said after the reason */
export function explained(judged, ...more) {
  const verb = judged.chosen.length > 1 ? "Throw" : "Lay";
  const praise = judged.verdict === "best" ? "Right" : "Right: as good as the best";
  const better = [`Better to ${verb.toLowerCase()} `, ...namedCards(judged.best)];
  const yours = [el("span", { class: "unseen" }, "Yours: "), badge(judged.verdict)];
  const link = el("a", { href: `analyse.html?${judged.analyser}` }, "Open in the analyser");
  const table = movesTable(verb, judged.options, judged, ({ place, cards, chosen }) => [
    `${place}. `,
    ...namedCards(cards),
    " ",
    ...(chosen ? yours : []),
  ]);
  return [
    el("h3", {}, judged.right ? praise : better),
    el("p", {}, withCards(judged.why)),
    boardNote(judged.board),
    more.length > 0 && el("p", { class: "aside" }, more),
    fold("The figures", table, el("p", { class: "aside" }, link)),
  ];
}
