"""How the organiser's page grows with a group."""

import gc
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from coach_app.bench.figure import Figure, under
from coach_app.jobs.engine_service import EngineService
from coach_app.model import limits
from coach_app.model.study import Report, Score
from coach_app.server.launch import collect_garbage_seldom
from coach_app.services.context import UserContext
from coach_app.services.groups import group_figures, membership
from coach_app.services.play import new_games
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.learners import Learner, Learners
from coach_app.ui.screens.groups import sheets
from coach_app.ui.screens.groups.organising import Organising
from lessons.catalogue import course
from ludo_core.coach.principles import Principle
from ludo_core.game.board import Colour
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

_CLASS = 30
_LESSONS_DONE = 15
_ABOUT_TO_WIN = "red=55 yellow=3 turn=red"


def growth(quick: bool) -> Iterator[Figure]:
    """The organiser's screen and every table on it, in the processor's time, without drawing.

    Every member has one name, has done 15 lessons, and has about 50 reviewed games against others.
    The two groups are shown by turns, 25 times, and the medians are compared.
    """
    wins = 2 if quick else 25
    with _as_on_the_server(), _timer(_CLASS, wins) as few, _timer(limits.MEMBERS, wins) as many:
        times = [(few(), many()) for _ in range(1 if quick else 25)]
    small, large = map(statistics.median, zip(*times, strict=True))
    what = f"a member's share of showing a group of {limits.MEMBERS}, against one of {_CLASS}"
    ratio = (large / limits.MEMBERS) / (small / _CLASS)
    yield under(what, ratio, 1, "times", f"{large:.0f} ms against {small:.0f} ms in all")


@contextmanager
def _as_on_the_server() -> Iterator[None]:
    before = gc.get_threshold()
    collect_garbage_seldom()
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*before)


@contextmanager
def _timer(size: int, wins: int) -> Iterator[Callable[[], float]]:
    """Gives a function that shows a group of this size, and says how many milliseconds it took."""
    with TemporaryDirectory() as home, closing(Database(Path(home) / FILE_NAME)) as database:
        with database.transaction():
            teacher, group_id = _group(database, size, wins)

        def milliseconds() -> float:
            start = process_time()
            _show(teacher, group_id)
            return 1_000 * (process_time() - start)

        yield milliseconds


def _show(teacher: UserContext, group_id: str) -> None:
    Organising(teacher, {"group": group_id}).screen()
    figures = group_figures.figures(teacher, group_id)
    for table in (
        sheets.members,
        sheets.lessons_by_member,
        sheets.hard_lessons,
        sheets.most_played,
    ):
        table(figures)


def _group(database: Database, size: int, wins: int) -> tuple[UserContext, str]:
    engine, random = EngineService(), Random(1)
    teacher = UserContext(Learners(database).add("Teacher"), engine)
    group_id = membership.make(teacher, "Club")
    membership.set_lesson(teacher, group_id, next(iter(course())))
    held = membership.Pass(membership.invitation(teacher, group_id).secret)
    pupils = [Learners(database, f"browser {n}").add("Asha") for n in range(size)]
    for pupil in pupils:
        membership.join(UserContext(pupil, engine), held)
        _study(pupil, random)
        for _ in range(wins):
            _beat(pupil, random.choice([other for other in pupils if other is not pupil]), random)
    return teacher, group_id


def _study(pupil: Learner, random: Random) -> None:
    for lesson in list(course().values())[:_LESSONS_DONE]:
        for exercise in lesson.exercises:
            is_right = random.random() < 0.7
            pupil.study.attempt_exercise(lesson.id, exercise.id, 0, solved=is_right)
            pupil.study.earn(lesson.id, exercise.id, 2 + is_right)


def _beat(winner: Learner, loser: Learner, random: Random) -> None:
    position = Position.parse(_ABOUT_TO_WIN, Rules(tokens=1))
    seats = {Colour.RED: winner.seat, Colour.YELLOW: loser.seat}
    saved = new_games.start_from(winner, position, seats, 1, None)
    saved.game.play_from(1, 55)
    winner.games.save(saved)
    for learner in (winner, loser):
        met = random.sample(list(Principle), 6)
        report = Report(
            accuracy=random.random(),
            loss_by_theme={str(principle): 0.01 for principle in met},
            helped=False,
            principles={
                str(principle): Score(right=random.randint(0, 3), of=3) for principle in met
            },
        )
        learner.study.file_report(saved.id, saved.revision, report)
