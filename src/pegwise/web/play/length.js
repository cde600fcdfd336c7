/** The part of New game that says whether it is one game or a match, and on what terms. */

import { el } from "../shared/dom.js";
import { Choice, tick } from "../shared/fields.js";

/** @import { MatchTerms, Rules } from "../shared/protocol.js" */

const LENGTHS = [
  { value: "game", label: "One game" },
  { value: "match", label: "A match" },
  { value: "best", label: "Best of…" },
];
const RANGE = { type: "number", required: true, min: 1, max: 99 };

/** The fields start as the table's. @param {Rules["match"]} match */
export function lengthFields(match) {
  const best = match && !match.skunks;
  const target = el("input", { ...RANGE, value: match && !best ? match.target : 3 });
  const games = el("input", { ...RANGE, step: 2, value: best ? 2 * match.target - 1 : 3 });
  let american = match?.american ?? false;
  let twoSides = true;
  const worth = el("p", { class: "aside" });
  const scoring = tick("American scoring", american, (checked) => {
    american = checked;
    draw();
  });
  /** @type {Record<string, HTMLFieldSetElement>} */
  const terms = {
    match: el(
      "fieldset",
      {},
      el("label", { class: "row" }, "Match points to win", target),
      scoring,
      worth,
    ),
    best: el(
      "fieldset",
      {},
      el("label", { class: "row" }, "Games, at most", games),
      el("p", { class: "aside" }, "An odd number. A skunk counts as one win."),
    ),
  };
  const length = new Choice("Length", LENGTHS, best ? "best" : match ? "match" : "game", () => {
    draw();
    terms[length.value]?.scrollIntoView({ block: "nearest" });
  });

  function draw() {
    for (const [name, fields] of Object.entries(terms)) {
      fields.hidden = name !== length.value;
      fields.disabled = fields.hidden;
    }
    scoring.hidden = !twoSides;
    const points = american ? "2 match points, and a skunk 3" : "1 match point, and a skunk 2";
    worth.textContent = `A win is ${twoSides ? points : "1 match point"}.`;
  }

  return {
    elements: [length.element, ...Object.values(terms)],
    /** Three sides have no skunks, and none need win most of the games. @param {boolean} two */
    fitSides(two) {
      twoSides = two;
      length.offer("best", two);
      if (!two && length.value === "best") length.value = "match";
      draw();
    },
    /** @returns {MatchTerms | null} */
    get value() {
      if (length.value === "best") return { best_of: games.valueAsNumber };
      if (length.value === "game") return null;
      return { target: target.valueAsNumber, american: american && twoSides };
    },
  };
}
