import inspect
import random
from collections import Counter

import pytest
from hypothesis import given, settings

from ludo_core import YARD, NotationError, analyse, make_bot
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.kernel import movable
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.game.board import FACES
from ludo_core.game.dice import Dice
from ludo_core.players.fast_levels import random_token
from ludo_core.players.levels import LEVELS
from tests.support.games import any_position, at, looks_even

CAPTURE_ON_A_THREE = at("red=2,10,27,40 yellow=Y,Y,Y,4 turn=red")
STACKED = at("red=Y,Y,Y,10 yellow=Y,Y,Y,Y turn=red")


def choices(level, position, die, count, seed=1):
    bot = make_bot(level, seed)
    return [bot.choose(position, die).origin for _ in range(count)]


@pytest.mark.parametrize(
    ("level", "follows"),
    [("random", 0), ("easy", 1 / 5), ("medium", 7 / 10), ("normal", 7 / 10), ("hard", 1)],
)
def test_each_level_follows_the_list_at_its_own_rate(level, follows):
    share = choices(level, CAPTURE_ON_A_THREE, 3, 3_000).count(27) / 3_000
    assert share == pytest.approx(follows + (1 - follows) / 4, abs=0.025)


def test_random_picks_evenly_among_the_tokens_that_can_move():
    assert looks_even(choices("random", CAPTURE_ON_A_THREE, 3, 2_000), [2, 10, 27, 40])
    assert choices("random", STACKED, 6, 2_000).count(YARD) / 2_000 == pytest.approx(0.75, abs=0.03)


@compiled_entry
def compiled_random(options, state, die, luck):
    return random_token(state, movable(options, state, die), luck)


@settings(max_examples=40)
@given(any_position())
def test_compiled_random_gives_each_token_that_can_move_the_same_share(position):
    own, options, state = position.steps(position.mover), pack_rules(position.rules), pack(position)
    for die in FACES:
        origins = {move.origin for move in position.legal_moves(die)}
        if tokens := [own.index(step) for step in own if step in origins]:
            picks = Counter(compiled_random(options, state, die, luck) for luck in range(12))
            assert picks == Counter(tokens * (12 // len(tokens)))


@settings(max_examples=30)
@given(any_position())
def test_every_level_plays_a_legal_move_or_none_when_there_is_none(position):
    for level in LEVELS:
        for die in FACES:
            assert make_bot(level, 1).choose(position, die) in (position.legal_moves(die) or [None])


@settings(max_examples=30)
@given(any_position())
def test_master_plays_the_coachs_best_move(position):
    for die in FACES:
        best = next((analysis.move for analysis in analyse(position, die)), None)
        assert make_bot("master").choose(position, die) == best


def test_a_seed_repeats_a_levels_choices():
    first, again, other = (choices("easy", CAPTURE_ON_A_THREE, 3, 40, seed) for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_sees_or_steers_the_dice(level, monkeypatch):
    bot = make_bot(level, 1)
    assert list(inspect.signature(bot.choose).parameters) == ["position", "die"]
    monkeypatch.delattr(Dice, "_face")
    shared = random.getstate()
    bot.choose(CAPTURE_ON_A_THREE, 3)
    assert random.getstate() == shared


def test_a_level_is_named_in_any_case_and_an_unknown_one_is_refused():
    assert make_bot(" Normal ").level == "medium"
    with pytest.raises(NotationError, match="'expert' is not a level: use random, easy, medium"):
        make_bot("expert")
