/** Note my hand. Once it is noted, the board never shows it again. */

import { suitIcon } from "../deck/deck.js";
import { card, cardLabel, cardName, RANKS, sorted } from "../shared/cards.js";
import { el, fill, set } from "../shared/dom.js";
import { current, enter } from "./keeper.js";
import { button, openAt } from "./place.js";
import { hasPoints, nextDealEntry, seatName, tally } from "./sheet.js";

/** @import { Place } from "./place.js" */

const SUITS = "SHCD"; // black and red in turn

/** A throw is judged at the score before its deal, so a missed crib must be put right first.
 * @param {Place} place
 */
export function openHand(place) {
  const { sheet } = place;
  const { deal } = tally(sheet);
  if (!hasPoints(deal)) return askWhose(place);
  const next = (deal.dealer + 1) % sheet.ruling.rules.seats;
  /** @param {boolean} fresh */
  const answer = (fresh) => () => {
    dialog.close();
    if (fresh) enter(nextDealEntry(sheet));
    askWhose({ ...place, sheet: current() ?? sheet });
  };
  const dialog = openAt(place, "Is this a new deal?", [
    el("p", {}, "Points have been pegged since the last crib."),
    el(
      "div",
      { class: "answers" },
      button(`A new deal: ${seatName(sheet, next)}’s crib`, answer(true)),
      button(`The same deal: ${seatName(sheet, deal.dealer)}’s crib`, answer(false)),
    ),
  ]);
}

/** Partners share an end of the board. A guest has no review. @param {Place} place */
function askWhose(place) {
  const { sheet, side } = place;
  const seats = sheet.ruling.sides[side].filter((seat) => sheet.terms.players[seat].person);
  if (seats.length === 1) return note(place, seats[0]);
  const answers = seats.map((seat) =>
    button(seatName(sheet, seat), () => {
      dialog.close();
      note(place, seat);
    }),
  );
  const dialog = openAt(place, "Whose hand?", [el("div", { class: "answers" }, answers)]);
}

/** @param {Place} place @param {number} seat */
function note(place, seat) {
  const { sheet } = place;
  const { rules } = sheet.ruling;
  const { dealer } = tally(sheet).deal;
  /** @type {Set<string>} */
  const dealt = new Set();
  const body = el("div", { class: "noting" });
  const prompt = el("p", { role: "status" });
  const dialog = openAt(place, `For ${seatName(sheet, seat)}’s eyes only`, [prompt, body]);

  /** @param {Set<string>} chosen @param {string} code @param {number} most @param {() => void} then */
  function toggle(chosen, code, most, then) {
    /** @param {{ currentTarget: HTMLElement }} event */
    const onclick = ({ currentTarget }) => {
      if (!chosen.delete(code) && chosen.size < most) chosen.add(code);
      set(currentTarget, { "aria-pressed": chosen.has(code) });
      then();
    };
    return { "aria-label": cardName(code), "aria-pressed": chosen.has(code), onclick };
  }

  function pick() {
    const say = () => {
      const left = rules.dealt - dealt.size;
      const again = "Tap a card to take it out.";
      const words = dealt.size > 0 ? `${left} more.` : `Tap the ${left} cards that you were dealt.`;
      fill(prompt, left ? words : again);
    };
    const picked = () => (dealt.size === rules.dealt ? choose() : say());
    const suits = [...SUITS].map((suit) => {
      const keys = [...RANKS].map((rank) => {
        const key = toggle(dealt, rank + suit, rules.dealt, picked);
        return el("button", key, cardLabel(rank), suitIcon(suit));
      });
      return el("div", { class: "keypad suit", "data-suit": suit }, keys);
    });
    fill(body, suits);
    say();
  }

  function choose() {
    /** @type {Set<string>} */
    const thrown = new Set();
    const cards = sorted([...dealt]);
    const noted = () => {
      dialog.close();
      enter({ type: "hand", hand: { seat, dealer, cards, thrown: [...thrown] } });
    };
    const done = button(`Thrown to ${seatName(sheet, dealer)}’s crib`, noted, true);
    const ready = () => set(done, { disabled: thrown.size < rules.thrown });
    const hand = cards.map((code) => {
      const key = toggle(thrown, code, rules.thrown, ready);
      return el("button", { class: "card-button", ...key }, card(code));
    });
    fill(prompt, `Tap the ${rules.thrown === 1 ? "one" : "two"} that you throw.`);
    const answers = el("div", { class: "answers" }, done, button("Change a card", pick));
    fill(body, el("div", { class: "dealt" }, hand), answers);
    ready();
    hand[0].focus({ preventScroll: true });
  }

  pick();
}
