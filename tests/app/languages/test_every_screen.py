"""No English is left on any screen of a learner who has another language."""

import json

import pytest

from coach_app.ui.board.drawing import fixed_layers
from coach_app.ui.screens.blocks import Block
from coach_app.ui.screens.controller import Controller
from tests.support.pseudo_language import has_english, is_left_in_english, translated
from tests.support.screen_texts import texts_in


def kinds_of(parent):
    return {kind for child in parent.__subclasses__() for kind in (child, *kinds_of(child))}


def test_the_walk_meets_every_controller_and_block(walked):
    screens = walked.screens
    assert walked.logged == []  # no page failed, and no translation was refused
    ours = {kind.__name__ for kind in kinds_of(Controller) if "coach_app" in kind.__module__}
    assert ours - {shown["controller"] for shown in screens} == set()
    drawn = json.dumps([shown["blocks"] for shown in screens])
    assert [
        kind for kind in Block.__subclasses__() if f'"kind": "{kind.__name__}"' not in drawn
    ] == []


def test_no_english_is_left_on_any_screen(walked, language):
    left = {text: where for text, where in walked.texts if is_left_in_english(text, language)}
    assert left == {}
    assert len(walked.texts) > 4_000


def test_the_squares_are_named_in_the_learners_language(language):
    names = {text for _, text in texts_in(fixed_layers()["names"])}
    assert len(names) > 50 and [one for one in names if is_left_in_english(one, language)] == []


def test_the_pseudo_language_is_two_fifths_longer_and_english_shows_against_it():
    english = "Throw a six to bring a token out of the yard, and then throw again."
    assert len(translated(english)) / len(english) == pytest.approx(1.4, abs=0.02)
    assert not has_english(translated(english))
    shown = {"blocks": [{"kind": "Note", "tone": "bad", "text": f"{translated(english)} Red"}]}
    assert [name for name, text in texts_in(shown) if has_english(text)] == ["text"]
