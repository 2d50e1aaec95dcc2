"""A catalogue in the data folder is all that another language needs."""

import pickle
from datetime import datetime

import pytest

from coach_app.jobs.queue import run_to_end
from coach_app.languages import known
from coach_app.languages.known import language, names
from coach_app.services.app import App
from coach_app.services.hosting.network import Hosting
from coach_app.services.learners import profiles
from coach_app.store.export import export_learner, import_learner
from coach_app.store.learners import Learners
from coach_app.ui.board.lettering import cut_to, shrunk_to
from coach_app.ui.screens.screen import POLL
from coach_app.ui.tab import usual_language
from ludo_core import Colour
from ludo_core.game.errors import LudoError
from ludo_core.words import ENGLISH, dated, figure, listed, say, say_count, say_term
from tests.support.tab import Browser
from tests.support.tables import Club

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; "
"plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{count} step"
msgid_plural "{count} steps"
msgstr[0] "jeden krok"
msgstr[1] "{count} kroki"
msgstr[2] "{count} kroków"

msgctxt "colour"
msgid "Red"
msgstr "Czerwony | genitive: Czerwonego"

msgid "It is {colour}'s turn."
msgstr "Kolej {colour:genitive}."

msgid "{colour} to play."
msgstr "Gra {colour}."

msgctxt "button"
msgid "Menu"
msgstr "Spis"

msgid "A file can be at most {most} MB."
msgstr "Plik może mieć najwyżej {most} MB."

msgid "Hello!"
msgstr "Cześć!"

msgid "Other {name}"
msgstr "Inne {nazwa}"

msgid "Open {name}"
msgstr "Otwórz {name"

#, fuzzy
msgid "Unsure {name}"
msgstr "Niepewne {name}"

msgid "Empty {name}"
msgstr ""
"""


@pytest.fixture
def polish(home):
    (home / "languages").mkdir(parents=True)
    (home / "languages" / "pl.po").write_text(POLISH, encoding="utf-8")
    (home / "languages" / "de.po").write_text("not a catalogue", encoding="utf-8")
    return language("pl")


@pytest.fixture
def app(polish, user):
    app = App(Hosting(shared=True))
    app.engine = user.engine
    yield app
    app.database.close()


def test_plurals_follow_the_locale(polish):
    steps = [say_count("{count} step", "{count} steps", n) for n in (1, 2, 5, 12, 22)]
    assert steps[:2] == ["1 step", "2 steps"]
    worded = ["jeden krok", "2 kroki", "5 kroków", "12 kroków", "22 kroki"]
    assert [one.worded(polish) for one in steps] == worded


def test_lists_numbers_and_dates_follow_the_locale(polish):
    noon = datetime(2024, 3, 9, 12).timestamp()
    said = [listed([Colour.RED.label, 2, 3]), listed([1, 6], "or"), figure(12345.5), dated(noon)]
    assert said == ["Red, 2 and 3", "1 or 6", "12,345.5", "9 Mar 2024"]
    worded = ["Czerwony, 2 i 3", "1 lub 6", "12\xa0345,5", "9 mar 2024"]
    assert [one.worded(polish) for one in said] == worded
    assert figure(0.456, ".1%").worded(polish) == "45,6%"


def test_a_colour_takes_the_form_that_its_sentence_asks_for(polish):
    red = Colour.RED.label
    assert say("It is {colour}'s turn.", colour=red).worded(polish) == "Kolej Czerwonego."
    assert say("{colour} to play.", colour=red).worded(polish) == "Gra Czerwony."


@pytest.mark.parametrize("word", ["Other", "Open", "Unsure", "Empty", "Missing"])
def test_a_faulty_translation_is_left_in_english(polish, word):
    assert say(word + " {name}", name="{Ola}").worded(polish) == word + " {Ola}"


def test_a_faulty_file_is_named_and_an_unknown_language_is_english(polish, caplog):
    assert {"en", "de", "pl"} <= set(names())
    assert language("de") is language("xx") is language("../pl") is language(None) is ENGLISH
    assert "de.po cannot be used" in caplog.text


def test_a_sound_file_is_parsed_once_and_again_when_it_or_its_copy_changes(home, monkeypatch):
    def learn():
        known._read.cache_clear()
        return say_term("page", "Learn").worded(language("pl"))

    (path := home / "languages" / "pl.po").parent.mkdir(parents=True)
    for word in ("Nauka", "Lekcje"):
        path.write_text(f'msgctxt "page"\nmsgid "Learn"\nmsgstr "{word}"\n')
        assert learn() == word
    for kept in home.rglob("*.mo"):
        kept.write_bytes(kept.read_bytes()[:30])
    assert learn() == "Lekcje"
    monkeypatch.setattr(known, "read_po", None)
    assert learn() == "Lekcje"


def test_a_file_in_the_data_folder_corrects_a_shipped_one(home, tmp_path, monkeypatch):
    monkeypatch.setattr(known, "SHIPPED", tmp_path)
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    (home / "languages").mkdir(parents=True)
    (home / "languages" / "pl.po").write_text('msgctxt "colour"\nmsgid "Red"\nmsgstr "Rudy"\n')
    assert say("{colour} to play.", colour=Colour.RED.label).worded(language("pl")) == "Gra Rudy."


def test_an_error_keeps_its_values_and_its_text_stays_english(polish):
    raised = LudoError(say("A file can be at most {most} MB.", most=2.5))
    for error in (raised, pickle.loads(pickle.dumps(raised))):  # as from another process
        assert str(error) == "A file can be at most 2.5 MB."
        assert error.message.worded(polish) == "Plik może mieć najwyżej 2,5 MB."


def test_words_on_the_board_are_fitted_after_they_are_translated(polish):
    cut, shrunk = cut_to(Colour.RED.label, 4), shrunk_to(Colour.RED.label, 6)
    assert (cut, shrunk, cut_to("<b>", 4)) == ("Red", "Red", "&lt;b&gt;")
    assert cut.worded(polish) == "Cze…"
    assert shrunk.worded(polish) == '<span style="font-size:75%">Czerwony</span>'


def test_two_people_at_one_table_each_get_their_own_language(app):
    club, browsers = Club(app.database, app.engine), [Browser(app, "one"), Browser(app, "two")]
    for browser, name, code in zip(browsers, ("Ola", "Ben"), ("pl", None), strict=True):
        browser.open("/rules")
        profiles.rename(browser.tab.user(), name)
        browser.tab.user().learner.change_settings(language=code)
    game = club.table(*(browser.tab.user() for browser in browsers))
    for browser, words in [*zip(browsers, ("Gra Czerwony.", "Red to play."), strict=True)] * 2:
        browser.open(f"/play?game={game}")
        assert browser.shown["board"]["text"].startswith(words)
    browsers[0].act("react:1")
    for browser, words in zip(browsers, ("Cześć!", "Hello!"), strict=True):
        browser.act(POLL)
        yards = browser.shown["following"]["yards"]
        assert [yard["reaction"][0] for yard in yards if yard["reaction"]] == [words]


def test_the_scripts_words_come_with_a_page_and_with_a_change_of_language(app, polish):
    assert usual_language(app, "one") is ENGLISH and app.learners("one").all() == []
    browser, sent = Browser(app, "one"), []

    def note():
        words = browser.shown.get("page_words")
        sent.append(words and (words["language"], words["words"]["menu"]))

    for code in (None, "pl"):
        browser.open("/rules")
        note()
        browser.tab.user().learner.change_settings(language=code)
        for _ in range(2):
            browser.act(POLL)
            note()
    assert sent == [("en", "Menu"), None, None, ("en", "Menu"), ("pl", "Spis"), None]
    assert usual_language(app, "one") is polish


def test_a_language_travels_in_an_export(learner):
    learner.change_settings(language="pl")
    file = run_to_end(export_learner(learner)).text().encode()
    elsewhere = Learners(learner.database, "elsewhere")
    assert elsewhere.get(run_to_end(import_learner(elsewhere, file)).id).settings.language == "pl"
