"""Every word that a learner reads is in the catalogue."""

import re

import pytest

from coach_app.languages.extract import TEMPLATE, as_text
from coach_app.ui import page_words
from coach_app.ui.web_files import WEB
from tests.support.games import ROOT
from tests.support.literals import english_in, english_in_script, unmarked
from tests.support.pseudo_language import fresh_template

SCRIPTS = {path.relative_to(WEB).as_posix(): path.read_text("utf-8") for path in WEB.rglob("*.js")}


def test_no_english_in_the_python_is_left_unmarked():
    assert english_in(*(ROOT / name for name in ("coach_app", "lessons", "ludo_core"))) == []


def test_the_scripts_and_styles_have_no_words_of_their_own():
    assert [(name, text) for name in SCRIPTS for text in english_in_script(SCRIPTS[name])] == []
    styles = "".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))
    assert re.findall(r'content: *"([^"]*[A-Za-z][^"]*)"', styles) == ["Ludo Coach"]


def test_the_scripts_ask_for_just_the_words_that_they_are_sent():
    asked = re.findall(r'\b(?:word|drawSwitch)\(["`](\w+)', "".join(SCRIPTS.values()))
    assert set(asked) == set(page_words.ALL)


@pytest.mark.parametrize(
    ("line", "is_english"),
    [
        ('Button("Throw", "throw")', True),
        ('f"{name} wins"', True),
        ('say("Go {how}.", how="very fast")', True),
        ('say("Token {token} is home.", token=1)', False),
        ('raise TypeError("not a screen")', False),
    ],
)
def test_the_search_tells_marked_from_unmarked(tmp_path, line, is_english):
    (path := tmp_path / "sample.py").write_text(line)
    assert bool(list(unmarked(path))) == is_english


def test_the_search_finds_words_in_a_script():
    script = 'a("lc-a lc-b", "Menu"); // "Not this"\nb(`${n} of 3 stars`, "Enter");'
    assert english_in_script(script) == ["Menu", "0 of 3 stars"]


def test_the_catalogue_is_not_stale():
    is_fresh = TEMPLATE.read_text("utf-8") == as_text(fresh_template())
    assert is_fresh, "Run `python -m coach_app.languages.extract`."
