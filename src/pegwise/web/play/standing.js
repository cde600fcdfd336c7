/** The line above the table: what sets this game apart from a single ordinary one. */

/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../table/types.js" */

/** @type {Record<string, string>} */
const UNCOUNTED = {
  lesson: "Guided hand",
  swapped: "Swapped deals",
  record: "From a record",
};

/** @param {Table} table @param {Scene} scene */
export function standing({ match, origin }, scene) {
  const points = scene.won ? match?.standing : match?.opening;
  const each = points?.map((held, seat) => `${scene.players[seat]} ${held}`);
  return [
    origin in UNCOUNTED && `${UNCOUNTED[origin]}: not in your statistics`,
    each && `Match to ${scene.rules.match?.target}: ${each.join(" · ")}`,
  ]
    .filter(Boolean)
    .join(". ");
}
