"""The end of a lesson: its stars, what the computer's games say of its tips, and where to go."""

from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.controller import START
from coach_app.ui.screens.learn.checklist_card import CARD_LINK, TABLES
from coach_app.ui.screens.screen import (
    SPACE,
    Button,
    Group,
    Heading,
    Note,
    Screen,
    Stars,
    Tags,
    link,
)
from lessons.evidence import TipFigure, checklist_finding, tip_figures
from lessons.options import rules_name
from lessons.path import Standing, principles_of
from lessons.schema import Lesson
from ludo_core.game.lineup import lineup_of, number_on
from ludo_core.wording.figures import points
from ludo_core.wording.plain import principle_name

_A_POINT = "A point is one win in 100 games."


class SummingUp:
    """A page for each tip that the lesson tests, and then the last page."""

    def __init__(self, lesson: Lesson, page: int = 0) -> None:
        self._lesson = lesson
        self.page = page

    def act(self, verb: str) -> None:
        if verb in ("next", "tips"):
            self.page = self.page + 1 if verb == "next" else 0

    def fill(self, shown: Screen, standing: Standing, following: Lesson | None) -> None:
        figures = tip_figures() if self._lesson.tips else {}
        tips = [figures[name] for name in self._lesson.tips if name in figures]
        if self.page < len(tips):
            shown.subtitle = f"Tip {self.page + 1} of {len(tips)}, put to the test"
            _test_of(tips[self.page], shown)
        else:
            self._finish(shown, standing, following)

    def _finish(self, shown: Screen, standing: Standing, following: Lesson | None) -> None:
        lesson = self._lesson
        shown.kind = "summary"
        if standing.is_complete:
            shown.prompt, shown.tone = "Lesson complete!", "good"
            shown.celebrates = True
            shown.blocks.append(Stars(standing.stars))
        else:
            shown.prompt = f"You have done {standing.done} of {len(standing.earned)} exercises."
        shown.aside = lesson.summary
        if names := [principle_name(principle) for principle in principles_of(lesson)]:
            shown.blocks += [Note("In your games, the coach will say:", tone="soft"), Tags(names)]
        ways = []
        if not standing.is_complete:
            ways.append(("Do the rest", f"open:{standing.resume_at + 1}"))
        if lesson.play:
            ways.append(
                (f"Play a game against {lesson.play.capitalize()}", f"{START}:{lesson.play}")
            )
        if lesson.checklist:
            ways.append(("Get the card to print", CARD_LINK))
        if following:
            ways.append((f"Next: {following.title}", link("learn", lesson=following.id)))
        if lesson.tips:
            ways.append(("See the tips", "tips"))
        ways.append(("Do it again", "open:1"))
        first = Button(*ways[0], key=SPACE, look="primary")
        shown.blocks.append(Group([first, *(Button(*way) for way in ways[1:])]))
        if lesson.checklist:
            shown.blocks.append(Heading("Does it work?"))
            shown.blocks += [Note(checklist_finding(n), f"For {who}:") for n, who in TABLES.items()]


def _test_of(tip: TipFigure, shown: Screen) -> None:
    shown.prompt, shown.aside = f"The tip: “{tip.advice}”", tip.finding
    shown.choices = [Button("Continue", "next", key=SPACE, look="primary")]
    if tip.exception is None:
        shown.blocks.append(Note(_A_POINT, tone="soft"))
        return
    position, die = tip.exception.position, tip.exception.die
    lineup, mover = lineup_of(position), position.mover
    origins = tip.exception.tip_origin, tip.exception.best_origin
    tipped, best = (number_on(lineup, mover, origin) for origin in origins)
    shown.scene = Scene.of(position, lineup)
    shown.scene.dice[mover] = die
    shown.scene.point_out(position, die, position.move_from(origins[0], die), "played")
    shown.scene.point_out(position, die, position.move_from(origins[1], die), "best")
    story = (
        f"{mover.label} threw a {die} ({rules_name(position.rules)}). The tip says token {tipped}, "
        f"the dashed arrow. But token {best} is better by {points(tip.exception.gap)}. {_A_POINT}"
    )
    lead = "Here it fails:" if tip.is_wrong else "A real exception:"
    why = link("analyse", position=position, rules=position.rules, die=die)
    shown.blocks += [Note(story, lead, "coach"), Group([Button("See why, in Analyse", why)])]
