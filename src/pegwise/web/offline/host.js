/** Pegwise in Python, with every call taking its turn at the stored database. */

import { StoredFile } from "./file.js";
import { Failure, storageFailure } from "./messages.js";
import { SITE } from "./places.js";

/**
 * @typedef {{ method: string, path: string, body?: string | Blob }} Call
 * @typedef {{ status: number, body: Uint8Array<ArrayBuffer>, type: string, name?: string }} Answer
 */

const LOCK = `${SITE}database`;
const LARGEST_FILE = 200_000_000; // the application's limit, checked before the file is in memory
const PATIENCE_MS = 8000; // a phone can put a tab to sleep while it holds the lock

export class Host {
  #file;
  #python;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {any} pyodide */
  constructor(pyodide) {
    this.#file = new StoredFile(pyodide.FS);
    this.#python = pyodide.pyimport("pegwise.browser.host").Host(this.#file.path);
  }

  /** The answer, once all that it changed has been stored. @param {Call} call */
  async answer({ method, path, body }) {
    if (body instanceof Blob && body.size > LARGEST_FILE) throw new Failure("large");
    /** @type {Answer | undefined} */
    let answer;
    const bytes = body instanceof Blob ? await body.arrayBuffer() : new TextEncoder().encode(body);
    try {
      return await this.#turn(() => {
        const parts = this.#python.handle(method, path, bytes);
        const [status, content, type, name] = parts.toJs();
        parts.destroy();
        answer = { status, body: content, type, name };
        return answer;
      });
    } catch (error) {
      // What these write only saves time, and an export must work when the device is full.
      if (answer && method === "GET" && !path.startsWith("table")) return answer;
      throw error;
    }
  }

  /** A little background work. True if there may be more. @returns {Promise<boolean>} */
  work() {
    return this.#turn(() => this.#python.work());
  }

  /** @template T @param {() => T} act @returns {Promise<T>} */
  #turn(act) {
    const attempt = async () => {
      for (;;) {
        if (this.#file.unsaved) this.#python.forget();
        if (await this.#file.load()) this.#python.close();
        const result = act();
        if (await this.#file.save()) return result;
      }
    };
    const turn = this.#queue.then(() => locked(attempt));
    this.#queue = turn.catch(() => {});
    return turn.catch((error) => {
      throw storageFailure(error, "stopped");
    });
  }
}

/** The lock spares tabs from racing; a save still checks that none has come before it.
 * @template T
 * @param {() => Promise<T>} act
 * @returns {Promise<T>}
 */
async function locked(act) {
  /** @type {Promise<T> | undefined} */
  let acting;
  const begin = () => {
    acting = act();
    return acting;
  };
  // A request also rejects when its lock is stolen, and then the act goes on.
  const stolen = (/** @type {unknown} */ error) => acting ?? Promise.reject(error);
  return navigator.locks
    .request(LOCK, { signal: AbortSignal.timeout(PATIENCE_MS) }, begin)
    .catch(() => acting ?? navigator.locks.request(LOCK, { steal: true }, begin).catch(stolen));
}
