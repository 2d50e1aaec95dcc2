"""What a new installation waits for: a fresh process, with no table and no compiled code."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from coach_app.bench.figure import Figure, under
from ludo_core.folders import HOME_VARIABLE
from ludo_core.game.errors import LudoError


@contextmanager
def scratch_cache() -> Iterator[None]:
    """A cache folder of its own, for a measure whose tables would crowd the user's."""
    usual = os.environ.get(HOME_VARIABLE, "")
    # Windows cannot remove a table that is still mapped.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ[HOME_VARIABLE] = folder
        try:
            yield
        finally:
            os.environ[HOME_VARIABLE] = usual


def run_probe(job: str, folder: str) -> tuple[float, dict[str, Any]]:
    """The seconds that a job took from start to exit, with all its caches in `folder`."""
    command = [sys.executable, "-m", "coach_app.bench.probe", job]
    environment = {**os.environ, HOME_VARIABLE: folder, "NUMBA_CACHE_DIR": folder}
    began = perf_counter()
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    seconds = perf_counter() - began
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        raise LudoError(f"The fresh process for '{job}' failed: {cause}")
    return seconds, json.loads(done.stdout)


def solving(_quick: bool) -> Iterator[Figure]:
    """A fresh process, with no compiled code, solves and saves the exact table for `quick`."""
    with tempfile.TemporaryDirectory() as folder:
        seconds, found = run_probe("solve", folder)
    yield under("solving quick", seconds, 20, "s", "starting and compiling included")
    if found["megabytes"] is None:
        yield Figure("solving quick, peak memory", None, note="this system does not report it")
    else:
        yield under("solving quick, peak memory", found["megabytes"], 500, "MB")


def first_launch(_quick: bool) -> Iterator[Figure]:
    """Three fresh processes, from start to exit: a lesson, the very first hint, and a later one."""
    with tempfile.TemporaryDirectory() as folder:
        seconds, found = run_probe("learn", folder)
        yield Figure("first launch, a lesson", seconds, "s", "no compiler", not found["compiled"])
        seconds, _ = run_probe("hint", folder)
        yield Figure("first launch, a hint", seconds, "s", note="it compiles the engine")
        seconds, found = run_probe("hint", folder)
        yield Figure("later launch, a hint", seconds, "s", "no compiling", not found["compiled"])
