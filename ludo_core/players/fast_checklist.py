"""The checklist on packed states, for matches. A test holds it equal to the plain one."""

from ludo_core.engine.jit import compiled, compiled_inline
from ludo_core.engine.kernel import MUST_LAP, Options, State, is_safe, seen_by, step_of, target_of
from ludo_core.game.board import HOME, LAST_LOOP_STEP, LOOP_LENGTH, YARD
from ludo_core.players.fast_levels import captures

_REACH = 6


@compiled_inline
def _on_loop(step: int) -> bool:
    return YARD < step <= LAST_LOOP_STEP


@compiled_inline
def _is_unsafe(options: Options, step: int) -> bool:
    return _on_loop(step) and not is_safe(options, step)


@compiled_inline
def _reaches(hand: int, step: int, goal: int, steps: int) -> bool:
    """Whether one loop step of this hand is among the next few after another."""
    gap = goal - step
    if gap < 0 and hand & MUST_LAP:
        gap += LOOP_LENGTH
    return 1 <= gap <= steps


@compiled
def _in_danger(options: Options, state: State, step: int) -> bool:
    if _is_unsafe(options, step):
        for seats_on in range(1, 4):
            rival = state.hands[(state.turn + seats_on) & 3]
            for token in range(4):
                theirs = step_of(rival, token)
                if _on_loop(theirs) and _reaches(rival, theirs, seen_by(step, seats_on), _REACH):
                    return True
    return False


@compiled
def _rival_within(state: State, step: int, steps: int) -> bool:
    if _on_loop(step):
        hand = state.hands[state.turn]
        for seats_on in range(1, 4):
            for token in range(4):
                theirs = step_of(state.hands[(state.turn + seats_on) & 3], token)
                if _on_loop(theirs) and _reaches(hand, step, seen_by(theirs, 4 - seats_on), steps):
                    return True
    return False


@compiled
def checklist_token(options: Options, state: State, tokens: int, die: int) -> int:
    """The checklist's choice among the tokens whose bits are set."""
    best, best_rank = 0, 0
    for token in range(4):
        if not tokens >> token & 1:
            continue
        origin = step_of(state.hands[state.turn], token)
        target = target_of(options, state, token, die)
        # A bit for each line, the first line highest: the top rank is what narrowing down leaves.
        rank = 0
        for fits in (
            captures(options, state, target),
            origin == YARD,
            target == HOME,
            not _in_danger(options, state, target),
            _in_danger(options, state, origin),
            not _rival_within(state, origin, die - 1),
            _rival_within(state, target, _REACH),
            _is_unsafe(options, origin),
        ):
            rank = 2 * rank + fits
        if rank >= best_rank:
            best, best_rank = token, rank
    return best
