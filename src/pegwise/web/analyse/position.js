/** The position being analysed, and its place in the page's address. */

/**
 * @typedef {object} Position
 * @property {"throws" | "count"} mode
 * @property {string} text the cards, in any form that the server reads
 * @property {string} role "dealer" or "pone"
 * @property {string} mine
 * @property {string} theirs
 * @property {boolean} crib
 */

/** @param {URLSearchParams} query @returns {Position} */
export function fromAddress(query) {
  const [mine = "0", theirs = "0"] = query.get("score")?.split(/[-–: ]/) ?? [];
  return {
    mode: query.get("mode") === "count" ? "count" : "throws",
    text: query.get("cards") ?? "",
    role: query.get("role")?.toLowerCase() === "pone" ? "pone" : "dealer",
    mine,
    theirs,
    crib: query.get("crib") === "1",
  };
}

/**
 * @param {Position} position
 * @param {string[]} cards as they were read
 * @param {string[]} marked those of them that are bracketed as the throw
 */
export function toAddress({ mode, role, mine, theirs, crib }, cards, marked) {
  const loose = cards.slice(0, cards.length - marked.length).join("-");
  const text = marked.length ? `${loose}(${marked.join("-")})` : loose;
  const query =
    mode === "count"
      ? `mode=count&cards=${text}${crib ? "&crib=1" : ""}`
      : `cards=${text}&role=${role}&score=${Number(mine)}-${Number(theirs)}`;
  return `?${query}`;
}

/** What to ask the server. Throws if the score cannot be one. @param {Position} position */
export function question({ mode, text, role, mine, theirs, crib }) {
  if (mode === "count") {
    return `analyse/count?${new URLSearchParams({ cards: text, crib: String(crib) })}`;
  }
  const scores = { mine: scoreOf(mine), theirs: scoreOf(theirs) };
  return `analyse/throws?${new URLSearchParams({ cards: text, role, ...scores })}`;
}

/** An empty field is 0. @param {string} typed */
function scoreOf(typed) {
  const score = Number(typed);
  if (!Number.isInteger(score) || score < 0 || score > 120) {
    throw new Error("A score is a whole number from 0 to 120.");
  }
  return String(score);
}
