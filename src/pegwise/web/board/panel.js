/** One side's end of the board: its score, its keys, and all else that its players need to read. */

import { report } from "../shared/dialog.js";
import { arrange, el, fill, set } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { player, switchTo } from "../shared/player.js";
import { go } from "../shared/router.js";
import { openCount } from "./count.js";
import { openHand } from "./hand.js";
import { begin, enter, undoable } from "./keeper.js";
import { openPad, openWhoseCrib } from "./pad.js";
import { openScores } from "./scores.js";
import { dealerEntry, nextSheet, seatName, sideName, sideOf } from "./sheet.js";
import { outcome, standing } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { Place } from "./place.js" */
/** @import { Tally } from "./sheet.js" */

/** @param {string} kind @param {Child | Child[]} label @param {() => unknown} onclick */
const key = (kind, label, onclick) => el("button", { class: `key ${kind}`, onclick }, label);

/** @param {IconName} name @param {string} label @param {() => unknown} onclick */
const tool = (name, label, onclick) =>
  el("button", { class: "tool", onclick }, icon(name), el("span", {}, label));

/** Its buttons are made once, so that none is replaced under a finger.
 * @param {() => Place} place @param {() => void} onUndo
 */
export function panel(place, onUndo) {
  const { sheet: first, side } = place();
  const seats = first.ruling.sides[side];
  const name = sideName(first, side);
  const people = seats.flatMap((seat) => first.terms.players[seat].person ?? []);
  let deals = false;

  const peg = (/** @type {number} */ points) => () =>
    enter({ type: "peg", side, points, crib: false });
  const crib = key("crib", "", () => (deals ? openPad(place(), true) : openWhoseCrib(place())));
  const pegging = [
    key("figure", 1, peg(1)),
    key("figure", 2, peg(2)),
    key("more", "More", () => openPad(place(), false)),
    crib,
  ];
  const cutting = seats.map((seat) => {
    const deal = () => enter(dealerEntry(place().sheet, seat));
    return key("brass", el("span", {}, `${seatName(first, seat)} deals first`), deal);
  });
  const result = el("p", { class: "outcome" });
  const again = key("brass", "", () => begin(nextSheet(place().sheet)));
  const count = tool("count", "Count it", () => openCount(place(), "hand"));
  const hand = tool("play", "My hand", () => openHand(place()));
  const review = tool("analyse", "Review", () => openReview().catch(report));
  const list = tool("list", "Scores", () => openScores(place()));
  const undo = tool("back", "Undo", onUndo);

  const [score, news] = [el("b", { class: "score" }), el("span", { class: "news" })];
  const rivals = el("div", { class: "rivals" });
  const about = el("div", { class: "about" }, el("h2", {}, name), news);
  const [keys, tools] = [el("div", { class: "keys" }), el("div", { class: "tools" })];
  const element = el(
    "section",
    { class: "panel", "data-colour": side, "aria-label": name },
    el("div", { class: "head" }, score, about, rivals),
    keys,
    tools,
  );

  async function openReview() {
    const { game } = place().sheet.ruling;
    if (!people.includes(player?.person ?? 0)) await switchTo(people[0]);
    go(`review.html?game=${game}`);
  }

  /** @param {Tally} tally @param {string} latest what has just happened */
  function draw({ first, deal, scores, home }, latest) {
    const { sheet, turned } = place();
    const { ruling } = sheet;
    const going = first !== null && home === null;
    deals = sideOf(sheet, deal.dealer) === side;
    set(element, { "data-turned": turned });
    fill(score, scores[side]);
    const said = [latest, standing(sheet, side, home)].filter(Boolean);
    if (home !== null) said.reverse();
    fill(
      news,
      said.map((words) => el("span", {}, words)),
    );
    fill(
      rivals,
      scores.map((points, other) => {
        const who = el("span", {}, sideName(sheet, other));
        return other !== side && el("p", { "data-colour": other }, who, el("b", {}, points));
      }),
    );
    fill(crib, el("small", {}, `${seatName(sheet, deal.dealer)}’s`), " ", el("span", {}, "crib"));
    crib.className = `key crib ${deals ? "brass" : "theirs"}`;
    if (home !== null) fill(result, outcome(sheet, home));
    fill(
      again,
      sheet.terms.match && sheet.due === null && ruling.match_over ? "New match" : "Next game",
    );
    arrange(keys, going ? pegging : home === null ? cutting : [result, again]);
    const noted = deal.hands.filter(({ seat }) => seats.includes(seat)).length >= people.length;
    fill(hand, icon(noted ? "tick" : "play"), el("span", {}, noted ? "Noted" : "My hand"));
    count.disabled = hand.disabled = !going;
    review.disabled = sheet.due !== null || ruling.game === null;
    list.disabled = first === null;
    undo.disabled = !undoable();
    const own = people.length > 0; // a guest has no history, and so no review
    const lead = home === null ? [count, own && hand] : [own && review];
    arrange(tools, [...lead.filter((tool) => tool !== false), list, undo]);
  }

  return { element, draw };
}
