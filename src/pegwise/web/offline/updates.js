/**
 * When a new build takes over. While a deal is being played the service worker goes on opening
 * the build that dealt it; the page changes over as the next deal begins.
 */

import { DOWNLOADS } from "./build.js";
import { BUILD, SITE } from "./places.js";

/** @import { Table } from "../shared/protocol.js" */

const RETRY_MS = { first: 2000, most: 120_000 };

const notes = () => caches.open(`${SITE}notes`);
let latest = { game: 0, deals: 0, dealing: /** @type {boolean | undefined} */ (undefined) };

/** Keep this build's files for as long as this tab is open. */
export function holdBuild() {
  navigator.locks.request(BUILD, { mode: "shared" }, () => new Promise(() => {}));
}

/** Keep the site for use offline, and look for a new build whenever the person comes back. */
export async function keepSite() {
  const look = () => document.hidden || register().then((it) => it?.update().catch(() => {}));
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (!navigator.serviceWorker.controller && "userAgentData" in navigator) keepCompiledCode();
  // A first install that fails is forgotten, so only registering again tries it again.
  let pause = RETRY_MS.first;
  while (!(await register())?.active) {
    await new Promise((wake) => setTimeout(wake, pause));
    pause = Math.min(2 * pause, RETRY_MS.most);
  }
}

/** Gives nothing if there is no connection. */
const register = () =>
  navigator.serviceWorker.register(`${SITE}service-worker.js`).catch(() => undefined);

function keepCompiledCode() {
  // Only Chromium keeps the code that it compiles, and only for a file from the service worker.
  // Asked for the one that is running, it shares that code, and the next visit starts with it.
  const keepCode = () =>
    WebAssembly.compileStreaming(fetch(SITE + DOWNLOADS.wasm.path)).catch(console.warn);
  navigator.serviceWorker.addEventListener("controllerchange", keepCode, { once: true });
}

export async function isKept() {
  return Boolean(await caches.match(`${SITE}index.html`, { cacheName: BUILD }));
}

/** @param {boolean} dealing */
export async function noteDealing(dealing) {
  const [cache, note] = [await notes(), `${SITE}dealing`];
  await (dealing ? cache.put(note, new Response(BUILD)) : cache.delete(note));
}

/**
 * Follow the game. True if this is the moment to open a newer build: a move has led to a deal.
 * The start of a game is no such moment, because the page still has the person's choices to save.
 * @param {Table} table
 */
export async function isTimeToUpdate({ game, ask, events }) {
  const before = latest;
  const deals = events.filter(({ type }) => type === "Dealt").length;
  latest = { game, deals, dealing: deals > 0 && ask !== "over" };
  if (latest.dealing !== before.dealing) await noteDealing(Boolean(latest.dealing));
  if (game !== before.game || deals <= before.deals) return false;
  const newest = await (await (await notes()).match(`${SITE}newest`))?.text();
  return Boolean(navigator.serviceWorker.controller && newest && newest !== BUILD);
}
