/** Luck and skill: the parts of the result, and the way to try the other seat's cards. */

import { request } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { figures } from "../shared/figures.js";
import { percent, signedPercent } from "../shared/numbers.js";
import { go } from "../shared/router.js";
import { capital, colourOf, sideOf, sides, who, whose } from "../table/words.js";
import { seatsFrom } from "./outcome.js";

/** @import { GameReview, Luck, SeenGame } from "../shared/protocol.js" */

/** @param {GameReview} review */
export function luckFigures({ seat, sides: reviewed, luck, winner, scores }) {
  if (!luck) return el("p", {}, "Luck and skill are worked out once a deal is over.");
  const { story } = reviewed[seat];
  const playedOut = Math.max(...scores) >= story.rules.target; // and not resigned
  return parts(story, luck, playedOut ? winner : null);
}

/** The two whose costs a split gives: the reader's side, and everyone else.
 * @param {SeenGame} story @param {Luck} luck
 */
function parties(story, { judged }) {
  const { rules, seat } = story;
  const own = sideOf(rules, seat);
  const others = seatsFrom(story).filter((each) => !own.includes(each));
  /** @param {number[]} seats @param {string} name of more than one @param {string} possessive */
  const party = (seats, name, possessive) => ({
    name: capital(seats.length > 1 ? name : who(story, seats[0])),
    whose: capital(seats.length > 1 ? possessive : whose(story, seats[0])),
    judged: seats.every((each) => judged[each]),
  });
  const side = `${whose(story, seat)} side`;
  return [party(own, side, `${side}'s`), party(others, "opponents", "opponents'")];
}

/**
 * Each part of a change in the reader's chance, by name.
 * @param {SeenGame} story @param {Luck} luck
 */
function changes(story, luck) {
  const { cards, choices, miscounts } = luck.whole;
  const each = (/** @type {string} */ what, /** @type {number[]} */ costs) =>
    parties(story, luck).map(({ whose, judged }, place) => ({
      judged,
      name: `${whose} ${what}`,
      change: place === 0 ? -costs[place] : costs[place],
    }));
  const rest = luck.judged.every(Boolean) ? "The cards" : "The cards and unseen moves";
  return [
    { name: rest, change: cards },
    ...each("errors", choices).filter(({ change, judged }) => judged || change),
    ...each("miscounts", miscounts).filter(({ change }) => change),
  ];
}

/** @param {SeenGame} story @param {Luck} luck @param {number | null} winner */
function parts(story, luck, winner) {
  const { words, whole, deals, judged } = luck;
  const named = changes(story, luck);
  const largest = Math.max(...named.map(({ change }) => Math.abs(change)), 0.01);
  const bar = (/** @type {number} */ change) =>
    el("span", {
      class: change < 0 ? "swing down" : "swing",
      "--size": Math.abs(change) / largest,
    });
  const both = parties(story, luck);
  const side = colourOf(story.rules, story.seat);
  const result = `${both[0].name} ${winner === side ? "won" : "lost"}`;
  const end = winner === null ? "After the last whole deal" : result;
  const rows = [
    ["At the start", "", percent(whole.before)],
    ...named.map(({ name, change }) => [name, bar(change), signedPercent(change)]),
    [el("strong", {}, end), "", el("strong", {}, percent(whole.after))],
  ];
  const byDeal = deals.map(({ cards, choices, miscounts, after }, index) => [
    index + 1,
    signedPercent(cards),
    ...[-choices[0] - miscounts[0], choices[1] + miscounts[1]].map((change, place) =>
      both[place].judged || change ? signedPercent(change) : "?",
    ),
    percent(after),
  ]);
  return el(
    "div",
    { class: "luck", "data-colour": side },
    !judged.every(Boolean) && el("p", {}, words),
    el(
      "div",
      { class: "parts" },
      figures(["Part", "Swing", `${capital(whose(story, story.seat))} chance`], rows),
    ),
    el(
      "p",
      { class: "aside" },
      "Each part is how far it moved the chance of winning. Errors are what a player gave up by ",
      "not choosing the best move, and the cards are all the rest. ",
      sides(story.rules).length > 2 &&
        "What an opponent gives up is shared between the other two, by their chances. ",
      named.some(({ change }) => Math.abs(change) > 1) &&
        "A part can pass 100% when chances are won and lost again.",
    ),
    el("h3", {}, "Deal by deal"),
    figures(["Deal", "Cards", ...both.map(({ name }) => name), "Chance"], byDeal),
  );
}

/** @param {number} game @param {SeenGame} story */
export function swap(game, story) {
  const onclick = async () => {
    button.disabled = true;
    await request("POST games/{game}/swap", { game }).then(() => go("./"), report);
    button.disabled = false;
  };
  const label = `Play these deals from ${whose(story, 1 - story.seat)} seat`;
  const button = el("button", { class: "button", onclick }, label);
  const note = "The same cards, with the seats swapped. It is kept out of your statistics.";
  return el("div", { class: "swap" }, button, el("p", { class: "aside" }, note));
}
