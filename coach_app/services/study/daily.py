"""Today's short set of puzzles. It is worked out from today's tries, so no other day matters."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from coach_app.model.study import OWN_PUZZLE, Mistake
from coach_app.services.context import UserContext
from coach_app.services.study import learning, mastery
from lessons import path
from lessons.puzzle_choice import SET_SIZE, next_puzzle
from ludo_core.method.lines import Line

MOST_MISTAKES = 5  # the rest come after the set, so that a long absence makes no longer set
PUZZLES = SET_SIZE


@dataclass(frozen=True)
class DailySet:
    """The due mistakes come first, so the last shipped puzzle ends the set for the day."""

    tried: dict[str, bool]  # by id and in order: whether it was solved at the first try
    mistakes: list[Mistake]  # still to come
    puzzles_left: int
    also_due: int = 0  # mistakes that are ready to try, once the set is done

    @property
    def size(self) -> int:
        return len(self.tried) + len(self.mistakes) + self.puzzles_left

    @property
    def is_done(self) -> bool:
        return not self.puzzles_left

    def number_of(self, puzzle_id: str) -> int:
        """Its place in the set, from 1. One that has not been tried is the next."""
        return [*self.tried, puzzle_id].index(puzzle_id) + 1


def todays_set(user: UserContext) -> DailySet:
    midnight = datetime.combine(date.today(), time())
    tried: dict[str, bool] = {}
    left = PUZZLES
    for puzzle_id, solved in user.learner.study.attempts(
        midnight.timestamp(), (midnight + timedelta(days=1)).timestamp()
    ):
        if left and puzzle_id not in tried:
            tried[puzzle_id] = solved
            left -= not puzzle_id.startswith(OWN_PUZZLE)
    if not left:
        return DailySet(tried, [], 0, user.learner.mistakes.count_due())
    room = max(MOST_MISTAKES - (len(tried) - (PUZZLES - left)), 0)
    due = learning.due_mistakes(user, room + len(tried)) if room else []
    return DailySet(tried, [one for one in due if one.id not in tried][:room], left)


def focus(user: UserContext) -> Line | None:
    """The line that one of today's puzzles may be on, once games have shown a weak one."""
    return mastery.weakest(mastery.masteries(user.learner.study.marks(), user.stage))


def next_question(user: UserContext, today: DailySet) -> learning.Question | None:
    if today.is_done:
        return None
    if today.mistakes:
        return today.mistakes[0]
    attempts, line = learning.shipped_attempts(user), focus(user)
    among = path.puzzles_for(user.learner.settings.rules)
    return next_puzzle(attempts, among, PUZZLES - today.puzzles_left, line.id if line else None)
