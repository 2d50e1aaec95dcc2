"""The review of one game: which view is open, at which throw, and for whom."""

from coach_app.jobs.engine_service import WARMING_UP
from coach_app.jobs.queue import QUICK_WORK, Job
from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.play import new_games
from coach_app.services.review import reviews, saved_games
from coach_app.services.study.ladder import filed_scores
from coach_app.services.tables import fair_play
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Button, Meter, Note, options
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.review import views
from coach_app.ui.screens.review.game_list import file_name
from coach_app.ui.screens.screen import Screen, short_page
from coach_app.ui.screens.study.quiz import Quiz
from ludo_core.coach.review import Review, ReviewedThrow
from ludo_core.game.board import Colour
from ludo_core.wording.verdict import place_told
from ludo_core.words import joined, say, say_term

_VIEWS = {
    "verdict": say_term("tab", "Verdict"),
    "moves": say_term("tab", "Moves"),
    "retry": say_term("tab", "Try again"),
    "dice": say_term("tab", "Dice"),
}


class ReviewController(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._game_id, self._fault = query["game"], ""
        self._saved: SavedGame | None = None
        try:
            self._saved = saved_games.find(user, self._game_id)
        except UnreadableGameError as error:
            self._fault = error.message
        saved = self._saved
        self.is_large = bool(saved and saved.is_long)
        self._job: Job[Review] | None = None
        self._quiz: Quiz | None = None
        self._retried = (whole_number(query.get("slip"), 1, 10**6) or 1) - 1
        self._trail = query.get("tried", "")
        self._is_deleting = False
        count = len(saved.game.throws) if saved else 0
        asked = whole_number(query.get("throw"), 1, count + 1)
        # As many as there are throws means the end. None is the first key moment, once it is known.
        self._index = asked - 1 if asked else None
        self._view = "moves" if asked else query.get("view", "")
        self._view = self._view if self._view in _VIEWS else "verdict"
        self._colour = saved.side_for(user.learner.id) if saved else Colour.RED
        if saved and query.get("colour") in saved.seats:
            self._colour = Colour(query["colour"])
        self.advance()

    @property
    def address(self) -> str | None:
        if self._saved is None:
            return None
        is_retrying, index = self._view == "retry", self._index if self._view == "moves" else None
        return address(
            "review",
            game=self._saved.id,
            view=None if self._view == "verdict" or index is not None else self._view,
            throw=None if index is None else index + 1,
            colour=self._other_side(self._saved),
            slip=self._retried + 1 if is_retrying and self._retried else None,
            tried=self._trail if is_retrying and self._trail else None,
        )

    def _other_side(self, saved: SavedGame) -> Colour | None:
        return None if self._colour == saved.side_for(self.user.learner.id) else self._colour

    def advance(self) -> None:
        if self._saved and self._job is None and not self._saved.is_live:
            # Asking starts the exact table for these rules, which later reviews will use.
            self.user.coach_status(self._saved.game.positions[-2:][0])
            self._job = reviews.start(self.user, self._saved)

    def act(self, verb: str, detail: str) -> None:
        saved, review = self._saved, self._job and self._job.result
        was_deleting, self._is_deleting = self._is_deleting, verb == "delete"
        if saved and saved.is_live:
            return
        if verb == "confirm" and was_deleting:
            saved_games.delete(self.user, self._game_id)
            self.leave(address("review"), "back")
        elif saved is None:
            return
        elif verb == "export":
            record = saved_games.record_of(self.user, saved)
            self.download = file_name(saved.title, ".ludo"), record.encode()
        elif verb == "carry":
            copy = new_games.carry_on(self.user, saved, self._colour, real_dice=detail == "real")
            self.leave(address("play", game=copy.id))
        elif verb == "view" and detail in _VIEWS:
            self._view = detail
            self._go_to_slip(0)
        elif verb == "colour" and detail in saved.seats:
            self._colour, self._index = Colour(detail), None
            self._go_to_slip(0)
        elif review and self._view == "retry":
            self._retry(verb, detail)
        elif review and (index := self._destination(review, verb, detail)) is not None:
            self._view, self._index = "moves", min(max(index, 0), len(review.throws))

    def _destination(self, review: Review, verb: str, detail: str) -> int | None:
        slips, at = [slip.index for slip in review.players[self._colour].slips], self._index or 0
        return {
            "throw": whole_number(detail, 0, 10**6),
            "earlier": at - 1,
            "later": at + 1,
            "earlier-slip": max((index for index in slips if index < at), default=None),
            "later-slip": min((index for index in slips if index > at), default=None),
        }.get(verb)

    def _retry(self, verb: str, detail: str) -> None:
        if self._quiz and verb == "next" and self._quiz.is_over:
            self._go_to_slip(self._retried + 1)
        elif self._quiz and not self._quiz.is_over:
            self.events = self._quiz.act(verb, detail)
            self._trail = self._quiz.trail

    def _go_to_slip(self, index: int) -> None:
        self._quiz, self._retried, self._trail = None, index, ""

    def describe(self) -> Screen:
        saved = self._saved
        if self._fault:
            ways = views.deleting() if self._is_deleting else views.leaving()
            return short_page(say("That game is damaged"), self._fault, *ways)
        if saved is None:
            missing = say("It may have been deleted, or it may belong to another learner.")
            back = Button(say("All games"), link("review"), look="primary")
            return short_page(say("That game is not here"), missing, back)
        if saved.is_live:
            early = say("So that it is fair to everyone, the review opens when the game is over.")
            back = Button(say("Back to the game"), link("play", game=saved.id), look="primary")
            return short_page(say("This game is still being played"), early, back)
        if fair_play.is_review_withheld(self.user, saved):
            back = Button(say("Your tables"), link("together"), look="primary")
            return short_page(say("This review must wait"), fair_play.REFUSAL, back)
        shown = Screen(saved.title, parts.game_name(saved.game.rules, saved.is_short), "game")
        shown.scene = Scene.after(saved.game, len(saved.game.throws), saved.names)
        shown.links = [Button(say_term("button", "Export"), "export", look="quiet")]
        review = self._review(shown)
        if review is None:
            return shown
        view = views.ReviewView(saved, review, self._colour, self.wants_details, self.user.stage)
        shown.tabs = options("view", _VIEWS, self._view)
        if self._view == "moves":
            self._index = index = view.opening if self._index is None else self._index
            side = self._other_side(saved)
            what_if = link("review", game=saved.id, throw=index + 1, colour=side, line="")
            views.moves(self.adviser(shown), view, index, what_if)
        elif self._view == "dice":
            views.dice(shown, view)
        elif self._view == "retry":
            self._ask(shown, review.players[self._colour].slips)
            shown.scene.names = saved.names
        else:
            scores = filed_scores(self.user, saved) if self.wants_details else {}
            views.verdict(shown, view, scores, is_deleting=self._is_deleting)
        return shown

    def _review(self, shown: Screen) -> Review | None:
        """The finished review. Until there is one, the screen shows how it is coming on."""
        job = self._job
        if job and job.answered.wait(QUICK_WORK):
            shown.prompt = job.error
            return job.result
        shown.prompt = say("Reviewing every throw…")
        if job:
            shown.blocks.append(Meter(say("{share:.0%} done", share=job.progress), job.progress))
        else:
            busy = say("Waiting for the coach to be free.")
            shown.blocks.append(Note(busy if self.user.coach_is_ready else WARMING_UP))
        shown.poll()
        return None

    def _ask(self, shown: Screen, slips: list[ReviewedThrow]) -> None:
        if self._retried >= len(slips):
            shown.prompt, shown.tone = say("That was the last one."), "good"
            if not slips:
                shown.prompt = say("There is nothing to put right.")
                shown.aside = say("{colour} made no real slips.", colour=self._colour.label)
            shown.choices = [Button(say("Back to the verdict"), "view:verdict", look="primary")]
            return
        # The costliest first, for someone who has time for only a few.
        slip = sorted(slips, key=lambda slip: -slip.loss)[self._retried]
        if self._quiz is None:
            self._quiz = Quiz(
                slip.position, slip.throw.die, slip.lineup, slip.analyses, self._trail
            )
            self._trail = self._quiz.trail
        self._quiz.fill(self.adviser(shown), say_term("button", "Next"))
        which = say(
            "Slip {number} of {total}, from throw {throw}.",
            number=self._retried + 1,
            total=len(slips),
            throw=slip.index + 1,
        )
        said = [which, place_told(slip.place) if slip.place > 1 else ""]
        if self._quiz.is_over and (pick := slip.analysis):
            said.append(say("In the game, the first pick was token {token}.", token=pick.number))
        shown.blocks.append(Note(joined(said), tone="soft"))
