/** The web worker as the page's host. */

import { notify } from "../shared/dialog.js";
import { askToKeep, command, offerSeldom, storageNote } from "./device.js";
import { ask, listeners } from "./link.js";
import { Failure, STARTING } from "./messages.js";
import { holdBuild, isTimeToUpdate, keepSite, noteDealing } from "./updates.js";

const STORES_NOTHING = /^(share\/|history\/preview)/;
const SETTLING_MS = 1000; // for the last game's sheet to close
let wasOver = false;

/** @type {import("../shared/api.js").Transport} */
export const transport = {
  features: [],
  commands: [command],
  storageNote,

  async start(onProgress) {
    if (!isSecureContext) throw new Failure("insecure");
    if (!["WebAssembly", "DecompressionStream", "LockManager"].every((name) => name in self))
      throw new Failure("unable"); // as in Lockdown Mode
    holdBuild();
    Object.assign(listeners, { progress: onProgress, failure: notify });
    onProgress(STARTING);
    const { answer, failure } = await ask({ method: "GET", path: "settings" });
    // With no service worker there is still a game, while there is a connection.
    keepSite().catch(console.warn);
    if (answer?.status === 200) return;
    await noteDealing(false).catch(console.warn); // a newer build may be the cure
    throw new Error(failure ?? parse(answer.body).error);
  },

  async send({ method, path, body }) {
    const file = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
    const reply = await ask({ method, path, body: file });
    if (reply.failure !== undefined) {
      const headers = { "Content-Type": "application/json" };
      return new Response(JSON.stringify({ error: reply.failure }), { status: 507, headers });
    }
    const { status, body: bytes, type, name } = reply.answer;
    if (method !== "GET" && !STORES_NOTHING.test(path)) askToKeep();
    const mayBeTable = status === 200 && (method !== "GET" || path.startsWith("table"));
    if (mayBeTable) await follow(path, bytes).catch(console.warn);
    const headers = new Headers({ "Content-Type": type });
    if (name) headers.set("Content-Disposition", `attachment; filename="${name}"`);
    return new Response(bytes.length > 0 ? bytes : null, { status, headers });
  },

  listen() {},
};

const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** Act on how the game stands. @param {string} path @param {Uint8Array} bytes */
async function follow(path, bytes) {
  const table = parse(bytes);
  if (!table?.ask || !table.events) return;
  const fresh = /^table\/(new|rematch)\b/.test(path);
  if (fresh && wasOver) setTimeout(() => offerSeldom().catch(console.warn), SETTLING_MS);
  wasOver = table.ask === "over";
  if (!(await isTimeToUpdate(table))) return;
  notify("Updating Pegwise…", { stay: true });
  await noteDealing(false);
  location.reload();
  await new Promise(() => {}); // the new build shows this deal
}
