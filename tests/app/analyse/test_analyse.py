from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach_app.ui.board.geometry import centre_of
from coach_app.ui.screens.analyse import rollout
from coach_app.ui.screens.analyse.controller import Analysis
from ludo_core import Colour, Rules, analyse
from tests.support.games import at
from tests.support.tab import Tab

POSITION = "red=Y,Y,12,30 yellow=Y,Y,1,20 turn=red"


def tap(colour, step):
    return "square:{}:{}".format(*centre_of(Colour(colour), step))


def query_of(tab):
    return dict(parse_qsl(urlsplit(tab.address).query))


def test_it_ranks_the_moves_with_reasons_and_danger(user):
    tab = Tab(Analysis, user, position=POSITION, die=4)
    for found in analyse(at(POSITION), 4):
        assert tab.do(f"ask:{found.number}").advice == found.advice
    assert not tab.blocks_of("Grid") and not tab.blocks_of("Fold")[0]["is_open"]
    assert tab.do("view:figures").blocks[0]["kind"] == "Grid"
    assert found.reasons[0] in tab.words and "risk of capture" in tab.words
    assert len(tab.do("view:faces").blocks_of("Grid")[0]["rows"]) == 6


def test_two_taps_move_a_token_and_the_address_is_a_link_to_the_result(user):
    tab = Tab(Analysis, user, position=POSITION, rules="duel")
    tab.do(tap("yellow", 20), tap("red", 2), "die:6", "turn:yellow", "sixes:1", "seat:blue")
    assert query_of(tab) == {
        "position": "red=Y,Y,12,30 yellow=Y,Y,1,28 blue=Y,Y,Y,Y turn=yellow sixes=1",
        "rules": "duel",
        "die": "6",
    }
    assert Tab(Analysis, user, **query_of(tab)).words == tab.words


def test_an_impossible_board_is_kept_and_its_cause_is_named(user):
    tab = Tab(Analysis, user, position=POSITION).do(tap("yellow", 1), tap("red", 12))
    assert "would have been captured" in tab.words
    assert query_of(tab)["position"] == "red=Y,Y,12,30 yellow=Y,Y,20,38 turn=red"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("red=1,2 yellow=Y,Y turn=red", "2 tokens"), ("red=1,x", "'x'"), ("red=99 blue=1", "turn")],
)
def test_text_that_cannot_be_used_is_kept_and_its_cause_is_named(user, text, cause):
    tab = Tab(Analysis, user, position=text)
    assert cause in tab.words and tab.controller.editor.text == text


def test_changing_the_rules_changes_the_number_of_tokens(user):
    editor = Tab(Analysis, user, position=POSITION).controller.editor
    editor.set_rules(Rules.parse("quick"))
    assert editor.text == "red=12,30 yellow=1,20 turn=red"


def test_a_rollout_reports_an_error_bar(user, monkeypatch):
    monkeypatch.setattr(rollout, "GAMES", 8)
    tab = Tab(Analysis, user, position=POSITION, die=4).do("roll").wait()
    assert "±" in tab.blocks_of("Grid")[0]["rows"][0][1] and "give or take" in tab.words
    assert "±" not in tab.do("die:3").words


def test_play_on_from_here_starts_a_game_with_the_same_die(user):
    Tab(Analysis, user, position=POSITION, die=4).do("play")
    saved = user.learner.games.latest()
    assert (saved.game.position, saved.die, saved.people) == (at(POSITION), 4, ["red"])


_PARTS = st.sampled_from(["red=", "blue=", "Y,", "3,", "56,", "-1,", " ", "turn=red", "turn=none"])
_ACTIONS = st.sampled_from(
    [
        *("clear", "play", "seat:red", "seat:green", "turn:blue", "captured:red", "sixes:2"),
        *("view:faces", "view:setup", "die:9", "square:nan:1", "square:1", tap("green", 53)),
        *(tap("red", step) for step in (-2, -1, 3, 53, 56)),
    ]
)


@settings(max_examples=60)
@given(st.text() | st.lists(_PARTS).map("".join), st.text(max_size=8), st.lists(_ACTIONS))
def test_no_link_and_no_taps_can_break_the_page(user, position, junk, actions):
    tab = Tab(Analysis, user, position=position, rules=junk, die=junk)
    assert tab.do(*actions).prompt


def test_play_on_with_a_die_that_cannot_be_used_passes_the_turn(user):
    Tab(Analysis, user, position="red=Y,Y,Y,Y yellow=Y,Y,1,20 turn=red", die=3).do("play")
    game = user.learner.games.latest().game
    assert ([(t.die, t.move) for t in game.throws], game.position.turn) == ([(3, None)], "yellow")


def test_a_copied_link_is_pasted_back_from_any_host_and_another_link_is_refused(user):
    first = Tab(Analysis, user, position="red=30,Y blue=Y,4 turn=blue", rules="quick", die=5)
    (copy,) = [action for action in first.actions if action.startswith("copy:")]
    second = Tab(Analysis, user)
    second.do(f"paste: http://192.0.2.1:8501{copy.removeprefix('copy:')}\n")
    assert (second.look().address, second.board) == (first.address, first.board)
    for link, cause in [("https://example.org/play", "no position"), ("://" * 9_999, "too long")]:
        second.do(f"paste:{link}")
        assert cause in second.notice and second.address == first.address
