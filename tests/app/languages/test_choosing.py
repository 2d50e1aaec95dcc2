"""How a learner comes by a language, and what else changes with it."""

import errno
import json

import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.languages.known import first_known
from coach_app.model.links import read_code
from coach_app.services.app import App
from coach_app.services.hosting.network import Hosting
from coach_app.services.learners import profiles
from coach_app.services.tables import seating
from coach_app.store.faults import out_of_reach
from coach_app.ui.board.lettering import cut_to
from coach_app.ui.messages import Opening
from coach_app.ui.tab import usual_language
from ludo_core import Game, Position, Rules
from ludo_core.words import ENGLISH
from tests.support import pseudo_language
from tests.support.games import SAMPLE_RECORD, at
from tests.support.pseudo_language import has_english
from tests.support.tab import CAPTURE_ON_OFFER, Browser

DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


@pytest.fixture
def app(user, home):
    (home / "languages").mkdir(parents=True, exist_ok=True)
    for code, word in (("pl", "Nauka"), ("pt_BR", "Aprender")):
        text = f'msgctxt "page"\nmsgid "Learn"\nmsgstr "{word}"\n'
        (home / "languages" / f"{code}.po").write_text(text, encoding="utf-8")
    app = App(Hosting(shared=True))
    app.engine = user.engine
    yield app
    app.database.close()


def arrive(app, address, *languages, name="one"):
    browser = Browser(app, name, "http://192.168.1.20:8501")
    asked = Opening(kind="open", request="first", address=address, languages=list(languages))
    browser.shown = json.loads(browser.tab.open(asked))
    return browser


def stored(browser):
    return browser.tab.user().learner.settings.language


@pytest.mark.parametrize(
    ("address", "browsers", "code"),
    [
        ("/", ["ja", "pl-PL", "en"], "pl"),
        ("/", ["pt-br"], "pt_BR"),
        ("/", ["en-IN", "pl"], None),
        ("/", ["ja"], None),
        ("/rules?lang=pl", ["en"], "pl"),
        ("/nowhere?lang=PL", [], "pl"),
        ("/play?lang=en", ["pl"], "en"),
        ("/?lang=../pl", ["pt-BR"], "pt_BR"),
    ],
)
def test_a_newcomer_begins_in_the_links_language_or_else_the_browsers(app, address, browsers, code):
    browser = arrive(app, address, *browsers)
    assert stored(browser) == code
    assert browser.shown["page_words"]["language"] == (code or "en")


def test_neither_changes_a_learner_who_has_chosen_or_begun(app):
    arrive(app, "/?lang=pl").act("language:en")
    assert stored(arrive(app, "/?lang=pl", "pl")) == "en"
    arrive(app, "/", "en", name="two").act("knows:")
    assert stored(arrive(app, "/?lang=pl", "pl", name="two")) is None


def test_the_first_page_offers_each_language_in_its_own_script(app):
    browser = arrive(app, "/", "en")
    offered = {one["label"]: one["action"] for one in browser.shown["tabs"]}
    assert {"English", "Polski", "Português (Brasil)"} <= set(offered)
    browser.act(offered["Polski"])
    assert browser.shown["tab"]["title"] == "Nauka · Ludo Coach"
    assert [one["label"] for one in browser.shown["tabs"] if one["pressed"]] == ["Polski"]
    assert "An AI model made the translations" in browser.shown["blocks"][-1]["text"]
    browser.act("language:xx")
    assert stored(browser) == browser.tab.language.code == "pl"


def test_a_change_in_mid_move_keeps_the_move_and_its_hint(app):
    browser = arrive(app, "/")
    set_up_game(browser.tab.user().learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    browser.open("/play")
    browser.act("hint")
    before, browser.shown = browser.shown, browser.shown | {"ticket": "old", "visit": "old"}
    browser.act("language:pl")
    assert browser.shown["page_words"]["language"] == "pl"
    for part in ("ticket", "visit", "choices", "tools"):
        assert browser.shown[part] == before[part]
    assert browser.shown["coach"] and browser.shown["board"]["targets"]


def test_a_learner_who_is_added_begins_in_the_tabs_language(app):
    browser = arrive(app, "/", "en")
    browser.act("language:pl")
    browser.tab.go("/", learner_id=profiles.add(browser.tab.user(), "Ola"))
    assert (browser.tab.user().learner.name, stored(browser)) == ("Ola", "pl")


def test_a_page_that_can_find_no_learner_has_a_language_too(app):
    browser = arrive(app, "/", "pl", name=None)
    assert browser.shown["tab"]["title"] == "Nauka · Ludo Coach"
    browser.act("language:pt_BR")
    assert browser.shown["tab"]["title"] == "Aprender · Ludo Coach"
    assert usual_language(app, None, "pl-PL").code == first_known(["pl"]) == "pl"
    assert usual_language(app, None) is ENGLISH


def test_an_invitation_carries_its_senders_language(app):
    host = arrive(app, "/?lang=pl")
    profiles.rename(host.tab.user(), "Ola")
    host.open(f"/play?game={seating.invite(host.tab.user()).id}")
    [url] = [block["url"] for block in host.shown["blocks"] if block["kind"] == "Invite"]
    guest = arrive(app, url.partition("8501")[2], "en", name="two")
    assert stored(guest) == "pl" and guest.shown["following"]


def test_devanagari_digits_are_digits():
    def typed(text):
        return text.translate(DEVANAGARI)

    assert read_code(typed("k7m 2qx")) == "K7M2QX"
    assert Rules.parse(typed("quick tokens=1")) == Rules.parse("quick tokens=1")
    position = "red=Y,3,12,50 yellow=Y,3,3,56 turn=red"
    assert Position.parse(typed(position)) == Position.parse(position)
    chat = "players: red, blue\n1. red 6 Y\n[10:31] Asha: red 3 0"
    for record in (SAMPLE_RECORD.read_text("utf-8"), chat):
        assert Game.from_record(typed(record)).throws == Game.from_record(record).throws != []


def test_a_name_on_the_board_is_cut_between_syllables():
    cut = {cut_to("श्रीलक्ष्मी देवी", room) for room in range(5, 13)}
    assert cut == {"श्री…", "श्रील…", "श्रीलक्ष्मी…"}


@pytest.mark.parametrize("number", [errno.ENOTDIR, errno.EXDEV])
def test_the_systems_own_words_are_not_shown(home, number):
    said = out_of_reach(OSError(number, "In the system's words"), "/").message
    assert not has_english(said.worded(pseudo_language.install(home)))
