/** Plays new events out on the table, one at a time, at the person's pace. */

import { settings } from "../shared/settings.js";
import { sceneAt } from "../table/scene.js";
import { sound } from "./sound.js";

/** @import { Line } from "../table/narration.js" */
/** @import { GameEvent, Pegged, Table } from "../table/types.js" */

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

// In ms, at the normal pace.
const MOVE = 380;
const THINK = 450;
const CALL = 900;
const QUICK = 0.55; // of each pause, in quick play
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

export class Director {
  busy = false;
  #seen;
  #hurried = false;
  #wake = () => {};
  #stopped = false;
  #stage;

  /**
   * @param {Table} table
   * @param {number} seen how many of its events need no playing
   * @param {{ draw: (duration: number, lines: Line[]) => void, rest: () => void }} stage
   */
  constructor(table, seen, stage) {
    this.table = table;
    this.scene = sceneAt(table, seen);
    this.#seen = seen;
    this.#stage = stage;
  }

  /** Whether this is the same game, further on. @param {Table} table */
  leadsTo(table) {
    const known = this.table.events;
    const same = JSON.stringify(table.events.slice(0, known.length)) === JSON.stringify(known);
    return same && table.game === this.table.game;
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
    this.busy = true;
    while (this.#seen < this.table.events.length && !this.#stopped) {
      await this.#play(this.table.events[this.#seen]);
      this.#seen += 1;
    }
    this.busy = false;
    this.#hurried = false;
    if (!this.#stopped) this.#stage.rest();
  }

  /** Skip the pauses until the table is up to date. */
  hurry() {
    this.#hurried = this.busy;
    this.#wake();
  }

  /** Another game has taken the table. */
  stop() {
    this.#stopped = true;
    this.hurry();
  }

  get #pace() {
    if (this.#hurried || document.hidden) return 0;
    return PACES[settings.pace] * (settings.quick ? QUICK : 1);
  }

  /** @param {GameEvent} event */
  async #play(event) {
    const { scene } = this;
    if (event.type === "Laid" && event.seat !== scene.seat) {
      scene.turn = event.seat;
      this.#draw();
      await this.#pause(THINK);
    }
    if (event.type === "Pegged") await this.#readOut(event);
    this.#draw(scene.take(event));
    if (["Dealt", "Thrown", "Turned", "Laid", "CutMade"].includes(event.type)) sound("card");
    if (event.type === "Pegged" && event.after > event.before) sound("peg");
    if (event.type === "Won" && event.seat === scene.seat) sound("win");
    const pause = PAUSES[event.type] ?? 0;
    // The person need not wait for the last card to settle before making their own move.
    await this.#pause(this.#seen + 1 < this.table.events.length ? pause : pause / 2);
  }

  /** Quick play shows a count whole, as it is shown to someone who has made it themselves.
   * @param {Pegged} event
   */
  async #readOut({ calls, seat }) {
    const { shown, rules } = this.scene;
    const own = rules.counting !== "auto" && seat === this.scene.seat;
    if (!calls || !shown || own || settings.quick) return;
    for (let speaking = 0; speaking < calls.length && this.#pace; speaking += 1) {
      Object.assign(shown, { calls, speaking });
      this.#draw();
      await this.#pause(CALL);
    }
  }

  /** @param {Line[]} lines */
  #draw(lines = []) {
    if (!this.#stopped) this.#stage.draw(MOVE * Math.min(this.#pace, 1.3), lines);
  }

  /** @param {number} ms */
  async #pause(ms) {
    if (!ms || !this.#pace) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms * this.#pace);
    });
  }
}
