/** Starting Pyodide, with Pegwise and its packages installed. */

import { RUNTIME } from "./build.js";
import { unpack } from "./downloads.js";
import { failAs } from "./messages.js";
import { SITE } from "./places.js";

/** @import { Files } from "./downloads.js" */

const PACKAGES = "/packages";
const SCRIPTS = ["pyodide.js", "pyodide.asm.js", "lock.js"];
const indexURL = SITE + RUNTIME;

/** @param {Promise<Files>} downloading @returns {Promise<any>} */
export async function startPython(downloading) {
  const compiling = downloading.then(({ wasm }) => WebAssembly.compileStreaming(wasm));
  const bundles = downloading.then((all) => Promise.all([all.packages, all.pegwise].map(unpack)));
  for (const early of [compiling, bundles]) early.catch(() => {}); // they are awaited below
  const [files, { loadPyodide }, { default: createPyodideModule }, lock] = await Promise.all([
    downloading,
    ...SCRIPTS.map((name) => import(indexURL + name).catch(failAs("download"))),
  ]);

  // Pyodide fetches these two itself, and would wait for ever if the first did not compile.
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response() : files.library);
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instance = compiling.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      instance.catch(reject);
      return instance;
    };
  });
  if (isWebKit()) withholdTrampoline();
  const loading = loadPyodide({ indexURL, createPyodideModule, lockFileContents: lock.default });
  const [pyodide, unpacked] = await Promise.all([Promise.race([loading, failed]), bundles]);

  for (const [name, bytes] of unpacked.flatMap((bundle) => [...bundle])) {
    if (name.endsWith(".wasm") && !WebAssembly.validate(bytes)) throw new Error(`Bad ${name}.`);
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  pyodide.pyimport("gc").disable(); // imports leave little garbage; the host turns it on again
  pyodide.pyimport("sys").path.insert(0, PACKAGES);
  return pyodide;
}

/** Chromium also names WebKit. A worker cannot tell an iPad from a Mac, so both count. */
const isWebKit = () =>
  navigator.userAgent.includes("AppleWebKit") && !("userAgentData" in navigator);

/**
 * Python calls C through a small wasm-gc module, on which iOS crashes from 18.3.1 (WebKit bug
 * 293113). Where that module does not compile, Pyodide makes those calls through JavaScript.
 */
function withholdTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const start = new TextDecoder().decode(bytes.slice(0, 256));
      if (start.includes("trampoline_call")) throw new WebAssembly.CompileError("Unsafe here.");
      return new Module(bytes);
    },
  });
}
