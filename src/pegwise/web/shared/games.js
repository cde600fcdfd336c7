/** The games that can be played. */

/** @import { NewGame } from "./protocol.js" */
/** @typedef {NonNullable<NewGame["rules"]>} GameName */

/** @type {{ value: GameName, label: string, seats: number, dealt: number, target: number, note: string }[]} */
export const GAMES = [
  {
    value: "six-card",
    label: "Six-card",
    seats: 2,
    dealt: 6,
    target: 121,
    note: "The usual game: two players, to 121.",
  },
  {
    value: "five-card",
    label: "Five-card",
    seats: 2,
    dealt: 5,
    target: 61,
    note: "The older, shorter game, to 61.",
  },
  {
    value: "three-handed",
    label: "Three-handed",
    seats: 3,
    dealt: 5,
    target: 121,
    note: "Three players, each for themselves.",
  },
  {
    value: "four-handed",
    label: "Four-handed",
    seats: 4,
    dealt: 5,
    target: 121,
    note: "Two against two: partners sit opposite and share a score.",
  },
];

/** Six-card, unless this names another. @param {string} name */
export const gameNamed = (name) => GAMES.find(({ value }) => value === name) ?? GAMES[0];
