"""An invitation to a group: what its organiser will see, and then the choice."""

from coach_app.model.group import Group
from coach_app.model.seats import MAX_NAME
from coach_app.services import arriving, groups
from coach_app.services.context import UserContext
from coach_app.ui.screens import screen
from coach_app.ui.screens.controller import Controller, whole_number
from coach_app.ui.screens.groups.parts import what_is_seen
from coach_app.ui.screens.screen import Block, Button, Note, Query, Question, Screen, address, link
from ludo_core.game.errors import LudoError


class Joining(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._query = {name: query[name] for name in ("join", "code") if name in query}
        self._pass = groups.Pass(query.get("join", ""), query.get("code", ""))
        self._group: Group | None = None
        self._fault = ""
        try:
            self._group = groups.invited_to(user, self._pass)
        except LudoError as error:
            self._fault = str(error)

    def describe(self) -> Screen:
        group = self._group
        if group is None:
            onward = screen.Group([Button("Type a code", link("groups"), look="primary")])
            return Screen("That did not work", "", "summary", blocks=[Note(self._fault), onward])
        shown = Screen(f"Join {group.name}?", f"{group.organiser_name} runs it.", "summary")
        if any(one.id == group.id for one in groups.joined(self.user)):
            shown.title, opens = group.name, link("groups", group=group.id)
            shown.blocks += [
                Note(f"{self.user.learner.name} is already in this group."),
                screen.Group([Button("Open it", opens, look="primary")]),
            ]
        else:
            shown.blocks += what_is_seen(group, f"What {group.organiser_name} will see")
            shown.blocks.append(self._choice())
        others = [one for one in self.user.learners.all() if one.id != self.user.learner.id]
        if others:
            buttons = [Button(one.name, f"as:{one.id}") for one in others]
            shown.blocks.append(screen.Group(buttons, "Or for"))
        return shown

    def _choice(self) -> Block:
        decline = Button("Not now", link("learn"))
        if not arriving.is_unnamed(self.user):
            join = Button(f"Join as {self.user.learner.name}", "join", look="primary")
            return screen.Group([join, decline])
        return Question("", [Button("Join", "join", look="primary")], "Your name", MAX_NAME)

    def act(self, verb: str, detail: str) -> None:
        if verb == "join":
            group = groups.join(self.user, self._pass, detail)
            self.leaving_for, self.is_done = address("groups", group=group.id), True
        elif verb == "as" and (
            other := self.user.learners.get(whole_number(detail, 1, 10**9) or 0)
        ):
            self.next_learner = other.id
            self.leaving_for, self.is_done = address("groups", **self._query), True
