"""The decorators for compiled code, and where that code is kept between runs."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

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


def _compile(function: Function, **options: bool) -> Function:
    folder = str(compiled_folder())
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        # No compiled function allocates, and counting references would triple the cost of a call.
        decorate = numba.njit(error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options)
        return cast(Function, decorate(function))
    finally:
        numba.config.CACHE_DIR = usual


def compiled(function: Function) -> Function:
    """For functions that only other compiled functions call."""
    return _compile(function, no_cpython_wrapper=True)


def compiled_inline(function: Function) -> Function:
    """For small helpers in the innermost loops."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def compiled_entry(function: Function) -> Function:
    """For functions that Python calls. They are kept on disk and let other threads run."""
    return _compile(function, cache=True, nogil=True)
