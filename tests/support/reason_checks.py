"""Each thing that a reason can point to, worked out again from the rules alone.

A check is asked both ways round: it must hold of the recommended move set against the other, and
not of the other set against the recommended one. Nothing here reads the method or the tactics.
"""

from dataclasses import replace

from ludo_core import HOME, YARD, Position
from ludo_core.coach.reason import Sight


def square(colour, step):
    return (step + 13 * colour.seat) % 52


def on_loop(step):
    return -1 <= step <= 50


class Spot:
    """One of the mover's tokens on a board."""

    def __init__(self, board, colour, step):
        self.board, self.colour, self.step = board, colour, step
        rules, self.company = board.rules, board.steps(colour).count(step) - 1
        self.on_safe_square = step in rules.safe_steps
        self.is_block = bool(
            self.company and on_loop(step) and not self.on_safe_square and rules.pairs != "captured"
        )
        self.is_safe = not on_loop(step) or self.on_safe_square
        self.is_safe |= self.is_block and rules.pairs_are_immune
        self.rivals = [(c, s) for c in board.rivals(colour) for s in board.steps(c)]

    def _way(self, rear, front):
        """The squares from one token to another, if the first does not turn off before."""
        if not (on_loop(rear[1]) and on_loop(front[1])):
            return None
        squares = (square(*front) - square(*rear)) % 52
        return squares if rear[1] + squares <= 50 or self.board.must_lap(rear[0]) else None

    def behind(self, most, least=1):
        ways = ((self._way(rival, (self.colour, self.step)), rival[0]) for rival in self.rivals)
        return {(n, colour) for n, colour in ways if n is not None and least <= n <= most}

    def ahead(self, most, *, only_unsafe=True):
        rivals = [r for r in self.rivals if not (only_unsafe and Spot(self.board, *r).is_safe)]
        ways = ((self._way((self.colour, self.step), rival), rival[0]) for rival in rivals)
        return {(n, colour) for n, colour in ways if n and n <= most}

    @property
    def chasers(self):
        return set() if self.is_safe else self.behind(12)

    @property
    def threats(self):
        """The squares and colour of each capture that one throw could make."""
        board, found = self.board, set()
        for colour in () if self.is_safe else board.rivals(self.colour):
            theirs = Position(board.rules, board.board, colour, 0, board.captured)
            for die in range(1, 7):
                for move in theirs.legal_moves(die):
                    if (self.colour, self.step) in move.captures:
                        found.add((0 if move.origin == YARD else die, colour))
        return found

    @property
    def past_starts(self):
        waiting = (c for c, step in self.rivals if step == YARD and not self.is_safe)
        ways = (((square(self.colour, self.step) - square(c, 0)) % 52, c) for c in waiting)
        return {(n, colour) for n, colour in ways if 1 <= n <= 6}


class Seen:
    """A move, with its token before it and after."""

    def __init__(self, position, die, move):
        self.position, self.die, self.move = position, die, move
        self.origin, self.target, colour = move.origin, move.target, position.mover
        self.after = position.play(die, move)
        self.stands = Spot(position, colour, move.origin)
        self.lands = Spot(replace(self.after, turn=colour, sixes=0), colour, move.target)
        self.victims = {colour for colour, _ in move.captures}
        self.harm = sum(max(step, 0) for _, step in move.captures)
        self.runs = bool(self.stands.threats) and not self.lands.threats
        self.steps_in = bool(self.lands.threats) and not self.stands.threats
        self.hides = bool(self.stands.chasers) and self.lands.is_safe
        self.leaves_loop = move.origin <= 50 < move.target
        self.in_lane = 50 < move.origin < HOME
        self.is_alone = self.stands.on_safe_square and not self.stands.company
        self.waits = self.is_alone and bool(self.stands.behind(12, 0))
        self.laps = on_loop(move.origin) and move.target < move.origin
        self.splits = self.stands.is_block and self.stands.company == 1

    def leads(self, other):
        return self.origin >= max(other.origin, 0) + 6

    def left(self, colour):
        return sum(step != HOME for step in self.position.steps(colour))

    def is_slower(self, colour):
        own, other = (self.position.steps(c) for c in (colour, self.position.rules.partner(colour)))
        total = max if self.position.rules.goal == "first_home" else sum
        return total(max(s, 0) for s in own) < total(max(s, 0) for s in other)

    @property
    def finishing_faces(self):
        mine = replace(self.after, turn=self.position.mover)
        mine = mine if self.after.turn == mine.turn else replace(mine, sixes=0)
        return sum(any(m.target == HOME for m in mine.legal_moves(d)) for d in range(1, 7))


# `a` and `b` are the two moves, and `n` is the sentence's number with the rival that it names.
CHECKS = {
    Sight.FINISHES: lambda a, b, n: a.position.mover not in a.after.playing,
    Sight.NEARER_HOME: lambda a, b, n: a.target > b.target,
    Sight.CAPTURES: lambda a, b, n: n[1] in a.victims,
    Sight.COMES_OUT: lambda a, b, n: a.origin == YARD,
    Sight.RUNS: lambda a, b, n: a.runs and n in a.stands.threats,
    Sight.RUNS_PAST_TURNING: lambda a, b, n: (
        a.runs and n in a.stands.threats and (n[0] + a.die, n[1]) not in a.lands.behind(12)
    ),
    Sight.RUNS_FROM_YARD: lambda a, b, n: a.runs and n in a.stands.threats and not n[0],
    Sight.OTHER_CANNOT_RUN: lambda a, b, n: a.runs and b.stands.threats and n in b.lands.threats,
    Sight.OTHER_STEPS_IN: lambda a, b, n: n in b.lands.threats,
    Sight.OTHER_STEPS_OFF: lambda a, b, n: n in b.lands.threats and n[0] == b.die,
    Sight.OTHER_STEPS_ON_START: lambda a, b, n: n in b.lands.threats and not n[0],
    Sight.OTHER_STEPS_IN_TOO: lambda a, b, n: a.stands.threats and b.steps_in,
    Sight.OTHER_LEAVES_LOOP: lambda a, b, n: b.leaves_loop and b.die == 6,
    Sight.HOME_IN_TIME: lambda a, b, n: a.target == HOME and a.left(n[1]) == n[0] <= 2,
    Sight.HIDES_ON_SQUARE: lambda a, b, n: n in a.stands.chasers and a.lands.on_safe_square,
    Sight.HIDES_IN_LANE: lambda a, b, n: n in a.stands.chasers and a.leaves_loop,
    Sight.HIDES_IN_BLOCK: lambda a, b, n: n in a.stands.chasers and a.hides and a.lands.is_block,
    Sight.OTHER_OVERTAKES: lambda a, b, n: n in b.stands.ahead(b.die - 1),
    Sight.HUNTS: lambda a, b, n: n in a.lands.ahead(6),
    Sight.OTHER_IN_LANE: lambda a, b, n: b.in_lane,
    Sight.OTHER_ON_SAFE_SQUARE: lambda a, b, n: b.stands.on_safe_square,
    Sight.OTHER_SAFE_ANYWAY: lambda a, b, n: (
        b.stands.on_safe_square and (b.lands.on_safe_square or b.leaves_loop)
    ),
    Sight.OTHER_ALONE: lambda a, b, n: b.is_alone and a.stands.on_safe_square and a.stands.company,
    Sight.LANDS_ON_SAFE_SQUARE: lambda a, b, n: a.lands.on_safe_square and b.target <= 50,
    Sight.OTHER_SAFE_ALREADY: lambda a, b, n: a.lands.on_safe_square and b.in_lane,
    Sight.OTHER_ENTERS_LANE: lambda a, b, n: a.lands.on_safe_square and b.leaves_loop,
    Sight.RIVAL_STILL_AHEAD: lambda a, b, n: (
        n in a.lands.ahead(51, only_unsafe=False) and not b.lands.ahead(51, only_unsafe=False)
    ),
    Sight.OTHER_ONLY_HUNTED: lambda a, b, n: (
        n in b.lands.chasers and not b.lands.ahead(51, only_unsafe=False)
    ),
    Sight.OTHER_DONE_HUNTING: lambda a, b, n: (
        n in a.lands.ahead(51, only_unsafe=False) and b.in_lane
    ),
    Sight.FRONT_WOULD_BE_CHASED: lambda a, b, n: b.leads(a) and n in b.lands.chasers,
    Sight.BOTH_LAND_IN_DANGER: lambda a, b, n: b.leads(a) and a.lands.threats and b.lands.threats,
    Sight.FRONT_WOULD_LEAVE_SAFETY: lambda a, b, n: (
        b.leads(a) and b.stands.is_safe and not b.lands.is_safe
    ),
    Sight.FRONT_IS_CHASED: lambda a, b, n: a.leads(b) and n in a.stands.chasers,
    Sight.FRONT_REACHES_SAFETY: lambda a, b, n: (
        a.leads(b) and a.lands.is_safe and not a.stands.is_safe
    ),
    Sight.FRONT_IS_FOLLOWED: lambda a, b, n: (
        a.leads(b) and n in a.stands.behind(24) and not a.stands.is_safe
    ),
    Sight.OTHER_PAST_START: lambda a, b, n: n in b.lands.past_starts,
    Sight.LEAVES_START_BEHIND: lambda a, b, n: n in a.stands.past_starts,
    Sight.RIVAL_MUST_PASS: lambda a, b, n: b.waits and n in b.stands.behind(12),
    Sight.RIVAL_LEVEL: lambda a, b, n: b.waits and n in b.stands.behind(0, 0),
    Sight.OTHER_NOT_CHASED: lambda a, b, n: b.origin >= a.origin + 10 and not b.stands.chasers,
    Sight.SHOT_AT_ONCE: lambda a, b, n: n in a.lands.ahead(6) and a.after.turn == a.position.turn,
    Sight.BREAKS_AWAY: lambda a, b, n: (
        a.die >= 5
        and (n[0] - a.die, n[1]) in a.stands.behind(6, 0)
        and not a.lands.behind(n[0] - 1)
    ),
    Sight.PASSES_TURNING: lambda a, b, n: (
        n in a.stands.behind(24)
        and n[0] == min(a.stands.behind(24))[0]
        and on_loop(a.target)
        and not (a.stands.is_safe or a.victims)
        and n[1] not in {colour for _, colour in a.lands.behind(51)}
    ),
    Sight.OTHER_HAS_AIM: lambda a, b, n: n in b.stands.ahead(b.die - 1),
    Sight.GOES_HOME: lambda a, b, n: a.target == HOME,
    Sight.CAPTURES_FURTHER: lambda a, b, n: b.victims and a.harm - b.harm == n[0] > 0,
    Sight.FEWER_THREATS: lambda a, b, n: 0 < len(a.lands.threats) < len(b.lands.threats),
    Sight.MAKES_BLOCK: lambda a, b, n: a.lands.is_block,
    Sight.OTHER_SPLITS_BLOCK: lambda a, b, n: b.splits,
    Sight.OTHER_CAN_SHUT_IN: lambda a, b, n: n in b.stands.threats and not n[0],
    Sight.OTHER_CAN_BE_JOINED: lambda a, b, n: b.leaves_loop and 0 <= a.target < b.origin,
    Sight.MORE_FACES_FINISH: lambda a, b, n: a.finishing_faces > b.finishing_faces,
    Sight.OTHER_LAPS: lambda a, b, n: b.laps,
    Sight.CAPTURES_SLOWER: lambda a, b, n: n[1] in a.victims and a.is_slower(n[1]),
    Sight.OTHER_CAPTURES_FASTER: lambda a, b, n: b.victims - {n[1]} and a.is_slower(n[1]),
}
# These say only what play-outs found, and the benchmark `fates` checks them.
FORESEEN = {Sight.CAUGHT_LESS, Sight.CATCHES_MORE, Sight.WASTES_LESS, Sight.HOLDS_UP}


def check_reason(reason, better, worse):
    if reason.sight in FORESEEN:
        return
    a, b = (Seen(move.position, move.die, move.move) for move in (better, worse))
    holds, named = CHECKS[reason.sight], (reason.number, reason.rival)
    where = f"{reason.sight} {a.position} ({a.position.rules}) die {a.die}: {a.origin}, {b.origin}"
    assert holds(a, b, named), f"false: {where}"
    # With any number and any rival, or the reason would fit both moves.
    others = [(n, colour) for n in range(25) for colour in a.position.rivals(a.position.mover)]
    if reason.sight is not Sight.OTHER_CAPTURES_FASTER:
        assert not any(holds(b, a, one) for one in others), f"true of both: {where}"
    else:
        assert not holds(b, a, named), f"true of both: {where}"
