/** The game that is reviewed: one of the player's own, or one that a link holds. */

import { heldInAddress } from "../share/links.js";
import { request } from "../shared/api.js";

/** @import { Screen } from "../shared/screen.js" */
/** @import { Scoring } from "../shared/protocol.js" */
/** @typedef {ReturnType<typeof sourceOf>} Source */

const NOBODY = -1;

/** @param {Screen} screen */
export function sourceOf({ query, signal }) {
  const file = heldInAddress("game");
  const number = Number(query.get("game"));
  const game = !file && Number.isSafeInteger(number) && number > 0 ? number : 0;
  return {
    /** 0 unless it is stored. */
    game,
    shared: file !== null,
    /** The seat that is called "you". @param {{ seat: number }} review */
    readerOf: ({ seat }) => (file ? NOBODY : seat),
    /** @param {Scoring} scoring */
    review: (scoring) =>
      file
        ? request("POST share/review", { file, scoring }, { signal })
        : request("GET games/{game}/review", { game, scoring }, { signal }),
    /** @param {{ at: number, cards: string, scoring: Scoring }} move */
    retry: (move) =>
      file
        ? request("POST share/review/{at}", { file, ...move })
        : request("GET games/{game}/review/{at}", { game, ...move }),
  };
}
