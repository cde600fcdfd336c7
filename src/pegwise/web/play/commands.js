/** The table's part of the menu. */

import { mustPass } from "../people/cover.js";
import { absent, openInvitation, openReseat } from "../people/invitation.js";
import { isDealt } from "../table/scene.js";
import { openLeave } from "./leave.js";
import { startLesson } from "./lesson.js";
import { openNewGame } from "./new-game.js";

/** @import { Command } from "../shared/bar.js" */
/** @import { Link } from "./link.js" */
/** @import { Table } from "../shared/protocol.js" */

/** @param {Link} link @param {boolean} covered whether the device is between two players
 * @returns {Command[]}
 */
export function commands(link, covered) {
  const { table } = link;
  return [
    { label: "New game", icon: "new", act: () => openNewGame(link) },
    ...(table && !covered && !mustPass(table) ? forThisGame(link, table) : []),
    { label: "Guided hand", icon: "hint", act: () => startLesson(link) },
  ];
}

/** These act for one seat. @param {Link} link @param {Table} table @returns {Command[]} */
function forThisGame(link, table) {
  const { ask, game, invite, opponent } = table;
  const going = ask !== "over" && (opponent === "friend" || opponent === "household");
  const leave = () => link.change("POST table/abandon", { body: { game } });
  /** @type {(Command | false)[]} */
  const all = [
    going &&
      isDealt(table) && {
        label: "Resign or abandon",
        icon: "flag",
        act: () => openLeave(link, link.table ?? table),
      },
    going && !isDealt(table) && { label: "Leave this table", icon: "flag", act: leave },
    !!invite && { label: "Show the invitation", icon: "share", act: () => openInvitation(table) },
    absent(table).length > 0 && {
      label: "Re-seat a friend",
      icon: "people",
      act: () => openReseat(link, table),
    },
  ];
  return all.filter((command) => command !== false);
}
