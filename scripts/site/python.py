"""The Python that the site runs: Pyodide, the packages and Pegwise, as bytecode."""

import gzip
import json
import shutil
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from scripts.environment import ROOT
from scripts.site.files import Files, files_in, name_of, write
from scripts.site.tools import HERE, cached, node, npm_package, run, wheels

# What Pegwise never imports in the browser.
_SPARE_LIBRARY = """
    _pyrepl/* email/* html/* http/* multiprocessing/* unittest/* wsgiref/* xml/* xmlrpc/* tomllib/*
    ctypes/macholib/* bdb.py pdb.py
    doctest.py pydoc.py pickletools.py optparse.py mailbox.py *plib.py _pydatetime.py _pyio.py
"""
_SPARE_PACKAGES = """
    bin/* *.dist-info/* */tests/* *_tests.* *.pyi *.pxd *.h *.c *.a *.ini *.pc */py.typed
    numpy/f2py/* numpy/fft/* numpy/ma/* numpy/polynomial/* numpy/random/* numpy/testing/*
    numpy/_pyinstaller/* numpy/linalg/lapack_lite.* chardet/models/*.yaml
"""
_SPARE_PEGWISE = """
    web/* cli/* env/* server/* engine/arena/* engine/master/build/*
    __pycache__/* */__pycache__/* .* */.*
"""


def runtime() -> Files:
    """All that changes only with a pinned version."""
    pyodide, packages = npm_package("pyodide"), wheels()

    def fill(folder: Path) -> None:
        # Not every host knows the type of an .mjs file.
        shutil.copy(pyodide / "pyodide.mjs", folder / "pyodide.js")
        shutil.copy(pyodide / "pyodide.asm.mjs", folder / "pyodide.asm.js")
        shutil.copy(pyodide / "pyodide.asm.wasm", folder)
        lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        (folder / "lock.js").write_text(f"export default {json.dumps(lock)};")
        with ZipFile(pyodide / "python_stdlib.zip") as source:
            library = {name: source.read(name) for name in source.namelist() if ".py" in name}
        with ZipFile(folder / "python_stdlib.zip", "w") as target:
            for name, data in _bytecode("library", _without(library, _SPARE_LIBRARY), 2).items():
                target.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
        kept = _bytecode("packages", _without(files_in(packages), _SPARE_PACKAGES), 2)
        (folder / "packages.bin").write_bytes(bundle(kept.items()))

    return files_in(cached("runtime", repr((pyodide.name, packages.name, _recipe())), fill))


def pegwise() -> bytes:
    """Its docstrings stay, because a dataclass without one spends time on making its own."""
    source = _without(files_in(ROOT / "src/pegwise"), _SPARE_PEGWISE)
    files = _bytecode("pegwise", {f"pegwise/{name}": data for name, data in source.items()}, 0)
    kernels = files_in(Path(run(sys.executable, "-m", "scripts.site.kernels")))
    files |= {f"pegwise/engine/jit/{name}": data for name, data in kernels.items()}
    return bundle(files.items())


def bundle(files: Iterable[tuple[str, bytes]]) -> bytes:
    """A line of names and sizes, then the files. The page unpacks this faster than Python a zip."""
    names, contents = zip(*files, strict=True)
    index = json.dumps(list(zip(names, map(len, contents), strict=True)))
    return gzip.compress(b"".join([index.encode(), b"\n", *contents]), mtime=0)


def _without(files: Files, patterns: str) -> Files:
    spare = patterns.split()
    return {name: data for name, data in files.items() if not any(fnmatch(name, p) for p in spare)}


def _bytecode(what: str, files: Files, optimize: int) -> Files:
    pyodide = npm_package("pyodide")

    def fill(folder: Path) -> None:
        write(files, folder)
        node(HERE / "bytecode.mjs", pyodide, folder, optimize)

    return files_in(cached(what, repr((pyodide.name, name_of(files), _recipe())), fill))


def _recipe() -> bytes:
    return Path(__file__).read_bytes() + (HERE / "bytecode.mjs").read_bytes()
