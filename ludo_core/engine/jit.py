"""The decorators for compiled code, and where that code is kept between runs."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

from ludo_core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
_CORE = Path(__file__).parent.parent
_CONSTANTS = ("board.py", "priority.py")  # plain modules whose numbers are compiled in


@cache
def compiled_folder() -> Path:
    """A folder named for the sources: Numba alone misses a change to a callee in another file."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted(_CORE.rglob("*.py")):
        text = source.read_bytes()
        if b"@compiled" in text or b"numba" in text or source.name in _CONSTANTS:
            digest.update(text)
    if numba.config.CACHE_DIR:
        parent = Path(numba.config.CACHE_DIR)
    else:
        parent = _CORE / "__pycache__" if os.access(_CORE, os.W_OK) else cache_folder()
    return parent / f"compiled-{digest.hexdigest()[:12]}"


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


def _compile(function: Function, **options: bool) -> Function:
    # No compiled function allocates, and counting references would triple the cost of a call.
    decorate = numba.njit(error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options)
    return cast(Function, decorate(function))


def compiled(function: Function) -> Function:
    """For functions that only other compiled functions call."""
    return _compile(function, no_cpython_wrapper=True)


def compiled_inline(function: Function) -> Function:
    """For small helpers in the innermost loops."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def compiled_entry(function: Function) -> Function:
    """For functions that Python calls. They are kept on disk and let other threads run."""
    entry = _compile(function, nogil=True)
    folder = str(compiled_folder())
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        with suppress(RuntimeError):  # Numba found no folder that it can write to
            cast(Any, entry)._cache = _OptionalCache(function)
    finally:
        numba.config.CACHE_DIR = usual
    return entry
