"""The built site, cut off from its host. docs/site.md says how to run this."""

from functools import partial

import pytest

from coach_app.bench import site_engine
from coach_app.bench.app.static_site import python_in
from tests.site import steps
from tests.site.browsers import in_chromium, in_firefox, in_webkit


@pytest.mark.parametrize("browser", [in_chromium, in_firefox, in_webkit])
def test_a_new_learner_learns_plays_reviews_and_finds_it_all_again(host, tmp_path, browser):
    with browser(tmp_path / "profile") as tab:
        steps.arrive(tab, host.url)
        host.kill()
        review, verdict = steps.learn_play_and_review(tab, host.url)
        if browser is in_chromium:
            agreed = site_engine.agreement(partial(python_in, tab.page), 20)
            assert [str(figure) for figure in agreed if not figure.met] == []
        assert tab.errors == []
        asked = getattr(tab, "asked", [])
        assert [url for url in asked if not url.startswith((host.url, "data:", "blob:"))] == []
    with browser(tmp_path / "profile") as tab:
        steps.find_it_again(tab, host.url, review, verdict)
        assert tab.errors == []
