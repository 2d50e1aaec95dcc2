"""A learner's lessons and puzzles: what to ask, and recording the answers."""

from datetime import UTC, datetime, timedelta
from itertools import islice

from coach_app.model.settings import GuidedPlace
from coach_app.model.study import OWN_PUZZLE, Mistake
from coach_app.services.advice import first_times
from coach_app.services.context import UserContext
from coach_app.services.play import short_game
from coach_app.services.tables import fair_play
from lessons import path
from lessons.first_game import FIRST_GAME, WON, FirstGame, Stage, preset_for
from lessons.path import Standing
from lessons.puzzle_choice import next_puzzle
from lessons.puzzles import Puzzle, shipped_puzzles
from lessons.runner import ExerciseRun
from lessons.schema import Lesson
from ludo_core.coach.rules_met import Rule
from ludo_core.game.rules import Rules

Question = Puzzle | Mistake
_SPARE_MISTAKES = 5  # read in case some are withheld
RULES_TAUGHT = {  # by each lesson, so that no game calls them new
    "release-on-six": [Rule.COME_OUT],
    "moving": [Rule.EXTRA_THROW],
    "captures": [Rule.CAPTURE],
    "safe-squares": [Rule.STAR, Rule.SAFE_START],
    "the-lane": [Rule.LANE, Rule.EXACT, Rule.HOME, Rule.UNUSED_SIX],
    "pairs-and-blocks": [Rule.BLOCK],
    "three-sixes": [Rule.THIRD_SIX],
}


def standings(user: UserContext) -> dict[str, Standing]:
    return path.standings(user.learner.study.stars())


def standing(user: UserContext, lesson: Lesson) -> Standing:
    return path.standing_in(lesson, user.learner.study.stars())


def next_lesson(user: UserContext) -> Standing | None:
    return path.next_lesson(user.learner.study.stars(), knows_rules=_knows_rules(user))


def lesson_after(user: UserContext, lesson: Lesson) -> Lesson | None:
    return path.lesson_after(lesson, knows_rules=_knows_rules(user))


def _knows_rules(user: UserContext) -> bool:
    return user.learner.settings.began_as == "player"


def levels_played(user: UserContext) -> set[str]:
    games = user.learner.games
    return set(filter(games.has_played_in_full, games.results()))


def game_under_way(user: UserContext, level: str) -> str | None:
    """The id of the learner's latest game, if it is against this level and is not over."""
    saved = user.learner.games.latest()
    return saved.id if saved and not saved.game.is_over and saved.opponent == level else None


def game_due(user: UserContext) -> str | None:
    """The level to play, if the path has come to a real game."""
    lesson = path.game_due(user.learner.study.stars(), levels_played(user))
    return lesson.play if lesson else None


def first_game_preset(user: UserContext) -> str:
    return preset_for(user.learner.settings.rules)


def first_game_place(user: UserContext, preset: str) -> str:
    """The marks of the guided game that the learner left, if it had these rules."""
    place = user.learner.settings.first_game
    return place.marks if place and place.preset == preset else ""


def record_first_game(user: UserContext, run: FirstGame, marks: str) -> None:
    learner, is_won = user.learner, run.stage is Stage.WON
    first_times.mark_met(learner, run.rules_told)
    if is_won:
        learner.study.earn(FIRST_GAME, WON, 3)
    place = None if is_won else GuidedPlace(preset=run.game.rules.preset, marks=marks)
    if place != learner.settings.first_game:
        learner.change_settings(first_game=place)


def has_won_first_game(user: UserContext) -> bool:
    return FIRST_GAME in user.learner.study.stars()


def is_first_game_next(user: UserContext) -> bool:
    """For a beginner, until they have won it or have turned to the lessons instead."""
    return user.learner.settings.began_as == "beginner" and not user.learner.study.stars()


def is_short_game_next(user: UserContext) -> bool:
    """After the guided game, until they have played or have turned to the lessons instead."""
    return set(user.learner.study.stars()) == {FIRST_GAME} and short_game.is_due(user.learner)


class Sitting:
    """One tab's go at an exercise. What another tab has answered since is not counted again."""

    def __init__(self, user: UserContext, lesson: str, exercise: str) -> None:
        self._place = lesson, exercise
        self._seen = len(user.learner.study.exercise_log(*self._place))

    def log_wrong_answer(self, user: UserContext, run: ExerciseRun) -> None:
        study = user.learner.study
        with user.learner.database.transaction():
            log = study.exercise_log(*self._place)
            if any(is_finish for _, is_finish in log[self._seen :]):
                return
            is_new = (run.index, False) not in log[self._seen :]
            if is_new:
                study.attempt_exercise(*self._place, run.index, solved=False)
        self._seen = len(log) + is_new

    def finish(self, user: UserContext, run: ExerciseRun) -> None:
        """Every wrong answer since the last finish costs a star, in whichever visit it was."""
        study = user.learner.study
        with user.learner.database.transaction():
            if any(is_finish for _, is_finish in study.exercise_log(*self._place)[self._seen :]):
                return
            run.slips = study.wrong_answers(*self._place)
            study.attempt_exercise(*self._place, run.index, solved=True)
            study.earn(*self._place, run.stars)
        lesson = self._place[0]
        if lesson in RULES_TAUGHT and standings(user)[lesson].is_complete:
            first_times.mark_met(user.learner, RULES_TAUGHT[lesson])


def shipped_attempts(user: UserContext) -> list[tuple[str, bool]]:
    """These alone set the rating, since a puzzle from one's own game has none."""
    return [tried for tried in user.learner.study.attempts() if not tried[0].startswith(OWN_PUZZLE)]


def due_mistakes(user: UserContext, most: int) -> list[Mistake]:
    """Those that have waited longest, but none whose answer would help at a table."""
    due = user.learner.mistakes.due(most + _SPARE_MISTAKES)
    return list(islice((one for one in due if not is_withheld(user, one)), most))


def is_withheld(user: UserContext, asked: Question) -> bool:
    return isinstance(asked, Mistake) and fair_play.is_withheld(user, asked.position)


def next_question(user: UserContext, rules: Rules | None = None) -> Question:
    """A mistake of their own that is due, unless other rules are asked for, or a shipped puzzle."""
    if rules is None and (due := due_mistakes(user, 1)):
        return due[0]
    among = path.puzzles_for(rules or user.learner.settings.rules)
    return next_puzzle(shipped_attempts(user), among)


def question(user: UserContext, puzzle_id: str) -> Question | None:
    return shipped_puzzles().get(puzzle_id) or user.learner.mistakes.get(puzzle_id)


def times_tried(user: UserContext, asked: Question) -> int:
    return sum(puzzle == asked.id for puzzle, _ in user.learner.study.attempts())


def record_first_try(user: UserContext, asked: Question, solved: bool, tried_before: int) -> None:
    """`tried_before` is as it was on asking. If it has grown, another tab had the first try."""
    learner = user.learner
    with learner.database.transaction():
        if times_tried(user, asked) > tried_before:
            return
        learner.study.attempt(asked.id, solved)
        if isinstance(asked, Mistake):
            learner.mistakes.answer(asked, solved)


def returns_in(user: UserContext, asked: Question) -> timedelta | None:
    """How long until a puzzle from one's own game is due again."""
    mistake = user.learner.mistakes.get(asked.id)
    wait = mistake.card.due - datetime.now(UTC) if mistake else timedelta()
    return wait if wait > timedelta() else None
