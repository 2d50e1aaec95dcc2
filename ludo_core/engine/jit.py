"""The decorators for compiled code, and where that code is kept between runs."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher
from numba.extending import register_jitable

from ludo_core.files import make_writable_folder
from ludo_core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
_CORE = Path(__file__).parent.parent

# Compiled code can be made only of its own layer and those below, and never of `coach` or
# `wording`. The import contracts in pyproject.toml guarantee both.
COMPILED_LAYERS = ("game", "engine", "tactics", "players", "tools")
UNCOMPILED_LAYERS = ("coach", "wording")

# No compiled function allocates, and counting references would triple the cost of a call.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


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


class _OptionalCache(FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, but a damaged file or a full disk only costs a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise nearly anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):  # saving reads the index first, which may still be damaged
            super().save_overload(signature, code)


class _Helper(CPUDispatcher):  # type: ignore[misc]
    """A function compiled without the wrapper for Python, whose absence would crash a call."""

    def __call__(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError(f"Only compiled code can call {self.__name__}: use a @compiled_entry.")


def _helper(function: Function, **options: bool) -> Function:
    helper = numba.njit(no_cpython_wrapper=True, **_OPTIONS, **options)(function)
    helper.__class__ = _Helper
    return cast(Function, helper)


def compiled(function: Function) -> Function:
    """For functions that only other compiled functions call."""
    return _helper(function)


def compiled_inline(function: Function) -> Function:
    """For small helpers in the innermost loops."""
    return _helper(function, forceinline=True)


def also_compiled(function: Callable[..., Any]) -> None:
    """Let compiled code call a plain function, which stays plain for Python."""
    register_jitable(forceinline=True, **_OPTIONS)(function)


def compiled_entry(function: Function) -> Function:
    """For functions that Python calls. They are kept on disk and let other threads run."""
    entry = numba.njit(nogil=True, **_OPTIONS)(function)
    if folder := compiled_folder(function.__module__.removeprefix("ludo_core.").split(".")[0]):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            with suppress(RuntimeError):  # Numba cannot keep a function that has no source file
                entry._cache = _OptionalCache(function)
        finally:
            numba.config.CACHE_DIR = usual
    return cast(Function, entry)
