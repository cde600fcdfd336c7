/** The database's file in Pyodide's memory, kept in step with the stored one. */

import { readSince, write } from "./storage.js";

/** @import { State } from "./storage.js" */

const BLOCK = 16_384;

export class StoredFile {
  path = "/pegwise.sqlite3";
  /** @type {State | undefined} */
  #state;
  /** Where each block that SQLite has written begins. @type {Set<number>} */
  #changed = new Set();
  #files;
  #stream;
  #write;

  /** @param {any} files Emscripten's file system */
  constructor(files) {
    this.#files = files;
    this.#stream = files.open(this.path, "w+");
    this.#write = files.write.bind(files);
    /** @param {any} stream @param {[unknown, number, number, number?]} rest */
    files.write = (stream, ...rest) => {
      if (stream.path === this.path) this.#mark(rest[3] ?? stream.position, rest[2]);
      return this.#write(stream, ...rest);
    };
  }

  get unsaved() {
    return this.#changed.size > 0;
  }

  /** Take in what is stored, dropping all that was not saved. True if the file is now different. */
  async load() {
    const spoilt = this.unsaved;
    const known = spoilt ? undefined : this.#state;
    const state = await readSince(known, ({ at, bytes }, size) => {
      // Grown block by block, a long history would be copied many times over.
      if (this.#files.stat(this.path).size < size) this.#files.truncate(this.path, size);
      this.#write(this.#stream, bytes, 0, bytes.length, at);
    });
    this.#changed.clear();
    this.#state = state;
    const different = spoilt || state?.id !== known?.id || state?.revision !== known?.revision;
    if (different) this.#files.truncate(this.path, state?.size ?? 0);
    return different;
  }

  /** False if another tab has saved since this was loaded, and then nothing is saved. */
  async save() {
    if (!this.unsaved) return true;
    const { size } = this.#files.stat(this.path);
    const blocks = [...this.#changed].filter((at) => at < size).map((at) => this.#block(at));
    const state = await write(this.#state, size, blocks);
    if (!state) return false;
    this.#state = state;
    this.#changed.clear();
    return true;
  }

  /** @param {number} from @param {number} length */
  #mark(from, length) {
    for (let at = from - (from % BLOCK); at < from + length; at += BLOCK) this.#changed.add(at);
  }

  /** @param {number} at */
  #block(at) {
    const bytes = new Uint8Array(BLOCK);
    this.#files.read(this.#stream, bytes, 0, BLOCK, at);
    return { at, bytes };
  }
}
