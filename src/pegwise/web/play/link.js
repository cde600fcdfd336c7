/** The line to the server: sends moves, and notices a second tab or a server that has gone. */

import { GONE, Refusal, request } from "../shared/api.js";
import { notify, report } from "../shared/dialog.js";

/** @import { Table } from "../table/types.js" */

const POLL_MS = 1500;
const SLOW_MS = 1200;
const WARMING = "Getting the players ready. This takes a moment, the first time only.";

export class Link {
  /** Whether a move is on its way. */
  waiting = false;
  gone = false;
  /** @type {Table | null} */
  #table = null;
  #sent = 0;
  #onTable;
  #onChange;

  /** @param {(table: Table) => void} onTable @param {() => void} onChange of `waiting` or `gone` */
  constructor(onTable, onChange) {
    this.#onTable = onTable;
    this.#onChange = onChange;
  }

  /** Where this page thinks the game stands. */
  get position() {
    return { game: this.#table?.game ?? 0, revision: this.#table?.revision ?? 0 };
  }

  /** The same, for a query string. */
  get query() {
    return `game=${this.position.game}&revision=${this.position.revision}`;
  }

  /** @param {AbortSignal} signal */
  async watch(signal) {
    while (!signal.aborted) {
      if (!this.waiting && (!document.hidden || !this.#table)) await this.look();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async look() {
    const sent = this.#sent;
    try {
      const table = await request("GET", `table?${this.query}`);
      this.#found(true);
      if (table && sent === this.#sent) this.#adopt(table); // else a move has overtaken it
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Post something that changes the table. Says whether it did.
   * @param {string} path @param {object} [body]
   */
  async change(path, body) {
    const table = await this.ask("POST", path, body, (answer) => this.#adopt(answer));
    return table !== undefined;
  }

  /**
   * One request at a time. Gives undefined if it failed, once the person has been told why.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {(answer: any) => void} [use] runs before the controls are given back
   */
  async ask(method, path, body, use) {
    if (this.waiting) return undefined;
    this.waiting = true;
    this.#sent += 1;
    this.#onChange();
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      notify(WARMING, { stay: true });
    }, SLOW_MS);
    try {
      const answer = await request(method, path, body);
      if (slow) notify("");
      use?.(answer);
      return answer;
    } catch (error) {
      if (slow) notify("");
      if (error instanceof Refusal && error.status === 409) await this.look();
      else this.#failed(error);
      return undefined;
    } finally {
      clearTimeout(timer);
      this.waiting = false;
      this.#onChange();
    }
  }

  /** @param {Table} table */
  #adopt(table) {
    this.#table = table;
    this.#onTable(table);
  }

  /** @param {unknown} error */
  #failed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0) this.#found(false);
    else report(error);
  }

  /** @param {boolean} there */
  #found(there) {
    if (!there) notify(GONE, { stay: true });
    if (this.gone !== there) return;
    this.gone = !there;
    if (there) notify("");
    this.#onChange();
  }
}
