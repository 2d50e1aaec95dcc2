"""Calls into compiled code that `tools/webassembly.py` built, for a Python that has no Numba.

The module shares Python's memory, so arrays are not copied. An entry takes its arguments as one row
of 64-bit words, in Numba's order, and is exported under a name that spells out their types: so
arguments that it was not built for find no entry, and cannot be misread.
"""

import ctypes
import struct
from collections.abc import Callable, Iterable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

MODULE = Path(__file__).with_name("engine.wasm")
_FORMATS = {float: "d", int: "q", bool: "?"}
_RETURNED = (0, -2)  # Numba's codes for a value and for None; any other is an exception


def compiled(function: Function) -> Function:
    """The module already holds it, inside the entries that call it."""
    return function


def compiled_entry(function: Function) -> Function:
    returned = function.__annotations__["return"]
    kinds = get_args(returned) or ([] if returned is None else [returned])

    @wraps(function)
    def call(*arguments: object) -> object:
        words: list[int] = []
        arrays: list[tuple[np.dtype[Any], int]] = []
        _flatten(arguments, words, arrays)
        entry, result = _entry(function, len(words), tuple(arrays), *kinds)
        room = ctypes.create_string_buffer(8 + result.size)
        if entry(struct.pack(f"{len(words)}q", *words), room) not in _RETURNED:
            raise RuntimeError(f"{function.__name__} raised an exception in compiled code.")
        values = result.unpack_from(room)
        return values if get_args(returned) else next(iter(values), None)

    return cast(Function, call)


def exported_name(
    function: Callable[..., Any],
    words: int,
    arrays: Iterable[tuple[np.dtype[Any], int]],
    results: Iterable[type],
) -> str:
    """`arrays` has the type and the number of dimensions of each."""
    types = [f"{dtype.name}x{dimensions}" for dtype, dimensions in arrays]
    types += [kind.__name__ for kind in results]
    return ".".join([function.__module__, function.__name__, str(words), *types])


def _flatten(values: Any, words: list[int], arrays: list[tuple[np.dtype[Any], int]]) -> None:
    for value in values:
        if isinstance(value, int):
            words.append(value)
        elif isinstance(value, tuple):
            _flatten(value, words, arrays)
        elif isinstance(value, np.ndarray) and value.flags.c_contiguous:
            arrays.append((value.dtype, value.ndim))
            words += (0, 0, value.size, value.itemsize, value.ctypes.data)  # 0: it has no owners
            words += value.shape + value.strides
        elif isinstance(value, np.integer):
            words.append(int(value))
        else:
            raise TypeError(f"Compiled code takes integers and contiguous arrays, not {value!r}.")


@cache
def _module() -> ctypes.CDLL:
    return ctypes.CDLL(str(MODULE))


@cache
def _entry(
    function: Callable[..., Any],
    words: int,
    arrays: tuple[tuple[np.dtype[Any], int], ...],
    *results: type,
) -> tuple[Callable[[bytes, object], int], struct.Struct]:
    name = exported_name(function, words, arrays, results)
    try:
        entry = _module()[name]
    except AttributeError:
        raise TypeError(f"The engine was built without {name}.") from None
    return entry, struct.Struct("".join(_FORMATS[kind] for kind in results))
