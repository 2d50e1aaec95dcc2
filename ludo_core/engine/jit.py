"""Numba's decorators for compiled code, and where that code is kept between runs."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from ludo_core.engine.numba_patches import HelperCompiler, keep_in, refuse_calls_from_python
from ludo_core.files import make_writable_folder
from ludo_core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
_CORE = Path(__file__).parent.parent

# Compiled code can be made only of its own layer and those below, and never of `coach` or
# `wording`. The import contracts in pyproject.toml guarantee both. Nothing in `words` compiles.
COMPILED_LAYERS = ("game", "engine", "tactics", "method", "players", "tools")
UNCOMPILED_LAYERS = ("coach", "wording", "words")

# No compiled function allocates, and counting references would triple the cost of a call.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FOR_HELPERS = {**_OPTIONS, "no_cpython_wrapper": True, "pipeline_class": HelperCompiler}


def sources_digest(core: Path, layer: str) -> str:
    """A digest of every source that a layer's compiled code could be made of.

    Numba alone watches only a function's own file, and misses a change to a callee or a constant.
    """
    above = COMPILED_LAYERS[COMPILED_LAYERS.index(layer) + 1 :] if layer in COMPILED_LAYERS else ()
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted(core.rglob("*.py")):
        if source.relative_to(core).parts[0] not in (*above, *UNCOMPILED_LAYERS):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


@cache
def compiled_folder(layer: str) -> Path | None:
    """Where a layer's compiled code is kept, or None if no folder can be written to."""
    chosen = numba.config.CACHE_DIR
    for parent in [Path(chosen)] if chosen else [_CORE / "__pycache__", cache_folder()]:
        folder = parent / f"compiled-{sources_digest(_CORE, layer)}"
        with suppress(OSError):
            make_writable_folder(folder)
            return folder
    return None


def _helper(function: Function, **options: bool) -> Function:
    helper = numba.njit(**_FOR_HELPERS, **options)(function)
    refuse_calls_from_python(helper)
    return cast(Function, helper)


def compiled(function: Function) -> Function:
    """For functions that only other compiled functions call."""
    return _helper(function)


def compiled_inline(function: Function) -> Function:
    """For small helpers in the innermost loops."""
    return _helper(function, forceinline=True)


def also_compiled(function: Callable[..., Any]) -> None:
    """Let compiled code call a plain function, which stays plain for Python."""
    register_jitable(forceinline=True, **_FOR_HELPERS)(function)


def compiled_entry(function: Function) -> Function:
    """For functions that Python calls. They are kept on disk and let other threads run."""
    entry = numba.njit(nogil=True, **_OPTIONS)(function)
    package, _, inside = function.__module__.partition(".")
    if package == "ludo_core" and (folder := compiled_folder(inside.partition(".")[0])):
        keep_in(entry, folder)
    return cast(Function, entry)
