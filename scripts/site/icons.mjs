// node icons.mjs RESVG FOLDER: draw each SVG file of a folder as a PNG file, in its place.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(`${home}/index.mjs`));
await initWasm(readFileSync(`${home}/index_bg.wasm`));
for (const name of readdirSync(folder)) {
  const path = `${folder}/${name}`;
  writeFileSync(path.replace(/svg$/, "png"), new Resvg(readFileSync(path)).render().asPng());
  rmSync(path);
}
