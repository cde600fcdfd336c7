/** The site's build writes build.js. */

export interface Download {
  /** From the site's root. */
  path: string;
  size: number;
  /** In Base64. */
  sha256: string;
}

/** The folder that holds Pyodide, from the site's root. */
export const RUNTIME: string;

/** The large files. */
export const DOWNLOADS: Record<"wasm" | "library" | "packages" | "pegwise", Download>;
