"""The licences of all that the site carries, as one text."""

import json
import re

from scripts.environment import ROOT
from scripts.site.tools import NPM, npm_package, wheels

# Pyodide's package has no licence files, so these are the standard texts, by SPDX name. When its
# pin changes, check the list against the names in its WebAssembly, scripts and source maps.
_IN_PYODIDE = [
    ("Pyodide", "the Pyodide contributors and Mozilla", "MPL-2.0"),
    ("CPython", "the Python Software Foundation, BeOpen.com, CNRI and CWI", "Python-2.0.1"),
    ("Emscripten", "the Emscripten authors", "MIT"),
    ("musl", "Rich Felker and others", "MIT"),
    ("stackframe and error-stack-parser", "Eric Wendelin and other contributors", "MIT"),
    ("MiniLZ4", "Pierre Curto", "MIT"),
    ("libffi", "Anthony Green, Red Hat, Inc. and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and the maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("LLVM's runtime libraries", "the LLVM contributors", "Apache-2.0"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6"),
]


def licences() -> bytes:
    texts = json.loads((npm_package("spdx-license-list") / "spdx-full.json").read_bytes())
    listed = [f"{name}: copyright {holder}; {licence}" for name, holder, licence in _IN_PYODIDE]
    sections = {
        "Pegwise": (ROOT / "LICENSE").read_text("utf-8"),
        f"Pyodide {NPM['pyodide'][0]}": "\n".join(
            [
                "Its source is at https://github.com/pyodide/pyodide. Here its library is trimmed",
                "and compiled to bytecode. It holds SQLite and XZ Utils, which are free of terms,",
                "and these, whose licences follow:\n",
                *listed,
            ]
        ),
    }
    sections |= {name: texts[name]["licenseText"] for *_, name in _IN_PYODIDE}
    for path in sorted(wheels().glob("*.dist-info/licenses/**/*")):
        if path.is_file():
            name = re.sub(r"\.dist-info/licenses", ":", path.relative_to(wheels()).as_posix())
            sections[name.replace(":/", ": ")] = path.read_text("utf-8")
    text = "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in sections.items())
    return text.encode("utf-8-sig")  # not every host says how a text file is encoded
