"""Numba's compiled entries, retargeted to one WebAssembly module for `engine/prebuilt.py`.

It is an Emscripten side module, so Pyodide gives it its memory, its stack and its C library.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from numba import types
from numba.extending import is_jitted

from ludo_core.engine.jit import sources_digest
from ludo_core.engine.prebuilt import exported_name
from ludo_core.game.errors import LudoError

# Optimised code has the offsets of 64-bit pointers folded into it, and this processor's ways.
NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_DISABLE_JIT": "0"}

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"  # Safari 16.4
_FROM_THE_C_LIBRARY = {"exp"}
_RESULTS = {types.float64: float, types.int64: int, types.boolean: bool}


def digest() -> str:
    """Of all that the module could be made of, this file included."""
    return sources_digest(Path(__file__).parents[1], "tools")


def linker() -> str:
    if found := shutil.which("wasm-ld"):
        return found
    raise LudoError(
        "Building the engine for a browser needs wasm-ld, which was not found. It comes with "
        "LLVM's linker: `apt install lld`, `brew install lld`, or LLVM's installer for Windows."
    )


def build() -> bytes:
    """Every entry that this process has compiled: under `NUMBA_SETTINGS`, and not from a cache."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module, exports = llvm.parse_assembly(""), []
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for entry in _entries():
        for signature, compiled in entry.overloads.items():
            name, inner = _name(entry.py_func, compiled.signature), compiled.fndesc.mangled_name
            code = _with_short_pointers(entry.inspect_llvm(signature))
            part = llvm.parse_assembly(code + _wrapper(name, inner, code))
            part.triple, part.data_layout = module.triple, module.data_layout
            module.link_in(part)
            exports.append(name)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"  # so that what only Python's wrappers used is dropped
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    needed = {v.name for v in (*module.functions, *module.global_variables) if v.is_declaration}
    if missing := {name for name in needed - _FROM_THE_C_LIBRARY if not name.startswith("llvm.")}:
        raise LudoError(f"The engine uses what a browser lacks: {', '.join(sorted(missing))}.")
    return _link(machine.emit_object(module), exports)


def _entries() -> Iterator[Any]:
    for name, module in sorted(sys.modules.items()):
        if name.startswith("ludo_core."):
            for value in vars(module).values():
                is_entry = is_jitted(value) and not value.targetoptions.get("no_cpython_wrapper")
                if is_entry and value.py_func.__module__ == name:
                    yield value


def _leaves(kind: Any) -> Iterator[Any]:
    if isinstance(kind, types.BaseTuple | tuple):
        for part in kind:
            yield from _leaves(part)
    elif kind != types.none:
        yield kind


def _name(function: Any, signature: Any) -> str:
    words, arrays = 0, []
    for kind in _leaves(signature.args):
        if isinstance(kind, types.Array):
            arrays.append((np.dtype(kind.dtype.name), kind.ndim))
            words += 5 + 2 * kind.ndim
        elif isinstance(kind, types.Integer | types.Boolean):
            words += 1
        else:
            raise LudoError(f"A browser cannot pass {kind} to {function.__name__}.")
    results = [_RESULTS[kind] for kind in _leaves(signature.return_type)]
    return exported_name(function, words, arrays, results)


def _with_short_pointers(code: str) -> str:
    """Unoptimised code reaches fields by type, so only its claims of alignment assume 64 bits."""
    return re.sub(r"(?m)^(.*\b(?:load|store) .*, align) 8\b", r"\1 4", code)


def _wrapper(name: str, inner: str, code: str) -> str:
    """Numba's function takes room for a result, room for an exception, then flattened arguments.

    Each is read from the low end of its word, which is all that a pointer or a truth value needs.
    """
    line = next(x for x in code.splitlines() if x.startswith("define") and inner in x)
    kinds = re.findall(r"(?:\(|, )(ptr|i\d+) ", line.partition(inner)[2])[2:]
    loads = "".join(
        f"%at{index} = getelementptr i64, ptr %words, i32 {index}\n"
        f"%word{index} = load {kind}, ptr %at{index}, align 1\n"
        for index, kind in enumerate(kinds)
    )
    arguments = "".join(f", {kind} %word{index}" for index, kind in enumerate(kinds))
    return f"""
        define i32 @"{name}"(ptr %words, ptr %result) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{inner}"(ptr %result, ptr %exception{arguments})
            ret i32 %status
        }}"""


def _link(code: bytes, exports: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "engine.o"), Path(folder, "engine.wasm")
        source.write_bytes(code)
        options = ["--shared", "--experimental-pic", "--allow-undefined", "--strip-debug"]
        options += [f"--export={name}" for name in exports]
        command = [linker(), *options, str(source), "-o", str(target)]
        linked = subprocess.run(command, capture_output=True, text=True)
        if linked.returncode:
            raise LudoError(f"wasm-ld could not link the engine: {linked.stderr.strip()}")
        return target.read_bytes()
