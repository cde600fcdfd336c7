/** The server as the page's host. */

/** @type {import("./api.js").Transport} */
export const transport = {
  features: ["friends"],

  async start() {},

  send({ method, path, body, signal }) {
    const json = body !== undefined && !(body instanceof Blob);
    return fetch(`api/${path}`, {
      method,
      signal,
      headers: json ? { "Content-Type": "application/json" } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
  },

  listen() {},
};
