"""The engine's entry kernels as one WebAssembly library, for `engine/jit/webassembly.py` to load.

Numba turns each kernel into LLVM's intermediate code, here unoptimised. Once its wrapper for
Python is dropped, that is only arithmetic on numbers and on records given by address, so LLVM can
optimise and emit it for another machine. Anything else in it stops the build.

This runs in a process of its own, because Numba reads its settings as it is imported.
"""

import json
import os
import pkgutil
import re
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scripts.site.tools import HERE, LINKER, BuildError, cached, link

# A file is no place for a cache, so there is none: a cached kernel has no intermediate code.
SETTINGS = {"NUMBA_CPU_NAME": "generic", "NUMBA_OPT": "0", "PEGWISE_CACHE_DIR": __file__}
TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+sign-ext,+nontrapping-fptoint,+bulk-memory,+mutable-globals"
# Pyodide's C library supplies these. LLVM makes a call to strlen of a loop that looks for a zero.
FROM_C = {"exp", "log", "pow", "strlen"}
_NATIVE = r"\b(atomicrmw|cmpxchg|asm|llvm\.(x86|aarch64)|numba\.dynamic|inttoptr \(i64 \d{6,})\b.*"


def kernels() -> Path:
    """A folder that holds the library, and a description of how to call each kernel."""
    for pin in re.findall(r"^\w+==\S+", (HERE / "requirements.txt").read_text(), re.MULTILINE):
        name, wanted = pin.split("==")
        if version(name) != wanted:
            raise BuildError(f"The site is built with {pin}, and this is {version(name)}.")

    from pegwise import engine
    from pegwise.engine.jit import ENTRIES, native

    for module in pkgutil.walk_packages(engine.__path__, "pegwise.engine."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    code = [(name, native.fingerprint(kernel), takes) for name, (kernel, takes) in ENTRIES.items()]
    key = repr((code, version("numba"), LINKER, Path(__file__).read_bytes()))
    return cached("kernels", key, lambda folder: compile_into(folder, ENTRIES))


def compile_into(folder: Path, entries: dict[str, Any]) -> None:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    library = llvm.parse_assembly("")
    library.triple, library.data_layout = TRIPLE, str(machine.target_data)
    calls = {}
    for name, (kernel, takes) in entries.items():
        calls[name], code = _compile(name, kernel, takes)
        module = llvm.parse_assembly(code)
        module.triple, module.data_layout = library.triple, library.data_layout
        for function in module.functions:
            if not function.is_declaration:
                function.linkage = "weak_odr"  # kernels share callees
        library.link_in(module)

    symbols = {call["symbol"] for call in calls.values()}
    for value in (*library.functions, *library.global_variables):
        if not value.is_declaration:
            value.linkage = "external" if value.name in symbols else "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(library, passes)
    _check(library)

    (folder / "kernels.o").write_bytes(machine.emit_object(library))
    link(folder / "kernels.o", folder / "kernels.wasm", symbols)
    (folder / "kernels.o").unlink()
    (folder / "kernels.json").write_text(json.dumps(calls))


def _compile(name: str, kernel: Any, takes: tuple[Any, ...]) -> tuple[dict[str, Any], str]:
    """How to call a kernel, and its code."""
    import numba
    from numba import types

    def describe(kind: Any) -> str | int:
        if isinstance(kind, types.Record) and kind in signature:
            return int(kind.size)
        if isinstance(kind, types.Integer | types.Float | types.Boolean):
            return str(types.unliteral(kind))
        raise BuildError(f"{name} takes or gives {kind}, which cannot cross into WebAssembly.")

    signature = tuple(
        numba.typeof(kind()) if isinstance(kind, type) else numba.from_dtype(kind) for kind in takes
    )
    kernel.compile(signature)
    result = kernel.overloads[signature]
    gives = result.signature.return_type
    several = isinstance(gives, types.BaseTuple)
    items = list(gives) if several else [] if gives == types.none else [gives]
    call = {
        "symbol": result.fndesc.mangled_name,
        "takes": list(map(describe, signature)),
        "gives": list(map(describe, items)),
        "tuple": several,
    }
    return call, kernel.inspect_llvm(signature)


def _check(library: Any) -> None:
    library.verify()
    wanted = {
        value.name
        for value in (*library.functions, *library.global_variables)
        if value.is_declaration and not value.name.startswith("llvm.")
    }
    if missing := wanted - FROM_C:
        raise BuildError(f"The kernels call {', '.join(sorted(missing))}, which a browser lacks.")
    if found := re.search(_NATIVE, str(library)):
        raise BuildError(f"The kernels hold code for this machine alone: {found[0]}")


if __name__ == "__main__":
    os.environ.update(SETTINGS)
    try:
        print(kernels())
    except BuildError as error:
        sys.exit(str(error))
