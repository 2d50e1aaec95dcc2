"""The end of a lesson: its stars, what the computer's games say of its tips, and where to go."""

from collections.abc import Iterator

from coach_app.model.drill import EXCEPTIONS
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, Group, Heading, Items, Note, Stars, main_button
from coach_app.ui.screens.controller import START
from coach_app.ui.screens.screen import Screen
from lessons.evidence import TipFigure, checklist_finding, in_many, tip_figures
from lessons.options import rules_name
from lessons.path import Standing
from lessons.schema import Lesson
from ludo_core.game.lineup import lineup_of, number_on
from ludo_core.game.rules import Rules
from ludo_core.wording.checklist import checklist_lines, how_to_use
from ludo_core.wording.figures import points
from ludo_core.wording.names import level_name, preset_name
from ludo_core.wording.topics import topic_how, topic_name
from ludo_core.words import joined, say, say_count

_A_POINT = say("A point is one win in 100 games.")
_CHECKLISTS = {2: say("For two players:"), 4: say("For four players:")}


class SummingUp:
    """A page for each tip that the lesson tests, and then the last page."""

    def __init__(self, lesson: Lesson, page: int = 0) -> None:
        self._lesson = lesson
        self.page = page

    def act(self, verb: str) -> None:
        if verb in ("next", "tips"):
            self.page = self.page + 1 if verb == "next" else 0

    def fill(
        self, shown: Screen, standing: Standing, following: Lesson | None, *, is_plain: bool
    ) -> None:
        figures = tip_figures() if self._lesson.tips else {}
        tips = [figures[name] for name in self._lesson.tips if name in figures]
        if self.page < len(tips):
            shown.subtitle = say(
                "Tip {number} of {total}, put to the test", number=self.page + 1, total=len(tips)
            )
            tip = tips[self.page]
            _test_of(tip, figures.get(tip.in_classic or ""), shown, is_plain=is_plain)
            return
        self._finish(shown, standing, following)
        if self._lesson.checklist:
            lines = checklist_lines(Rules(), self._lesson.stage)
            shown.blocks += [Heading(say("Your list")), Items(lines)]
            shown.blocks += [Note(how_to_use(), tone="soft"), Heading(say("Does it work?"))]
            for players, lead in _CHECKLISTS.items():
                finding = checklist_finding(players, self._lesson.stage, is_plain=is_plain)
                shown.blocks.append(Note(finding, lead))

    def _finish(self, shown: Screen, standing: Standing, following: Lesson | None) -> None:
        lesson = self._lesson
        shown.kind = "summary"
        if standing.is_complete:
            shown.prompt, shown.tone = say("Lesson complete!"), "good"
            shown.celebrates = True
            shown.blocks.append(Stars(standing.stars))
        else:
            shown.prompt = say_count(
                "You have done {done} of {count} exercise.",
                "You have done {done} of {count} exercises.",
                len(standing.earned),
                done=standing.done,
            )
        shown.aside = lesson.summary
        if lesson.topic and not lesson.checklist:
            name, how = topic_name(lesson.topic), topic_how(lesson.topic)
            shown.blocks.append(Note(say("{name}. {how}", name=name, how=how), tone="coach"))
        first, *others = _ways_on(lesson, standing, following)
        shown.blocks.append(Group([main_button(first.label, first.action), *others]))


def _ways_on(lesson: Lesson, standing: Standing, following: Lesson | None) -> Iterator[Button]:
    """The best first."""
    if not standing.is_complete:
        yield Button(say("Do the rest"), f"open:{standing.resume_at + 1}")
    if lesson.play:
        play = say("Play a game against {level}", level=level_name(lesson.play))
        yield Button(play, f"{START}:{lesson.play}")
    if lesson.checklist:
        card = link("learn", card="checklist", stage=lesson.stage)
        yield Button(say("Get the card to print"), card)
    onward = _own_game(lesson)
    if following:
        label = say("Next: {lesson}", lesson=following.title)
        place = 0 if following.game == lesson.game else len(onward)
        onward.insert(place, Button(label, link("learn", lesson=following.id)))
    yield from onward
    if lesson.line or lesson.exception:
        yield Button(say("Try the drill"), link("drills", set=lesson.line or EXCEPTIONS))
    if lesson.tips:
        yield Button(say("See the tips"), "tips")
    yield Button(say("Do it again"), "open:1")


def _own_game(lesson: Lesson) -> list[Button]:
    if lesson.game is None:
        return []
    preset, name = lesson.game.preset, preset_name(lesson.game.preset)
    return [
        Button(say("Play {preset}", preset=name), link("play", new=1, rules=lesson.game)),
        Button(say("{preset} puzzles", preset=name), link("puzzles", more=1, rules=preset)),
    ]


def _test_of(
    tip: TipFigure, in_classic: TipFigure | None, shown: Screen, *, is_plain: bool
) -> None:
    shown.prompt = say("The tip: “{advice}”", advice=tip.advice)
    shown.aside = tip.plain_finding if is_plain else tip.finding
    if in_classic:
        there = say_count(
            "In Classic it picked the best move {count} time in 100.",
            "In Classic it picked the best move {count} times in 100.",
            in_classic.times_best,
        )
        shown.aside = joined([shown.aside, there])
    shown.blocks.append(Note(tip.beside_the_list))
    shown.choices = [main_button(say("Continue"), "next")]
    if tip.exception is None:
        shown.blocks += [] if is_plain else [Note(_A_POINT, tone="soft")]
        return
    position, die = tip.exception.position, tip.exception.die
    lineup, mover = lineup_of(position), position.mover
    origins = tip.exception.tip_origin, tip.exception.best_origin
    tipped, best = (number_on(lineup, mover, origin) for origin in origins)
    shown.scene = Scene.of(position, lineup)
    shown.scene.dice[mover] = die
    shown.scene.point_out(position, die, position.move_from(origins[0], die), "played")
    shown.scene.point_out(position, die, position.move_from(origins[1], die), "best")
    thrown = say(
        "{colour} threw a {die} ({rules}). The tip says token {token}, the dashed arrow.",
        colour=mover.label,
        die=die,
        rules=rules_name(position.rules),
        token=tipped,
    )
    gain = _gain(best, tip.exception.gap, is_plain=is_plain)
    lead = say("Here it fails:") if tip.is_wrong else say("A real exception:")
    why = link("analyse", position=position, rules=position.rules, die=die)
    shown.choices.append(Button(say("See why, in Analyse"), why))
    shown.blocks.append(Note(joined([thrown, gain]), lead, "coach"))


def _gain(token: int, gap: float, *, is_plain: bool) -> str:
    if not is_plain:
        better = say("But token {token} is better by {points}.", token=token, points=points(gap))
        return joined([better, _A_POINT])
    games, many = in_many(gap)
    return say_count(
        "But token {token} wins about {count} more game in {many:,}.",
        "But token {token} wins about {count} more games in {many:,}.",
        games,
        token=token,
        many=many,
    )
