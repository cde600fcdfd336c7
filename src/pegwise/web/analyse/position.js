/** The position being analysed, as it is typed, and its place in the address. */

/**
 * @typedef {"throws" | "count"} Mode
 * @typedef {ReturnType<typeof fromAddress>} Position
 */

/** @type {Mode[]} */
const MODES = ["throws", "count"];

/** @param {URLSearchParams} query */
export function fromAddress(query) {
  const [, mine = "", theirs = ""] = query.get("score")?.match(/^([^-–: ]*)[-–: ]*(.*)$/) ?? [];
  const starred = [mine, theirs].findIndex((score) => score.includes("*")); // the dealer
  const role = query.get("role")?.toLowerCase() ?? ["dealer", "pone"][starred];
  return {
    mode: MODES.find((mode) => mode === query.get("mode")) ?? "throws",
    /** In any form that the host reads. */
    cards: query.get("cards") ?? "",
    role: role === "pone" ? "pone" : "dealer",
    mine: mine.replace("*", "") || "0",
    theirs: theirs.replace("*", "") || "0",
    crib: query.get("crib") === "1" ? "1" : "",
  };
}

/**
 * @param {Position} position
 * @param {string[]} cards as they were read
 * @param {string[]} marked those of them that are bracketed as the throw
 */
export function toAddress(position, cards, marked) {
  const { mode, role, mine, theirs, crib } = position;
  const loose = cards.filter((_, place) => place < cards.length - marked.length).join("-");
  const text = marked.length ? `${loose}(${marked.join("-")})` : loose;
  if (mode === "count") return `?mode=count&cards=${text}${crib && "&crib=1"}`;
  return `?cards=${text}&role=${role}&score=${scoreOf(mine)}-${scoreOf(theirs)}`;
}

/** What to ask the host. Throws if a score cannot be one. @param {Position} position */
export function question({ mode, cards, role, mine, theirs, crib }) {
  const asked =
    mode === "count"
      ? { cards, crib: String(Boolean(crib)) }
      : { cards, role, mine: scoreOf(mine), theirs: scoreOf(theirs) };
  return `analyse/${mode}?${new URLSearchParams(Object.entries(asked))}`;
}

/** An empty field is 0. @param {string} typed */
function scoreOf(typed) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d*$/.test(digits) || Number(digits) > 120) {
    throw new Error(`A score is a whole number from 0 to 120, not “${digits}”.`);
  }
  return String(Number(digits));
}
