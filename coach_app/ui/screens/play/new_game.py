"""New game: its actions and its address."""

from coach_app.model.letters import cut_short
from coach_app.model.numbering import write_numbering
from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.learners import profiles
from coach_app.services.play import new_games
from coach_app.services.review import saved_games
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.analyse.editor import Editor
from coach_app.ui.screens.analyse.setup_rows import edit
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play import new_game_form, rules_form
from coach_app.ui.screens.play.game_plan import GamePlan, seat_choices
from coach_app.ui.screens.screen import Screen
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.text import MAX_NOTATION

_VIEWS = ("rules", "board")


class NewGame(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        earlier = saved_games.last_played(user, query.get("game", ""))
        self._earlier = earlier.id if earlier else None
        self._plan = GamePlan.like(user, new_games.setup_after(user, earlier))
        self._plan.rules = user.learner.settings.rules or self._plan.rules
        self._plan.read(user, query)
        self._editor = Editor()  # a real board, as it stands
        self._editor.set_rules(self._plan.rules)
        self._editor.clear()
        if "position" in query:
            self._editor.read(query["position"][: MAX_NOTATION + 1], query.get("numbers", ""))
        self._open(query.get("view", ""))
        self._editor.hold(query.get("held", ""))

    @property
    def address(self) -> str:
        editor, board = self._editor, {}
        if self._plan.real_dice:
            numbers = write_numbering(editor.setup.tokens) or None
            board = {"position": editor.text, "numbers": numbers, "held": editor.held_name}
        view = self._view or None
        return address("play", new=1, game=self._earlier, **self._plan.query, view=view, **board)

    def accepts(self, ticket: str) -> bool:
        """A choice on the form says all that it means, whichever screen it was made on."""
        return self._view != "board" or super().accepts(ticket)

    def act(self, verb: str, detail: str) -> None:
        plan, (subject, _, value) = self._plan, detail.partition(":")
        if verb == "view":
            if detail == "board":
                new_games.checked_seats(self.user, plan.setup.seats)
            self._open(detail)
        elif verb == "begin":
            self._begin()
        elif verb == "cancel":
            self.leave(address("play", game=self._earlier), "back")
        elif self._view == "board":
            edit(self._editor, verb, detail)
        elif verb == "way" and detail in new_game_form.WAYS:
            plan.play(self.user, detail)
        elif verb == "choices-only":
            profiles.change_settings(self.user, choices_only=detail == str(True))
        elif verb == "seat" and subject in COLOURS:
            plan.seat(self.user, Colour(subject), value)
        elif verb == "name" and subject in COLOURS:
            plan.names[Colour(subject)] = cut_short(value, MAX_NAME)
        elif verb in rules_form.VERBS:
            plan.rules = rules_form.chosen(plan.rules, verb, detail)
            self._editor.set_rules(plan.rules)

    def _open(self, view: str) -> None:
        plan = self._plan
        self._view = view if view in _VIEWS else ""
        if view == "board" and plan.real_dice and len(plan.colours) > 1:
            self._editor.set_colours(plan.colours)
            self._editor.set_rules(plan.rules)
        elif view == "board":
            self._view = ""

    def _begin(self) -> None:
        plan, editor = self._plan, self._editor
        if self._view == "board":
            saved = new_games.join(
                self.user, plan.setup.seats, editor.position(), editor.setup.tokens
            )
        elif plan.real_dice:
            return
        else:
            saved = new_games.begin(self.user, plan.setup)
        self.leave(address("play", game=saved.id), "replace")

    def describe(self) -> Screen:
        plan = self._plan
        if self._view != "board":
            return new_game_form.choices(self.user, plan, lists_all_rules=self._view == "rules")
        learners = seat_choices(self.user, real_dice=True)
        names = {
            colour: learners.get(choice, "") if choice.isdigit() else plan.names.get(colour, "")
            for colour, choice in plan.seated.items()
        }
        return new_game_form.board(self._editor, {c: name for c, name in names.items() if name})
