/** What a person is told while the site starts, and when it cannot go on. */

export const STARTING = { text: "Starting…" };

export const MESSAGES = {
  insecure: "Pegwise runs only from an address that starts with https.",
  unable:
    "This browser cannot run Pegwise. Update it, or try another; on an iPhone, turn off " +
    "Lockdown Mode for this site.",
  download: "Pegwise did not finish downloading. Check the connection, and try again.",
  forbidden:
    "This browser will not let Pegwise store your games. Allow this site to save data, or " +
    "leave private browsing, and try again.",
  lost:
    "This browser has lost touch with its own storage. Your games are safe: reload the page, " +
    "or else close the browser and open it again.",
  full:
    "There is no room left on this device, so that was not saved. Your games are as they were. " +
    "Free some space, and try again.",
  large: "That file is too large. Pegwise reads up to 200 MB at a time.",
  stopped: "Pegwise has stopped. Your games are safe: reload the page to carry on.",
};

export class Failure extends Error {
  /** @param {keyof typeof MESSAGES} kind @param {unknown} [cause] */
  constructor(kind, cause) {
    super(MESSAGES[kind], { cause });
  }
}

/** For `.catch`: any error that has no plain message yet gets this one.
 * @param {keyof typeof MESSAGES} kind
 * @returns {(cause: unknown) => never}
 */
export const failAs = (kind) => (cause) => {
  throw cause instanceof Failure ? cause : new Failure(kind, cause);
};

/** Why the browser's storage refused.
 * @param {unknown} cause
 * @param {keyof typeof MESSAGES} otherwise if the browser does not say
 */
export function storageFailure(cause, otherwise) {
  if (cause instanceof Failure) return cause;
  const name = cause instanceof DOMException && cause.name;
  if (name === "QuotaExceededError") return new Failure("full", cause);
  return new Failure(name === "SecurityError" ? "forbidden" : otherwise, cause);
}
