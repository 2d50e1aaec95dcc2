"""An invitation to a group: what its organiser will see, and then the choice."""

from coach_app.model.group import Group
from coach_app.model.seats import MAX_NAME
from coach_app.services import arriving, groups
from coach_app.services.context import UserContext
from coach_app.ui.screens import screen
from coach_app.ui.screens.controller import Controller, whole_number
from coach_app.ui.screens.groups.parts import what_is_seen
from coach_app.ui.screens.screen import Button, Note, Query, Question, Screen, address, link
from ludo_core.game.errors import LudoError


class Joining(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._query = {name: query[name] for name in ("join", "code") if name in query}
        self._pass = groups.Pass(query.get("join", ""), query.get("code", ""))
        self._group: Group | None = None
        self._fault = ""
        self._is_for_another = False  # who shares this browser, and is not yet a learner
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
        learner, seen = (
            self.user.learner,
            what_is_seen(group, f"What {group.organiser_name} will see"),
        )
        is_unnamed = arriving.is_unnamed(self.user)
        if any(one.id == group.id for one in groups.joined(self.user)) and not self._is_for_another:
            shown.title, opens = group.name, link("groups", group=group.id)
            shown.blocks = [
                Note(f"{learner.name} is already in this group."),
                screen.Group([Button("Open it", opens, look="primary")]),
            ]
        elif is_unnamed or self._is_for_another:
            join = Button("Join", "new" if self._is_for_another else "join", look="primary")
            shown.blocks = [*seen, Question("", [join], "Your name", MAX_NAME)]
        else:
            join = Button(f"Join as {learner.name}", "join", look="primary")
            shown.blocks = [*seen, screen.Group([join, Button("Not now", link("learn"))])]
        others = [
            Button(one.name, f"as:{one.id}")
            for one in self.user.learners.all()
            if one.id != learner.id or self._is_for_another
        ]
        if not (is_unnamed or self._is_for_another):
            others.append(Button("Someone new", "another"))
        if others:
            shown.blocks.append(screen.Group(others, "Not you?"))
        return shown

    def act(self, verb: str, detail: str) -> None:
        if self._group is None:
            return
        onward = address("groups", group=self._group.id)
        if verb == "join":
            groups.join(self.user, self._pass, detail)
        elif verb == "new":
            self.next_learner = groups.join_as_new_learner(self.user, self._pass, detail)
        elif verb == "as" and (
            other := self.user.learners.get(whole_number(detail, 1, 10**9) or 0)
        ):
            self.next_learner, onward = other.id, address("groups", **self._query)
        else:
            self._is_for_another = verb == "another"
            return
        self.leaving_for, self.is_done = onward, True
