"""Compiled code is never stale, and never crashes a caller."""

import re
import shutil
from types import FunctionType

import numba
import pytest

from ludo_core.engine import jit, kernel, numba_patches
from ludo_core.engine.jit import COMPILED_LAYERS, UNCOMPILED_LAYERS, compiled_entry, sources_digest
from tests.support.games import ROOT


@pytest.fixture
def core(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "weights")
    return shutil.copytree(ROOT / "ludo_core", tmp_path / "core", ignore=ignored)


def layers_that_notice(core, source):
    before = {layer: sources_digest(core, layer) for layer in COMPILED_LAYERS}
    with (core / source).open("a") as file:
        file.write("LIMIT = 1\n")
    return [layer for layer in COMPILED_LAYERS if sources_digest(core, layer) != before[layer]]


@pytest.mark.parametrize(
    ("source", "layers"),
    [
        ("game/rules.py", COMPILED_LAYERS),
        ("a_new_module.py", COMPILED_LAYERS),
        ("tactics/capture_search.py", ("tactics", "method", "players", "tools")),
        ("method/lines.py", ("method", "players", "tools")),
        ("tools/training/gradient.py", ("tools",)),
        ("coach/analysis.py", ()),
        ("wording/checklist.py", ()),
    ],
)
def test_any_edit_renews_the_code_of_its_own_layer_and_those_above(core, source, layers):
    assert layers_that_notice(core, source) == list(layers)


def test_every_folder_of_the_core_is_a_known_layer(core):
    folders = {path.name for path in core.iterdir() if path.is_dir()}
    assert folders == {*COMPILED_LAYERS, *UNCOMPILED_LAYERS}


@compiled_entry
def first_step(hand):
    return kernel.step_of(hand, 0)


def test_calling_a_helper_from_python_is_an_ordinary_error_even_once_it_is_compiled():
    assert first_step(kernel.ALL_HOME) == 56
    with pytest.raises(TypeError, match="Only compiled code can call step_of"):
        kernel.step_of(kernel.ALL_HOME, 0)


def test_a_helper_is_optimised_and_given_machine_code_only_as_part_of_an_entry():
    @jit.compiled_inline
    def sevenfold(number):
        return 7 * number

    @jit.compiled
    def twice_over(number):
        return sevenfold(sevenfold(number))

    entry = compiled_entry(lambda number: twice_over(number))
    assert entry(2) == 98
    for function, is_whole in ((twice_over, False), (entry, True)):
        (made,) = function.overloads.values()
        assert bool(made.library.get_pointer_to_function(made.fndesc.mangled_name)) is is_whole
        assert bool(re.search(r"mul .*, 49$", made.library.get_llvm_str(), re.M)) is is_whole


def test_with_no_folder_to_write_to_code_is_compiled_but_not_kept(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(jit, "compiled_folder", jit.compiled_folder.__wrapped__)
    assert jit.compiled_folder("engine") is None
    assert compiled_entry(of_the_engine(double))(1) == 2


def double(number):
    return 2 * number


def of_the_engine(function):
    return FunctionType(function.__code__, {"__name__": "ludo_core.engine.made_up"})


def test_numba_keeps_code_where_it_is_told_to_and_a_damaged_file_costs_only_a_compilation(tmp_path):
    def times_loaded():
        entry = numba.njit(double)
        numba_patches.keep_in(entry, tmp_path)
        assert entry(21) == 42
        return entry.stats.cache_hits.total()

    assert (times_loaded(), times_loaded()) == (0, 1)
    for suffix in ("nbc", "nbi"):
        (kept,) = tmp_path.glob(f"*.{suffix}")
        kept.write_bytes(kept.read_bytes()[:40])
        assert (times_loaded(), times_loaded()) == (0, 1)
