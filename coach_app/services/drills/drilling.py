"""Beginning a drill, and playing it on."""

from enum import Enum, auto

from coach_app.jobs.queue import QUICK_WORK, BusyError
from coach_app.model.drill import ENDINGS, EXCEPTIONS, FREE, MISSED, MOST_THROWS, RIGHT, Drill
from coach_app.services.context import UserContext
from coach_app.services.drills import drawing
from coach_app.store.drills import Drills
from coach_app.store.storage import check_storage
from lessons.path import lines_under
from ludo_core.engine.evaluation import is_exact
from ludo_core.engine.solutions import is_solvable
from ludo_core.game.board import HOME
from ludo_core.game.dice import Dice
from ludo_core.game.errors import LudoError
from ludo_core.game.lineup import lineup_of, number_on
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.method.lines import LINES
from ludo_core.players.levels import make_bot

CHOICES, TURNS = 4, 5  # of the learner's: a drill ends when either has run out
TOPICS = (*LINES, EXCEPTIONS, ENDINGS)


class Delay(Enum):
    """Why a drill cannot be played just now."""

    WARMING_UP = auto()
    DRAWING = auto()
    SOLVING = auto()
    UNSOLVED = auto()  # solving the exact table failed
    NO_TABLE = auto()  # these rules have none
    NOT_FOUND = auto()


def own_rules(user: UserContext) -> Rules:
    return user.learner.settings.rules or Rules()


def saved(user: UserContext) -> Drills:
    return Drills(user.learner.database, user.learner.id)


def next_topic(user: UserContext) -> str:
    """Of the lines that the learner knows, the first that they have drilled least."""
    done = saved(user).done_by_topic()
    stage, lines = user.stage, lines_under(own_rules(user))
    return min((line.id for line in lines if line.stage <= stage), key=done.__getitem__)


def begin(user: UserContext, topic: str, rules: Rules) -> Drill | Delay:
    """The one that is under way, or else a fresh one. Ask again while it is being drawn."""
    drills, learner = saved(user), user.learner
    if drill := drills.under_way(topic, rules.key):
        return drill
    if rules.tokens == 1 or (topic in LINES and LINES[topic] not in lines_under(rules)):
        return Delay.NOT_FOUND
    if topic == ENDINGS and not is_solvable(rules):
        return Delay.NO_TABLE
    if delay := delay_of(user, topic, drawing.an_ending(rules) if topic == ENDINGS else None):
        return delay
    check_storage(learner.database, learner.owner)
    stage = user.stage
    try:
        job = user.think(
            ("drill", learner.id, topic, rules),
            lambda: drawing.draw(topic, rules, stage, Dice().seed),
        )
    except BusyError:
        return Delay.DRAWING
    if not job.done.wait(QUICK_WORK):
        return Delay.DRAWING
    user.engine.thinking.forget(job)
    if job.error:
        raise LudoError(job.error)
    if job.result is None:
        return Delay.NOT_FOUND
    position, die = job.result
    with learner.database.transaction():  # another tab may have been waiting for it too
        drill = drills.under_way(topic, rules.key)
        return drill or keep(user, Drill.new(position, die, lineup_of(position), topic))


def keep(user: UserContext, drill: Drill) -> Drill:
    with user.learner.database.transaction():
        saved(user).add(drill)
        saved(user).drop_oldest()
    return drill


def delay_of(user: UserContext, topic: str, position: Position | None) -> Delay | None:
    """An ending is never judged by an estimate. Asking starts to solve its table."""
    if not user.coach_is_ready:
        return Delay.WARMING_UP
    if topic != ENDINGS or position is None:
        return None
    is_solving = bool(user.coach_status(position))
    return None if is_exact(position) else Delay.SOLVING if is_solving else Delay.UNSOLVED


def throw(user: UserContext, drill: Drill) -> Drill:
    """The next throw. It is played at once, unless it gives the learner a choice."""
    if drill.is_at_a_choice:
        return _save(user, drill, drill.changed(tried=""))
    game = drill.game
    move = make_bot("master").choose(game.position, drill.next_die)
    number = number_on(game.lineups[-1], game.position.mover, move.origin) if move else 0
    return _play(user, drill, number, "")


def note_tries(user: UserContext, drill: Drill, tried: str) -> Drill:
    return _save(user, drill, drill.changed(tried=tried))


def choose(user: UserContext, drill: Drill, number: int, *, was_right: bool | None) -> Drill:
    """Move a token. `was_right` is about the first try, and is None if no try could be wrong."""
    return _play(user, drill, number, {True: RIGHT, False: MISSED, None: FREE}[was_right])


def _has_run_out(drill: Drill) -> bool:
    game, colour = drill.game, drill.colour
    left = sum(step != HOME for step in game.position.steps(colour))
    if left < 2 or game.is_over or len(drill.moves) >= MOST_THROWS:  # one token has no choices
        return True
    turns = sum(
        throw.colour is colour and after.turn is not colour
        for throw, after in zip(game.throws, game.positions[1:], strict=True)
    )
    return len(drill.marks) >= CHOICES or turns >= TURNS


def _play(user: UserContext, drill: Drill, number: int, mark: str) -> Drill:
    # As done, because only a drill that is done can hold a game that is over.
    after = drill.changed(
        moves=f"{drill.moves}{number}", marks=drill.marks + mark, tried=None, is_done=True
    )
    return _save(user, drill, after.changed(is_done=_has_run_out(after)))


def _save(user: UserContext, before: Drill, after: Drill) -> Drill:
    saved(user).save(before, after)
    return after
