"""The page of figures, docs/benchmarks.md. Each run rewrites the sections that it measured."""

import inspect
import os
import platform
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import mode

from coach_app.bench.figure import Figure, Measure, amount
from ludo_core.files import replacing
from ludo_core.game.errors import LudoError

TITLE = "# Benchmarks"
_OPENING = f"""{TITLE}

The benchmark writes this page, so do not edit it. This measures two sections again:

```sh
ludo-coach bench --page docs/benchmarks.md --only duel analyse
```

Matches and samples are seeded, with dice that training never saw. Times are by the clock. In a
match the seats rotate, and `master` searches exactly as Hint does. A point is a hundredth of a
win. A figure meets its target unless it is marked as missed or skipped.
"""
_UNLESS = "Unless a section says otherwise, it was measured on "
_MEASURED = "\nMeasured on "
_NOT_YET = "Not measured yet.\n"


def read_sections(path: Path) -> dict[str, str]:
    """Each section by its measure's name, with its machine. Some other page is refused."""
    text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    if text and not text.startswith(f"{TITLE}\n"):
        raise LudoError(f"{path} is not a page of benchmarks, so it is left as it is.")
    usual = re.search(f"{_UNLESS}(.+\n)", text)
    sections = {}
    for found in re.finditer(r"(?ms)^## (\S+)\n.*?(?=^## |\Z)", text):
        part = f"{found[0].rstrip()}\n"
        is_whole = "\nMeasured " in part or _NOT_YET in part
        sections[found[1]] = part + _MEASURED + usual[1] if usual and not is_whole else part
    return sections


def write_sections(path: Path, measures: Mapping[str, Measure], new: Mapping[str, str]) -> None:
    """The page has a section for each measure, in their order, and for nothing else."""
    known = read_sections(path) | dict(new)
    body = "\n".join(
        known.get(name) or _heading(name, measure) + _NOT_YET for name, measure in measures.items()
    )
    if machines := re.findall(f"{_MEASURED}(.+\n)", body):
        usual = mode(machines)
        body = f"{_UNLESS}{usual}\n{body.replace(_MEASURED + usual, '')}"
    with replacing(path) as file:
        file.write(f"{_OPENING}\n{body}".encode())


def section(name: str, measure: Measure, figures: Sequence[Figure], quick: bool) -> str:
    size = " with small samples (`--quick`)" if quick else ""
    return f"{_heading(name, measure)}{''.join(_list(figures))}\nMeasured{size} on {_machine()}.\n"


def _list(figures: Sequence[Figure]) -> Iterator[str]:
    """Figures that share a first clause and a target are listed under those."""
    alike = defaultdict(list)
    for figure in figures:
        clause, comma, _ = figure.what.partition(", ")
        alike[clause + comma, f"; target {figure.target}" if figure.target else ""].append(figure)
    for (start, target), group in alike.items():
        if len(group) == 1:
            yield f"- {_item(group[0].what, group[0], target)}"
        else:
            yield f"- {start.removesuffix(', ')}{target}\n"
            yield from (f"  - {_item(one.what.removeprefix(start), one)}" for one in group)


def _item(what: str, figure: Figure, target: str = "") -> str:
    value = "skipped" if figure.value is None else amount(figure.value, figure.unit)
    missed = ", **missed**" if figure.met is False else ""
    return f"{what}: **{value}**{target}{missed}{f' ({figure.note})' if figure.note else ''}\n"


def _heading(name: str, measure: Measure) -> str:
    """A measure's docstring is its method."""
    return f"## {name}\n\n{inspect.getdoc(measure) or ''}".rstrip() + "\n\n"


def _machine() -> str:
    listing = Path("/proc/cpuinfo")  # on Linux, `platform` does not know the processor's name
    named = listing.exists() and re.search(r"model name\s*: (.+)", listing.read_text())
    processor = named[1].strip() if named else platform.processor() or platform.machine()
    software = f"{platform.system()}, Python {platform.python_version()}, Numba {version('numba')}"
    return f"{os.cpu_count()} cores of {processor} ({software})"
