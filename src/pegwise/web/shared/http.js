/** The server as the page's host: calls by fetch, and its pushed messages by a WebSocket. */

const SILENCE_MS = 60_000; // the server sends an empty message every 25 s
const RETRY_MS = { first: 250, most: 5_000 };
const END_HEADER = "Pegwise-End-Mark";
const END_MARK = 0xff;

/** @type {Set<(message: object) => void>} */
const listeners = new Set();
/** @type {WebSocket | undefined} */
let socket;
let person = 0;
let pause = RETRY_MS.first;
let timer = 0;

/** @param {object} message */
function tell(message) {
  for (const listener of listeners) listener(message);
}

/** @param {() => void} act @param {number} ms */
function next(act, ms) {
  clearTimeout(timer);
  timer = setTimeout(act, ms);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = undefined;
}

function connect() {
  hangUp();
  if (!person || !listeners.size) return;
  socket = new WebSocket(
    new URL(`api/events?as=${person}`, location.href).href.replace(/^http/, "ws"),
  );
  next(lost, SILENCE_MS);
  socket.onopen = () => {
    pause = RETRY_MS.first;
    tell({ stream: "open" });
  };
  socket.onmessage = ({ data }) => {
    next(lost, SILENCE_MS);
    if (data) tell(JSON.parse(data));
  };
  socket.onclose = lost;
}

function lost() {
  hangUp();
  tell({ stream: "lost" });
  next(connect, pause * (0.5 + Math.random())); // so that a restart is not met by every page at once
  pause = Math.min(2 * pause, RETRY_MS.most);
}

/** A proxy says 502 or more when the server is away. Pegwise's own refusals are JSON.
 * @param {Response} response
 */
const isFromProxy = ({ status, headers }) =>
  status >= 502 && !headers.get("Content-Type")?.includes("json");

/** A download without its last mark. Some proxies pass on a broken one as if it had ended.
 * @param {Response} response
 */
async function whole(response) {
  const file = await response.blob();
  const [last] = new Uint8Array(await file.slice(-1).arrayBuffer());
  if (last !== END_MARK) throw new Error("The download was cut off.");
  return new Response(file.slice(0, -1), { headers: response.headers });
}

/** @type {import("./api.js").Transport} */
export const transport = {
  features: ["friends"],

  async start() {
    // A phone that has slept, or changed network, may hold a socket that leads nowhere.
    addEventListener("online", connect);
    addEventListener("offline", () => socket && lost());
    document.addEventListener("visibilitychange", () => document.hidden || connect());
  },

  listenFor(wanted) {
    if (wanted === person) return;
    person = wanted;
    connect();
  },

  async send({ method, path, body, signal }) {
    const headers = new Headers({ [END_HEADER]: "1" });
    if (body !== undefined && !(body instanceof Blob)) {
      headers.set("Content-Type", "application/json");
    }
    // This page gets the answer, so it need not be pushed the same table as well.
    if (socket?.readyState === WebSocket.OPEN) headers.set("Pegwise-Listening", "1");
    const response = await fetch(`api/${path}`, {
      method,
      signal,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    if (isFromProxy(response)) throw new Error(`The proxy answered ${response.status}.`);
    return response.headers.has(END_HEADER) ? whole(response) : response;
  },

  /** Besides the server's messages, `{stream: "open"}` and `{stream: "lost"}`. */
  listen(onMessage, signal) {
    if (signal.aborted) return;
    listeners.add(onMessage);
    signal.addEventListener("abort", () => {
      listeners.delete(onMessage);
      if (!listeners.size) hangUp();
    });
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) onMessage({ stream: "open" });
  },
};
