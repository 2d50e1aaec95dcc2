"""Every option and value. Red's step S is yellow's S - 26 and green's S - 13."""

import pytest

from ludo_core import HOME, YARD, Move, Position, Rules
from ludo_core.game.board import FACES
from tests.support.games import after, at, origins

BLOCK_AHEAD = "red=Y,Y,Y,27 yellow=Y,Y,4,4 turn=red"
BOTH = (("yellow", 4), ("yellow", 4))


@pytest.mark.parametrize("tokens", [1, 2, 3, 4])
def test_tokens_is_how_many_each_player_has(tokens):
    position = Position.start(Rules(tokens=tokens), ["red", "blue"])
    assert position.tokens == {"red": (YARD,) * tokens, "blue": (YARD,) * tokens}


@pytest.mark.parametrize(
    ("release", "others", "faces"),
    [
        ("six", "Y,Y,Y", [6]),
        ("one_or_six", "Y,Y,10", [1, 6]),
        ("one_if_none_out", "Y,Y,Y", [1, 6]),
        ("one_if_none_out", "Y,56,56", [1, 6]),
        ("one_if_none_out", "Y,Y,0", [6]),
        ("one_if_none_out", "Y,Y,55", [6]),
    ],
)
def test_release_is_which_faces_bring_a_token_out(release, others, faces):
    position = at(f"red=Y,{others} yellow=Y,Y,Y,9 turn=red", f"classic release={release}")
    assert [die for die in FACES if Move(YARD, 0) in position.legal_moves(die)] == faces


def test_coming_out_on_a_one_earns_no_throw():
    assert after(at("red=Y,Y yellow=Y,Y turn=red", "quick"), (1, YARD)).turn == "yellow"


def test_a_block_may_be_passed_but_not_landed_on():
    position = at(BLOCK_AHEAD)
    assert (position.legal_moves(3), position.legal_moves(4)) == ([], [Move(27, 31)])


def test_three_tokens_are_a_block_too():
    assert at("red=Y,Y,Y,27 yellow=Y,4,4,4 turn=red").legal_moves(3) == []


def test_its_owner_may_join_a_block():
    assert Move(27, 30) in at("red=Y,27,30,30 yellow=Y,Y,Y,Y turn=red").legal_moves(3)


@pytest.mark.parametrize("pairs", ["block", "captured", "wall", "pair_breaks"])
def test_a_pair_on_a_safe_square_is_no_block_and_is_never_captured(pairs):
    position = at("red=Y,Y,31,34 yellow=Y,Y,8,8 turn=red", f"classic pairs={pairs}")
    assert Move(31, 34) in position.legal_moves(3)


def test_pairs_captured_sends_the_whole_pair_back():
    position = at(BLOCK_AHEAD, "classic pairs=captured")
    assert position.legal_moves(3) == [Move(27, 30, BOTH)]
    assert after(position, (3, 27)).tokens["yellow"] == (YARD,) * 4


@pytest.mark.parametrize(
    ("board", "faces"),
    [
        ("red=Y,Y,Y,27 yellow=Y,Y,4,4", [1, 2]),
        ("red=Y,Y,Y,31 yellow=Y,Y,8,8", [1, 2, 3]),
        ("red=Y,27,30,30 yellow=Y,Y,Y,Y", [1, 2, 3]),
        ("red=Y,31,34,34 yellow=Y,Y,Y,Y", [1, 2, 3]),
        ("red=Y,49,52,52 yellow=Y,Y,Y,Y", [1, 2, 3, 4, 5, 6]),
        ("red=Y,Y,Y,49 yellow=Y,Y,26,26", [1, 2, 3, 4, 5, 6]),
        ("red=Y,Y,31,34 yellow=Y,Y,Y,8", [1, 2, 3, 4, 5, 6]),
        ("red=Y,Y,30,30 yellow=Y,Y,Y,Y", [1, 2, 3, 4, 5, 6]),
    ],
    ids=["rival", "on a star", "own", "own star", "lane", "past the turn", "mixed", "leaving"],
)
def test_nobody_passes_a_wall_on_the_loop(board, faces):
    position = at(f"{board} turn=red", "classic pairs=wall")
    last = min(step for step in position.tokens["red"] if step != YARD)
    assert [die for die in FACES if last in origins(position, die)] == faces


def test_pair_breaks_lets_one_rival_share_and_the_second_capture():
    position = at("red=Y,Y,27,28 yellow=Y,4,4,9 turn=red", "classic pairs=pair_breaks")
    assert position.move_from(27, 3) == Move(27, 30)
    assert after(position, (3, 27), (1, 9)).move_from(28, 2) == Move(28, 30, BOTH)


def test_only_landing_captures_so_a_block_that_splits_leaves_both_standing():
    position = at("red=Y,Y,Y,30 yellow=Y,Y,4,4 turn=yellow", "classic pairs=pair_breaks")
    assert str(after(position, (1, 4))) == "red=Y,Y,Y,30 yellow=Y,Y,4,5 turn=red"


def test_a_lone_token_that_shares_with_a_block_is_captured_as_usual():
    text = "red=Y,Y,Y,27 green=Y,Y,Y,17 yellow=Y,Y,4,4 turn=red"
    move = at(text, "classic pairs=pair_breaks").move_from(27, 3)
    assert move.captures == (("green", 17),)


def test_a_lone_token_that_shares_with_a_protected_token_is_captured_as_usual():
    text = "red=Y,Y,Y,23 green=Y,Y,Y,13 yellow=Y,Y,Y,0 turn=red"
    assert at(text, "classic safe_starts=own").move_from(23, 3).captures == (("green", 13),)


@pytest.mark.parametrize(
    ("safe_starts", "owner_is_safe", "visitor_is_safe"),
    [("all", True, True), ("own", True, False), ("none", False, False)],
)
def test_safe_starts_is_whom_a_start_protects(safe_starts, owner_is_safe, visitor_is_safe):
    position = at("red=Y,10,23,31 yellow=0,8,26,39 turn=red", f"classic safe_starts={safe_starts}")
    assert (not position.move_from(23, 3).captures) == owner_is_safe
    assert (not position.move_from(10, 3).captures) == visitor_is_safe
    assert (not position.move_from(YARD, 6).captures) == visitor_is_safe
    assert not position.move_from(31, 3).captures


def test_a_block_on_an_unsafe_start_keeps_its_owner_in_the_yard():
    text = "red=Y,Y,Y,Y yellow=Y,Y,26,26 turn=red"
    assert origins(at(text, "classic safe_starts=own"), 6) == []
    assert origins(at(text), 6) == [YARD]


def test_bounce_walks_back_the_excess_and_earns_no_throw():
    position = at("red=Y,Y,54,56 yellow=Y,Y,Y,Y turn=red", "classic overshoot=bounce")
    assert [position.move_from(54, die).target for die in FACES] == [55, HOME, 55, 54, 53, 52]
    assert after(position, (5, 54)).turn == "yellow"


def test_a_bounce_that_ends_where_it_began_is_a_legal_move():
    position = at("red=Y,Y,Y,54 yellow=Y,Y,Y,Y turn=red", "classic overshoot=bounce")
    assert position.legal_moves(4) == [Move(54, 54)]


@pytest.mark.parametrize(
    ("third_six", "left"),
    [
        ("lose_turn", "red=Y,Y,0,30 yellow=Y,Y,Y,Y turn=yellow captured=red"),
        ("undo_sixes", "red=Y,Y,Y,24 yellow=Y,Y,Y,4 turn=yellow"),
    ],
)
def test_third_six_is_whether_the_first_two_moves_and_their_captures_stand(third_six, left):
    rules = f"classic third_six={third_six} capture_first=true"
    position = at("red=Y,Y,Y,24 yellow=Y,Y,Y,4 turn=red", rules)
    assert str(after(position, (6, 24), (6, YARD), (6, None))) == left


def test_undo_sixes_keeps_what_the_turn_did_before_the_run():
    position = at("red=Y,Y,Y,21 yellow=Y,Y,Y,4 turn=red", "classic third_six=undo_sixes")
    undone = after(position, (6, 21), (3, 27), (6, 30), (6, 36), (6, None))
    assert str(undone) == "red=Y,Y,Y,30 yellow=Y,Y,Y,Y turn=yellow"


def test_a_position_read_during_a_run_of_sixes_is_where_undo_goes_back_to():
    position = at("red=Y,Y,Y,20 yellow=Y,Y,Y,Y turn=red sixes=1", "classic third_six=undo_sixes")
    assert after(position, (6, 20), (6, None)).tokens == position.tokens


def test_capture_first_laps_by_way_of_the_square_behind_the_start():
    position = at("red=Y,Y,Y,50 yellow=Y,Y,Y,Y turn=red", "classic capture_first=true")
    assert [position.move_from(50, die).target for die in FACES] == [-1, 0, 1, 2, 3, 4]
    assert after(position, (6, 50), (1, 4)).tokens["red"][-1] == 5


def test_one_capture_opens_the_lane_to_that_colour_alone():
    position = at("red=Y,Y,27,50 yellow=Y,Y,4,50 turn=red", "classic capture_first=true")
    position = after(position, (3, 27), (2, 50), (2, 50))
    assert str(position) == "red=Y,Y,30,52 yellow=Y,Y,Y,0 turn=red captured=red"


def test_the_square_behind_the_start_is_on_the_loop_and_unsafe():
    position = at("red=Y,Y,Y,-1 yellow=Y,Y,Y,22 turn=yellow", "classic capture_first=true")
    assert position.move_from(22, 3).captures == (("red", -1),)


@pytest.mark.parametrize(("resets", "origin", "sixes"), [
    (False, 24, 2), (False, 50, 2), (True, 24, 0), (True, 50, 0), (True, 10, 2)
])  # fmt: skip
def test_bonus_resets_sixes_starts_the_count_again(resets, origin, sixes):
    rules = f"classic bonus_resets_sixes={resets}"
    position = after(at("red=Y,10,24,50 yellow=Y,Y,Y,4 turn=red sixes=1", rules), (6, origin))
    assert (position.turn, position.sixes) == ("red", sixes)


def test_a_third_six_is_not_played_even_if_it_would_reset_the_count():
    assert at("red=Y,10,24,50 yellow=Y,Y,Y,4 turn=red sixes=2", "duel").legal_moves(6) == []


def test_an_unused_six_rethrows_and_counts_as_a_six():
    position = at("red=55,56,56,56 yellow=Y,Y,Y,Y turn=red", "classic unused_six_rethrows=true")
    runs = [after(position, *[(6, None)] * count) for count in (1, 2, 3)]
    assert [(run.turn, run.sixes) for run in runs] == [("red", 1), ("red", 2), ("yellow", 0)]
    assert after(position, (5, None)).turn == "yellow"


def test_the_presets():
    defaults = Rules(4, "six", "block", "all", "wasted", "lose_turn", False, False, False)
    assert Rules.parse("classic") == Rules() == defaults
    assert Rules.parse("quick") == Rules(tokens=2, release="one_or_six")
    assert Rules.parse("duel") == Rules(
        pairs="captured", bonus_resets_sixes=True, unused_six_rethrows=True
    )
