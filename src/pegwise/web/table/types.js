/** What the server sends. Seats count from 0, and a card is a code such as "TH". */

/**
 * @typedef {"play" | "hand" | "crib" | "heels" | "other"} Source
 * @typedef {{ kind: string, name: string, cards: string[], points: number }} Score
 * @typedef {{ words: string, score: Score }} Call one breath of a spoken count
 *
 * @typedef {{ type: "CutMade", cards: string[], dealer: number | null }} CutMade
 * @typedef {{ type: "Dealt", number: number, dealer: number, hands: string[][] }} Dealt
 * @typedef {{ type: "Thrown", seat: number, cards: string[] }} Thrown
 * @typedef {{ type: "Turned", starter: string }} Turned
 * @typedef {{ type: "Laid", seat: number, card: string, count: number }} Laid
 * @typedef {{ type: "SaidGo", seat: number }} SaidGo
 * @typedef {{ type: "CountEnded", leader: number | null }} CountEnded
 * @typedef {{ type: "Shown", seat: number, source: Source, cards: string[], starter: string,
 *   note: string | null }} Shown
 * @typedef {{ type: "Claimed", seat: number, source: Source, points: number, scores: Score[],
 *   calls?: Call[] }} Claimed
 * @typedef {{ type: "Pegged", seat: number, source: Source, scores: Score[], before: number,
 *   after: number, calls?: Call[] }} Pegged
 * @typedef {{ type: "DealEnded", kept: string[][], thrown: string[][], from_pack: string[],
 *   scores: number[] }} DealEnded
 * @typedef {{ type: "Won", seat: number, scores: number[], skunk: number }} Won
 * @typedef {CutMade | Dealt | Thrown | Turned | Laid | SaidGo | CountEnded | Shown | Claimed
 *   | Pegged | DealEnded | Won} GameEvent
 */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} seats
 * @property {number} dealt
 * @property {number} thrown
 * @property {number} target
 * @property {number[]} skunk_lines
 * @property {boolean} one_count
 * @property {"auto" | "self" | "muggins"} counting
 * @property {{ target: number, american: boolean } | null} match
 */

/**
 * A game as one seat saw it.
 * @typedef {object} Story
 * @property {Rules} rules
 * @property {string[]} players
 * @property {number} seat
 * @property {number[]} start
 * @property {GameEvent[]} events
 */

/**
 * @typedef {{ number: number, dealer: number, pegged: Partial<Record<Source, number>>[],
 *   scores: number[] }} SheetRow
 * @typedef {{ scores: number[], winner: number, skunk: number, standing: number[] }} MatchGame
 * @typedef {{ opening: number[], standing: number[], over: boolean, games: MatchGame[] }} Match
 * @typedef {"cut" | "throw" | "lay" | "claim" | "continue" | "over"} Ask
 * @typedef {Story & { game: number, revision: number, opponent: string, origin: string, ask: Ask,
 *   playable: string[], sheet: SheetRow[], reviewable: boolean, match: Match | null }} Table
 */

export {};
