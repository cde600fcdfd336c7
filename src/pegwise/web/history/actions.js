/** What can be done with one past game. */

import { shareGame } from "../share/buttons.js";
import { download, request } from "../shared/api.js";
import { closeDialogs, openDialog, report } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { several } from "../shared/numbers.js";
import { go } from "../shared/router.js";

/** @import { PastGame } from "../shared/protocol.js" */

/**
 * The likeliest thing, and a button for the rest.
 * @param {PastGame} game
 * @param {string} which tells this game from the rest
 * @param {() => void} onDeleted
 */
export function actions(game, which, onDeleted) {
  const named = (/** @type {string} */ action) => ({
    class: "button",
    "aria-label": `${action}: ${which}`,
    "data-key": `${action} ${game.game}`,
  });
  const onclick = () =>
    request("POST games/{game}/resume", { game: game.game }).then(() => go("./"), report);
  const resume = game.winner === null ? "Resume" : "Play on";
  const first = game.resumable
    ? el("button", { ...named(resume), onclick }, resume)
    : el("a", { ...named("Review"), href: review(game) }, "Review");
  const more = { ...named("More"), onclick: () => openMore(game, which, onDeleted) };
  return [first, el("button", more, icon("more"))];
}

/** @param {PastGame} game */
const review = (game) => `review.html?game=${game.game}`;

/** @param {PastGame} game @param {string} which @param {() => void} onDeleted */
function openMore(game, which, onDeleted) {
  const save = {
    onclick: () =>
      download("GET games/{game}/record", { game: game.game }).then(closeDialogs, report),
  };
  const remove = { onclick: () => confirmDelete([game.game], warning(game, which), onDeleted) };
  const share = { onclick: () => shareGame(game.game).catch(report) };
  const over = game.winner !== null || game.ended !== null;
  const items = [
    game.reviewable && el("a", { href: review(game) }, icon("analyse"), "Review"),
    over && el("button", share, icon("share"), "Share"),
    el("button", save, icon("save"), "Save as a record"),
    el("button", remove, icon("delete"), "Delete"),
  ];
  openDialog(which, [el("div", { class: "menu" }, items)]);
}

/** @param {PastGame} game @param {string} which */
function warning({ friend, resumable }, which) {
  const others = resumable
    ? "If it or its match is under way, you resign."
    : "Whoever you played keeps it.";
  return `${which}. It will leave your history and statistics for good. ${friend ? others : ""}`;
}

/** @param {number[]} games @param {() => void} onDeleted */
export function deleteDamaged(games, onDeleted) {
  const words = `${several(games.length, "damaged game")} will be deleted for good.`;
  const onclick = () => confirmDelete(games, words, onDeleted);
  return el("button", { class: "button", onclick }, "Delete the damaged");
}

/** @param {number[]} games @param {string} words @param {() => void} onDeleted */
function confirmDelete(games, words, onDeleted) {
  closeDialogs();
  /** @param {MouseEvent} event the second half of a double click must not confirm it */
  async function remove({ detail }) {
    if (detail > 1) return;
    closeDialogs();
    try {
      for (const game of games) await request("DELETE history/games/{game}", { game });
    } catch (error) {
      report(error);
    }
    onDeleted();
  }
  const [title, keep] = games.length > 1 ? ["these games", "them"] : ["this game", "it"];
  const buttons = [
    el(
      "button",
      { class: "button primary", autofocus: true, onclick: closeDialogs },
      `Keep ${keep}`,
    ),
    el("button", { class: "button", onclick: remove }, "Delete"),
  ];
  openDialog(`Delete ${title}?`, [el("p", {}, words)], { buttons });
}
