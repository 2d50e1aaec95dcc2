"""Ctrl-C at a moment when there is nothing to tidy up."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

INTERRUPTED = 130


@contextmanager
def exit_on_interrupt(status: Callable[[], int] = lambda: INTERRUPTED) -> Iterator[None]:
    """Leave at once. Inside an import, KeyboardInterrupt can be printed or become another error."""
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(status()))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
