"""A click comes before background work. Both need the one interpreter, and only a click is felt."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from coach_app.model import limits

_COMPANY_SECONDS = 5.0  # for which a browser that has been served counts as being there

_clicks: set[int] = set()  # the threads that are answering one
_changed = threading.Condition()
_served: TTLCache[tuple[str, str], bool] = TTLCache(limits.SOCKETS, _COMPANY_SECONDS)


@contextmanager
def answering_a_click() -> Iterator[None]:
    _enter()
    try:
        yield
    finally:
        _leave()


def let_clicks_pass(seconds: float) -> bool:
    """Wait so long at most, so that work goes on however busy the server is. True if they have."""
    with _changed:
        return _changed.wait_for(lambda: not _clicks, seconds)


def note_served(browser: str, owner: str) -> None:
    with _changed:
        _served[browser, owner] = True


def has_company(who: str) -> bool:
    """Whether anybody but this browser, or this owner, has been served lately."""
    with _changed:
        return any(who not in served for served in _served)


class Awaited(threading.Event):
    """A click that waits for some work does not hold that work up."""

    def wait(self, timeout: float | None = None) -> bool:
        if self.is_set() or threading.get_ident() not in _clicks:
            return super().wait(timeout)
        _leave()
        try:
            return super().wait(timeout)
        finally:
            _enter()


def _enter() -> None:
    with _changed:
        _clicks.add(threading.get_ident())


def _leave() -> None:
    with _changed:
        _clicks.discard(threading.get_ident())
        _changed.notify_all()
