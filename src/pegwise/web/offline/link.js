/** The page's end of the worker. The HTML loads this first, so Python starts beside the page. */

import { MESSAGES } from "./messages.js";

/** @import { Progress } from "../shared/api.js" */
/** @import { Answer, Call } from "./host.js" */
/** @typedef {{ answer: Answer, failure?: undefined } | { answer?: undefined, failure: string }} Reply */

/** Who hears of what the worker does unasked.
 * @type {{ progress?: (progress: Progress) => void, failure?: (message: string) => void }}
 */
export const listeners = {};

/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
let sent = 0;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  if (data.id) waiting.get(data.id)?.(data);
  else if (data.progress) listeners.progress?.(data.progress);
  else listeners.failure?.(data.failure);
};

/** @type {Promise<Reply>} */
const broken = new Promise((settle) => {
  // An error with no message is a script that did not load.
  worker.onerror = ({ message }) => settle({ failure: MESSAGES[message ? "unable" : "download"] });
});

/** @param {Call} call @returns {Promise<Reply>} */
export function ask(call) {
  sent += 1;
  const id = sent;
  return new Promise((settle) => {
    waiting.set(id, settle);
    worker.postMessage({ id, call });
    if (id === 1) broken.then(settle);
  }).finally(() => waiting.delete(id));
}
