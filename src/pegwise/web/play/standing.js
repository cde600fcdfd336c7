/** The line above the table: what sets this game apart from a single ordinary one. */

import { matchName, sideName, sides, yourSideFirst } from "../table/words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../shared/protocol.js" */

/** @type {Record<string, string>} */
const UNCOUNTED = {
  lesson: "Guided hand",
  swapped: "Swapped deals",
  record: "From a record",
  position: "From a position",
};

const ROOM = 30; // characters of names and points that fit the smallest phone

/** @param {Table} table @param {Scene} scene */
export function standing({ match, origin, counted, players, rules, seat }, scene) {
  const uncounted = counted ? [] : [`${UNCOUNTED[origin] ?? "This game"}: not in your statistics`];
  if (!match || !rules.match) return uncounted.join();
  const points = scene.won ? match.standing : match.opening;
  const named = sides(rules)
    .map((side) => `${sideName(scene, side)} ${points[side[0]]}`)
    .join(" · ");
  const cramped = !counted || named.length > ROOM || players.some((name) => /\d$/.test(name));
  const score = cramped ? yourSideFirst(rules, points, seat) : named;
  return [...uncounted, `${matchName(rules.match)}: ${score}`].join(". ");
}
