/** Small things that this browser remembers for itself. */

// Several servers may share a host name, and so a storage. A browser may also refuse it.
const stored = (/** @type {string} */ name) =>
  `pegwise ${new URL(".", location.href).pathname} ${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(stored(name)) ?? "null");
  } catch {
    return null;
  }
}

/** False if the browser refused. @param {string} name @param {unknown} value */
export function keep(name, value) {
  try {
    localStorage.setItem(stored(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
