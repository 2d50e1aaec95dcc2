"""The search behind capture risk: one rival's whole turn, spent on catching one token."""

from itertools import pairwise

from ludo_core.game.board import FACES, HOME, START, YARD, Board, Steps, loop_square, step_on
from ludo_core.game.moves import Move, Terrain, Token, releases, shifted
from ludo_core.game.rules import Rules

_LONGEST_RUN = 17  # 6, 6 and 5: the furthest that a token goes between two bonuses
_TWO_SIXES = 12  # what a bonus won by another token lets the hunter add
_YARD_MARK = -6  # coming out uses up a 6
_PREY = 1  # the prey's bit among the tokens taken

# Among several rivals, a board strewn with tokens can have millions of chains of bonuses. The
# search then follows only the first throws of the turn, which costs a few hundredths of a point.
FIRST_THROWS = 7
WHOLE_TURN = -1
_MOST_BOARDS = 20_000

Option = tuple[int, int, int]  # the die, the target, and a bit for each token captured there


class _CrowdedError(Exception):
    pass


def chance(rules: Rules, board: Board, prey: Token, seat: int, sixes: int, must_lap: bool) -> float:
    """The chance that the prey is in its yard after the seat has hunted it for one turn."""
    hunt = _Hunt(rules, board, prey, seat, must_lap)
    try:
        return hunt.chance(board[seat], 0, sixes, WHOLE_TURN)
    except _CrowdedError:
        return hunt.chance(board[seat], 0, sixes, FIRST_THROWS)


def has_several_rivals(board: Board) -> bool:
    return sum(bool(steps) and steps[0] != HOME for steps in board) > 2


class _Hunt:
    """One rival's search for one token, while the other colours' tokens stay as they are.

    Only a 6, a capture or a token reaching home keeps the turn alive, so no other move is tried.
    """

    def __init__(self, rules: Rules, board: Board, prey: Token, seat: int, must_lap: bool) -> None:
        self.rules, self.must_lap = rules, must_lap
        self.terrain = Terrain(rules, board, seat, must_lap)
        self.goal = step_on(seat, loop_square(prey[0].seat, prey[1]))
        self.bits = {prey: _PREY}
        self.bonuses: list[tuple[int, int]] = []  # the step and the bit of each other capture
        for step, groups in sorted(self.terrain.exposed.items()):
            for group in groups:
                bit = self.bits.setdefault(group[0], 1 << len(self.bits))
                if bit != _PREY and (len(group) == 1 or rules.pairs not in ("block", "wall")):
                    self.bonuses.append((step, bit))
        self.is_plain = not (
            must_lap or rules.pairs in ("wall", "pair_breaks") or rules.release == "one_if_none_out"
        )
        self.may_stop_short = has_several_rivals(board)
        self.known: dict[tuple[Steps, int, int, int], float] = {}
        self.options: dict[tuple[int, object], list[Option]] = {}

    def chance(self, own: Steps, taken: int, sixes: int, throws: int) -> float:
        """`taken` has a bit for each capture so far, and `throws` are left to follow."""
        known = self.known.get((own, taken, sixes, throws))
        if known is None:
            if throws == WHOLE_TURN and self.may_stop_short and len(self.known) > _MOST_BOARDS:
                raise _CrowdedError
            if own[0] == HOME or not throws:
                known = float(taken & _PREY)
            elif not taken & _PREY and self._out_of_range(own, taken, sixes):
                known = 0.0
            else:
                known = self._search(own, taken, sixes, max(throws - 1, WHOLE_TURN))
            self.known[own, taken, sixes, throws] = known
        return known

    def _search(self, own: Steps, taken: int, sixes: int, throws: int) -> float:
        # Once the prey is caught, only a third six can give it back.
        rules, caught = self.rules, taken & _PREY
        best: dict[int, float] = {}
        going_on = []
        context = None if self.is_plain else self._context(own, taken)
        for origin in set(own):
            if (options := self.options.get((origin, context))) is None:
                options = self.options[origin, context] = self._options(own, origin, taken)
            for die, target, bits in options:
                bonus = bits & ~taken or target == HOME
                if sixes == 2 if die == 6 else caught or not bonus:
                    continue
                run = sixes + 1 if die == 6 and not (bonus and rules.bonus_resets_sixes) else 0
                if (taken | bits) & _PREY and not (run and rules.third_six == "undo_sixes"):
                    best[die] = 1.0
                else:
                    going_on.append((die, origin, target, taken | bits, run))
        for die, origin, target, now_taken, run in going_on:
            if (so_far := best.get(die, 0.0)) < 1.0:
                after = shifted(own, origin, target)
                best[die] = max(so_far, self.chance(after, now_taken, run, throws))
        if 6 not in best and sixes < 2:
            again = rules.unused_six_rethrows
            best[6] = self.chance(own, taken, sixes + 1, throws) if again else caught
        return (sum(best.values()) + 5 * caught) / 6

    def _context(self, own: Steps, taken: int) -> object:
        """All that one token's moves depend on, besides its own step."""
        if self.rules.pairs == "wall":
            company = tuple(step for step, following in pairwise(own) if step == following)
        else:
            company = tuple(step for step in own if step in self.terrain.pairs)
        return company, self.must_lap and not taken, releases(self.rules, own, 1)

    def _options(self, own: Steps, origin: int, taken: int) -> list[Option]:
        terrain, found = self.terrain, []
        terrain.must_lap = self.must_lap and not taken
        anywhere = origin == YARD or terrain.must_lap
        for die in FACES:
            if die == 6 or anywhere or origin + die == HOME or origin + die in terrain.exposed:
                move = terrain.attempt(own, origin, die)
                if isinstance(move, Move) and (die == 6 or move.earns_bonus):
                    found.append((die, move.target, sum({self.bits[t] for t in move.captures})))
        return found

    def _out_of_range(self, own: Steps, taken: int, sixes: int) -> bool:
        """Whether even a chain of every bonus that is left falls short of the prey."""
        if self.must_lap and not taken:
            return False
        goal = self.goal
        if own[0] >= goal or (goal < START and own[0] == YARD):
            return True
        marks = [_YARD_MARK if step == YARD else step for step in own if step != HOME]
        hunter = max(mark for mark in marks if mark < goal)
        short = goal - hunter - _LONGEST_RUN + 6 * sixes
        if short <= 0 or goal == START:
            return False
        # A bonus buys two more sixes, less those spent on reaching it from the nearest token or
        # bonus behind. The hunter spends none on a bonus that lies on its way.
        last, waiting = marks[0], iter(marks)
        following = next(waiting, HOME)
        for step, bit in self.bonuses:
            while following < step:
                last, following = max(last, following), next(waiting, HOME)
            if not bit & taken and marks[0] < step:
                spent = max(step - last - 1, 0) // 6 * 6
                short -= _LONGEST_RUN + 1 if hunter < step < goal else max(_TWO_SIXES - spent, 0)
                last = step
        for mark in marks:
            short -= max(_TWO_SIXES - (HOME - max(mark, last) - 1) // 6 * 6, 0)
        return short > 0
