/** The position being analysed, as it is typed, and its place in the address. */

import { request } from "../shared/api.js";
import { gameNamed } from "../shared/games.js";
import { rolloutPanel } from "../shared/rollout.js";
import { scoringIn } from "../shared/stakes.js";

/** @import { Setup } from "../shared/protocol.js" */

/**
 * @typedef {Setup["role"]} Role
 * @typedef {keyof typeof PARTS} Mode
 * @typedef {ReturnType<typeof fromAddress>} Position
 */

/** What each kind of question is made of, in the order of its address. */
const PARTS = {
  throws: ["rules", "target", "cards", "role", "score", "scoring", "needs"],
  play: ["cards", "role", "score", "played", "starter", "thrown", "then", "scoring", "needs"],
  count: ["cards", "crib"],
  board: ["role", "score"],
};
const STAKES = ["scoring", "needs"];
/** Who deals, round from oneself to the left, by how many play. @type {Record<number, Role[]>} */
const ROLES = {
  2: ["dealer", "pone"],
  3: ["dealer", "left", "right"],
  4: ["dealer", "left", "partner", "right"],
};

/** Only the throw is analysed in the other games. @param {Position} position */
export const isSixCard = ({ rules, target }) => rules === "six-card" && !target;

/** @param {Position} position */
export const targetOf = ({ rules, target }) => Number(target) || gameNamed(rules).target;

/** Each side's score as typed, from one's own to the left. @param {Position} position */
export const typedScores = ({ rules, mine, theirs, third }) =>
  gameNamed(rules).seats === 3 ? [mine, theirs, third] : [mine, theirs];

/** The nearest role at a table of this size. @param {string} role @param {number} seats */
function roleAmong(role, seats) {
  const roles = ROLES[seats];
  const opponent = ["pone", "left", "right"].includes(role);
  return roles.find((each) => each === role) ?? roles[opponent ? seats - 1 : 0];
}

/** What changes with the game. @param {Position} position @param {string} name @returns {Partial<Position>} */
export function inGame(position, name) {
  const { value: rules, seats, target } = gameNamed(name);
  const role = roleAmong(position.role, seats);
  const past = typedScores({ ...position, rules }).some((score) => Number(score) >= target);
  const scores = past ? { mine: "0", theirs: "0", third: "0" } : {};
  const scoring = seats === 3 ? "win" : position.scoring; // it has no skunks
  return { rules, target: "", role, scoring, needs: "", ...scores };
}

/** @param {Mode} mode @param {string} part */
export const uses = (mode, part) => PARTS[mode].includes(part);

/** @param {URLSearchParams} query */
export function fromAddress(query) {
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const asked = text("mode").toLowerCase();
  const mode = /** @type {Mode} */ (Object.hasOwn(PARTS, asked) ? asked : "throws");
  const game = gameNamed(uses(mode, "rules") ? text("rules").toLowerCase() : "");
  const { seats } = game;
  const [mine, rest] = firstAndRest(text("score"));
  const scores = [mine, ...(seats === 3 ? firstAndRest(rest) : [rest, ""])];
  const starred = scores.findIndex((score) => score.includes("*")); // the dealer's side
  const byStar = seats === 4 ? ROLES[2][starred] : ROLES[seats][starred];
  const [own, theirs, third] = scores.map((score) => score.replace("*", "") || "0");
  return {
    mode,
    rules: game.value,
    /** The hole that is played to, if it is not the game's own. */
    target: uses(mode, "target") && text("target") !== `${game.target}` ? text("target") : "",
    /** Cards are in any form that the host reads. */
    cards: text("cards"),
    role: roleAmong(query.get("role")?.toLowerCase() ?? byStar, seats),
    mine: own,
    theirs,
    third,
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

/** What an address asks for and cannot have, in words. @param {URLSearchParams} query */
export function unmet(query) {
  const position = fromAddress(query);
  const choices = /** @type {const} */ (["mode", "rules", "role", "scoring"]);
  return choices.flatMap((name) => {
    const [asked, taken] = [query.get(name), position[name]];
    if (!asked || asked.toLowerCase() === taken) return [];
    return `The address has “${name}=${asked}”, which does not fit here, so this is “${taken}”.`;
  });
}

/** @param {string} scores */
function firstAndRest(scores) {
  const [, first = "", rest = ""] = scores.match(/^([^-–: ]*)[-–: ]*(.*)$/) ?? [];
  return [first, rest];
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
  if (mode === "throws")
    return request("GET analyse/throws", { ...hand(position), ...table(position) }, { signal });
  return request("GET analyse/play", play(position), { signal });
}

/** "Test this verdict", in six-card. @param {Position} position @param {string[]} [chosen] a move to test too */
export function rolloutOf(position, chosen = []) {
  if (!isSixCard(position)) return null;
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
  const body = { ...Object.fromEntries(parts), ...table(position), mode };
  return request("POST table/position", { body });
}

/** @param {Position} position */
function board(position) {
  const [mine, theirs] = scoresOf(position);
  return { role: /** @type {"dealer" | "pone"} */ (position.role), mine, theirs };
}

/** The same for any game. @param {Position} position */
function table(position) {
  const { rules, role } = position;
  const [mine, theirs, third = 0] = scoresOf(position);
  return { rules, target: targetOf(position), role, mine, theirs, third };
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
  const { mode, rules, steps, scoring } = position;
  const values = new Map(Object.entries(position))
    .set("rules", rules === "six-card" ? "" : rules)
    .set("then", steps)
    .set("scoring", scoring === "win" ? "" : scoring);
  if (uses(mode, "score")) values.set("score", scoresOf(position).join("-"));
  return PARTS[mode].map((name) => [name, values.get(name) ?? ""]).filter(([, value]) => value);
}

/** An empty field is 0. @param {Position} position */
export function scoresOf(position) {
  const most = targetOf(position) - 1;
  return typedScores(position).map((typed) => {
    const digits = typed.normalize("NFKC").trim();
    if (!/^\d*$/.test(digits) || Number(digits) > most) {
      throw new Error(`A score is a whole number from 0 to ${most}, not “${digits}”.`);
    }
    return Number(digits);
  });
}
