"""The compiled method is the plain one."""

from itertools import chain

from ludo_core.engine import kernel
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.game.board import FACES
from ludo_core.method import fast_signs
from ludo_core.method.fast_walk import method_token, pack_lines
from ludo_core.method.lines import STAGES, lines_for
from ludo_core.method.signs import Sign, signs_of
from ludo_core.method.walk import walk
from tests.support.games import played, under_mixed_rules


@compiled_entry
def compiled_choice(lines, options, state, token, die):
    choice = method_token(lines, options, state, kernel.movable(options, state, die), die)
    return choice, fast_signs.signs_of(options, state, token, die)


def check_throw(position, die, stage):
    lines, own = pack_lines(lines_for(position.rules, stage)), position.steps(position.mover)
    options, state, chosen = pack_rules(position.rules), pack(position), walk(position, die, stage)
    for move in position.legal_moves(die):
        token, bits = compiled_choice(lines, options, state, own.index(move.origin), die)
        plain = set(signs_of(position, die, move))
        assert {sign for sign in Sign if bits >> sign & 1} == plain, (position, die, move)
        assert own[token] == chosen.move.origin, (position, die, stage)


def test_plain_and_compiled_agree_on_every_sign_and_choice_under_any_mix_of_options():
    starts = list(under_mixed_rules(seed=2, count=1_200))
    stretches = (played(start, seed, throws=30).positions for seed, start in enumerate(starts[:40]))
    for number, position in enumerate(chain(starts, *stretches)):
        if not position.is_over:
            check_throw(position, FACES[number % 6], STAGES[number // 6 % 3])
