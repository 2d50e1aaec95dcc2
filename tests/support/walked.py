"""The walk of every screen, made once for all the tests and all their processes."""

import gc
import logging
import pickle
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.every_screen import every_screen
from tests.support.screen_texts import texts_in


@dataclass(repr=False)
class Walked:
    home: Path
    screens: list  # with their messages, still to be worded
    texts: list  # each that is shown or spoken, once, with where it was met
    facts: list  # sentences that were made on the way, shown or not
    logged: list


def _walk(home):
    log = BufferingHandler(10**6)
    logging.getLogger().addHandler(log)
    try:
        screens, facts = every_screen(home)
    finally:
        logging.getLogger().removeHandler(log)
    texts, marks = {}, next(shown["board"]["marks"] for shown in screens if shown["board"])
    for shown in screens:
        for name, text in texts_in(shown):
            # Two messages may have the same English, and the walk has made equal ones one object.
            key = text if type(text) is str else id(text)
            texts.setdefault(key, (text, f"{shown['controller']} {name}"))
        # One figure now serves for every board, since drawing is most of a browser's cost.
        still = {"events": [], "marks": marks, "counting": None}
        shown |= {"lead_up": [], "board": shown["board"] and shown["board"] | still}
    return Walked(home, screens, [*texts.values()], facts, [one.getMessage() for one in log.buffer])


@contextmanager
def _no_collections():
    """Nearly all that is made here is kept, so looking for garbage would only take time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@cache
def _shared(folder, is_alone):
    kept = folder / "walked.pickle"
    with FileLock(folder / "walking.lock"), _no_collections():
        if kept.exists():
            return pickle.loads(kept.read_bytes())
        made = _walk(folder / "walked")
        if not is_alone:
            kept.write_bytes(pickle.dumps(made))
        return made


@pytest.fixture(scope="session")
def walked(tmp_path_factory, worker_id):
    folder, is_alone = tmp_path_factory.getbasetemp(), worker_id == "master"
    return _shared(folder if is_alone else folder.parent, is_alone)
