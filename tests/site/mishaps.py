"""What the built site must survive, in Chromium. docs/site.md says how to run this."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from coach_app.bench.app.sample_data import learner_in, play_whole_game
from coach_app.bench.app.static_site import FOLDER
from coach_app.jobs.queue import run_to_end
from coach_app.site.build import writing
from coach_app.store.export import export_learner, import_learner
from coach_app.store.learners import Learners
from tests.site import steps
from tests.site.browsers import ChromiumTab, in_chromium

TWO_PEOPLE = "/play/?new=1&seats=1,nobody,guest,nobody"
expect.set_options(timeout=60_000)


@pytest.fixture
def tab(host, tmp_path):
    with in_chromium(tmp_path / "profile") as opened:
        steps.arrive(opened, host.url)
        yield opened


def another(tab, url):
    other = ChromiumTab(tab.page.context.new_page())
    steps.go(other, url)
    other.wait_for(".lc")
    return other


def play(tab, actions):
    """Gives the game as it is then shown."""
    for _ in range(actions):
        tab.wait_for(".lc-choices [data-action]")
        tab.value("document.querySelector('.lc-choices [data-action]').click()")
    return shown(tab)


def shown(tab):
    tab.wait_for(".lc-position")
    return tab.value("document.querySelector('.lc').dataset.ticket"), steps.text_of(tab, ".lc-log")


def open_page(tab, name):
    tab.value(f"document.querySelector('.lc-nav a[href$=\"/{name}/\"]').click()")
    tab.wait_for(f".lc[data-page={name}]")


def exported(tab):
    with tab.page.expect_download() as saving:
        steps.press(tab, "export")
    assert saving.value.suggested_filename.endswith(".json")
    return saving.value.path().read_bytes()


def test_the_first_page_comes_and_changes_language_before_python(host, tmp_path):
    with in_chromium(tmp_path / "profile") as tab:
        page, held = tab.page, []
        page.context.route("**/app.bin", lambda route: held.append(route))
        page.goto(f"{host.url}/?lang=hi")
        expect(page.locator(".lc-token:not(.lc-away)")).to_have_count(16)
        expect(page.locator("html")).to_have_attribute("lang", "hi")
        steps.press(tab, "language:es")
        page.locator(".lc-question input").fill("Inés")
        page.locator("[data-action=knows]").click()
        expect(page.locator(".lc-loading progress")).to_be_visible()
        while not held:
            page.wait_for_timeout(100)
        held[0].continue_()
        tab.wait_for(".lc-who", "Inés")
        expect(page.locator("html")).to_have_attribute("lang", "es")
        expect(page.locator(".lc-loading")).to_have_count(0)


def test_a_file_that_does_not_come_is_told_of(host, tmp_path):
    next(tmp_path.glob(f"host/{FOLDER}/*/python/*.wasm")).unlink()
    with in_chromium(tmp_path / "profile") as tab:
        tab.page.goto(f"{host.url}/play")
        expect(tab.page.locator(".lc-loading")).to_contain_text("could not start")


def test_back_a_reload_a_second_tab_and_a_killed_one_lose_nothing(tab, host):
    steps.go(tab, host.url + TWO_PEOPLE)
    steps.press(tab, "begin")
    before, address = play(tab, 3), tab.page.url
    assert address.startswith(f"{host.url}/play/?game=")
    open_page(tab, "progress")
    tab.page.go_back()
    tab.wait_for(".lc[data-page=play]")
    assert shown(tab) == before

    other = another(tab, address)
    assert shown(other) == before
    later = play(other, 3)
    tab.page.bring_to_front()
    assert play(tab, 1) == later != before  # its tap was for a game that has moved on
    last = play(tab, 2)
    with tab.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED|closed"):
        tab.page.goto("chrome://kill")
    assert shown(another(other, address)) == last


def test_a_full_disk_is_told_of_and_saving_goes_on_once_there_is_room(tab, host):
    steps.go(tab, host.url + TWO_PEOPLE)
    steps.press(tab, "begin")
    browser = tab.page.context.new_cdp_session(tab.page)
    origin = {"origin": tab.value("location.origin")}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    note = tab.page.locator(".lc-site-note[data-note=unsaved]")
    for _ in range(60):  # Chromium looks at its quota only now and then
        if not note.count():
            last, address = play(tab, 1), tab.page.url
    note.get_by_role("button").click()
    assert json.loads(exported(tab))["games"]
    browser.send("Storage.overrideQuotaForOrigin", origin)
    expect(note).to_have_count(0)
    steps.go(tab, address)
    assert shown(tab) == last


def test_exports_go_both_ways(tab, host, home):
    learner = learner_in(home)
    game = play_whole_game(learner, 1, rules="quick").game
    content = run_to_end(export_learner(learner)).text().encode()
    open_page(tab, "progress")
    file = {"name": "learner.json", "mimeType": "application/json", "buffer": content}
    tab.page.locator(".lc input[type=file]").set_input_files(file)
    tab.wait_for(".lc-who", learner.name)
    back = run_to_end(import_learner(Learners(learner.database, ""), exported(tab)))
    assert back.games.latest().game.throws == game.throws


def test_an_update_is_used_only_whole_and_at_the_next_start(tab, host, tmp_path):
    def is_new(one):
        one.wait_for(".lc")
        return one.value("getComputedStyle(document.body).getPropertyValue('--new')") == "1"

    def update():
        """The state that the new build's worker ends in."""
        return tab.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
            return worker?.state ?? "redundant";
        }""")

    steps.go(tab, host.url + TWO_PEOPLE)
    steps.press(tab, "begin")
    site = tmp_path / "host" / FOLDER
    (old,) = site.glob("v-*")
    files = {p.relative_to(old).as_posix(): p.read_bytes() for p in old.rglob("*") if p.is_file()}
    files["style.css"] += b"body { --new: 1; }"
    writing.write(site, files)
    (style,) = site.glob("v-*/style.css")
    style.write_bytes(b"body { --new: 1; }")  # as if cut short
    assert update() == "redundant"
    style.write_bytes(files["style.css"])
    assert update() == "installed"

    shutil.rmtree(site)
    last = play(tab, 2)
    other = another(tab, address := tab.page.url)
    assert not is_new(tab) and not is_new(other)
    other.page.close()
    tab.page.goto("about:blank")
    tab.page.wait_for_timeout(3000)
    steps.go(tab, address)
    assert is_new(tab) and shown(tab) == last
