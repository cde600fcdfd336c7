/** The position being analysed, as it is typed, and its place in the address. */

import { request } from "../shared/api.js";
import { rolloutPanel } from "../shared/rollout.js";
import { scoringIn } from "../shared/stakes.js";

/**
 * @typedef {keyof typeof PARTS} Mode
 * @typedef {ReturnType<typeof fromAddress>} Position
 */

/** What each kind of question is made of, in the order of its address. */
const PARTS = {
  throws: ["cards", "role", "score", "scoring", "needs"],
  play: ["cards", "role", "score", "played", "starter", "thrown", "then", "scoring", "needs"],
  count: ["cards", "crib"],
  board: ["role", "score"],
};
const STAKES = ["scoring", "needs"];

/** @param {Mode} mode @param {string} part */
export const uses = (mode, part) => PARTS[mode].includes(part);

/** @param {URLSearchParams} query */
export function fromAddress(query) {
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const [, mine = "", theirs = ""] = text("score").match(/^([^-–: ]*)[-–: ]*(.*)$/) ?? [];
  const starred = [mine, theirs].findIndex((score) => score.includes("*")); // the dealer
  const role = query.get("role")?.toLowerCase() ?? ["dealer", "pone"][starred];
  return {
    mode: /** @type {Mode} */ (Object.hasOwn(PARTS, text("mode")) ? text("mode") : "throws"),
    /** Cards are in any form that the host reads. */
    cards: text("cards"),
    role: /** @type {"pone" | "dealer"} */ (role === "pone" ? "pone" : "dealer"),
    mine: mine.replace("*", "") || "0",
    theirs: theirs.replace("*", "") || "0",
    crib: text("crib") === "1" ? "1" : "",
    played: text("played"),
    starter: text("starter"),
    thrown: text("thrown"),
    /** The steps taken since `played`, joined by "-". */
    steps: text("then"),
    scoring: scoringIn(query),
    /** The match points that each still needs, in a position from a match. */
    needs: text("needs"),
  };
}

/**
 * @param {Position} position
 * @param {string[]} cards as they were read
 * @param {string[]} marked those of them that are bracketed as the throw
 */
export function toAddress(position, cards, marked) {
  const loose = cards.slice(0, cards.length - marked.length).join("-");
  const text = marked.length ? `${loose}(${marked.join("-")})` : loose;
  const parts = given({ ...position, cards: text });
  if (position.mode !== "throws") parts.unshift(["mode", position.mode]);
  return `?${parts.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

/** Ask the host. Throws if a score cannot be one. @param {Position} position @param {AbortSignal} signal */
export function analyse(position, signal) {
  const { mode, cards, crib } = position;
  if (mode === "count")
    return request("GET analyse/count", { cards, crib: Boolean(crib) }, { signal });
  if (mode === "board") return request("GET analyse/position", board(position), { signal });
  if (mode === "throws") return request("GET analyse/throws", hand(position), { signal });
  return request("GET analyse/play", play(position), { signal });
}

/** "Test this verdict". @param {Position} position @param {string[]} [chosen] a move to test too */
export function rolloutOf(position, chosen = []) {
  const mode = position.mode === "play" ? "play" : "throws";
  const asked = { ...(mode === "play" ? play : hand)(position), chosen: chosen.join(" ") };
  return rolloutPanel((trials, signal) =>
    request("GET analyse/rollout", { ...asked, mode, trials }, { signal }),
  );
}

/** Put a position on the table, as a single game. @param {Position} position */
export function playFrom(position) {
  const mode = position.mode === "count" ? "board" : position.mode;
  const wanted = (/** @type {string} */ name) => uses(mode, name) && !STAKES.includes(name);
  const parts = Object.entries(play(position)).filter(([name]) => wanted(name));
  const body = { ...Object.fromEntries(parts), ...board(position), mode };
  return request("POST table/position", { body });
}

/** @param {Position} position */
function board({ role, mine, theirs }) {
  return { role, mine: scoreOf(mine), theirs: scoreOf(theirs) };
}

/** @param {Position} position */
function hand(position) {
  const { cards, scoring, needs } = position;
  return { ...board(position), cards, scoring, needs };
}

/** @param {Position} position */
function play(position) {
  const { played, starter, thrown, steps } = position;
  // biome-ignore lint/suspicious/noThenProperty: the route names it so
  return { ...hand(position), played, starter, thrown, then: steps };
}

/** The parts of the question that are not left at their defaults. @param {Position} position */
function given(position) {
  const { mode, mine, theirs, steps, scoring } = position;
  const values = new Map(Object.entries(position))
    .set("then", steps)
    .set("scoring", scoring === "win" ? "" : scoring);
  if (uses(mode, "score")) values.set("score", `${scoreOf(mine)}-${scoreOf(theirs)}`);
  return PARTS[mode].map((name) => [name, values.get(name) ?? ""]).filter(([, value]) => value);
}

/** An empty field is 0. @param {string} typed */
export function scoreOf(typed) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d*$/.test(digits) || Number(digits) > 120) {
    throw new Error(`A score is a whole number from 0 to 120, not “${digits}”.`);
  }
  return Number(digits);
}
