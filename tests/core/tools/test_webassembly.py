"""What can be checked of the browser's engine with no build. The site's CI step has the rest."""

import ctypes
import subprocess
import sys

import llvmlite.binding as llvm
import numpy as np
import pytest

from ludo_core import LudoError
from ludo_core.engine import jit, prebuilt
from ludo_core.tools import webassembly
from tests.support.games import ROOT

TABLE = np.arange(6, dtype=np.float32).reshape(2, 3)


def weigh(question, table, marks) -> tuple[float, bool]:
    is_wanted, row = question
    if row > 1:
        raise IndexError
    marks[-1] = 1 << 40
    return float(table[row, 2]) + table.shape[1], is_wanted


class Module(dict):
    def __missing__(self, name):
        raise AttributeError(name)  # as ctypes does


@pytest.fixture(scope="module")
def call():
    """`weigh` behind the real wrapper and name, built for this processor and not a browser's."""
    entry = jit.compiled_entry(weigh)
    entry((True, 0), TABLE, np.zeros(1, np.int64))
    (built,) = entry.overloads.values()
    name, code = webassembly._name(weigh, built.signature), built.library.get_llvm_str()
    code += webassembly._wrapper(name, built.fndesc.mangled_name, code)
    machine = llvm.Target.from_default_triple().create_target_machine(jit=True)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(code), machine)
    kind = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p)
    module = Module({name: kind(engine.get_function_address(name))})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prebuilt, "_module", lambda: module)
        yield prebuilt.compiled_entry(weigh)


def test_arguments_and_results_cross_whole_and_arrays_are_shared(call):
    marks = np.zeros(2, np.int64)
    assert call((True, 1), TABLE, marks) == (8.0, True)
    assert call((False, np.int32(0)), TABLE, marks) == (5.0, False)
    assert marks.tolist() == [0, 1 << 40]


@pytest.mark.parametrize("table", [TABLE.astype(float), TABLE.ravel(), TABLE.T, 0.5, 1])
def test_arguments_that_an_entry_was_not_built_for_are_refused(call, table):
    with pytest.raises(TypeError):
        call((True, 1), table, np.zeros(1, np.int64))


def test_an_exception_in_compiled_code_is_not_taken_for_a_result(call):
    with pytest.raises(RuntimeError, match="weigh raised"):
        call((True, 2), TABLE, np.zeros(1, np.int64))


def test_in_a_browser_the_core_imports_with_no_compiler():
    code = """if True:
        import ctypes, sys, ludo_core
        sys.modules.update(numba=None, llvmlite=None, psutil=None)
        sys.platform = "emscripten"
        import ludo_core.engine.playouts, ludo_core.engine.rollout, ludo_core.players.match
        import ludo_core.tactics.fast_capture_search
    """
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_missing_linker_is_named_with_the_way_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(LudoError, match=r"wasm-ld.*apt install lld"):
        webassembly.linker()
