"""A learner's way through the course and the puzzles: what is done, and what comes next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from lessons.catalogue import course
from lessons.puzzles import Puzzle, shipped_puzzles
from lessons.schema import CORE, MORE_RULES, SIDE_ROADS, Lesson
from ludo_core.coach.principles import Principle
from ludo_core.game.rules import DEFAULT_PRESET, Rules
from ludo_core.method.lines import LINES, RACE, STAGES, TIE_BREAK, Line, is_all_a_race, lines_for

Stars = Mapping[str, Mapping[str, int]]  # by lesson, then by exercise

LESSON_FOR = {
    Principle.CAPTURE: "when-to-capture",
    Principle.ESCAPE: "count-six-behind",
    Principle.EXPOSURE: "not-just-in-front",
    Principle.OVERTAKE: "dont-overtake",
    Principle.MOST_TO_LOSE: "risk-the-back-token",
    Principle.SHELTER: "land-on-a-safe-square",
    Principle.STAY_SAFE: "wait-in-safety",
    Principle.BLOCK: "pairs-and-blocks",
    Principle.RIVAL_START: "watch-a-start",
    Principle.CHASE: "keep-a-hunter",
    Principle.COME_OUT: "second-token",
    Principle.RUN_FOR_LANE: "save-the-front-token",
    Principle.LANE_CAN_WAIT: "lane-can-wait",
    Principle.GO_HOME: "go-home-near-the-end",
    Principle.USE_THROWS: "small-numbers",
    Principle.ONE_TOKEN: "sprint-strategy",
    Principle.PARTNER: "teams-strategy",
}


def lines_under(rules: Rules) -> list[Line]:
    """Those that can decide a choice."""
    if is_all_a_race(rules):
        return [RACE]
    # Until the lane is open tokens lap the board, so every move lands behind a rival or none does.
    never = ("keep-six", "go-home", "stay-behind") if rules.goal == "first_home" else ()
    return [line for line in (*lines_for(rules), TIE_BREAK) if line.id not in never]


def lesson_for_line(line_id: str) -> Lesson:
    """The lesson that teaches a line of the method."""
    return {lesson.line: lesson for lesson in course().values()}[line_id]


def lesson_for_exception(kind_id: str) -> Lesson | None:
    """The lesson on a named kind of exception, if it has one."""
    return next((lesson for lesson in course().values() if lesson.exception == kind_id), None)


def stage_of(stars: Stars) -> int:
    """The latest stage of which the learner has finished a lesson on a line, or the whole list."""
    begun = (lesson for name, lesson in course().items() if name in stars)
    done = [lesson for lesson in begun if standing_in(lesson, stars).is_complete]
    stages = [LINES[one.line].stage for one in done if one.line]
    return max([*stages, *(one.stage for one in done if one.checklist)], default=STAGES[0])


def lessons_on(rules: Rules) -> list[Lesson]:
    """Those about the preset that is nearest to these rules."""
    return [one for one in course().values() if one.game and one.game.preset == rules.preset]


@dataclass(frozen=True)
class Standing:
    """How far a learner has come in one lesson."""

    lesson: Lesson
    earned: Sequence[int]  # for each exercise; 0 until it is done

    @property
    def done(self) -> int:
        return sum(map(bool, self.earned))

    @property
    def is_complete(self) -> bool:
        return all(self.earned)

    @property
    def stars(self) -> int:
        """The mean over the exercises, rounded down so that three means no slip at all."""
        return sum(self.earned) // len(self.earned) if self.is_complete else 0

    @property
    def resume_at(self) -> int:
        return 0 if self.is_complete else self.earned.index(0)


def standings(stars: Stars) -> dict[str, Standing]:
    return {name: standing_in(lesson, stars) for name, lesson in course().items()}


def standing_in(lesson: Lesson, stars: Stars) -> Standing:
    earned = stars.get(lesson.id, {})
    return Standing(lesson, [earned.get(exercise.id, 0) for exercise in lesson.exercises])


def next_lesson(stars: Stars, *, knows_rules: bool = False) -> Standing | None:
    """A lesson that was left half done, or else the first on the main road that is not complete."""
    left = [standing for standing in standings(stars).values() if not standing.is_complete]
    passed_by = (*SIDE_ROADS, CORE, MORE_RULES) if knows_rules else SIDE_ROADS
    ahead = (standing for standing in left if standing.lesson.chapter not in passed_by)
    return next((standing for standing in left if standing.done), next(ahead, None))


def lesson_after(lesson: Lesson, *, knows_rules: bool = False) -> Lesson | None:
    """The next on the same road. Someone who knows the rules is not led into a chapter of them."""
    lessons = list(course().values())
    passed_by = {*SIDE_ROADS, MORE_RULES} if knows_rules else {*SIDE_ROADS}
    passed_by.discard(lesson.chapter)
    later = lessons[lessons.index(lesson) + 1 :]
    return next((one for one in later if one.chapter not in passed_by), None)


def game_due(stars: Stars, played: Collection[str]) -> Lesson | None:
    """The furthest lesson begun on the main road, if it is done and its game is still to play."""
    begun = [s for s in standings(stars).values() if s.done and s.lesson.chapter not in SIDE_ROADS]
    if begun and begun[-1].is_complete and begun[-1].lesson.play not in (None, *played):
        return begun[-1].lesson
    return None


def puzzles_for(rules: Rules | None) -> list[Puzzle]:
    """Those of the nearest preset, or Classic's if it has none. With no rules, Quick's as well."""
    every = shipped_puzzles().values()
    names = [rules.preset] if rules else [DEFAULT_PRESET, "quick"]
    return [one for one in every if one.position.rules.preset in names] or puzzles_for(Rules())
