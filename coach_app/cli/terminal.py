"""Results go to standard output; progress and complaints go to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.padding import Padding
from rich.progress import Progress
from rich.table import Table

from ludo_core.game.text import one_line

_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LONGEST_COMPLAINT = 1_000


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return one_line(_REORDERING.sub("", text))


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "step"), counted(1200, "step")
    ('1 step', '1,200 steps')
    """
    return f"{count:,} {noun if count == 1 else noun + 's'}"


def say(text: str = "", *, indent: int = 0, style: str | None = None) -> None:
    """Print a paragraph. It is wrapped only for a terminal, so that a script gets whole lines."""
    out = console()
    if out.is_terminal and text:
        out.print(Padding.indent(printable(text), indent), style=style)
    else:
        out.print(" " * indent + printable(text), soft_wrap=True)


def show_grid(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    grid = Table(box=None, pad_edge=False)
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for row in rows:
        grid.add_row(*map(printable, row))
    out = console()
    if not out.is_terminal:
        out.width = 1_000  # a row to a line
    out.print(grid)


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2), flush=True)


def complain(cause: str) -> None:
    print(f"ludo-coach: {printable(cause)[:_LONGEST_COMPLAINT]}", file=sys.stderr)


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """A bar, on a terminal only, and the function that tells it how much is done."""
    err = console(stderr=True)
    if not err.is_terminal:
        yield lambda _: None
        return
    with Progress(console=err, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
