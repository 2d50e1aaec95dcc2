"""One shared server for all the browser tests. Each test is a new browser, so a new learner."""

import os
import secrets
import shutil

import pytest
from playwright.sync_api import expect

from coach_app.bench.app import sample_data
from coach_app.bench.app.browser import LAPTOP, Visitor, chromium, find_chromium
from coach_app.bench.app.load import wait_for_coach
from coach_app.server.identity import COOKIE, identity_of
from tests.support.patched_server import keep_scripts, never_solve, patched_server, seed_drills
from tests.support.profiles import ONE_PROCESS, Profiles

expect.set_options(timeout=30_000)

# A new profile's first page is most of a test's cost, and these cut it. The scripts run too
# briefly to repay optimising, and each profile would load an address bar that nobody sees.
# A script that is streamed is parsed again, though its compiled code is at hand.
THRIFTY = (
    "--js-flags=--no-turbofan --no-maglev --no-enable-lazy-source-positions --no-flush-bytecode"
    " --single-threaded-gc --min-semi-space-size=64 --initial-old-space-size=512"
    " --no-compact --no-incremental-marking --no-memory-reducer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,ScriptStreaming,"
    # This list takes the place of Playwright's own, which keeps the browser off the network.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning",
)
DESKTOP_FONTS = "--font-render-hinting=slight"  # or the shell's text is up to an eighth wider


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        reason = "The browser tests need Chromium, and there is none on the PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # The shell is the same Chromium without a desktop browser round it, and does less work.
    shell = shutil.which("chromium-headless-shell")
    with chromium(*THRIFTY, ONE_PROCESS, DESKTOP_FONTS, path=shell) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, solved_tables, compiled_engine, tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    (home / solved_tables.name).symlink_to(solved_tables)
    with patched_server(home, never_solve, keep_scripts, seed_drills) as running:
        wait_for_coach(running)
        yield running


@pytest.fixture(scope="session")
def profiles(browser, server):
    return Profiles(browser, server.url)


@pytest.fixture
def identity():
    return secrets.token_hex(32)


@pytest.fixture
def learner(server, identity):
    learner = sample_data.learner_in(server.home, identity_of(identity))
    learner.change_settings(speed="instant")
    yield learner
    learner.database.close()


@pytest.fixture
def visit(profiles, server, identity, learner):
    """Open an address, as `learner` or as a stranger who has no cookie.

    Animations and sounds are a fifth of a browser's work, so only a lively visitor has them on.
    Afterwards no script may have failed, and nothing gone to another host.
    """
    visitors, asked = [], []

    def visit(address, size=LAPTOP, is_stranger=False, is_lively=False, **options):
        visitor = Visitor(profiles, server.url, size, is_lively=is_lively, **options)
        visitors.append(visitor)
        if not is_stranger:
            visitor.context.add_cookies([{"name": COOKIE, "value": identity, "url": server.url}])
        visitor.context.on("request", lambda request: asked.append(request.url))
        if address:
            visitor.open(address)
        return visitor

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
    assert [url for url in asked if url.startswith("http") and server.url not in url] == []
    assert "Traceback" not in server.log.read_text()
