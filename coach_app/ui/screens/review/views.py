"""The verdict on a game, its moves one by one, and its dice."""

from dataclasses import dataclass

from coach_app.model.saved_game import SavedGame
from coach_app.ui.board.graphs import chance_graph
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.analyse.links import analysis_link
from coach_app.ui.screens.screen import Button, Graph, Group, Heading, Note, Screen, Table, link
from lessons.catalogue import course
from lessons.path import LESSON_FOR
from ludo_core.coach.review import Review, ReviewedThrow
from ludo_core.game.board import FACES, Colour
from ludo_core.wording import verdict as words
from ludo_core.wording.narration import percent, points, what_happened

_NOTABLE_LUCK = 0.005


@dataclass(frozen=True)
class ReviewView:
    """A review, read from one colour's side."""

    saved: SavedGame
    review: Review
    colour: Colour

    def name(self, colour: Colour) -> str:
        name = self.saved.seats[colour].name
        return name if name == colour.label else f"{name} ({colour.label})"

    @property
    def result(self) -> str:
        places = self.saved.game.places
        return f"{self.name(places[0])} won." if places else "This game is not finished."


def verdict(shown: Screen, review_view: ReviewView, *, is_deleting: bool) -> None:
    saved, review, colour = review_view.saved, review_view.review, review_view.colour
    shown.prompt = review_view.result
    blocks = shown.blocks
    if review.throws:
        shown.aside = words.luck_and_skill(review, colour)
        blocks.append(_graph(review_view, None))
    if habit := words.costliest_habit(review.players[colour]):
        blocks.append(Note(habit[1], tone="coach"))
        if lesson := course().get(LESSON_FOR[habit[0]]):
            blocks.append(
                Group([Button(f"Lesson: {lesson.title}", link("learn", lesson=lesson.id))])
            )
    if moments := review.key_moments(colour):
        buttons = [
            Button(f"Throw {t.index + 1} · {words.moment(t, colour)}", f"throw:{t.index}")
            for t in moments
        ]
        blocks += [Heading("What mattered most"), Group(buttons, stacked=True)]
    blocks.append(Heading("How well each played", parts.basis(review.exact)))
    for player in review.players.values():
        blocks.append(
            Note(f"{words.accuracy_words(player)}.", f"{review_view.name(player.colour)}:")
        )
    sides = [Button(c.label, f"colour:{c}", pressed=c == colour) for c in saved.seats]
    blocks.append(Group(sides, "“You” means"))
    if saved.imported and not saved.game.is_over:
        role = f" as {colour.label}" if colour in saved.people else ""
        dice = [Button("With the app's dice", "carry:app"), Button("With real dice", "carry:real")]
        blocks.append(Group(dice, f"Carry on{role}"))
    blocks.append(_housekeeping(saved, is_deleting=is_deleting))
    shown.keys = [Button("", "later", key="ArrowRight", repeats=True)]


def deleting() -> list[Button]:
    return [Button("Keep it", "keep"), Button("Yes, delete it for good", "confirm")]


def leaving() -> list[Button]:
    return [Button("All games", link("review")), Button("Delete", "delete")]


def _housekeeping(saved: SavedGame, *, is_deleting: bool) -> Group:
    if is_deleting:
        return Group(deleting())
    buttons = leaving()
    if not (saved.game.is_over or saved.imported):
        buttons.insert(0, Button("Carry on playing", link("play", game=saved.id), look="primary"))
    return Group(buttons)


def moves(shown: Screen, review_view: ReviewView, index: int) -> None:
    throws, slips = review_view.review.throws, review_view.review.players[review_view.colour].slips

    def step(label: str, action: str, key: str, is_open: bool) -> Button:
        return Button(label, action if is_open else "", key=key, repeats=True)

    shown.tools = [
        step("« Slip", "earlier-slip", ",", any(slip.index < index for slip in slips)),
        step("‹ Back", "earlier", "ArrowLeft", index > 0),
        step("Next ›", "later", "ArrowRight", index < len(throws)),
        step("Slip »", "later-slip", ".", any(slip.index > index for slip in slips)),
    ]
    if throws:
        shown.blocks.append(_graph(review_view, index))
    if index >= len(throws):
        shown.prompt, shown.aside = review_view.result, "This is the board after the last throw."
    elif shown.scene:
        _throw(shown, shown.scene, throws[index])
        shown.aside = f"Throw {index + 1} of {len(throws)}. {_luck(throws[index])}"


def _throw(shown: Screen, scene: Scene, reviewed: ReviewedThrow) -> None:
    position, throw = reviewed.position, reviewed.throw
    scene.lineup, scene.turn, scene.dice = reviewed.lineup, throw.colour, {throw.colour: throw.die}
    deed = what_happened(position, throw.die, throw.move)
    shown.prompt = f"{throw.colour.label} threw a {throw.die}: {deed}."
    if throw.move and not reviewed.forced:
        parts.show_choice(scene, position, throw.die, reviewed.analyses, throw.move)
        shown.blocks += parts.judgement(reviewed.analyses, throw.move)
    else:
        if throw.move:
            scene.point_out(position, throw.die, throw.move, "pointed", throw.number)
        shown.blocks.append(Note("There was no choice here, so there is no grade.", tone="soft"))
    board = analysis_link(position, throw.die, reviewed.lineup)
    shown.blocks.append(Group([Button("Open on the analysis board", board)]))


def _luck(throw: ReviewedThrow) -> str:
    if abs(throw.luck) < _NOTABLE_LUCK:
        return "The die made little difference."
    verb = "gave" if throw.luck > 0 else "cost"
    return f"The die {verb} {throw.colour.label} {points(abs(throw.luck))}."


def _graph(review_view: ReviewView, current: int | None) -> Graph:
    colour, review = review_view.colour, review_view.review
    race = review.first_race
    chances = [throw.before.get(colour, 0.0) for throw in race]
    chances.append(race[-1].played.chances.get(colour, 0.0))
    chances += chances[-1:] * (len(review.throws) - len(race))  # the rest is for places
    slips = [slip.index for slip in review.players[colour].slips]
    text = (
        f"{colour.label}'s win chance went from {percent(chances[0])} to {percent(chances[-1])}. "
        f"Its lowest was {percent(min(chances))} and its highest {percent(max(chances))}."
    )
    return Graph(chance_graph(chances, colour, slips, current), text, "throw")


def dice(shown: Screen, review_view: ReviewView) -> None:
    saved = review_view.saved
    shown.prompt = "Were the dice fair?"
    shown.aside = "Here is what each player threw, beside what chance would give."
    for player in review_view.review.players.values():
        faces, total = player.faces, len(player.throws)
        rows = [
            ("Thrown", *(str(faces[face]) for face in FACES)),
            ("Average", *[f"{total / len(FACES):.1f}"] * len(FACES)),
        ]
        shown.blocks += [Heading(review_view.name(player.colour)), Table(("Face", *"123456"), rows)]
        shown.blocks.append(Note(words.dice_words(faces)))
    if saved.seed is not None:
        fixed = "Every throw was fixed before the game began. No level can see or steer the dice."
        if saved.copied_throws:
            fixed = (
                f"The app threw from throw {saved.copied_throws + 1} on. "
                "No level can see or steer its dice."
            )
        shown.blocks.append(Note(fixed, tone="soft"))
