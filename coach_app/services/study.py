"""A learner's lessons and puzzles: what to ask, and recording the answers."""

from datetime import UTC, datetime, timedelta

from coach_app.model.study import OWN_PUZZLE, Mistake
from coach_app.services import first_times
from coach_app.services.context import UserContext
from lessons import path
from lessons.first_game import FIRST_GAME, WON, FirstGame, Stage
from lessons.path import Standing
from lessons.puzzles import Puzzle, shipped_puzzles
from lessons.runner import ExerciseRun
from lessons.schema import Lesson
from ludo_core.game.rules import Rules

Question = Puzzle | Mistake


def standings(user: UserContext) -> dict[str, Standing]:
    return path.standings(user.learner.study.stars())


def next_lesson(user: UserContext) -> Standing | None:
    return path.next_lesson(user.learner.study.stars(), knows_rules=_knows_rules(user))


def lesson_after(user: UserContext, lesson: Lesson) -> Lesson | None:
    return path.lesson_after(lesson, knows_rules=_knows_rules(user))


def _knows_rules(user: UserContext) -> bool:
    return user.learner.settings.began_as == "player"


def levels_played(user: UserContext) -> set[str]:
    return set(user.learner.games.results())


def game_under_way(user: UserContext, level: str) -> str | None:
    """The id of the learner's latest game, if it is against this level and is not over."""
    saved = user.learner.games.latest()
    return saved.id if saved and not saved.game.is_over and saved.opponent == level else None


def game_due(user: UserContext) -> str | None:
    """The level to play, if the path has come to a real game."""
    lesson = path.game_due(user.learner.study.stars(), levels_played(user))
    return lesson.play if lesson else None


def record_first_game(user: UserContext, run: FirstGame) -> None:
    first_times.mark_met(user.learner, run.rules_told)
    if run.stage is Stage.WON:
        user.learner.study.earn(FIRST_GAME, WON, 3)


def has_won_first_game(user: UserContext) -> bool:
    return FIRST_GAME in user.learner.study.stars()


def is_first_game_next(user: UserContext) -> bool:
    """For a beginner, until they have won it or have turned to the lessons instead."""
    return user.learner.settings.began_as == "beginner" and not user.learner.study.stars()


def log_wrong_answer(user: UserContext, lesson: str, run: ExerciseRun) -> None:
    user.learner.study.attempt_exercise(lesson, run.exercise.id, run.index, solved=False)


def finish_exercise(user: UserContext, lesson: str, run: ExerciseRun) -> None:
    """Every wrong answer since the last finish costs a star, in whichever visit it was given."""
    study, exercise = user.learner.study, run.exercise.id
    with user.learner.database.transaction():
        run.slips = study.wrong_answers(lesson, exercise)
        study.attempt_exercise(lesson, exercise, run.index, solved=True)
        study.earn(lesson, exercise, run.stars)


def shipped_attempts(user: UserContext) -> list[tuple[str, bool]]:
    """These alone set the level, since a puzzle from one's own game has no difficulty."""
    return [tried for tried in user.learner.study.attempts() if not tried[0].startswith(OWN_PUZZLE)]


def next_question(user: UserContext, rules: Rules | None = None) -> Question:
    """A mistake of their own that is due, unless other rules are asked for, or a shipped puzzle."""
    if rules is None and (due := user.learner.mistakes.next_due()):
        return due
    among = path.puzzles_for(rules or user.learner.settings.rules)
    return path.next_puzzle(shipped_attempts(user), among)


def question(user: UserContext, puzzle_id: str) -> Question | None:
    return shipped_puzzles().get(puzzle_id) or user.learner.mistakes.get(puzzle_id)


def record_first_try(user: UserContext, asked: Question, solved: bool) -> None:
    learner = user.learner
    with learner.database.transaction():
        learner.study.attempt(asked.id, solved)
        if isinstance(asked, Mistake):
            learner.mistakes.answer(asked, solved)


def returns_in(user: UserContext, asked: Question) -> timedelta | None:
    """How long until a puzzle from one's own game is due again."""
    mistake = user.learner.mistakes.get(asked.id)
    wait = mistake.card.due - datetime.now(UTC) if mistake else timedelta()
    return wait if wait > timedelta() else None
