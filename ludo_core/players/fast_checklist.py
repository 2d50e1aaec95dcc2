"""The checklists on packed states, for matches. A test holds them equal to the plain ones."""

from ludo_core.engine.jit import compiled
from ludo_core.engine.kernel import ALL_HOME, Options, State, step_of, target_of
from ludo_core.game.board import HOME, YARD
from ludo_core.players.fast_levels import captures
from ludo_core.tactics.fast_reach import (
    has_rival_ahead,
    is_in_danger,
    is_past_a_waiting_rival,
    is_unsafe,
)
from ludo_core.tactics.reach import ONE_THROW


@compiled
def _rank(options: Options, state: State, token: int, die: int, for_two: bool) -> int:
    """A bit for each line, the first line highest: the top rank is what narrowing down leaves."""
    origin, target = step_of(state.hands[state.turn], token), target_of(options, state, token, die)
    was_in_danger = is_in_danger(options, state, origin, True)
    lands_in_danger = is_in_danger(options, state, target, True)
    was_unsafe = is_unsafe(options, origin)
    if for_two:
        middle = (
            target == HOME,
            not lands_in_danger,
            was_in_danger,
            not has_rival_ahead(options, state, origin, die - 1, False),
            has_rival_ahead(options, state, target, ONE_THROW, False),
        )
    else:
        was_chasing = has_rival_ahead(options, state, origin, ONE_THROW, True)
        middle = (
            was_in_danger or not lands_in_danger,
            was_in_danger and not lands_in_danger,
            target == HOME or (was_unsafe and not is_unsafe(options, target)),
            not was_chasing or has_rival_ahead(options, state, target, ONE_THROW, True),
            was_unsafe and is_past_a_waiting_rival(options, state, origin),
        )
    finishes = options.first_home != 0 and target == HOME
    rank = 4 * finishes + 2 * captures(options, state, target) + (origin == YARD)
    for fits in middle:
        rank = 2 * rank + fits
    return 2 * rank + was_unsafe


@compiled
def checklist_token(options: Options, state: State, tokens: int, die: int) -> int:
    """The checklist's choice among the tokens whose bits are set."""
    players = 0
    for seat in range(4):
        players += state.hands[seat] != ALL_HOME
    best, best_rank = 0, 0
    for token in range(4):
        if tokens >> token & 1:
            rank = _rank(options, state, token, die, players == 2)
            if rank >= best_rank:
                best, best_rank = token, rank
    return best
