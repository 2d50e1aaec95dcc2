"""Finding a fresh situation for a drill, in games that the computer plays under the given rules."""

from collections.abc import Generator, Iterator
from itertools import islice
from random import Random

from coach_app.jobs.queue import Work
from coach_app.model.drill import ENDINGS, EXCEPTIONS
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import INACCURACY
from ludo_core.coach.teaching import Kind
from ludo_core.coach.weighing import explain_in_steps
from ludo_core.engine.solutions import Solution
from ludo_core.game.board import COLOURS, FACES, HOME, YARD, Colour
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.setup import Setup
from ludo_core.method.lines import LINES, TIE_BREAK
from ludo_core.method.walk import walk
from ludo_core.players.levels import make_bot
from ludo_core.players.self_play import self_play

_MOST_STEPS = 20_000  # before giving up; each is a choice looked at, or some throws played
_THROWS_IN_A_STEP = 5
_CLEAR_LEAD = 1.5 * INACCURACY  # of the move to find, over every other


def opening(rules: Rules) -> Position:
    return Position.start(rules, COLOURS if rules.partners else (Colour.RED, Colour.YELLOW))


def an_ending(rules: Rules) -> Position:
    """One that needs the same exact table as any that is drawn."""
    left = (YARD, *[HOME] * (rules.tokens - 1)) if rules.goal == "all_home" else rules.opening_steps
    tokens = dict.fromkeys(opening(rules).colours, left)
    if rules.partners:
        tokens |= dict.fromkeys(COLOURS[2:], (HOME,) * rules.tokens)
    return Position.from_setup(Setup(tokens, Colour.RED), rules)


def draw(topic: str, rules: Rules, stage: int, seed: int) -> Work[tuple[Position, int] | None]:
    """A position and die for Red, or None if play under these rules does not bring one up."""
    for step, throw in enumerate(islice(_throws(topic, rules, Random(seed)), _MOST_STEPS)):
        if throw and (yield from _fits(topic, *throw, stage)):
            return throw
        yield step / _MOST_STEPS
    return None


def _throws(topic: str, rules: Rules, random: Random) -> Iterator[tuple[Position, int] | None]:
    """Red's choices in one game after another, in any order. None marks a step of playing one."""
    bot = make_bot("hard", random.getrandbits(32))
    while True:
        throws = []
        for count, (position, _, _) in enumerate(self_play(opening(rules), bot.choose, random)):
            # Notation cannot hold the board that a third six would go back to.
            is_usable = position.turn is Colour.RED and not position.before_sixes
            if is_usable and (topic != ENDINGS or Solution.covering(position)):
                throws += [(position, die) for die in FACES if len(position.legal_moves(die)) > 1]
            if count % _THROWS_IN_A_STEP == 0:
                yield None
        yield from random.sample(throws, len(throws))


def _fits(topic: str, position: Position, die: int, stage: int) -> Generator[float, None, bool]:
    """One move must be clearly best, and the coach's hint must give the topic as the reason."""
    found = walk(position, die) if topic in LINES else None
    if found and not (found.decider and found.decider.line.id == topic):  # before the slow engine
        return False
    best, second, *_ = RankedMove.rank(position, die, None)
    if second.loss < _CLEAR_LEAD or (found and found.move != best.move):
        return False
    if topic == ENDINGS and best.move.target == HOME:  # which would leave no choice to come
        return False
    taught = best.teaching(stage)
    if topic == EXCEPTIONS:
        if taught.kind is not Kind.EXCEPTION or not best.exception_to or taught.line is TIE_BREAK:
            return False
    elif topic not in (ENDINGS, TIE_BREAK.id):
        return taught.kind is Kind.LINE and taught.line is not None and taught.line.id == topic
    for _ in explain_in_steps(taught.comparison) if taught.comparison else ():
        yield 0.0
    return taught.reason is not None
