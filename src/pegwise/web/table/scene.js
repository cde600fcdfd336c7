/** What lies on the table, folded from the events. A reload and live play take the same path. */

import { known, sorted } from "../shared/cards.js";
import { narrate } from "./narration.js";
import { sideOf, total } from "./words.js";

/** @import { Phrase, CutMade, DealEnded, Dealt, GameEvent, Pegged, Score, Shown, SeenGame, Won } from "../shared/protocol.js" */
/** @import { Line } from "./narration.js" */

/**
 * A card. Its key says nothing about it, and its code is null until it has been seen.
 * @typedef {{ key: string, code: string | null, from: number | null }} Piece
 * @typedef {{ piece: Piece, seat: number, spent: boolean, fresh: boolean, scores: Score[] }} Played
 * @typedef {Shown & { pieces: Piece[], calls: Phrase[] | null, speaking: number | null,
 *   claimed: number | null }} Count `speaking` is the call being said, while the count is read out
 * @typedef {{ dealer: number, starter: string | null, counts: Count[], ended: DealEnded }} PastDeal
 */

const NOBODY = -1;

export class Scene {
  /** @type {"cut" | "throw" | "play" | "show"} */
  stage = "cut";
  deal = 0;
  /** @type {number | null} */
  dealer = null;
  /** @type {number | null} */
  turn = null;
  /** @type {CutMade | null} */
  cut = null;
  cuts = 0;
  /** @type {Piece[]} */
  crib = [];
  /** @type {Piece | null} */
  starter = null;
  /** @type {Played[]} */
  laid = [];
  count = 0;
  playOver = false;
  /** The seats that have said Go in this count. @type {number[]} */
  go = [];
  /** This deal's counts; the last is on show. @type {Count[]} */
  counts = [];
  /** @type {PastDeal | null} */
  past = null;
  dealOver = false;
  /** @type {Won | null} */
  won = null;
  /** What has happened since the viewer last moved. @type {Line[]} */
  said = [];
  /** The points claimed by the event before, if it was a claim. @type {number | null} */
  #claimed = null;

  /** @param {SeenGame & { opponent?: string }} story */
  constructor({ rules, players, seat, start, opponent }) {
    this.rules = rules;
    this.players = players;
    this.seat = seat;
    /** Who is called "you": nobody on a shared device, and in a review perhaps the other seat. */
    this.reader = opponent === "household" ? NOBODY : seat;
    this.betweenPeople = opponent === "friend" || opponent === "household";
    this.scores = [...start];
    this.backPegs = start.map(() => 0);
    this.lastPegged = start.map(() => 0);
    /** @type {Piece[][]} */
    this.hands = start.map(() => []);
  }

  get shown() {
    return this.counts.at(-1) ?? null;
  }

  /** What the next event's seat takes for it: less than was there, after a low claim.
   * @param {Pegged} event @returns {Score[]}
   */
  earned({ scores, source }) {
    const points = this.#claimed;
    if (points === null || source === "other" || points >= total(scores)) return scores;
    return points ? [{ ...scores[0], name: "claimed", points }] : [];
  }

  /** Move on by one event, and say what happened. @param {GameEvent} event */
  take(event) {
    const lines = narrate(event, this);
    if (this.#startsAfresh(event)) {
      this.said = [];
      for (const played of this.laid) played.fresh = false;
    }
    this.said.push(...lines);
    this.#change(event);
    this.#claimed = event.type === "Claimed" ? event.points : null;
    return lines;
  }

  /** @param {GameEvent} event */
  #startsAfresh(event) {
    if (event.type === "Thrown" || event.type === "Laid") return event.seat === this.seat;
    // A head start comes between the cut and the deal, and is told with the deal.
    if (event.type === "Dealt" && this.dealOver) return true;
    return event.type === "CutMade" || event.type === "Shown" || this.cut !== null;
  }

  /** @param {GameEvent} event */
  #change(event) {
    this.cut = null;
    switch (event.type) {
      case "CutMade":
        this.cut = event;
        this.cuts += 1;
        this.dealer = event.dealer;
        break;
      case "Dealt":
        this.#deal(event);
        break;
      case "Thrown":
        for (let index = 0; index < this.rules.thrown; index += 1) {
          this.crib.push(this.#pull(event.seat, known(event.cards[index])));
        }
        break;
      case "Turned":
        this.stage = "play";
        this.starter = { key: `${this.deal}/starter`, code: event.starter, from: null };
        break;
      case "Laid": {
        const piece = this.#pull(event.seat, event.card);
        this.laid.push({ piece, seat: event.seat, spent: false, fresh: true, scores: [] });
        this.count = event.count;
        this.turn = null;
        break;
      }
      case "SaidGo":
        this.go.push(event.seat);
        break;
      case "CountEnded":
        this.go = [];
        this.playOver = event.leader === null;
        if (this.playOver) break;
        this.count = 0;
        for (const played of this.laid) played.spent = true;
        break;
      case "Shown":
        this.#show(event);
        break;
      case "Claimed":
        if (event.calls && this.shown) this.shown.claimed = event.points;
        break;
      case "Pegged":
        this.#peg(event);
        break;
      case "DealEnded":
        this.#endDeal(event);
        break;
      case "Won":
        this.won = event;
    }
  }

  /** @param {Dealt} event */
  #deal({ number, dealer, hands }) {
    const { dealt, thrown, seats } = this.rules;
    this.hands = hands.map((hand, seat) => {
      const codes = sorted(hand.filter(known));
      return Array.from({ length: dealt }, (_, index) => ({
        key: `${number}/${seat}/${index}`,
        code: codes[index] ?? null,
        from: seat,
      }));
    });
    this.crib = seats * thrown < 4 ? [{ key: `${number}/crib`, code: null, from: null }] : [];
    this.stage = "throw";
    this.deal = number;
    this.dealer = dealer;
    this.starter = null;
    this.laid = [];
    this.count = 0;
    this.counts = [];
    this.playOver = false;
    this.dealOver = false;
  }

  /** Take a card out of a hand: that very card if it is known, or else the last unknown one.
   * @param {number} seat @param {string | null} code
   */
  #pull(seat, code) {
    const hand = this.hands[seat];
    const place = code ? hand.findIndex((piece) => piece.code === code) : -1;
    const [piece] = hand.splice(place >= 0 ? place : hand.findLastIndex((held) => !held.code), 1);
    piece.code = code;
    return piece;
  }

  /** @param {Shown} event */
  #show(event) {
    for (const { seat, piece } of this.laid) this.hands[seat].push(piece);
    this.laid = [];
    this.hands = this.hands.map(inOrder);
    this.stage = "show";
    // The server lists a crib by who threw it, with any card from the pack last.
    const bySeat = (/** @type {Piece} */ piece) => piece.from ?? this.rules.seats;
    this.crib.sort((a, b) => bySeat(a) - bySeat(b));
    const pieces = event.source === "crib" ? this.crib : this.hands[event.seat];
    reveal(pieces, event.cards);
    const count = { pieces: inOrder(pieces), calls: null, speaking: null, claimed: null };
    this.counts.push({ ...event, ...count });
  }

  /** @param {Pegged} event */
  #peg(event) {
    const { seat, source, before, after, calls } = event;
    for (const each of sideOf(this.rules, seat)) {
      if (after === before) continue;
      this.backPegs[each] = before;
      this.lastPegged[each] = after - before;
      this.scores[each] = after;
    }
    if (source === "play") this.laid.at(-1)?.scores.push(...this.earned(event));
    if (calls && this.shown) Object.assign(this.shown, { calls, speaking: null });
  }

  /** @param {DealEnded} ended */
  #endDeal(ended) {
    ended.kept.forEach((kept, seat) => {
      const laid = this.laid.filter((played) => played.seat === seat);
      reveal([...laid.map(({ piece }) => piece), ...this.hands[seat]], kept);
    });
    const starter = this.starter?.code ?? null;
    this.past = { dealer: this.dealer ?? 0, starter, counts: this.counts, ended };
    this.dealOver = true;
  }
}

/** Whether the game has got past the cut. @param {SeenGame} story */
export const isDealt = ({ events }) => events.some(({ type }) => type === "Dealt");

/** The table after the first so many events. @param {SeenGame} story */
export function sceneAt(story, eventCount = story.events.length) {
  const scene = new Scene(story);
  for (const event of story.events.slice(0, eventCount)) scene.take(event);
  return scene;
}

/** Give the unknown pieces the codes that no piece has yet. @param {Piece[]} pieces @param {string[]} codes */
function reveal(pieces, codes) {
  const news = codes.filter((code) => !pieces.some((piece) => piece.code === code));
  for (const piece of pieces) piece.code ??= known(news.shift());
}

/** Low to high, and then any that are face down. @param {Piece[]} pieces */
function inOrder(pieces) {
  const order = sorted(pieces.flatMap(({ code }) => code ?? []));
  const place = (/** @type {Piece} */ { code }) => (code ? order.indexOf(code) : order.length);
  return [...pieces].sort((a, b) => place(a) - place(b));
}
