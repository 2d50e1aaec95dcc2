"""All that leans on Numba's insides for the cache and for helpers, each with its reason.

`tests/core/engine/test_jit.py` fails if Numba stops honouring any of it.
"""

from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher


def keep_in(entry: Any, folder: Path) -> None:
    """In place of `cache=True`, which watches only a function's own file, and so would run stale
    code after a change to a callee. It also fails outright on a damaged file or a full disk, and
    its documented settings would change the cache of every other user of Numba in the process.
    """

    class Locator:
        @classmethod
        def from_function(cls, *_: object) -> "Locator":
            return cls()

        def ensure_cache_path(self) -> None:
            folder.mkdir(parents=True, exist_ok=True)

        def get_cache_path(self) -> str:
            return str(folder)

        def get_source_stamp(self) -> str:
            return folder.name

        def get_disambiguator(self) -> str:
            return str(entry.py_func.__module__)

    class Files(CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (Locator,)

    class Cache(_OptionalCache):
        _impl_class = Files

    entry._cache = Cache(entry.py_func)


class _OptionalCache(FunctionCache):  # type: ignore[misc]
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


def refuse_calls_from_python(helper: Any) -> None:
    """A helper is compiled without Python's wrapper, to save time. A call would then crash."""
    helper.__class__ = _Helper


class _Helper(CPUDispatcher):  # type: ignore[misc]
    def __call__(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError(f"Only compiled code can call {self.__name__}: use a @compiled_entry.")


class HelperCompiler(Compiler):  # type: ignore[misc]
    """Leaves a helper's optimising and machine code to the entries that call it.

    They do both anyway, and doing them for each helper too takes half as long again.
    """

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ForLinking(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _ForLinking(JITCodeLibrary):  # type: ignore[misc]
    codegen = SimpleNamespace(set_env=lambda *_: None)  # it would write into the machine code

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
