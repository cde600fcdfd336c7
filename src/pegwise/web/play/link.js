/** The line to the host: sends moves, hears of others', and says when it is slow or lost. */

import { GONE, listen, Refusal, request, TimedOut, unanswered } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";

/** @import { Gives, Route, Takes } from "../shared/api.js" */
/** @import { Pushed, Table } from "../shared/protocol.js" */
/** @typedef {{ [R in Route]: Gives<R> extends Table ? R : never }[Route]} TableRoute */

// In ms.
const RETRY = 2000;
const SLOW = 1500;
const LOOK_TIMEOUT = 8000;
const MOVE_TIMEOUT = 25_000;

const WAITING = "Still waiting for an answer…";
const NO_ANSWER = "Pegwise has not answered.";

export class Link {
  /** Whether a move is on its way. */
  waiting = false;
  gone = false;
  /** @type {Table | null} */
  table = null;
  #sent = 0;
  /** Whether the notice is this link's, to take down when the table moves on. */
  #noticed = false;
  #signal;
  #on;
  #retry = 0;
  #tabs = new BroadcastChannel("table");

  /**
   * @param {AbortSignal} signal
   * @param {object} on
   * @param {(table: Table) => void} on.table
   * @param {() => void} on.state `waiting` or `gone` has changed
   */
  constructor(signal, on) {
    this.#signal = signal;
    this.#on = on;
  }

  /** Where this page thinks the game stands. */
  get position() {
    return { game: this.table?.game ?? 0, revision: this.table?.revision ?? 0 };
  }

  watch() {
    listen((message) => this.#hear(message), this.#signal);
    // The host tells a device nothing of its own moves, so its tabs tell one another.
    this.#tabs.onmessage = () => document.hidden || this.#lookAgain(0);
    this.#signal.addEventListener("abort", () => this.#tabs.close());
    void this.look();
  }

  /** Ask for the table, and go on asking while the host cannot be reached. */
  async look() {
    clearTimeout(this.#retry);
    const sent = this.#sent;
    try {
      const table = await request("GET table", {}, { signal: this.#signal, timeout: LOOK_TIMEOUT });
      this.#found(true);
      if (!table) return;
      // A change that was sent meanwhile may have put another game on the table.
      if (sent === this.#sent || this.#isOurs(table)) this.#adopt(table);
      if (this.#noticed) this.#lookAgain(RETRY); // a move that was given up on may yet be made
    } catch (error) {
      if (unanswered(error)) this.#found(false);
      else report(error);
    }
  }

  /** After this time, or as soon after it as no move is on its way. @param {number} ms */
  #lookAgain(ms) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => (this.waiting ? this.#lookAgain(SLOW) : this.look()), ms);
  }

  /** @param {Pushed | { stream: "open" | "lost" }} message */
  #hear(message) {
    if ("stream" in message) void this.look();
    else if (this.#isOurs(message.table)) this.#adopt(message.table);
    // Another tab may have changed the game, but a late message must not change it back.
    else if (message.current) this.#lookAgain(0);
  }

  /** @param {Table} table */
  #isOurs({ game, seat }) {
    return game === this.table?.game && seat === this.table.seat;
  }

  /** Post something that changes the table. Says whether it did.
   * @template {TableRoute} R
   * @param {R} route @param {Takes<R>} takes
   */
  change(route, takes) {
    return this.ask(route, takes, (table) => {
      this.#adopt(table);
      if (!this.#signal.aborted) this.#tabs.postMessage(null);
    });
  }

  /**
   * One request at a time. Says whether it was answered; if not, the person has been told why.
   * @template {Route} R
   * @param {R} route
   * @param {Takes<R>} takes
   * @param {(answer: Gives<R>) => void} use runs before the controls are given back
   * @returns {Promise<boolean>}
   */
  async ask(route, takes, use) {
    if (this.waiting) return false;
    this.waiting = true;
    this.#sent += 1;
    notify(""); // whatever it said was about something earlier
    this.#on.state();
    const slow = setTimeout(() => this.#notice(WAITING), SLOW);
    try {
      const answer = await request(route, takes, {
        signal: this.#signal,
        timeout: MOVE_TIMEOUT,
      });
      this.#notice("");
      use(answer);
      return true;
    } catch (error) {
      clearTimeout(slow);
      this.#notice("");
      // A move names its position, so sending it again cannot make it twice.
      if (error instanceof TimedOut) {
        this.#notice(NO_ANSWER, () => this.ask(route, takes, use));
        this.#lookAgain(RETRY);
      } else if (unanswered(error)) this.#found(false);
      else if (error instanceof Refusal && error.code === "stale") await this.look();
      else report(error);
      return false;
    } finally {
      clearTimeout(slow);
      this.waiting = false;
      this.#on.state();
    }
  }

  /** @param {Table} table */
  #adopt(table) {
    const news = this.#isOurs(table) ? table.revision - this.position.revision : 1;
    if (news < 0) return; // overtaken on the way
    if (news > 0 && !this.gone) this.#notice("");
    this.table = table;
    this.#on.table(table);
  }

  /** @param {boolean} there */
  #found(there) {
    if (!there) {
      this.#notice(GONE, () => this.look());
      this.#lookAgain(RETRY);
    }
    if (this.gone !== there) return;
    this.gone = !there;
    if (there) this.#notice("");
    this.#on.state();
  }

  /** @param {string} message "" takes it down @param {() => unknown} [retry] */
  #notice(message, retry) {
    const action = retry && { label: "Try again", act: retry };
    if (message || this.#noticed) notify(message, { stay: true, action });
    this.#noticed = message !== "";
  }
}
