import gc

import pytest

from coach_app.jobs import precedence
from coach_app.model import limits
from coach_app.server.fair_use import Shares
from coach_app.server.files import Downloads, Uploads
from ludo_core import LudoError

MEGABYTE = bytes(1_000_000)


def take_turn(shares, browser):
    entering = shares.turn(browser)
    for step in (entering.__aenter__(), entering.__aexit__(None, None, None)):
        with pytest.raises(StopIteration):  # it did not have to wait
            step.send(None)
    precedence.note_served(browser, "")


def test_a_busy_browser_is_slowed_only_in_company_and_slows_nobody_else(monkeypatch):
    monkeypatch.setattr(precedence, "_served", {})
    now = [0.0]
    shares = Shares(lambda: now[0])
    take_turn(shares, "busy")
    shares.charge("busy", 100)
    assert shares.wait_of("busy") == 0

    take_turn(shares, "other")
    shares.charge("busy", limits.BURST_SECONDS + 0.2)
    assert shares.wait_of("busy") == pytest.approx(0.2 / limits.SHARE_OF_TIME)
    assert shares.wait_of("other") == 0
    now[0] += 0.2 / limits.SHARE_OF_TIME
    assert shares.wait_of("busy") == pytest.approx(0)


def test_files_are_held_to_their_size_and_to_each_browsers_room(monkeypatch):
    monkeypatch.setattr(limits, "FILE_MEGABYTES", 2)
    uploads = Uploads()
    full = uploads.extend(uploads.extend(None, MEGABYTE, "one"), MEGABYTE, "one")
    with pytest.raises(LudoError, match="at most 2 MB"):
        uploads.extend(full, b"x", "one")
    held = [uploads.extend(None, b"x", "one") for _ in range(3)]
    with pytest.raises(LudoError, match="busy"):
        uploads.extend(None, b"x", "one")
    assert uploads.extend(None, b"x", "other").read() == b"x"
    held.clear()
    gc.collect()
    assert uploads.extend(None, b"x", "one").size == 1


def test_a_browsers_download_takes_the_place_of_its_last_and_of_nobody_elses():
    downloads = Downloads()
    offers = [downloads.offer(who, "a b.json", b"{}") for who in ("one", "other", "one")]

    def status(address):
        request = type(
            "Request", (), {"query_params": {}, "path_params": {"secret": address.split("/")[2]}}
        )
        return downloads.fetch(request).status_code

    assert [*map(status, offers)] == [404, 200, 200]
