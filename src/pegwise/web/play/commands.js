/** The table's part of the menu. */

import { openGames, openLeave } from "../people/games.js";
import { openPlayers } from "../people/players.js";
import { startLesson } from "./lesson.js";
import { openNewGame } from "./new-game.js";
import { openRecord, saveRecord } from "./records.js";

/** @import { Command } from "../shared/bar.js" */
/** @import { Link } from "./link.js" */

/** @param {Link} link @returns {Command[]} */
export function commands(link) {
  const { table } = link;
  /** @type {Command[]} */
  const leave =
    table?.score && table.ask !== "over"
      ? [{ label: "Resign or abandon", icon: "flag", act: () => openLeave(link, table) }]
      : [];
  return [
    { label: "New game", icon: "new", act: () => openNewGame(link) },
    { label: "Your games", icon: "play", act: () => openGames(link) },
    ...leave,
    { label: "Players", icon: "people", act: () => openPlayers(link) },
    { label: "Guided hand", icon: "hint", act: () => startLesson(link) },
    {
      label: "Save this game as a record",
      icon: "save",
      act: () => saveRecord(link.position.game),
    },
    { label: "Open a record", icon: "open", act: () => openRecord(link) },
  ];
}
