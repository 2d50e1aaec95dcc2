"""The review of one game: which view is open, at which throw, and for whom."""

from coach_app.jobs.queue import Job
from coach_app.services.context import UserContext
from coach_app.store.saved_game import SavedGame
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.controller import Controller, whole_number
from coach_app.ui.screens.quiz import Quiz
from coach_app.ui.screens.review import views
from coach_app.ui.screens.review.game_list import file_name
from coach_app.ui.screens.screen import Button, Group, Meter, Note, Query, Screen, address, link
from lessons.options import rules_name
from ludo_core.coach.review import Review, ReviewedThrow
from ludo_core.game.board import Colour

_VIEWS = {"verdict": "Verdict", "moves": "Moves", "retry": "Try again", "dice": "Dice"}
_QUICK_WORK = 0.15  # seconds worth waiting, to save showing a progress bar


class ReviewController(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._saved = saved = user.learner.games.load(query["game"])
        self._job: Job[Review] | None = None
        self._quiz: Quiz | None = None
        self._retried = 0
        self._is_deleting = False
        count = len(saved.game.throws) if saved else 0
        asked = whole_number(query.get("throw"), 1, count + 1)
        self._index = asked - 1 if asked else -1  # as many as there are throws means the end
        self._view = "moves" if asked else query.get("view", "")
        self._view = self._view if self._view in _VIEWS else "verdict"
        self._colour = saved.own_colour if saved else Colour.RED
        if saved and query.get("colour") in saved.seats:
            self._colour = Colour(query["colour"])

    @property
    def address(self) -> str | None:
        if self._saved is None:
            return None
        return address(
            "review",
            game=self._saved.id,
            view=self._view if self._view in ("retry", "dice") else None,
            throw=self._index + 1 if self._view == "moves" else None,
            colour=None if self._colour == self._saved.own_colour else self._colour,
        )

    def act(self, verb: str, detail: str) -> None:
        saved, review = self._saved, self._job and self._job.result
        if saved is None:
            return
        was_deleting, self._is_deleting = self._is_deleting, verb == "delete"
        if verb == "export":
            self.download = file_name(saved.title, ".ludo"), saved.game.to_record()
        elif verb == "confirm" and was_deleting:
            self.user.learner.games.delete(saved.id)
            self.leaving_for, self.is_gone = address("review"), True
        elif verb == "view" and detail in _VIEWS:
            self._view, self._quiz, self._retried = detail, None, 0
            self._index = max(self._index, 0) if detail == "moves" else self._index
        elif verb == "colour" and detail in saved.seats:
            self._colour = Colour(detail)
        elif review and self._view == "retry":
            self._retry(verb, detail)
        elif review and (index := self._destination(review, verb, detail)) is not None:
            self._view, self._index = "moves", min(max(index, 0), len(review.throws))

    def _destination(self, review: Review, verb: str, detail: str) -> int | None:
        slips = [slip.index for slip in review.players[self._colour].slips]
        return {
            "throw": whole_number(detail, 0, 10**6),
            "earlier": self._index - 1,
            "later": self._index + 1,
            "earlier-slip": max((index for index in slips if index < self._index), default=None),
            "later-slip": min((index for index in slips if index > self._index), default=None),
        }.get(verb)

    def _retry(self, verb: str, detail: str) -> None:
        if self._quiz and verb == "next" and self._quiz.is_over:
            self._quiz, self._retried = None, self._retried + 1
        elif self._quiz:
            self.events = self._quiz.act(verb, detail)

    def describe(self) -> Screen:
        saved = self._saved
        if saved is None:
            missing = Note("It may have been deleted, or it may belong to another learner.")
            back = Button("All games", link("review"), look="primary")
            return Screen("That game is not here", blocks=[missing, Group([back])])
        names = {colour: seat.name for colour, seat in saved.seats.items()}
        shown = Screen(saved.title, rules_name(saved.game.rules), "game")
        shown.scene = Scene(saved.game.lineups[-1], saved.game.position.turn, names)
        shown.links = [Button("Export", "export", look="quiet")]
        review = self._review(saved, shown)
        if review is None:
            return shown
        review_view = views.ReviewView(saved, review, self._colour)
        shown.tabs = [
            Button(label, f"view:{view}", pressed=view == self._view)
            for view, label in _VIEWS.items()
        ]
        if self._view == "moves":
            views.moves(shown, review_view, self._index)
        elif self._view == "dice":
            views.dice(shown, review_view)
        elif self._view == "retry":
            self._ask(shown, review.players[self._colour].slips)
            shown.scene.names = names
        else:
            views.verdict(shown, review_view, is_deleting=self._is_deleting)
        return shown

    def _review(self, saved: SavedGame, shown: Screen) -> Review | None:
        """The finished review. Until there is one, the screen shows how it is coming on."""
        status = "" if self._job else self.user.coach_status(saved.game.positions[-2:][0])
        self._job = job = self._job or self.user.review(saved)
        if job and job.done.wait(_QUICK_WORK):
            shown.prompt = job.error
            return job.result
        shown.prompt = "Reviewing every throw…"
        waiting = status if not self.user.coach_is_ready else "Waiting for the coach to be free."
        shown.blocks.append(
            Meter(f"{job.progress:.0%} done", job.progress) if job else Note(waiting)
        )
        shown.poll()
        return None

    def _ask(self, shown: Screen, slips: list[ReviewedThrow]) -> None:
        if self._retried >= len(slips):
            shown.tone = "good"
            shown.prompt = "That was the last one." if slips else "There is nothing to put right."
            if not slips:
                shown.aside = f"{self._colour.label} never gave up as much as 1 point on a move."
            shown.choices = [Button("Back to the verdict", "view:verdict", look="primary")]
            return
        # The costliest first, for someone who has time for only a few.
        slip = sorted(slips, key=lambda slip: -slip.loss)[self._retried]
        self._quiz = self._quiz or Quiz(slip.position, slip.throw.die, slip.lineup, slip.analyses)
        self._quiz.fill(shown, "Next")
        count = f"Slip {self._retried + 1} of {len(slips)}, from throw {slip.index + 1}."
        if self._quiz.is_over and slip.analysis:
            count += f" In the game you moved token {slip.analysis.number}."
        shown.blocks.append(Note(count, tone="soft"))
