"""The coach's advice as every page shows it: one move, one idea, and the card a tap away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from coach_app.services.advice import explaining
from coach_app.services.context import UserContext
from coach_app.ui.board.scene import ArrowLook, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.advice.card import CARD_BUTTON
from coach_app.ui.screens.advice.example import EXAMPLE
from coach_app.ui.screens.blocks import Block, Button, Grid, Note, Tone
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.example import can_show
from ludo_core.coach.picture import picture_of
from ludo_core.coach.teaching import Kind, Teaching
from ludo_core.game.board import FACES
from ludo_core.wording import advice, detailed
from ludo_core.wording.figures import percent
from ludo_core.words import joined, say, say_term

DETAILS = "details"
LOOKING_AHEAD = CoachLine(say("Looking a few turns ahead…"), "soft")


def details_button(*, is_pressed: bool) -> Button:
    return Button(say_term("button", "Details"), DETAILS, key="d", look="quiet", pressed=is_pressed)


@dataclass(frozen=True)
class Adviser:
    """Puts advice on one screen. Each method draws on `shown.scene`, which is before the move."""

    user: UserContext
    shown: Screen
    wants_details: bool
    offers_details: bool = True  # False where the page has its own way to the figures

    @cached_property
    def stage(self) -> int:
        return self.user.stage

    def advise(
        self,
        found: RankedMove,
        ranked: Sequence[RankedMove],
        tone: Tone = "coach",
        *,
        past: bool = False,
    ) -> None:
        """The recommended move as a solid arrow, `found` as a dashed one if it is another, and why.

        `past` is for a move that was made some time ago.
        """
        taught = found.teaching(self.stage)
        is_ready = self._is_ready(taught)
        picture = picture_of(taught) if is_ready else None
        is_pictured = taught.kind is Kind.EITHER or (picture and picture.shows_worse_move)
        if taught.other and (is_pictured or not taught.is_recommended):
            self._arrow(taught, taught.other, "fine" if taught.is_close else "played")
        self._arrow(taught, taught.move, "best")
        if not is_ready:
            return
        self._scene.pictures = [picture] if picture else []
        buttons = []
        if can_show(taught):
            buttons.append(Button(say("▶ What happens"), f"{EXAMPLE}:start", key="e"))
        if taught.reason:
            buttons.append(parts.lesson_button(taught.reason, say_term("button", "Lesson")))
        if self.offers_details:
            buttons.append(details_button(is_pressed=self.wants_details))
        self._say(taught, advice.told(taught, past=past), tone, *buttons)
        self.shown.explained = taught
        if self.wants_details:
            self.shown.blocks += _figures(found, taught, ranked, past=past)

    def turn_down(self, found: RankedMove) -> None:
        """Answer a wrong try. Neither the words nor the board tell which move is right."""
        taught = found.teaching(self.stage)
        self._arrow(taught, found.choice.candidates[found.move], "played")
        if not self._is_ready(taught):
            return
        if (fault := advice.own_fault(taught)) and (picture := picture_of(taught)):
            self._scene.pictures = [picture]
            self._say(taught, fault, "bad")
        else:
            self.nudge(found)

    def nudge(self, found: RankedMove) -> bool:
        """Say what to look at. False if there is nothing clear to be found."""
        taught = found.teaching(self.stage)
        if not self._is_ready(taught):
            return True
        if told := advice.nudge(taught):
            self._say(taught, told, "coach")
        return told is not None

    @property
    def _scene(self) -> Scene:
        assert self.shown.scene, "advice needs a board"
        return self.shown.scene

    def _is_ready(self, taught: Teaching) -> bool:
        is_ready = explaining.is_ready(self.user, taught)
        if not is_ready:
            self.shown.coach = LOOKING_AHEAD
            self.shown.poll()
        return is_ready

    def _arrow(self, taught: Teaching, one: CandidateMove, look: ArrowLook) -> None:
        self._scene.dice[one.colour] = one.die
        self._scene.point_out(one.position, one.die, one.move, look, taught.number_of(one.origin))

    def _say(self, taught: Teaching, told: advice.Told, tone: Tone, *buttons: Button) -> None:
        if taught.kind is not Kind.ONLY_MOVE:
            self.shown.on_card, buttons = taught, (CARD_BUTTON, *buttons)
        self.shown.coach = CoachLine(
            told.sentence, tone, buttons, told.heading, told.note, told.order
        )


def _figures(
    found: RankedMove, taught: Teaching, ranked: Sequence[RankedMove], *, past: bool
) -> list[Block]:
    blocks: list[Block] = [
        Note(joined(detailed.figures(found, taught.stage, past=past))),
        parts.ranking(ranked),
    ]
    if taught.other and taught.reason is None and not taught.is_close:
        pair = (one for one in ranked if one.move in (taught.move.move, taught.other.move))
        rows = [(parts.token_label(one.number), *map(percent, one.next_throws)) for one in pair]
        blocks.append(
            Note(say("The win chance after each move, if the next throw is a:"), tone="soft")
        )
        blocks.append(Grid((say_term("column", "Move"), *map(str, FACES)), rows))
    return blocks
