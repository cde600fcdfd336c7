/** Count it: a hand, a crib or the cards laid, from their ranks. The host does the counting. */

import { request } from "../shared/api.js";
import { cardLabel, cardName, RANKS } from "../shared/cards.js";
import { el, fill } from "../shared/dom.js";
import { Choice } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { enter } from "./keeper.js";
import { button, openAt } from "./place.js";
import { sideName, sideOf, tally } from "./sheet.js";

/** @import { Settled, Worth } from "../shared/protocol.js" */
/** @import { Place } from "./place.js" */

const SHOWN = 5; // four cards and the starter
const ALIKE = 4; // of a rank

/** @param {Place} place @param {"hand" | "crib"} first */
export function openCount(place, first) {
  const { sheet, side } = place;
  /** @type {string[]} */
  let ranks = [];
  let asked = 0;
  const kinds = [
    { value: "hand", label: "Hand" },
    ...(sideOf(sheet, tally(sheet).deal.dealer) === side ? [{ value: "crib", label: "Crib" }] : []),
    { value: "play", label: "The play" },
  ];
  const kind = new Choice("What to count", kinds, first, () => take(ranks.slice(0, SHOWN)));
  kind.element.classList.add("untitled");
  const slots = el("div", { class: "slots" });
  const said = el("div", { class: "said", role: "status" });
  const keys = [...RANKS].map((rank) => {
    const key = { "aria-label": cardName(rank), onclick: () => take([...ranks, rank]) };
    return el("button", key, cardLabel(rank));
  });
  const back = { class: "erase", "aria-label": "Take back a card" };
  const erase = el("button", { ...back, onclick: () => take(ranks.slice(0, -1)) }, icon("erase"));
  const keypad = el("div", { class: "keypad ranks" }, keys);
  const cards = el("div", { class: "slots-row" }, slots, erase);
  const body = el("div", { class: "counting" }, kind.element, cards, said, keypad);
  const dialog = openAt(place, `Count for ${sideName(sheet, side)}`, [body]);

  /** @param {string[]} chosen */
  async function take(chosen) {
    ranks = chosen;
    asked += 1;
    const [ticket, playing] = [asked, kind.value === "play"];
    const ready = ranks.length >= (playing ? 2 : SHOWN);
    draw(playing);
    if (!ready) return void fill(said, el("p", {}, prompt(playing)));
    fill(said, el("p", {}, "Counting…"));
    const cards = ranks.join(" ");
    const counting = playing
      ? request("GET board/play", { cards })
      : request("GET board/count", { cards, crib: kind.value === "crib" });
    const answer = await counting.then(tell, ({ message }) => [
      el("p", { class: "error" }, message),
    ]);
    if (ticket !== asked) return;
    fill(said, answer);
    if (!playing) said.querySelector("button")?.focus();
  }

  /** @param {boolean} playing */
  function prompt(playing) {
    if (playing) return "Tap the cards of this count, in the order laid.";
    return ranks.length < SHOWN - 1 ? "Tap the four cards, then the starter." : "Now the starter.";
  }

  /** @param {boolean} playing */
  function draw(playing) {
    const slot = (/** @type {unknown} */ _, /** @type {number} */ at) => {
      const starter = !playing && at === SHOWN - 1;
      return el("span", { class: starter && "starter" }, ranks[at] && cardLabel(ranks[at]));
    };
    fill(slots, Array.from({ length: playing ? ranks.length + 1 : SHOWN }, slot));
    keypad.hidden = !playing && ranks.length === SHOWN;
    erase.disabled = ranks.length === 0;
    keys.forEach((key, at) => {
      key.disabled = ranks.filter((rank) => rank === RANKS[at]).length === ALIKE;
    });
  }

  /** Each answer to the question pegs its own count. @param {Settled} settled */
  function tell({ worths, question }) {
    const [least] = worths;
    /** @param {Worth} worth */
    const peg = ({ points, answer }) => {
      const crib = kind.value === "crib";
      const act = () => {
        dialog.close();
        if (points || crib) enter({ type: "peg", side, points, crib });
      };
      const pegging = el("b", {}, points ? `Peg ${points}` : "Nothing to peg");
      return button([answer && el("span", {}, answer), pegging], act, points === least.points);
    };
    return [
      el("p", { class: "spoken" }, `${least.words}.`),
      question && el("p", { class: "question" }, question),
      el("div", { class: "answers" }, worths.map(peg)),
    ];
  }

  void take([]);
}
