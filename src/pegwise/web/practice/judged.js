/** Master's verdict on a throw or a card, with the figures behind it. */

import { withCards } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { boardNote } from "../shared/stakes.js";
import { badge, movesTable, namedCards } from "../shared/verdicts.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Marked } from "../shared/protocol.js" */

/** @param {Marked} judged @param {...Child} more for the last line */
export function explained(judged, ...more) {
  const verb = judged.chosen.length > 1 ? "Throw" : "Lay";
  const praise = judged.verdict === "best" ? "Right" : "Right: as good as the best";
  const better = [`Better to ${verb.toLowerCase()} `, ...namedCards(judged.best)];
  const yours = [el("span", { class: "unseen" }, "Yours: "), badge(judged.verdict)];
  const link = el("a", { href: `analyse.html?${judged.analyser}` }, "Open in the analyser");
  return [
    el("h3", {}, judged.right ? praise : better),
    el("p", {}, withCards(judged.why)),
    boardNote(judged.board),
    movesTable(verb, judged.options, judged, ({ place, cards, chosen }) => [
      `${place}. `,
      ...namedCards(cards),
      " ",
      ...(chosen ? yours : []),
    ]),
    el("p", { class: "aside" }, more, link),
  ];
}
