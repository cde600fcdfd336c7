/** The last hand, laid open: every count again, and all that each player held and threw. */

import { cardRow, sorted } from "../shared/cards.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { countTitle, spokenCount } from "../table/count.js";
import { capital, points, total, who } from "../table/words.js";

/** @import { Count, Scene } from "../table/scene.js" */

/** During the show, the counts so far; otherwise the hand before. @param {Scene} scene */
export function pastCounts(scene) {
  const counted = scene.counts.filter(({ calls }) => calls);
  return counted.length > 0 && !scene.dealOver ? { counts: counted, ended: null } : scene.past;
}

/** @param {Scene} scene */
export function openPast(scene) {
  const past = pastCounts(scene);
  if (!past) return;
  const { counts, ended } = past;
  const seats = scene.players.map((_, seat) => (scene.seat + seat + 1) % scene.players.length);
  /** @param {string} label @param {string[]} cards */
  const group = (label, cards) => el("div", {}, el("h3", {}, label), cardRow(sorted(cards)));
  const held = seats.map(
    (seat) =>
      ended &&
      el(
        "section",
        { class: "held" },
        group(`${capital(who(scene, seat))} kept`, ended.kept[seat]),
        group("and threw", ended.thrown[seat]),
      ),
  );
  const fair =
    "The computer sees only its own cards, the starter and the cards laid, just as you do.";
  const sections = [...held, ...counts.map((count) => countSection(scene, count))];
  const body = [
    el("div", { class: "past" }, sections),
    !scene.betweenPeople && el("p", { class: "aside" }, fair),
  ];
  openDialog(ended ? "Last hand" : "This hand so far", body, { wide: true });
}

/** @param {Scene} scene @param {Count} count */
function countSection(scene, count) {
  const calls = count.calls ?? [];
  const cards = cardRow(sorted(count.cards), count.starter);
  const worth = points(total(calls.map(({ score }) => score)));
  return el(
    "section",
    {},
    el("h3", {}, `${countTitle(scene, count)}: ${worth}`),
    cards,
    el("p", { class: "calls" }, spokenCount(calls, cards)),
    count.note && el("p", { class: "aside" }, count.note),
  );
}
