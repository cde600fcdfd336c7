/**
 * The database's file in IndexedDB, in numbered blocks. A save writes only the blocks that have
 * changed, in one transaction, and marks them with a new revision, so that another tab can
 * catch up by reading only those.
 */

import { storageFailure } from "./messages.js";
import { SITE } from "./places.js";

/**
 * @typedef {object} State
 * @property {string} id a new id is a new file
 * @property {number} revision
 * @property {number} size
 * @property {string} [save] names the save that made this state
 * @typedef {{ at: number, revision: number, bytes: Uint8Array }} Block
 */

// Safari can lose its connection to the database while a page sleeps, which shows as one of these.
const LOST = ["UnknownError", "InvalidStateError", "AbortError"];
const RETRY_MS = [0, 250, 1000];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Hand over each block that is newer than this state, and give the present one.
 * @param {State | undefined} known
 * @param {(block: Block, size: number) => void} onBlock which is told the whole file's size
 * @returns {Promise<State | undefined>}
 */
export function readSince(known, onBlock) {
  return transact("readonly", async (states, blocks) => {
    /** @type {State | undefined} */
    const state = await result(states.get(0));
    const since = state?.id === known?.id ? (known?.revision ?? 0) : 0;
    if (state && state.revision > since) {
      const newer = blocks.index("revision").getAll(IDBKeyRange.lowerBound(since, true));
      for (const block of await result(newer)) onBlock(block, state.size);
    }
    return state;
  });
}

/** Gives the new state, or nothing if another tab has written since the state known.
 * @param {State | undefined} known
 * @param {number} size of the whole file
 * @param {Omit<Block, "revision">[]} changed
 * @returns {Promise<State | undefined>}
 */
export function write(known, size, changed) {
  const save = crypto.randomUUID();
  return transact("readwrite", async (states, blocks) => {
    const stored = await result(states.get(0));
    if (stored?.save === save) return stored; // the connection was lost just after it committed
    if (stored?.id !== known?.id || stored?.revision !== known?.revision) return undefined;
    const revision = (known?.revision ?? 0) + 1;
    const state = { id: known?.id ?? crypto.randomUUID(), revision, size, save };
    states.put(state, 0);
    for (const block of changed) blocks.put({ ...block, revision });
    if (size < (known?.size ?? 0)) blocks.delete(IDBKeyRange.lowerBound(size));
    return state;
  });
}

/** @template T @typedef {(states: IDBObjectStore, blocks: IDBObjectStore) => Promise<T>} Work */

/** A lost connection is opened again, and the work done again.
 * @template T @param {IDBTransactionMode} mode @param {Work<T>} work @returns {Promise<T>}
 */
async function transact(mode, work) {
  for (let tries = 0; ; tries += 1) {
    try {
      return await transactOnce(mode, work);
    } catch (error) {
      connection?.then((database) => database.close()).catch(() => {}); // it may never have opened
      connection = undefined;
      const lost = error instanceof DOMException && LOST.includes(error.name);
      if (!lost || tries === RETRY_MS.length) throw storageFailure(error, "lost");
      await new Promise((wake) => setTimeout(wake, RETRY_MS[tries]));
    }
  }
}

/** @template T @param {IDBTransactionMode} mode @param {Work<T>} work @returns {Promise<T>} */
async function transactOnce(mode, work) {
  connection ??= open();
  const database = await connection;
  const transaction = database.transaction(["state", "blocks"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("state"), transaction.objectStore("blocks"));
  working.catch(() => transaction.error || transaction.abort()); // or a part would be committed
  return (await Promise.all([working, ended]))[0];
}

/** Each site has its own database, because several can share an origin. */
async function open() {
  const opening = indexedDB.open(`pegwise ${new URL(SITE).pathname}`);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("state");
    opening.result
      .createObjectStore("blocks", { keyPath: "at" })
      .createIndex("revision", "revision");
  };
  const database = await result(opening);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
