"""Someone who sets up a board by tapping never meets notation or a programmer's words."""

import re
from random import Random

import pytest

from coach_app.ui.board.geometry import centre_of
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.analyse.flaws import SENTENCES
from coach_app.ui.screens.play.new_game import NewGame
from ludo_core import HOME, YARD, Colour, ImpossiblePositionError, Position
from ludo_core.game.board import COLOURS
from ludo_core.game.errors import Flaw
from ludo_core.game.rules import OPTIONS, PRESETS
from tests.support.tab import Tab

JARGON = re.compile(r"[=_{}]|-1\b|\b(steps? \d|Y|none|true|false|None|True|False|56)\b")
_SHOWN = ("text", "label", "detail", "lead", "title", "subtitle", "prompt", "aside", "notice")
_STEPS = (YARD, -1, 0, 5, 18, 31, 44, 50, 53, HOME, HOME, HOME, HOME)


def words_in(shown):
    if isinstance(shown, dict) and shown.get("kind") == "Field":
        yield shown["label"]  # its text is the notation, there to be copied
    elif isinstance(shown, dict):
        yield from (v for k, v in shown.items() if k in _SHOWN and isinstance(v, str))
        yield from words_in([v for k, v in shown.items() if k != "board"])
    elif isinstance(shown, list):
        for item in shown:
            yield from words_in(item)


def test_every_flaw_has_plain_words():
    assert set(SENTENCES) == set(Flaw)
    for sentence in SENTENCES.values():
        assert not JARGON.search(sentence.format(who="Red", has="2 tokens", needs=4))


@pytest.mark.parametrize("is_real", [False, True])
def test_no_taps_under_any_rules_bring_up_notation(user, is_real):
    user.engine.ready.clear()
    random, met = Random(5), set()
    for preset in [*PRESETS] * 3:
        option = random.choice(list(OPTIONS))
        rules = f"preset:{preset}", f"rule:{option}:{random.choice(OPTIONS[option])}"
        tab = Tab(NewGame, user).do("way:board") if is_real else Tab(Analysis, user)
        tab.do(*rules, "rule:tokens:1" if random.random() < 0.4 else "poll")
        tab.do("view:board" if is_real else "view:setup")
        editor = tab.controller._editor if is_real else tab.controller.editor
        for _ in range(20):
            buttons = [
                a for a in tab.actions if a.startswith(("turn", "captured", "sixes", "seat"))
            ]
            if random.random() < 0.3:
                tab.do(random.choice(buttons))
            else:
                colour = random.choice(list(editor.setup.tokens))
                editor.hold(f"{colour}{random.randint(1, editor.rules.tokens)}")
                owner = colour if random.random() < 0.7 else random.choice(COLOURS)
                tab.do("square:{}:{}".format(*centre_of(owner, random.choice(_STEPS))))
            assert [said for said in words_in(tab.shown) if JARGON.search(said)] == []
            try:
                Position.parse(editor.text, editor.rules)
            except ImpossiblePositionError as error:
                met.add(error.flaw)
                assert SENTENCES[error.flaw].rpartition("}")[2] in tab.words
    assert met >= {Flaw.BEHIND_START, Flaw.SOME_HOME, Flaw.SHARED_SQUARE, Flaw.MOVER_FINISHED}


def test_a_token_put_in_its_lane_shows_that_its_colour_has_captured(user):
    tab = Tab(NewGame, user).do("way:board", "preset:sprint", "view:board")
    tab.do(*("square:{}:{}".format(*centre_of(Colour.RED, step)) for step in (0, 53)))
    assert "begin" in tab.actions
    assert "tap Red beside “Has captured”" in tab.do("captured:red").aside
