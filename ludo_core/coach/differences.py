"""What can be seen to favour move `a` over move `b`, where the method's lines do not.

No finder knows which move is really better. Each says how its difference would pay, and
`weighing` finds out whether it does.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.line_reasons import ahead, behind, line_reason, steps_into_danger
from ludo_core.coach.look_ahead import Claim, Fate
from ludo_core.coach.reason import Idea, Reason, Sight
from ludo_core.game.board import (
    HOME,
    LAST_LOOP_STEP,
    LOOP_LENGTH,
    YARD,
    Colour,
    in_lane,
    on_loop,
    progress,
)
from ludo_core.game.position import Position
from ludo_core.method.lines import LINES
from ludo_core.method.signs import Sign
from ludo_core.method.terms import TWO_THROWS, chasers, is_safe, prey, threats
from ludo_core.tactics.danger import followers
from ludo_core.tactics.race import RESTART, steps_travelled
from ludo_core.tactics.reach import ONE_THROW, Neighbour, as_step_of, rivals_behind

MUCH_FURTHER = 10  # steps
_FOLLOWING = 4 * ONE_THROW
_BIG_THROW = 5
_EXTRA_THROW = 6  # steps, as are the next two
_A_FINISHING_FACE = 15
_LAST_TO_FINISH = (RESTART, 10, 4, 2, 2)  # an exact number, by the tokens that are still to come
# Too slight to outweigh a higher line.
_FINE_POINTS = Sight.OTHER_ALONE, Sight.RUNS_PAST_TURNING


@dataclass(frozen=True)
class Difference:
    """It pays if any of its claims holds. With none, it is worth about so many steps at once."""

    reason: Reason
    claims: tuple[Claim, ...] = ()
    steps: float = 0


def differences(a: CandidateMove, b: CandidateMove) -> list[Difference]:
    finders = (
        *(_risk_the_back, _save_the_front, _lane_can_wait, _rival_start, _let_it_pass, catch_up),
        *(_extra_throw, _big_throw, _keep_the_aim, _exact_number, _bigger_capture, _fewer_threats),
        *(past_the_turning, _block, _shut_in, _wait_for_a_block, _house_rules, _slower_rival),
        _lower_lines,
    )
    return [found for finder in finders for found in finder(a, b)]


def safer(move: CandidateMove, step: int | None = None) -> Claim:
    """That the token on this step, or else the move's own, is captured less often."""
    return Claim(Fate.SAFER, ((move.colour, move.origin if step is None else step),))


def catches(near: Neighbour) -> Claim:
    return Claim(Fate.CAPTURES_MORE, ((near.colour, near.step),))


def catches_any(move: CandidateMove) -> Claim:
    position = move.position
    rivals = {(c, step) for c in position.rivals(move.colour) for step in position.steps(c)}
    return Claim(Fate.CAPTURES_MORE, tuple(sorted(rivals)))


def holds_up(move: CandidateMove) -> tuple[Claim, ...]:
    """For each rival, that it meets a wall more often, if the rules have walls."""
    position = move.position
    rivals = position.rivals(move.colour) if position.rules.has_walls else ()
    return tuple(Claim(Fate.HOLDS_UP, ((rival, min(position.steps(rival))),)) for rival in rivals)


def _is_well_ahead(one: CandidateMove, other: CandidateMove) -> bool:
    return on_loop(one.origin) and one.origin >= progress(other.origin) + ONE_THROW


def _risk_the_back(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token has more to lose, and its move would make it less safe."""
    if not _is_well_ahead(b, a) or b.has(Sign.LANDS_SAFE) or a.has(Sign.LANDS_SAFE):
        return
    idea, before = Idea.RISK_THE_BACK, b.signs.get(Sign.CHASED)
    near = next(iter(chasers(b.board, b.colour, b.target)), None)
    if near and (before is None or near.squares < before.squares):
        are_both = a.has(Sign.LANDS_IN_DANGER) and b.has(Sign.LANDS_IN_DANGER)
        sight = Sight.BOTH_LAND_IN_DANGER if are_both else Sight.FRONT_WOULD_BE_CHASED
        yield Difference(behind(idea, sight, b, b.target, near), (safer(b),))
    elif is_safe(b.position, b.colour, b.origin) and followers(b.board, b.colour, b.target):
        yield Difference(Reason(idea, Sight.FRONT_WOULD_LEAVE_SAFETY), (safer(b),))


def _save_the_front(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`a`'s token has more to lose, is not safe, and its move makes it safer."""
    if not _is_well_ahead(a, b) or is_safe(a.position, a.colour, a.origin):
        return
    idea, near = Idea.SAVE_THE_FRONT, a.signs.get(Sign.CHASED)
    if near and not a.has(Sign.LANDS_IN_DANGER):
        yield Difference(behind(idea, Sight.FRONT_IS_CHASED, a, a.origin, near), (safer(a),))
    elif a.has(Sign.LANDS_SAFE) and followers(a.position, a.colour, a.origin):
        yield Difference(Reason(idea, Sight.FRONT_REACHES_SAFETY), (safer(a),))
    elif (near := _follower(a)) and not a.has(Sign.LANDS_IN_DANGER):
        yield Difference(behind(idea, Sight.FRONT_IS_FOLLOWED, a, a.origin, near), (safer(a),))


def _follower(move: CandidateMove) -> Neighbour | None:
    """The nearest rival that could come up behind the move's token soon, if that is not safe."""
    if is_safe(move.position, move.colour, move.origin):
        return None
    return next(iter(rivals_behind(move.position, move.colour, move.origin, _FOLLOWING)), None)


def _lane_can_wait(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """Steps inside the lane bring home no nearer: one exact number is needed from any of them."""
    if in_lane(b.origin) and on_loop(a.origin) and not a.one_is_enough:
        steps = a.die + 2 if b.target == HOME else 2 * a.die + 2
        yield Difference(Reason(Idea.LANE_CAN_WAIT, Sight.OTHER_IN_LANE), steps=steps)


def _past_start(board: Position, colour: Colour, step: int) -> Neighbour | None:
    """A rival in its yard, whose start is 1 to 6 squares behind a token that is not safe."""
    coming = () if is_safe(board, colour, step) else followers(board, colour, step)
    return next((n for n in coming if n.step == YARD and 0 < n.squares <= ONE_THROW), None)


def _rival_start(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    if _past_start(a.board, a.colour, a.target):
        return
    idea, other_stands = Idea.RIVAL_START, _past_start(b.position, b.colour, b.origin)
    if (near := _past_start(b.board, b.colour, b.target)) and not other_stands:
        yield Difference(behind(idea, Sight.OTHER_PAST_START, b, b.target, near), (safer(b),))
    if (near := _past_start(a.position, a.colour, a.origin)) and not other_stands:
        yield Difference(behind(idea, Sight.LEAVES_START_BEHIND, a, a.origin, near), (safer(a),))


def _level_or_behind(move: CandidateMove, within: int) -> list[Neighbour]:
    """The rivals on the move's square, or so far behind it, the nearest first."""
    position, colour, step = move.position, move.colour, move.origin
    if not on_loop(step):
        return []
    level = [Neighbour(0, c, as_step_of(c, colour, step)) for c in position.rivals(colour)]
    level = [near for near in level if near.step in position.steps(near.colour)]
    return level + rivals_behind(position, colour, step, within)


def _coming_past(move: CandidateMove, within: int = TWO_THROWS) -> list[Neighbour]:
    """Those of them that must go on past it."""
    return [
        near
        for near in _level_or_behind(move, within)
        if near.step + near.squares < LAST_LOOP_STEP or move.position.must_lap(near.colour)
    ]


def _let_it_pass(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token is safe by itself, and a rival that has to pass can then be hunted."""
    if not b.has(Sign.RESTS) or (a.has(Sign.RESTS) and _level_or_behind(a, TWO_THROWS)):
        return
    if coming := _coming_past(b):
        sight = Sight.RIVAL_MUST_PASS if coming[0].squares else Sight.RIVAL_LEVEL
        claims = safer(b), *map(catches, dict.fromkeys(coming))
        yield Difference(behind(Idea.LET_IT_PASS, sight, b, b.origin, coming[0]), claims)


def catch_up(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token is far ahead and in no hurry."""
    is_a_race = not a.one_is_enough and not a.position.must_lap(a.colour)
    is_far_ahead = on_loop(b.origin) and on_loop(a.origin) and b.origin >= a.origin + MUCH_FURTHER
    can_duck_in = b.origin + ONE_THROW > LAST_LOOP_STEP and not b.has(Sign.CHASED)
    is_calm = (can_duck_in or not _follower(b)) and not b.has(Sign.IN_DANGER)
    if is_a_race and is_far_ahead and is_calm and not a.has(Sign.LANDS_IN_DANGER):
        yield Difference(Reason(Idea.CATCH_UP, Sight.OTHER_NOT_CHASED), (Claim(Fate.WASTES_LESS),))


def _extra_throw(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    near = a.signs.get(Sign.LANDS_CLOSE_BEHIND)
    if near and a.throws_again and not b.has(Sign.LANDS_CLOSE_BEHIND):
        move = a.after.attempt(a.target, near.squares)
        if (near.colour, near.step) in getattr(move, "captures", ()):
            reason = ahead(Idea.EXTRA_THROW, Sight.SHOT_AT_ONCE, a, a.target, near)
            yield Difference(reason, (catches(near),))


def _big_throw(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`a`'s token must leave a rival some time, and a big throw takes it furthest."""
    own, others = _coming_past(a, ONE_THROW), _level_or_behind(b, ONE_THROW)
    if a.die >= _BIG_THROW and own and not others and on_loop(a.target):
        near = Neighbour(own[0].squares + a.die, own[0].colour, own[0].step)
        is_another_nearer = rivals_behind(a.board, a.colour, a.target, near.squares - 1)
        if near.squares >= ONE_THROW and not is_another_nearer:
            reason = behind(Idea.BIG_THROW, Sight.BREAKS_AWAY, a, a.target, near)
            yield Difference(reason, (safer(a),))


def _shaken_off(move: CandidateMove) -> Neighbour | None:
    """The nearest rival behind the move's token, if that turns off before where it lands."""
    near = _follower(move)
    still = rivals_behind(move.board, move.colour, move.target, LOOP_LENGTH)
    is_lost = near and on_loop(move.target) and near.colour not in {one.colour for one in still}
    return near if is_lost and not move.move.captures else None


def past_the_turning(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    if (near := _shaken_off(a)) and not _shaken_off(b):
        reason = behind(Idea.PAST_THE_TURNING, Sight.PASSES_TURNING, a, a.origin, near)
        yield Difference(reason, (safer(a),))


def _keep_the_aim(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token is one throw behind a rival, and its move would take it past."""
    aims = prey(a.board, a.colour, b.origin, b.die - 1)
    if aims and not a.has(Sign.OVERTAKES) and not steps_into_danger(b):
        reason = ahead(Idea.KEEP_THE_AIM, Sight.OTHER_HAS_AIM, b, b.origin, aims[0])
        yield Difference(reason, (catches(aims[0]), safer(b)))


def _exact_number(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    if a.target == HOME != b.target:
        to_come = sum(step <= LAST_LOOP_STEP for step in a.position.steps(a.colour))
        steps = _LAST_TO_FINISH[to_come] + _EXTRA_THROW * (a.throws_again and not b.throws_again)
        yield Difference(Reason(Idea.EXACT_NUMBER, Sight.GOES_HOME), steps=steps)


def _bigger_capture(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    own, other = (sum(progress(step) for _, step in m.move.captures) for m in (a, b))
    if a.move.captures and b.move.captures and own >= other + ONE_THROW:
        reason = Reason(Idea.BIGGER_CAPTURE, Sight.CAPTURES_FURTHER, None, None, own - other)
        yield Difference(reason, steps=(own - other) / len(a.position.rivals(a.colour)))


def _fewer_threats(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    own, other = ({near.squares for near in threats(m.board, m.colour, m.target)} for m in (a, b))
    if 0 < len(own) < len(other):
        near = threats(b.board, b.colour, b.target)[-1]
        reason = behind(Idea.SMALLER_DANGER, Sight.FEWER_THREATS, b, b.target, near)
        yield Difference(reason, (safer(b),))


def _is_block(board: Position, colour: Colour, step: int) -> bool:
    is_pair = board.steps(colour).count(step) > 1 and board.rules.pairs != "captured"
    return is_pair and on_loop(step) and step not in board.rules.safe_steps


def _block(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    colour, position, walls = a.colour, a.position, holds_up(a)
    if _is_block(a.board, colour, a.target) and not _is_block(b.board, colour, b.target):
        claims = safer(a), safer(a, a.target), *walls
        yield Difference(Reason(Idea.BLOCK, Sight.MAKES_BLOCK), claims)
    is_split = _is_block(position, colour, b.origin) and not _is_block(b.board, colour, b.origin)
    if is_split and not _is_block(position, colour, a.origin):
        yield Difference(Reason(Idea.BLOCK, Sight.OTHER_SPLITS_BLOCK), (safer(b), *walls))


def _shut_in(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token is on a rival's start, where a second could join it and keep the rival in."""
    near = next((n for n in threats(b.position, b.colour, b.origin) if n.step == YARD), None)
    can_join = any(move.target == b.origin for _, move in a.next_moves)
    is_on_one_too = any(n.step == YARD for n in threats(a.position, a.colour, a.origin))
    if near and can_join and a.position.rules.pairs_are_immune and not is_on_one_too:
        reason = behind(Idea.SHUT_IN, Sight.OTHER_CAN_SHUT_IN, b, b.origin, near)
        yield Difference(reason, steps=TWO_THROWS)


def _wait_for_a_block(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """`b`'s token would leave the loop, where `a`'s could yet join it to wall a rival in."""
    position = a.position
    can_join = on_loop(a.target) and a.target < b.origin and b.has(Sign.LEAVES_LOOP)
    if can_join and position.rules.has_walls and b.origin not in position.rules.safe_steps:
        reason = Reason(Idea.WAIT_FOR_A_BLOCK, Sight.OTHER_CAN_BE_JOINED)
        yield Difference(reason, holds_up(a))


def _house_rules(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    own, other = ({die for die, move in m.next_moves if move.target == HOME} for m in (a, b))
    if a.one_is_enough and not a.finishes and not b.finishes and len(own) > len(other):
        reason = Reason(Idea.MORE_WAYS_HOME, Sight.MORE_FACES_FINISH, number=len(own))
        yield Difference(reason, steps=_A_FINISHING_FACE * (len(own) - len(other)))
    if b.laps and not a.laps:
        yield Difference(Reason(Idea.NO_EXTRA_LAP, Sight.OTHER_LAPS), steps=RESTART)


def _slower_rival(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """A team is only as fast as its slower player, so a capture of the other costs it little."""
    position, victims = a.position, b.move.captures
    slower = position.rules.partner(victims[0][0]) if victims else None
    if slower is None:
        return
    lead = steps_travelled(position, victims[0][0]) - steps_travelled(position, slower)
    taken = {colour for colour, _ in a.move.captures}
    if lead >= MUCH_FURTHER and taken <= {slower} and slower not in dict(victims):
        sight = Sight.CAPTURES_SLOWER if taken else Sight.OTHER_CAPTURES_FASTER
        steps = min(lead, RESTART) if taken else ONE_THROW
        yield Difference(Reason(Idea.SLOWER_RIVAL, sight, rival=slower), steps=steps)


def _lower_lines(a: CandidateMove, b: CandidateMove) -> Iterator[Difference]:
    """What a line counts, where one above it has the say, or its small print leaves this out."""
    if a.move.captures and not b.move.captures:
        yield Difference(line_reason(LINES["capture"], a, b), steps=RESTART)
    if a.origin == YARD:
        yield Difference(line_reason(LINES["come-out"], a, b), steps=MUCH_FURTHER)
    if steps_into_danger(b) and not a.has(Sign.LANDS_IN_DANGER):
        yield Difference(line_reason(LINES["no-new-danger"], a, b), (safer(b),))
    if (near := a.signs.get(Sign.LANDS_CLOSE_BEHIND)) and not b.has(Sign.LANDS_CLOSE_BEHIND):
        yield Difference(line_reason(LINES["hunt"], a, b), (catches(near),))
    is_one_of_a_pair = b.is_safe(b.origin) and not b.has(Sign.RESTS)
    if is_one_of_a_pair and not is_safe(a.position, a.colour, a.origin):
        yield Difference(line_reason(LINES["stay-safe"], a, b), (safer(a), safer(b)))
    for name, claim in (
        ("escape", safer(a)),
        ("hide", safer(a)),
        ("stay-safe", safer(b)),
        ("safe-square", safer(a)),
        ("safe-square", catches_any(a)),
        ("stay-behind", catches_any(a)),
    ):
        line = LINES[name]
        if a.fits(line) and not b.fits(line) and on_loop(a.origin):
            reason = line_reason(line, a, b)
            if reason.sight not in _FINE_POINTS and reason.number <= TWO_THROWS:
                yield Difference(reason, (claim,))
