/** The line to the host: sends moves, hears of others', and says when it is slow or lost. */

import { GONE, get, Refusal, request, TimedOut, unanswered } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";

/** @import { Table } from "../table/types.js" */

// In ms.
const POLL = 1500;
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
  #onTable;
  #onChange;

  /**
   * @param {AbortSignal} signal
   * @param {(table: Table) => void} onTable
   * @param {() => void} onChange of `waiting` or `gone`
   */
  constructor(signal, onTable, onChange) {
    this.#signal = signal;
    this.#onTable = onTable;
    this.#onChange = onChange;
  }

  /** Where this page thinks the game stands. */
  get position() {
    return { game: this.table?.game ?? 0, revision: this.table?.revision ?? 0 };
  }

  /** The same, for a query string. */
  get query() {
    return `game=${this.position.game}&revision=${this.position.revision}`;
  }

  async watch() {
    while (!this.#signal.aborted) {
      if (!this.waiting && (!document.hidden || !this.table)) await this.look();
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }

  async look() {
    const sent = this.#sent;
    try {
      const table = await get(`table?${this.query}`, {
        signal: this.#signal,
        timeout: LOOK_TIMEOUT,
      });
      this.#found(true);
      if (table && sent === this.#sent) this.#adopt(table); // else a move has overtaken it
    } catch (error) {
      if (unanswered(error)) this.#found(false);
      else report(error);
    }
  }

  /** Post something that changes the table. Says whether it did.
   * @param {string} path @param {object} [body]
   */
  change(path, body) {
    return this.ask("POST", path, body, (table) => this.#adopt(table));
  }

  /**
   * One request at a time. Says whether it was answered; if not, the person has been told why.
   * @param {string} method
   * @param {string} path
   * @param {object | undefined} body
   * @param {(answer: any) => void} use runs before the controls are given back
   * @returns {Promise<boolean>}
   */
  async ask(method, path, body, use) {
    if (this.waiting) return false;
    this.waiting = true;
    this.#sent += 1;
    notify(""); // whatever it said was about something earlier
    this.#onChange();
    const slow = setTimeout(() => this.#notice(WAITING), SLOW);
    try {
      const answer = await request(method, path, body, {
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
      if (error instanceof TimedOut)
        this.#notice(NO_ANSWER, () => this.ask(method, path, body, use));
      else if (unanswered(error)) this.#found(false);
      else if (error instanceof Refusal && error.status === 409) await this.look();
      else report(error);
      return false;
    } finally {
      clearTimeout(slow);
      this.waiting = false;
      this.#onChange();
    }
  }

  /** @param {Table} table */
  #adopt(table) {
    this.table = table;
    this.#notice("");
    this.#onTable(table);
  }

  /** @param {boolean} there */
  #found(there) {
    if (!there) this.#notice(GONE, () => this.look());
    if (this.gone !== there) return;
    this.gone = !there;
    if (there) this.#notice("");
    this.#onChange();
  }

  /** @param {string} message "" takes it down @param {() => unknown} [retry] */
  #notice(message, retry) {
    const action = retry && { label: "Try again", act: retry };
    if (message || this.#noticed) notify(message, { stay: true, action });
    this.#noticed = message !== "";
  }
}
