"""Options and checks that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from ludo_core.files import make_writable_folder
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import OPTIONS
from ludo_core.game.text import plain

_MAX_SEED = 2**32 - 1

Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
RulesText = Annotated[
    str,
    typer.Option(
        "--rules", metavar="TEXT", help="A preset and any changes, such as 'classic pairs=wall'."
    ),
]
Seed = Annotated[
    int, typer.Option(metavar="N", min=0, max=_MAX_SEED, help="The same seed gives the same file.")
]
OutFile = Annotated[Path, typer.Option("--out", metavar="FILE", help="The file to write.")]


def with_whole_rules(arguments: Iterable[str]) -> list[str]:
    """Rejoin `--rules classic pairs=wall`, which a shell splits unless it is quoted."""
    words: list[str] = []
    for word in arguments:
        follows_rules = words[-2:-1] == ["--rules"] or "".join(words[-1:]).startswith("--rules=")
        if follows_rules and "=" in word and plain(word.partition("=")[0]) in OPTIONS:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def check_writable(path: Path) -> None:
    """Fail now, rather than after the long work whose result goes to this file."""
    if path.is_dir():
        raise LudoError(f"Cannot write {path}: it is a folder.")
    if path.exists() and not path.is_file():
        raise LudoError(f"Cannot write {path}: it is not an ordinary file.")
    try:
        make_writable_folder(path.parent)
    except FileExistsError:
        raise LudoError(f"Cannot write to {path.parent}: it is not a folder.") from None
    except OSError as error:
        raise LudoError(f"Cannot write to {path.parent}: {error.strerror}.") from None
