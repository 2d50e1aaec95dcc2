"""The compiled rules and levels give the same answers as the plain ones."""

from hypothesis import given, settings

from ludo_core.engine import kernel
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.game.board import FACES
from ludo_core.game.rules import OPTIONS, Rules
from ludo_core.players.fast_levels import priority_token
from ludo_core.players.priority import by_priority
from tests.support.games import any_position, played, seeds, under_mixed_rules


@compiled_entry
def compiled_throw(options, state, token, die):
    tokens = kernel.movable(options, state, die)
    chosen = priority_token(options, state, tokens, die)
    return tokens, kernel.play(options, state, token, die), chosen


def check_every_throw(position):
    options, state = pack_rules(position.rules), pack(position)
    own = position.steps(position.mover)
    for die in FACES:
        moves = position.legal_moves(die)
        for move in moves or [None]:
            token = own.index(move.origin) if move else kernel.PASS
            tokens, reached, chosen = compiled_throw(options, state, token, die)
            assert tokens == sum(1 << own.index(move.origin) for move in moves)
            expected = position.play(die, move)
            if expected.has_won(position.mover):
                assert reached.hands[reached.turn] == kernel.ALL_HOME
                assert reached.turn == position.mover.seat
                continue
            assert reached[:3] == pack(expected)[:3]
            if expected.before_sixes:
                assert reached.before_sixes == pack(expected).before_sixes
        if moves:
            assert own[chosen] == by_priority(position, die).origin


def test_any_mix_of_options_plays_alike():
    for position in under_mixed_rules(seed=1, count=2_500):
        check_every_throw(position)


@settings(max_examples=60)
@given(any_position(), seeds)
def test_whole_stretches_of_play_go_alike(position, seed):
    for reached in played(position, seed, throws=60).positions[:-1]:
        check_every_throw(reached)


def test_packing_does_not_depend_on_the_order_of_options_or_their_values(monkeypatch):
    rules = Rules.parse("duel release=one_if_none_out safe_starts=own third_six=undo_sixes")
    for option in [*OPTIONS]:
        monkeypatch.setitem(OPTIONS, option, OPTIONS[option][::-1])
    assert pack_rules.__wrapped__(rules)[:8] == (2, 1, 1, 0, 1, 0, 1, 1)
