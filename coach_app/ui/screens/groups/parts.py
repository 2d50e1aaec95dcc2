"""What several screens show about groups."""

from coach_app.model.group import Group
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.groups.membership import SetLesson
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Block, Card, Heading, Items, Note
from coach_app.ui.screens.drills.parts import drills_given
from coach_app.ui.screens.study.pictures import picture_address
from ludo_core.words import joined, say, say_count, say_term

_SEEN = (
    say("Your name, and when you last used Ludo Coach."),
    say("Which lessons you have done, your stars, and where you gave wrong answers."),
    say("Whether you have done the group's drill."),
    say("How many games you have finished, how good your moves are, and your weakest skill."),
    say("How often you have won or lost against others in the group."),
)


def what_is_seen(user: UserContext, group: Group, heading: str) -> list[Block]:
    """`services/groups/group_figures.py` must show the organiser no more than this says."""
    said = [
        say(
            "{organiser} can download these, and can set a lesson for everyone.",
            organiser=group.organiser_name,
        ),
        say("Other members see none of it. You can leave at any time."),
    ]
    if user.access.hosting.has_visitors:
        said.append(say("Only the person who runs this server can also get your games."))
    return [Heading(heading), Items(_SEEN), Note(joined(said), tone="soft")]


def you_run_it(size: int) -> str:
    return say_count("You run it · {count:,} member", "You run it · {count:,} members", size)


def lesson_card(given: SetLesson) -> Card:
    lesson = given.lesson
    return Card(
        lesson.title,
        say(
            "{organiser} has set this lesson for {group}.",
            organiser=given.group.organiser_name,
            group=given.group.name,
        ),
        link("learn", lesson=lesson.id),
        say_term("of a lesson", "✓ Done") if given.is_done else say_term("button", "Start"),
        look="done" if given.is_done else "hero",
        picture=picture_address(lesson.id),
    )


def lessons_to_do(user: UserContext) -> list[Card]:
    """What the learner's groups have set, a drill included."""
    lessons = [lesson_card(given) for given in membership.set_lessons(user) if not given.is_done]
    return lessons + drills_given(user)
