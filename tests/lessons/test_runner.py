"""The runner: tries, stars and stray actions."""

from lessons.runner import ExerciseRun, Phase
from lessons.schema import Exercise
from ludo_core.game.board import YARD, Colour, place

BOARD = "red=Y,Y,10,30 yellow=Y,Y,Y,1 turn=red"
MOVE = {
    "do": "move",
    "say": "The risk is {risk red 30}.",
    "die": 4,
    "right": [30],
    "wrong": {10: {"why": "Caught.", "then": ["yellow 3 1"]}},
    "result": "The risk is now {risk red 34}.",
}
TAP = {
    "do": "tap",
    "say": "Tap both.",
    "right": ["red 10", "red 30"],
    "every": True,
    "wrong": {"yellow 1": "That is Yellow."},
    "otherwise": "Empty.",
    "result": "Both.",
}


def running(*steps):
    return ExerciseRun(Exercise(id="one", help="shown", position=BOARD, steps=steps))


def test_a_wrong_move_is_punished_on_the_board_and_then_taken_back():
    run = running(MOVE)
    run.move(3)
    assert run.phase is Phase.PLAYING
    run.proceed()
    assert (run.phase, run.feedback) == (Phase.WRONG, "Caught.")
    assert run.game.position.steps(Colour.RED) == (YARD, YARD, YARD, 14)
    run.proceed()
    assert (run.phase, run.die, str(run.game.position)) == (Phase.ASKING, 4, BOARD)


def test_each_slip_costs_a_star_but_one_is_always_earned():
    run, stars = running(MOVE), []
    for _ in range(4):
        stars.append(run.stars)
        run.move(3)
        run.proceed()
        run.proceed()
    assert stars == [3, 2, 1, 1]


def test_a_token_that_cannot_move_says_why_and_costs_nothing():
    run = running(MOVE)
    run.move(1)
    assert "needs a 6" in run.feedback
    assert (run.phase, run.stars) == (Phase.ASKING, 3)


def test_risks_are_those_of_the_board_that_is_being_talked_about():
    run = running(MOVE)
    run.move(4)
    assert (run.text, run.feedback) == ("The risk is 23%.", "The risk is now 0%.")


def test_a_second_click_does_not_move_again():
    run = running(MOVE)
    run.move(4)
    run.move(4)
    assert (run.phase, len(run.game.throws)) == (Phase.RIGHT, 1)
    run.proceed()
    assert run.phase is Phase.DONE


def test_an_action_of_another_kind_is_ignored():
    run = running(MOVE)
    run.tap(place(Colour.RED, 30))
    run.answer(0)
    run.proceed()
    assert (run.phase, run.slips, len(run.game.throws)) == (Phase.ASKING, 0, 0)


def test_every_square_must_be_found_and_a_run_of_stray_taps_is_one_slip():
    run = running(TAP)
    for step in (5, 6, 10, 10):
        run.tap(place(Colour.RED, step))
    assert (run.phase, run.slips) == (Phase.ASKING, 1)
    run.tap(place(Colour.RED, 30))
    assert (run.phase, run.feedback) == (Phase.RIGHT, "Both.")
