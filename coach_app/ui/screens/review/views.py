"""The verdict on a game, its moves one by one, and its dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from coach_app.model.saved_game import SavedGame
from coach_app.model.seats import with_colour
from coach_app.model.study import Score
from coach_app.ui.board.graphs import chance_graph
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.advice.adviser import Adviser, details_button
from coach_app.ui.screens.analyse.links import analysis_link
from coach_app.ui.screens.blocks import Button, Graph, Grid, Group, Heading, Note, Tone, options
from coach_app.ui.screens.review import dice_check
from coach_app.ui.screens.review.choice_list import choice_list, first_key_moment
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import Grade
from ludo_core.coach.review import Review, ReviewedThrow
from ludo_core.coach.story import GREAT_LUCK, Story, story_of
from ludo_core.game.board import FACES, Colour
from ludo_core.wording import verdict as words
from ludo_core.wording.checklist import line_name
from ludo_core.wording.figures import percent, points
from ludo_core.wording.narration import throw_told
from ludo_core.words import figure, joined, say, say_term, template

_NOTABLE_LUCK = 0.005
# Of a move that was unaided, that had a hint, and that was changed afterwards.
GRADES = {
    Grade.BEST: (
        template("It was as good as any move."),
        template("With a hint, it was as good as any move."),
        template("The first pick was token {token}, which was as good as any move."),
    ),
    Grade.GOOD: (
        template("It was a good move."),
        template("With a hint, it was a good move."),
        template("The first pick was token {token}, which was a good move."),
    ),
    Grade.INACCURACY: (
        template("It was a small slip."),
        template("With a hint, it was a small slip."),
        template("The first pick was token {token}, which was a small slip."),
    ),
    Grade.MISTAKE: (
        template("It was a mistake."),
        template("With a hint, it was a mistake."),
        template("The first pick was token {token}, which was a mistake."),
    ),
    Grade.BLUNDER: (
        template("It was a big mistake."),
        template("With a hint, it was a big mistake."),
        template("The first pick was token {token}, which was a big mistake."),
    ),
}


@dataclass(frozen=True)
class ReviewView:
    """A review, read from one colour's side."""

    saved: SavedGame
    review: Review
    colour: Colour
    wants_details: bool
    stage: int

    def name(self, colour: Colour) -> str:
        return with_colour(self.saved.name(colour), colour)

    @cached_property
    def story(self) -> Story | None:
        return story_of(self.review, self.colour, self.stage)

    @property
    def opening(self) -> int:
        """The index of the throw that is shown first."""
        return first_key_moment(self.story, self.review.players[self.colour])

    @property
    def result(self) -> str:
        saved = self.saved
        said = say("This game is not finished.")
        if len(saved.winners) > 1:
            said = say("{team} won.", team=saved.winners_named)
        elif saved.winners:
            said = say("{name} won.", name=self.name(saved.winners[0]))
        resigned = (say("{name} resigned.", name=saved.name(colour)) for colour in saved.resigned)
        return joined([said, *resigned])


def verdict(
    shown: Screen, view: ReviewView, scores: Mapping[Colour, Score], *, is_deleting: bool
) -> None:
    saved, review, colour = view.saved, view.review, view.colour
    player, story, blocks = review.players[colour], view.story, shown.blocks
    shown.prompt, opening = view.result, None
    moments = story.moments if story else ()
    if moment := next((m for m in moments if m.throw.index == view.opening), None):
        opening = moment.throw.index
        shown.scene = _scene_before(saved, moment.throw)
        _point_out(shown.scene, moment.throw)
        # Translators: {moment} is a key moment's title, which names a throw.
        shown.aside = say("On the board: {moment}", moment=words.moment_title(moment))
    winners = story.winners if story else ()
    name = saved.side_named if len(winners) > 1 else saved.player_named
    told = words.story_told(story, player, name(winners[0]) if winners else "")
    details = details_button(is_pressed=view.wants_details)
    lesson = []
    if story and story.habit:
        label = say("Lesson: {line}", line=line_name(story.habit))
        lesson.append(parts.lesson_button(story.habit, label))
    shown.coach = CoachLine(joined(told, "\n"), "coach", [*lesson, details])
    if story and player.slips:
        kinds = [words.faults_told(story.faults)] if story.faults else []
        if hinted := sum(not slip.is_own_choice for slip in player.slips):
            kinds.append(say("Slipped after a hint: {count}", count=hinted))
        blocks.append(Note(joined(kinds, " · "), say("Your slips:")))
    if story and story.moments:
        buttons = [
            Button(
                words.moment_title(m),
                f"throw:{m.throw.index}",
                words.moment_told(m, colour, story.stage),
            )
            for m in moments
        ]
        blocks += [Heading(say("Key moments")), Group(buttons, stacked=True)]
    if review.throws:
        blocks.append(_graph(view, opening))
    if view.wants_details:
        blocks.append(Heading(say("How well each played"), parts.basis(review.exact)))
        for each in review.players.values():
            score = scores.get(each.colour)
            figures = words.accuracy_told(each, (score.right, score.of) if score else None)
            whose = say("{name}:", name=view.name(each.colour))
            blocks.append(Note(joined(figures), whose))
    sides = options("colour", {c: c.label for c in saved.seats}, colour)
    blocks.append(Group(sides, say("“You” means")))
    if saved.imported and not saved.is_over:
        as_colour = say("Carry on as {colour}", colour=colour.label)
        dice = [
            Button(say("With the app's dice"), "carry:app"),
            Button(say("With real dice"), "carry:real"),
        ]
        blocks.append(
            Group(dice, as_colour if colour in saved.people else say_term("button", "Carry on"))
        )
    blocks.append(_housekeeping(saved, is_deleting=is_deleting))
    shown.keys = [Button("", "view:moves", key="ArrowRight")]


def deleting() -> list[Button]:
    return [Button(say("Keep it"), "keep"), Button(say("Yes, delete it for good"), "confirm")]


def leaving() -> list[Button]:
    return [
        Button(say("All games"), link("review")),
        Button(say_term("button", "Delete"), "delete"),
    ]


def _housekeeping(saved: SavedGame, *, is_deleting: bool) -> Group:
    if is_deleting:
        return Group(deleting())
    buttons = leaving()
    if saved.imported:
        buttons.insert(1, Button(say("Change names"), link("review", game=saved.id, names=1)))
    if not (saved.is_over or saved.imported):
        buttons.insert(
            0, Button(say("Carry on playing"), link("play", game=saved.id), look="primary")
        )
    return Group(buttons)


def moves(adviser: Adviser, view: ReviewView, index: int, what_if: str) -> None:
    """`what_if` is the action that tries other moves from this throw."""
    shown = adviser.shown
    throws, slips = view.review.throws, view.review.players[view.colour].slips

    def step(label: str, action: str, key: str, is_open: bool) -> Button:
        return Button(label, action if is_open else "", key=key, repeats=True)

    earlier = say_term("button: to the slip before or after", "« Slip")
    later = say_term("button: to the slip before or after", "Slip »")
    shown.tools = [
        step(earlier, "earlier-slip", ",", any(slip.index < index for slip in slips)),
        step(say_term("button", "‹ Back"), "earlier", "ArrowLeft", index > 0),
        step(say_term("button", "Next ›"), "later", "ArrowRight", index < len(throws)),
        step(later, "later-slip", ".", any(slip.index > index for slip in slips)),
    ]
    shown.graded = choice_list(view.review.players[view.colour], index)
    if throws:
        shown.blocks.append(_graph(view, index))
    if index >= len(throws):
        shown.prompt, shown.aside = view.result, say("This is the board after the last throw.")
    else:
        shown.links = [Button(say("What if?"), what_if, key="w", look="primary")]
        _throw(adviser, view, throws[index])


def _scene_before(saved: SavedGame, reviewed: ReviewedThrow) -> Scene:
    scene = Scene.after(saved.game, reviewed.index, saved.names)
    scene.dice = {reviewed.colour: reviewed.throw.die}
    return scene


def _point_out(scene: Scene, reviewed: ReviewedThrow) -> None:
    if (throw := reviewed.throw).move:
        scene.point_out(reviewed.position, throw.die, throw.move, "pointed", throw.number)


def _throw(adviser: Adviser, view: ReviewView, reviewed: ReviewedThrow) -> None:
    shown, position, throw = adviser.shown, reviewed.position, reviewed.throw
    shown.scene = scene = _scene_before(view.saved, reviewed)
    shown.prompt = throw_told(position, reviewed.lineup, throw)
    said: list[str] = [
        say("Throw {number} of {total}.", number=reviewed.index + 1, total=len(view.review.throws))
    ]
    if reviewed.place > 1:
        said.append(words.place_told(reviewed.place))
    said.append(_luck(reviewed, in_points=view.wants_details))
    if reviewed.analysis and not reviewed.forced:
        said.append(_grade(reviewed, reviewed.analysis))
        tone: Tone = "bad" if reviewed.is_slip else "good"
        adviser.advise(reviewed.analysis, reviewed.analyses, tone, past=True)
    else:
        _point_out(scene, reviewed)
        shown.coach = CoachLine(say("There was no choice here, so there is no grade."), "soft")
    shown.aside = joined(said)
    board = analysis_link(position, throw.die, reviewed.lineup)
    shown.blocks.append(Group([Button(say("Open on the analysis board"), board)]))


def _grade(reviewed: ReviewedThrow, analysis: RankedMove) -> str:
    unaided, hinted, changed = GRADES[analysis.grade]
    if reviewed.by_stand_in:
        return say("The computer stood in for this move, so it does not count.")
    if reviewed.chosen is not reviewed.played:
        return say(changed, token=analysis.number)
    return say(unaided if reviewed.is_own_choice else hinted)


def _luck(throw: ReviewedThrow, *, in_points: bool) -> str:
    size, colour = abs(throw.luck), throw.colour.label
    if not in_points:
        if size < GREAT_LUCK:
            return ""
        return say("A lucky throw.") if throw.luck > 0 else say("An unlucky throw.")
    if size < _NOTABLE_LUCK:
        return say("The die made little difference.")
    if throw.luck > 0:
        return say("The die gave {colour} {points}.", colour=colour, points=points(size))
    return say("The die cost {colour} {points}.", colour=colour, points=points(size))


def _graph(view: ReviewView, current: int | None) -> Graph:
    colour, review = view.colour, view.review
    race = review.first_race
    chances = [throw.before.get(colour, 0.0) for throw in race]
    chances.append(race[-1].played.chances.get(colour, 0.0))
    chances += chances[-1:] * (len(review.throws) - len(race))  # the rest is for places
    slips = [slip.index for slip in review.players[colour].slips]
    text = say(
        "{colour}'s win chance went from {first} to {last}. "
        "Its lowest was {lowest} and its highest {highest}.",
        colour=colour.label,
        first=percent(chances[0]),
        last=percent(chances[-1]),
        lowest=percent(min(chances)),
        highest=percent(max(chances)),
    )
    return Graph(chance_graph(chances, colour, slips, current), text, "throw")


def dice(shown: Screen, view: ReviewView) -> None:
    saved = view.saved
    shown.prompt = say("Were the dice fair?")
    shown.aside = say("Here is what each player threw, beside what chance would give.")
    head = say_term("column: a side of the die", "Face"), *"123456"
    thrown = say_term("row: how often a face came up", "Thrown")
    average = say_term("row: how often a face came up", "Average")
    for player in view.review.players.values():
        faces, mean = player.faces, figure(len(player.throws) / len(FACES), ".1f")
        rows = [(thrown, *(str(faces[face]) for face in FACES)), (average, *[mean] * len(FACES))]
        shown.blocks += [
            Heading(view.name(player.colour)),
            Grid(head, rows),
            Note(words.dice_told(faces)),
        ]
    if checked := dice_check.blocks(saved.game):
        shown.blocks += checked
    elif saved.seed is not None:
        fixed = say(
            "Every throw was fixed before the game began. No level can see or steer the dice."
        )
        if saved.copied_throws:
            fixed = say(
                "The app threw from throw {number} on. No level can see or steer its dice.",
                number=saved.copied_throws + 1,
            )
        shown.blocks.append(Note(fixed, tone="soft"))
