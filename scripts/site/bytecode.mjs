// node bytecode.mjs PYODIDE FOLDER OPTIMIZE: replace a folder's Python source with its bytecode.
// Only the Python that will run bytecode can make it, so Pyodide does.
import { pathToFileURL } from "node:url";

const [home, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

for source in sorted(Path("/source").rglob("*.py")):
    name = str(source.relative_to("/source"))
    code = compile(source.read_bytes(), name, "exec", optimize=${optimize})
    source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.unlink()
`);
