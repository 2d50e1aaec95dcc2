"""Every reason that could be given, whichever move is really better, is checked and worded."""

import re

import pytest

from ludo_core import YARD
from ludo_core.coach.picture import picture_of
from ludo_core.coach.reason import Sight
from ludo_core.game.board import place
from ludo_core.wording.advice import nudge, own_fault, told
from tests.support.reason_checks import CHECKS, FORESEEN, check_reason
from tests.support.reason_samples import boards, offered, one_of_each_kind, teaching

BOARDS = 240
PRESENT = re.compile(r"\b(is|are|can|cannot|has|needs|must|will|lands|gets|Move)\b")


@pytest.fixture(scope="module")
def reasons():
    return [found for board in boards(1, BOARDS) for found in offered(*board)]


@pytest.fixture(scope="module")
def one_of_each(reasons):
    return one_of_each_kind(reasons)


def test_each_reason_is_true_of_one_move_and_not_of_the_other(reasons):
    for reason, choice, _ in reasons:
        check_reason(reason, *choice.candidates.values())
    assert {reason.sight for reason, *_ in reasons} == set(CHECKS) == set(Sight) - FORESEEN


def test_a_picture_counts_the_squares_that_its_sentence_names(reasons):
    for found in reasons:
        taught = teaching(*found)
        picture, reason = picture_of(taught), taught.reason
        steps = taught.move.position.steps
        assert all(step in (YARD, *steps(colour)) for colour, step in picture.rivals)
        if picture.counted:
            assert len(picture.counted) == reason.number
            assert picture.counted[-1] == place(*reason.gap.front)


def test_every_reason_fits_the_plain_voice_and_has_a_past_tense(one_of_each):
    for taught in one_of_each:
        advice, past = told(taught).advice, told(taught, past=True)
        assert len(advice.split()) <= 30 and advice.count(".") == 2, advice
        assert not PRESENT.search(past.sentence), past.sentence


def test_the_answer_to_a_wrong_try_never_names_the_right_token(one_of_each):
    for taught in one_of_each:
        answer = own_fault(taught) or nudge(taught)
        assert set(re.findall(r"[Tt]oken (\d)", answer.whole)) <= {"9"}, answer
