/** Plays new events out on the table, one at a time, at the person's pace. */

import { settings } from "../shared/settings.js";
import { sceneAt } from "../table/scene.js";
import { sideOf } from "../table/words.js";
import { sound } from "./sound.js";
import { callFor, hush, say } from "./voice.js";

/** @import { Line } from "../table/narration.js" */
/** @import { Ask, GameEvent, Pegged, Table } from "../shared/protocol.js" */

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

// In ms, at the normal pace.
const MOVE = 380;
const THINK = 450;
const CALL = 900;
const SECOND_TAP = 700; // at any pace
const QUICK = 0.45; // of each pause, in quick play
/** @type {Partial<Record<GameEvent["type"], number>>} */
const PAUSES = {
  CutMade: 450,
  Dealt: 950,
  Thrown: 420,
  Turned: 650,
  Laid: 400,
  SaidGo: 950,
  CountEnded: 400,
  Shown: 800,
  Pegged: 850,
};

/** @param {Table["seats"][number]} seat */
const isTaken = ({ kind, status }) => kind !== "open" && status !== "asked";

export class Director {
  busy = false;
  #seen;
  #hurried = false;
  #wake = () => {};
  stopped = false;
  #stage;
  /** What was asked when the table last came to rest. @type {Ask | null} */
  #asked = null;
  /** The host's answer to the person's move, until it has been waited for. @type {Promise<void> | null} */
  #answer = null;
  /** The ms that it took, which have yet to come off the pauses. */
  #late = 0;

  /**
   * @param {Table} table
   * @param {number} seen how many of its events need no playing
   * @param {{ begin: () => void, draw: (duration: number, lines: Line[]) => void, rest: () => void }} stage
   */
  constructor(table, seen, stage) {
    this.table = table;
    this.scene = sceneAt(table, seen);
    this.#seen = seen;
    this.#stage = stage;
  }

  /** Whether this is the same game, further on, from the same seat. @param {Table} table */
  leadsTo(table) {
    const known = this.table.events.length;
    const [before, now] = [this.table, table].map(({ game, seat, players, seats, events }) =>
      JSON.stringify([game, seat, players, seats.map(isTaken), events.slice(0, known)]),
    );
    return before === now;
  }

  /** Whether a count is being read out, with its total still to come. */
  get reading() {
    const { shown } = this.scene;
    const untold = shown !== null && (!shown.calls || shown.speaking !== null);
    return this.busy && untold && this.#pace > 0 && !settings.quick;
  }

  /** @param {Table} table */
  async follow(table) {
    this.table = table;
    if (this.busy) return;
    const news = table.events.slice(this.#seen);
    // A friend's throw, or their coming and going, must not disturb a choice half made.
    if (table.ask === this.#asked && news.every(({ type }) => type === "Thrown")) {
      for (const event of news) this.scene.take(event);
      this.#seen = table.events.length;
      this.#markTurn();
      return this.#draw();
    }
    await this.#catchUp();
  }

  /**
   * Let the computer think behind the table's pauses: the person's move is shown at once, and the
   * time that its answer takes comes off the pauses that follow.
   * @param {Promise<boolean>} answered whether the move was taken
   * @param {GameEvent | null} move as the answer will have it
   */
  expect(answered, move) {
    const sent = performance.now();
    this.#answer = answered.then((taken) => {
      this.#late = taken ? performance.now() - sent : 0;
    });
    if (!move) return;
    this.table = { ...this.table, events: [...this.table.events, move] };
    void this.#catchUp();
  }

  async #catchUp() {
    this.busy = true;
    this.#stage.begin();
    while (this.#seen < this.table.events.length && !this.stopped) {
      await this.#play(this.table.events[this.#seen]);
      this.#seen += 1;
    }
    this.busy = false;
    this.#hurried = false;
    this.#late = 0;
    this.#asked = this.table.ask;
    this.#markTurn();
    if (!this.stopped) this.#stage.rest();
  }

  #markTurn() {
    const { ask, seat, seats } = this.table;
    const other = seats.findIndex(({ awaited, kind }) => awaited && kind === "person");
    this.scene.turn = ask === "lay" ? seat : ask === "wait" && other >= 0 ? other : null;
  }

  /** Skip the pauses until the table is up to date. */
  hurry() {
    this.#hurried = this.busy;
    hush();
    this.#wake();
  }

  /** Another game has taken the table. */
  stop() {
    this.stopped = true;
    this.hurry();
  }

  get #pace() {
    if (this.#hurried || document.hidden) return 0;
    return PACES[settings.pace] * (settings.quick ? QUICK : 1);
  }

  /** @param {GameEvent} event */
  async #play(event) {
    const { scene } = this;
    if (event.type === "Laid" && this.table.seats[event.seat].kind === "computer") {
      scene.turn = event.seat;
      this.#draw();
      await this.#pause(THINK);
    }
    const counted = event.type === "Pegged" && (await this.#readOut(event));
    const lines = scene.take(event);
    this.#draw(lines);
    // A count's first line is its calls.
    const said = this.#say(callFor(event, counted ? lines.slice(1) : lines, scene));
    if (["Dealt", "Thrown", "Turned", "Laid", "CutMade"].includes(event.type)) sound("card");
    if (event.type === "Pegged" && event.after > event.before) sound("peg");
    if (event.type === "Won" && sideOf(scene.rules, scene.seat)[0] === event.seat) sound("win");
    const pause = PAUSES[event.type] ?? 0;
    const least = this.#answer ? 0 : pause / 2; // the wait for the answer was this very pause
    if (this.#answer) await this.#answer;
    this.#answer = null;
    if (this.#seen + 1 < this.table.events.length) return this.#pause(pause, said, least);
    // The person need not wait for the last card to settle before making their own move.
    await this.#pause(pause / 2, scene.shown ? said : undefined, least);
    // One tap laid the card, and a second from habit must not land on the keys that come next.
    const keysNext = event.type === "Laid" && this.table.ask === "claim";
    if (keysNext && settings.quick) await this.#wait(sleep(SECOND_TAP));
  }

  /** Quick play shows a count whole, as it is shown to someone who has made it themselves.
   * Says whether it was read call by call.
   * @param {Pegged} event
   */
  async #readOut({ calls, seat }) {
    const { shown, rules } = this.scene;
    const own = rules.counting !== "auto" && seat === this.scene.seat;
    if (!calls || !shown || own || settings.quick || !this.#pace) return false;
    for (let speaking = 0; speaking < calls.length && this.#pace; speaking += 1) {
      Object.assign(shown, { calls, speaking });
      this.#draw();
      await this.#pause(CALL, this.#say(calls[speaking].words));
    }
    return calls.length > 0;
  }

  /** @param {string} words */
  #say(words) {
    return this.#hurried ? undefined : say(words);
  }

  /** @param {Line[]} lines */
  #draw(lines = []) {
    if (!this.stopped) this.#stage.draw(MOVE * Math.min(this.#pace, 1.3), lines);
  }

  /**
   * @param {number} ms at the normal pace
   * @param {Promise<unknown>} [speech] to wait for too
   * @param {number} [least] to which a late answer may shorten it
   */
  #pause(ms, speech, least = ms / 2) {
    const saved = Math.min(this.#late, (ms - least) * this.#pace);
    const left = ms * this.#pace - saved;
    this.#late -= saved;
    return this.#wait(Promise.all([left > 0 && sleep(left), speech]));
  }

  /** Until this is done, or the table is hurried. @param {Promise<unknown>} done */
  #wait(done) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      done.then(resolve);
    });
  }
}

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
