"""Play-outs: a few rounds played on many times, noting what happens to each token.

A rollout asks who wins; a play-out asks why. The dice depend on the seed, the game, the round and
the seat alone, so two boards that are played out with one seed meet the same throws.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_entry, compiled_inline
from ludo_core.engine.kernel import (
    NO_MOVE,
    PASS,
    RIVAL_WALL,
    WALL,
    Options,
    State,
    count_on,
    is_won,
    movable,
    play,
    step_of,
    target_of,
    with_hand,
    with_step,
)
from ludo_core.engine.network import Network, evaluate, network_for
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.engine.rng import draw, throw
from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD, Colour
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position

Numbers = NDArray[np.int64]

_TOKENS = 16  # a token's index is four times its seat, plus its place in the lineup
_MOST_THROWS = 512  # in one game
_LONGEST_TURN = 64
_NO_ORIGIN = -9


class Playouts(NamedTuple):
    """A row for each game. Throws count from 1, and 0 means never. Only first captures count."""

    captured_at: Numbers  # for each token, the throw that captured it
    captured_by: Numbers  # and the token that did
    wasted: Numbers  # the pips of the watched colour's throws that moved nothing, or a lane token
    wasted_at: Numbers  # the first such throw
    stopped: Numbers  # for each seat, the pips that a loop token could not use because of a wall
    stopped_at: Numbers  # the first such throw
    last_game: Numbers  # a row for each of its throws: the die, and the step moved from


class _Tokens(NamedTuple):
    """Each token's step, which a `State` holds only sorted."""

    start: Numbers
    start_before_sixes: Numbers
    now: Numbers
    before_sixes: Numbers


def token_index(colour: Colour, number: int) -> int:
    return 4 * colour.seat + number - 1


def play_out(
    position: Position, lineup: Lineup, watched: Colour, rounds: int, seed: int, games: range
) -> Playouts:
    """Play until `watched` has had so many more turns and the others have replied."""
    count = len(games)
    found = Playouts(
        np.zeros((count, _TOKENS), np.int64),
        np.zeros((count, _TOKENS), np.int64),
        np.zeros(count, np.int64),
        np.zeros(count, np.int64),
        np.zeros((count, 4), np.int64),
        np.zeros((count, 4), np.int64),
        np.zeros((_MOST_THROWS, 2), np.int64),
    )
    if watched in position.contenders and not position.is_over:
        state, start = pack(position), _steps(lineup)
        tokens = _Tokens(start, _steps(_before_sixes(position, lineup)), start.copy(), start.copy())
        question = watched.seat, rounds, seed, games.start
        _play_games(
            network_for(position), pack_rules(position.rules), state, tokens, question, found
        )
    return found


def capture_swings(position: Position, lineup: Lineup, watched: Colour) -> NDArray[np.float64]:
    """For each token, what sending it to its yard now would do to `watched`'s win chance."""
    swings = np.zeros((4, _TOKENS))
    if watched in position.contenders and not position.is_over:
        state = pack(position)._replace(sixes=0)
        options = pack_rules(position.rules)
        _value_captures(network_for(position), options, state, _steps(lineup), swings)
    row: NDArray[np.float64] = swings[watched.seat]
    return row


def last_game(found: Playouts, throws: int) -> list[tuple[int, int | None]]:
    """The die and the step moved from, for the first throws of the last game played."""
    rows = found.last_game[:throws].tolist()
    return [(die, None if origin == _NO_ORIGIN else origin) for die, origin in rows]


def _steps(lineup: Lineup) -> Numbers:
    steps = np.full(_TOKENS, HOME, np.int64)
    for colour, own in lineup.items():
        steps[token_index(colour, 1) :][: len(own)] = own
    return steps


def _before_sixes(position: Position, lineup: Lineup) -> Lineup:
    """Where a third six would put each token. Those that have moved are matched in order."""
    board = position.before_sixes[0] if position.before_sixes else position.board
    matched = {}
    for colour, steps in lineup.items():
        free, moved = list(board[colour.seat]), []
        for number, step in enumerate(steps):
            if step in free:
                free.remove(step)
            else:
                moved.append(number)
        back = dict(zip(sorted(moved, key=steps.__getitem__), free, strict=True))
        matched[colour] = tuple(back.get(number, step) for number, step in enumerate(steps))
    return matched


@compiled_inline
def _copy(source: Numbers, target: Numbers) -> None:
    for index in range(_TOKENS):
        target[index] = source[index]


@compiled
def _choose(network: Network, options: Options, state: State, die: int) -> int:
    """The token that the network likes best. A forced move needs no opinion."""
    tokens = movable(options, state, die)
    best, best_chance = PASS, -1.0
    for token in range(4):
        if tokens == 1 << token:
            return token
        if tokens >> token & 1:
            chance = evaluate(network, options, play(options, state, token, die))[state.turn]
            if chance > best_chance:
                best, best_chance = token, chance
    return best


@compiled_inline
def _one_of_stack(steps: Numbers, seat: int, origin: int, backwards: int) -> int:
    for place in range(4):
        index = 4 * seat + (3 - place if backwards else place)
        if steps[index] == origin:
            return index
    return 4 * seat


@compiled_inline
def _note_captures(
    before: State, after: State, steps: Numbers, event: tuple[int, int, int], found: Playouts
) -> None:
    game, number, mover = event
    for seat in range(4):
        if seat == before.turn or after.hands[seat] == before.hands[seat]:
            continue
        for index in range(4 * seat, 4 * seat + 4):
            if steps[index] != YARD and count_on(after.hands[seat], steps[index]) == 0:
                steps[index] = YARD
                if found.captured_at[game, index] == 0:
                    found.captured_at[game, index], found.captured_by[game, index] = number, mover


@compiled_inline
def _meets_wall(options: Options, state: State, die: int) -> bool:
    """Short of a third six, nothing else keeps a token on the loop from moving."""
    for token in range(4):
        is_on_loop = YARD < step_of(state.hands[state.turn], token) <= LAST_LOOP_STEP
        if is_on_loop and target_of(options, state, token, die) == NO_MOVE:
            return True
    return False


@compiled_entry
def _value_captures(
    network: Network, options: Options, state: State, steps: Numbers, swings: NDArray[np.float64]
) -> None:
    now = evaluate(network, options, state)
    for index in range(_TOKENS):
        seat, hand = index >> 2, state.hands[index >> 2]
        for token in range(4):
            if step_of(hand, token) == steps[index] and YARD < steps[index] < HOME:
                hands = with_hand(state.hands, seat, with_step(hand, token, YARD))
                then = evaluate(network, options, State(hands, state.turn, 0, hands))
                for watched in range(4):
                    swings[watched, index] = then[watched] - now[watched]


@compiled_entry
def _play_games(
    network: Network,
    options: Options,
    start: State,
    tokens: _Tokens,
    question: tuple[int, int, int, int],
    found: Playouts,
) -> None:
    watched, rounds, seed, first = question
    steps = tokens.now
    for game in range(len(found.wasted)):
        state, dice = start, draw(seed, first + game)
        _copy(tokens.start, steps)
        _copy(tokens.start_before_sixes, tokens.before_sixes)
        number = turns = in_turn = before_sixes = 0
        while turns <= rounds and number < _MOST_THROWS and not is_won(state):
            seat = state.turn
            die = throw(dice, (4 * turns + seat) * _LONGEST_TURN + in_turn)
            if die == 6 and state.sixes == 0:
                _copy(steps, tokens.before_sixes)
                before_sixes = number
            token = _choose(network, options, state, die)
            after, origin, target = play(options, state, token, die), _NO_ORIGIN, _NO_ORIGIN
            number += 1
            is_third_six = die == 6 and state.sixes == 2
            if token != PASS:
                origin = step_of(state.hands[seat], token)
                target = target_of(options, state, token, die)
                # The tokens of a stack take turns to leave first, so that they fare alike.
                mover = _one_of_stack(steps, seat, origin, (first + game) & 1)
                steps[mover] = target
                _note_captures(state, after, steps, (game, number, mover), found)
            elif is_third_six and options.undo_sixes:
                _copy(tokens.before_sixes, steps)
                for index in range(_TOKENS):
                    if found.captured_at[game, index] > before_sixes:
                        found.captured_at[game, index] = 0
            found.last_game[number - 1, 0], found.last_game[number - 1, 1] = die, origin
            is_idle = token == PASS or (origin > LAST_LOOP_STEP and target != HOME)
            has_token_out = (
                count_on(state.hands[seat], YARD) + count_on(state.hands[seat], HOME) < 4
            )
            if seat == watched and is_idle and has_token_out and not is_third_six:
                found.wasted[game] += die
                if found.wasted_at[game] == 0:
                    found.wasted_at[game] = number
            has_walls = options.pairs == WALL or options.pairs == RIVAL_WALL
            if has_walls and not is_third_six and _meets_wall(options, state, die):
                found.stopped[game, seat] += die
                if found.stopped_at[game, seat] == 0:
                    found.stopped_at[game, seat] = number
            in_turn = in_turn + 1 if after.turn == seat else 0
            # A round ends at the watched seat, even once it has finished and is skipped.
            turns += 0 < (watched - seat) & 3 <= (after.turn - seat) & 3
            state = after
