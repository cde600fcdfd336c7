/** Talking to the server. */

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server cannot be reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const GONE = "Pegwise is not running. Start it again and this page will carry on.";

/**
 * The server's JSON, or null for 204. A Blob is sent as it is. Throws a Refusal.
 * @param {string} method
 * @param {string} path after /api/
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const json = body !== undefined && !(body instanceof Blob);
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: json ? { "Content-Type": "application/json" } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    answer = await response.text();
  } catch {
    throw new Refusal(GONE, 0);
  }
  if (response.ok) return answer ? JSON.parse(answer) : null;
  const explained = response.headers.get("Content-Type")?.includes("json");
  const message = explained ? JSON.parse(answer).error : `Pegwise failed (${response.status}).`;
  throw new Refusal(message, response.status);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {object} [body] */
export const post = (path, body) => request("POST", path, body);
