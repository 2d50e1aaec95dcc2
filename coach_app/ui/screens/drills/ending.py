"""The end of a drill: something true and good about its choices, and where to go."""

from coach_app.model.drill import EXCEPTIONS, MISSED, RIGHT, Drill
from coach_app.services.drills.drilling import TOPICS
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, Stars, main_button
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.method.lines import LINES
from ludo_core.wording.checklist import line_how, line_name
from ludo_core.words import say, say_term


def show_ending(shown: Screen, drill: Drill, *, has_figures: bool) -> None:
    right, missed = drill.marks.count(RIGHT), drill.marks.count(MISSED)
    shown.prompt, shown.tone, shown.celebrates = _praise(drill), "good", bool(right)
    shown.blocks = [Stars(drill.stars)]
    if line := LINES.get(drill.topic):
        shown.coach = CoachLine(line_how(line), heading=line_name(line))
    if has_figures and right:
        shown.aside = say(
            "Of the choices that mattered, you got {right} of {total} right first time.",
            right=right,
            total=right + missed,
        )
    again = link("drills", set=drill.topic, rules=drill.game.rules)
    onward = again if drill.topic in TOPICS else link("drills")
    shown.choices = [main_button(say("Another drill"), onward)]
    shown.tools = [
        Button(say("Play a game"), link("play")),
        Button(say_term("page", "Progress"), link("progress")),
    ]


def _praise(drill: Drill) -> str:
    """The first choice is the one that the topic decides."""
    marks = drill.marks
    if marks.count(RIGHT) > 1 and MISSED not in marks:
        return say("You got every choice that mattered right first time!")
    if marks.startswith(RIGHT) and drill.topic in LINES:
        return say("Well played! You followed “{name}”.", name=line_name(LINES[drill.topic]))
    if marks.startswith(RIGHT) and drill.topic == EXCEPTIONS:
        return say("You spotted the exception by yourself!")
    if RIGHT in marks:
        return say("You found a good move by yourself!")
    return say("You played the drill to its end. Well done!")
