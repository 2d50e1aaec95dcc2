"""In each language, and in one that is 40% longer, no English is left and no text is clipped."""

from playwright.sync_api import expect

from coach_app.bench.app.browser import LAPTOP, SMALL_PHONE, Visitor
from coach_app.bench.app.sample_data import set_up_game
from coach_app.languages import known
from coach_app.server.identity import COOKIE
from coach_app.ui import page_words
from coach_app.ui.routes import PAGE_NAMES
from coach_app.ui.wire import worded
from tests.support import pseudo_language
from tests.support.clipping import read_page, show_each
from tests.support.games import at
from tests.support.patched_server import patched_server, start_no_coach
from tests.support.pseudo_language import has_english, is_in_latin_letters
from tests.support.screen_texts import texts_in
from tests.support.tab import CAPTURE_ON_OFFER
from tests.support.walked import walked  # noqa: F401
from tests.support.walker import HOST_COOKIE

# What comes last in each of Streamlit's forms.
FORMS = {
    "group-figures": "stColumn",
    "group-settings": "stExpander",
    "everyone": "stButton",
    "one-learner": "stExpander",
}
PAPER = (718, 980)  # what both A4 and Letter have inside their margins
FROM_MEXICO = """Object.defineProperties(navigator, {
  language: { value: "es-MX" }, languages: { value: ["es-MX"] } });
speechSynthesis.getVoices = () => [
  { lang: "hi_IN", localService: true }, { lang: "es-MX", localService: false }]"""


def shape(shown):
    blocks = sorted({(block["kind"], block.get("look", "")) for block in shown["blocks"]})
    rows = [len(shown[row]) for row in ("links", "tabs", "choices", "tools")]
    return [(shown["controller"], shown["kind"], *rows, bool(shown["coach"]), *blocks)]


def faults_in(readings, language):
    shows_english = not is_in_latin_letters(language)
    found = {
        (fault, text): one["where"]
        for one in readings
        for fault, texts in one.items()
        if fault != "where"
        for text in texts
        if fault != "texts" or (shows_english and has_english(text))
    }
    return [f"{language.code}, {where}: {fault}: {text}" for (fault, text), where in found.items()]


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for _ in range(2):  # Streamlit measures in one frame, and draws in the next
        page.evaluate("new Promise(requestAnimationFrame)")


def read_forms(visitor, address, name):
    page = visitor.page
    visitor.go(address)
    expect(page.locator("html")).to_have_attribute("data-forms", name)
    forms = page.locator(".st-key-form")
    expect(forms.get_by_test_id(FORMS[name]).last).to_be_visible()
    expect(forms.locator('[data-stale="true"], [data-testid="stSkeleton"]')).to_have_count(0)
    forms.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    for size in (SMALL_PHONE, LAPTOP):
        resize(page, size)
        yield read_page(page)


def kind(shown):
    return [(shown["controller"], shown["kind"])]


def parts(shown):
    """What it has that may be too small for its words."""
    blocks = [(block["kind"], block.get("look", "")) for block in shown["blocks"]]
    rows = [(row, len(shown[row])) for row in ("links", "tabs", "choices", "tools")]
    return [*kind(shown), *((bool(shown["board"]), *part) for part in (*blocks, *rows))]


def by_length(language, screens):
    """The wordiest comes last."""
    distinct = {id(text): text for _, texts in screens for text in texts}
    lengths = {key: len(worded(text, language)) for key, text in distinct.items()}
    ranked = sorted(screens, key=lambda one: sum(lengths[id(text)] for text in one[1]))
    return [shown for shown, _ in ranked]


def wordiest_in(language, ranked, traits):
    """The wordiest screen that has each trait."""
    best = {trait: index for index, shown in enumerate(ranked) for trait in traits(shown)}
    return worded([ranked[index] for index in sorted({*best.values()})], language)


def with_texts(shown):
    seen = shown | {"board": None, "log": [], "page_words": None}
    return shown, [text for _, text in texts_in(seen)]


def printed_height(page, ranked, language):
    cards = [one for one in ranked if any(b["kind"] == "Printable" for b in one["blocks"])]
    resize(page, PAPER)
    show_each(page, wordiest_in(language, cards, kind), language)
    page.emulate_media(media="print")
    box = page.locator(".lc-sheet").bounding_box()
    page.emulate_media(media="screen")
    return box["y"] + box["height"]


def choose(page, language):
    page.locator(".lc-language").click()
    page.get_by_role("dialog").locator(f"[lang={language.code}]").click()
    expect(page.locator("html")).to_have_attribute("lang", language.code)


def test_streamlits_forms_and_the_wordiest_screen_of_each_kind(browser, walked, monkeypatch):  # noqa: F811
    monkeypatch.setenv("LUDO_COACH_HOME", str(walked.home))
    languages = [*map(known.language, [*pseudo_language.SHIPPED, pseudo_language.CODE])]
    hosts = [one for one in reversed(walked.screens) if one["is_host"]]
    addresses = {one["forms"]: one["address"] or one["tab"]["address"] for one in hosts}
    screens, faults = [*map(with_texts, walked.screens)], []
    with patched_server(walked.home, start_no_coach) as server:  # it only draws forms
        visitor = Visitor(browser, server.url, SMALL_PHONE, reduced_motion="reduce")
        visitor.context.add_cookies([{"name": COOKIE, "value": HOST_COOKIE, "url": server.url}])
        visitor.open("/rules")
        page = visitor.page
        for language in languages:
            choose(page, language)
            for name in FORMS:
                faults += faults_in(read_forms(visitor, addresses[name], name), language)
            visitor.go("/rules")
            expect(page.locator(".st-key-form")).to_have_count(0)
        for language in languages:
            # The longest language is shown in every mix of parts, and the others in every part.
            is_longest, ranked = language.code == pseudo_language.CODE, by_length(language, screens)
            for size, traits in ((LAPTOP, kind), (SMALL_PHONE, parts)):
                wordiest = wordiest_in(language, ranked, shape if is_longest else traits)
                assert len(wordiest) > (100 if is_longest else 30)
                resize(page, size)
                faults += faults_in(show_each(page, wordiest, language), language)
            assert is_longest or printed_height(page, ranked, language) < PAPER[1]
        assert not faults, "\n".join(faults)
        assert visitor.errors == []

        spoil = (
            "height: 9px; width: 1em; letter-spacing: 1px !important; overflow: hidden !important;"
        )
        page.add_style_tag(content=f".lc h1 {{ white-space: normal !important; {spoil} }}")
        spoilt = wordiest[0] | {"title": "Red खिलाड़ी"}
        found = faults_in(show_each(page, [spoilt], language), language)
        assert {"texts", "clipped", "broken", "spaced"} <= {one.split(": ")[1] for one in found}
    expect(page.locator(".lc-offline p")).to_be_visible()
    assert not has_english(page.locator(".lc-offline p").inner_text())
    visitor.context.close()


def check_that_a_change_keeps_what_was_typed(visitor):
    page, (english, spanish) = visitor.page, map(known.language, ("en", "es"))

    def type_and_change(box, language):
        label = box.evaluate("box => box.labels[0].textContent")
        box.fill("Half ty")
        choose(page, language)
        expect(page.get_by_label(label, exact=True)).to_have_count(0)
        expect(box).to_have_value("Half ty")

    type_and_change(page.locator(".lc-question input"), english)
    choose(page, spanish)
    visitor.go("/progress")
    page.locator(".lc-fold summary").last.click()
    page.locator(".lc-tick input").check()
    type_and_change(page.locator(".lc-fields input"), english)
    expect(visitor.button("delete")).to_be_visible()
    expect(visitor.button("delete")).to_be_enabled()

    visitor.go("/groups")
    page.get_by_label("Its name").fill("Club")
    page.get_by_label("Your name").fill("Asha")
    visitor.press("make")
    visitor.press(page.get_by_role("link", name="Manage"))
    type_and_change(page.locator(".st-key-form .stTextInput input"), spanish)


def test_a_spanish_browser_changes_language_while_typing_and_in_mid_move(visit, learner):
    visitor = visit(None)
    page, reading = visitor.page, visitor.page.locator(".lc-reading")
    page.add_init_script(FROM_MEXICO)
    visitor.open("/")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_test_id("stSkipToContent")).to_have_text("Ir al contenido")
    expect(reading).to_be_hidden()
    check_that_a_change_keeps_what_was_typed(visitor)
    game = set_up_game(learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    visitor.go(f"/play?game={game.id}")
    expect(visitor.button("move:2")).to_be_visible()
    choose(page, hindi := known.language("hi"))
    expect(page).to_have_title(f"{PAGE_NAMES['play'].worded(hindi)} · Ludo Coach")
    expect(reading).to_be_visible()
    visitor.settle()
    assert not has_english(visitor.prompt + visitor.position)
    # Streamlit's own link follows the learner, and not the browser.
    expect(page.get_by_test_id("stSkipToContent")).to_have_text(
        page_words.ALL["skip"].worded(hindi)
    )
    page.dispatch_event("body", "keydown", {"key": "२", "code": "Digit2"})
    expect(page.locator(".lc-log p").first).to_be_attached()
    assert learner.games.latest().game.throws[0].move.origin == 12
