/** The one way to the host, which is the server or, on the static site, a web worker. */

import { el } from "./dom.js";
import { transport } from "./transport.js";

/** @import { Endpoints, ErrorCode } from "./protocol.js" */
/** @typedef {keyof Endpoints} Route */
/** @template {Route} R @typedef {Endpoints[R]["takes"]} Takes */
/** @template {Route} R @typedef {Endpoints[R]["gives"]} Gives */
/**
 * @template {Route} R
 * @typedef {{} extends Takes<R> ? [Takes<R>?, Options?] : [Takes<R>, Options?]} Arguments
 */

/**
 * @typedef {"friends"} Feature something that not every host can do
 * @typedef {{ text: string, fraction?: number }} Progress
 * @typedef {{ method: string, path: string, body?: object, signal: AbortSignal }} Call
 * @typedef {{ route: Route, person: number, refusal?: Refusal }} Outcome
 *
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] in ms; 0 is none
 * @property {boolean} [anonymous] for the device's player, and without waiting to know who that is
 *
 * @typedef {object} Transport
 * @property {Feature[]} features
 * @property {(onProgress: (progress: Progress) => void) => Promise<void>} start
 * @property {(call: Call) => Promise<Response>} send rejects if the host cannot be reached
 * @property {(onMessage: (message: any) => void, signal: AbortSignal) => void} listen
 * @property {(person: number) => void} [listenFor] whose messages are wanted; 0 for nobody's
 * @property {import("./bar.js").Command[]} [commands] for the menu of every screen
 * @property {() => Promise<Node | null>} [storageNote] a warning that games may be erased
 */

const TIMEOUT_MS = 90_000; // a first start compiles the players
const SAVING_MS = 60_000; // Safari reads a download's address some time after the click

export const GONE = "Pegwise cannot be reached. Check the connection, and that it is running.";

/** The host said no. The status is HTTP's, or 0 if there was no answer. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status @param {ErrorCode} [code] */
  constructor(message, status, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export class Unreachable extends Refusal {
  constructor() {
    super(GONE, 0);
  }
}

export class TimedOut extends Refusal {
  constructor() {
    super("Pegwise is taking too long to answer.", 0);
  }
}

/** Whether it is worth asking again. @param {unknown} error */
export const unanswered = (error) => error instanceof Refusal && error.status === 0;

/** @type {Promise<void> | undefined} */
let started;

/** Calls wait for this. @param {(progress: Progress) => void} onProgress */
export function startHost(onProgress) {
  const starting = transport.start(onProgress);
  started = starting.catch(() => new Promise(() => {})); // only the shell tells of a failure
  return starting;
}

/** @type {number | Promise<number>} */
let acting = 0;
/** @type {(outcome: Outcome) => void} */
let noteOutcome = () => {};

/** Whom requests and pushed messages are for. They wait for a promise.
 * @param {number | Promise<number>} person
 */
export function actFor(person) {
  acting = person;
  if (person instanceof Promise) transport.listenFor?.(0);
  void Promise.resolve(person).then((known) => acting === person && transport.listenFor?.(known));
}

/** Hear how each request ended, before whoever made it does. @param {typeof noteOutcome} listener */
export function onOutcome(listener) {
  noteOutcome = listener;
}

/** @param {Feature} feature */
export const can = (feature) => transport.features.includes(feature);

export const hostCommands = transport.commands ?? [];

export const storageNote = async () => transport.storageNote?.();

/** Hear what the host pushes. @param {(message: any) => void} onMessage @param {AbortSignal} signal */
export const listen = (onMessage, signal) => transport.listen(onMessage, signal);

/**
 * What an endpoint gives. Its arguments go by name into the path, the query or the body.
 * Throws a Refusal.
 * @template {Route} R
 * @param {R} route
 * @param {Arguments<R>} rest
 * @returns {Promise<Gives<R>>}
 */
export async function request(route, ...[takes, options]) {
  const timeout = takes && "file" in takes ? 0 : TIMEOUT_MS;
  const text = await exchange(route, takes, { timeout, ...options }, (response) => response.text());
  return JSON.parse(text || "null");
}

/**
 * Save a file of the host's, once all of it has come. Throws a Refusal.
 * @template {Route} R
 * @param {R} route
 * @param {Arguments<R>} rest
 */
export async function download(route, ...[takes]) {
  const { name, file } = await exchange(route, takes, {}, async (response) => ({
    name: response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1] ?? "",
    file: await response.blob(),
  }));
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {Route} route @param {{ body?: object, file?: Blob, [name: string]: unknown }} takes */
function callTo(route, { body, file, ...named }) {
  const [method, pattern] = route.split(" ");
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(named)) {
    const given = value !== undefined && value !== null;
    if (given && !pattern.includes(`{${name}}`)) query.set(name, String(value));
  }
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(named[name])));
  return { method, path: String(query) ? `${path}?${query}` : path, body: file ?? body };
}

/**
 * @template T
 * @param {Route} route
 * @param {object | undefined} takes
 * @param {Options} options
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function exchange(route, takes, { signal, timeout, anonymous }, read) {
  const person = anonymous ? 0 : await acting;
  const call = callTo(route, { ...takes, as: person || null });
  await started;
  signal?.throwIfAborted();
  const sending = new AbortController();
  const leave = () => sending.abort(signal?.reason);
  const timer = timeout ? setTimeout(() => sending.abort(new TimedOut()), timeout) : 0;
  signal?.addEventListener("abort", leave);
  // A race, because not every transport can call a request off.
  const stopped = new Promise((_, reject) => {
    sending.signal.onabort = () => reject(sending.signal.reason);
  });
  const answered = async () => {
    const response = await transport.send({ ...call, signal: sending.signal });
    if (response.ok) return read(response);
    const explained = response.headers.get("Content-Type")?.includes("json");
    const { error, code } = explained ? await response.json() : {};
    throw new Refusal(error || `Pegwise failed (${response.status}).`, response.status, code);
  };
  try {
    const answer = await Promise.race([stopped, answered()]);
    noteOutcome({ route, person });
    return answer;
  } catch (error) {
    if (error instanceof Refusal) noteOutcome({ route, person, refusal: error });
    throw error instanceof Refusal || sending.signal.aborted ? error : new Unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", leave);
  }
}
