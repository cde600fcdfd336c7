/** The large files: from the cache, or else fetched, checked and put there. */

import { DOWNLOADS } from "./build.js";
import { failAs } from "./messages.js";
import { BUILD, SITE } from "./places.js";

/** @import { Download } from "./build.js" */
/** @typedef {Record<keyof typeof DOWNLOADS, Response>} Files */

/** @param {(fraction: number) => void} onProgress @returns {Promise<Files>} */
export async function downloadAll(onProgress) {
  const total = Object.values(DOWNLOADS).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
  };
  const files = Object.entries(DOWNLOADS).map(async ([name, file]) => {
    // A browser that forbids the cache can still play, though not offline.
    const kept = await self.caches?.match(SITE + file.path).catch(() => undefined);
    if (kept) count(file.size);
    const onBytes = (/** @type {number} */ bytes) => {
      count(bytes);
      onProgress(received / total);
    };
    // Chromium keeps the code that it compiles only for a file that came by the service worker.
    const response = kept ? fetch(SITE + file.path) : download(file, onBytes);
    return [name, await response.catch(failAs("download"))];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @param {Download} file @param {(bytes: number) => void} onBytes */
async function download({ path, size, sha256 }, onBytes) {
  // Past the browser's own cache, which would hand a broken file to every further try.
  const response = await fetch(SITE + path, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, at);
    at += part.value.length;
    onBytes(part.value.length);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${path} is damaged.`);
  const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const whole = () => new Response(bytes, { headers: { "Content-Type": type } });
  await self.caches
    ?.open(BUILD)
    .then((cache) => cache.put(SITE + path, whole()))
    .catch(console.warn);
  return whole();
}

/** The files of a bundle, as scripts/site/python.py packs them.
 * @param {Response} bundle
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>}
 */
export async function unpack(bundle) {
  const inflated = bundle.body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(name, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}
