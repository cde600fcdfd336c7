/** The web worker that stands in for the server. link.js is the other end. */

import { downloadAll } from "./downloads.js";
import { Host } from "./host.js";
import { failAs, STARTING } from "./messages.js";
import { startPython } from "./python.js";

/** @import { Call } from "./host.js" */

const LULL_MS = 250; // one call is often followed by another, which background work would delay

const starting = startPython(download())
  .then((pyodide) => new Host(pyodide))
  .catch(failAs("unable"));
starting.catch(() => {}); // the first call reports it
let timer = 0;
let calls = 0;

async function download() {
  const files = await downloadAll((fraction) =>
    postMessage({ progress: { text: "Downloading, just this once…", fraction } }),
  );
  postMessage({ progress: STARTING });
  return files;
}

/** @param {MessageEvent<{ id: number, call: Call }>} event */
self.onmessage = async ({ data: { id, call } }) => {
  clearTimeout(timer);
  calls += 1;
  try {
    const host = await starting;
    const answer = await host.answer(call);
    postMessage({ id, answer }, { transfer: [answer.body.buffer] });
    clearTimeout(timer);
    // The page asks after an import more often than there would be a lull.
    timer = setTimeout(() => work(host), call.path.startsWith("history/import") ? 0 : LULL_MS);
  } catch (error) {
    postMessage({ id, failure: explain(error) });
  } finally {
    calls -= 1;
  }
};

/** @param {Host} host */
async function work(host) {
  const mine = timer;
  try {
    while (calls === 0 && mine === timer && (await host.work()));
  } catch (error) {
    postMessage({ failure: explain(error) });
  }
}

/** @param {any} error */
function explain(error) {
  console.error(error.cause ?? error);
  return error.message;
}
