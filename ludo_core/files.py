"""Writing a file so that a crash leaves either the old one or the whole new one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def _draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")


def make_writable_folder(folder: Path) -> None:
    """Make the folder if need be, and raise `OSError` unless a file can be made in it.

    `tempfile` is no use here: on Windows it can retry a forbidden folder for hours (CPython 66305).
    """
    folder.mkdir(parents=True, exist_ok=True)
    trial = _draft_of(folder / "trial")
    trial.touch(exist_ok=False)
    trial.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
