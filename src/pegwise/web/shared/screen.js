/** One visit to a screen: its place on the page, and all that must stop when it is left. */

import { el } from "./dom.js";

/** @import { BarParts } from "./bar.js" */

export class Screen {
  main = el("main", { tabindex: -1 });
  query = new URLSearchParams(location.search);
  #visit = new AbortController();
  signal = this.#visit.signal;
  #address = address();
  #drawBar;

  /** @param {(parts: BarParts) => void} drawBar */
  constructor(drawBar) {
    this.#drawBar = drawBar;
  }

  /** Whether the address is still this screen's, whichever part of the page its "#" names. */
  get addressed() {
    return this.#address === address();
  }

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => unknown} listener
   * @param {AddEventListenerOptions} [options]
   */
  on(target, type, listener, options) {
    target.addEventListener(type, listener, { ...options, signal: this.signal });
  }

  /** @param {number} ms @param {() => unknown} act @returns {number} for `clearTimeout` */
  after(ms, act) {
    return setTimeout(() => this.signal.aborted || act(), ms);
  }

  /** @param {() => unknown} act */
  onLeave(act) {
    this.signal.addEventListener("abort", act);
  }

  /** Put the screen's state in the address, for Back and reload. @param {string} search "?…" or "" */
  remember(search) {
    if (this.signal.aborted) return;
    history.replaceState(history.state, "", location.pathname + search + location.hash);
    this.#address = address();
  }

  /** What this screen adds to the bar and its menu. @param {BarParts} parts */
  bar(parts) {
    if (!this.signal.aborted) this.#drawBar(parts);
  }

  leave() {
    this.#visit.abort();
  }
}

/** A shared link holds its game after the "#". */
const address = () =>
  location.pathname + location.search + (location.hash.includes("=") ? location.hash : "");
