"""The libraries that a browser lacks, or has no use for."""

import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

# These are imported, and called only on a server, in the build, or never.
ABSENT = (
    "babel.messages",
    "babel.messages.mofile",
    "babel.messages.pofile",
    "multiprocessing",
    "multiprocessing.connection",
    "multiprocessing.process",
    "numpy.linalg._umath_linalg",
    "platformdirs",
    "psutil",
    "ruamel.yaml",
    "ruamel.yaml.composer",
    "ruamel.yaml.constructor",
    "ruamel.yaml.error",
    "segno",
    "xlsxwriter",
)


def install() -> None:
    for name in ABSENT:
        _supply(name, __getattr__=_absent(name))
    sys.modules["multiprocessing"].__dict__["get_context"] = lambda _: None
    # Each tab has its own copy of the database. `web/site/storage.js` keeps them in step.
    _supply("filelock", FileLock=lambda *_, **__: nullcontext(), Timeout=TimeoutError)
    _supply("regex", compile={r"\X": SimpleNamespace(findall=_letters)}.__getitem__)
    _supply("chardet", detect=_detect)
    _supply("pydantic.plugin._loader", get_plugins=tuple)  # which would import a mail parser
    time.thread_time = time.perf_counter


def _supply(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _absent(module: str) -> Callable[[str], type]:
    class AbsentError(Exception):
        """It can be named in an annotation or an `except`, and fails if it is called."""

        def __new__(cls, *_: object, **__: object) -> NoReturn:
            raise RuntimeError(f"The static site has no {module}.")

    def attribute(name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return AbsentError

    return attribute


def _letters(text: str) -> list[str]:
    return [one.segment for one in import_module("js").Intl.Segmenter.new().segment(text)]


def _detect(*arguments: Any, **options: Any) -> Any:
    """The real one is slow to import, and is wanted only when a file is read."""
    if not hasattr(sys.modules["chardet"], "__file__"):
        del sys.modules["chardet"]
    return import_module("chardet").detect(*arguments, **options)
