/** What the history's routes send. */

/** @typedef {{ rules: string, counting: string }} Way */

/**
 * @typedef {Way & {
 *   game: number, started: string, players: string[], origin: string, counted: boolean,
 *   scores: number[], winner: number | null, skunk: number, reviewable: boolean,
 *   resumable: boolean,
 *   match: { target: number, standing: number[], over: boolean } | null, error: number | null,
 * }} PastGame
 */

/**
 * @typedef {{
 *   games: PastGame[], page: number, pages: number, total: number,
 *   current: number | null, unreadable: number,
 * }} Listing
 */

/**
 * @typedef {{
 *   games: number, won: number, skunks_won: number, skunks_lost: number,
 *   matches: number, matches_won: number,
 *   streaks: { current: number, wins: number, losses: number },
 * }} Results
 */

/** @typedef {{ average: number | null, counted: number }} Average */
/** @typedef {{ dealer: boolean, source: string, yours: Average, theirs: Average }} Averages */

/**
 * @typedef {{
 *   games: number, game: number, from: string, to: string, error: number, trend: number,
 * }} Point
 */

/**
 * @typedef {Way & {
 *   ways: (Way & { games: number })[], all: Results, opponents: (Results & { name: string })[],
 *   averages: Averages[], miscounted: number | null, not_covered: string | null, unlisted: number,
 *   unreviewed: number,
 *   errors: { reviewed: number, average: number | null, points: Point[] },
 * }} Statistics
 */

/**
 * @typedef {{
 *   running: boolean, read: number, expected: number, added: number, advanced: number,
 *   present: number, refused: number, faults: string[], stopped: string | null,
 * }} ImportReport
 */

export {};
