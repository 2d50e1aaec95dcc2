"""An invitation to a group: what its organiser will see, and then the choice."""

from coach_app.model.group import Group as LearnerGroup
from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.learners import arriving, profiles
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Block, Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Entry
from coach_app.ui.screens.groups.parts import what_is_seen
from coach_app.ui.screens.hosting import code_box
from coach_app.ui.screens.learners.transfers import COME_BACK, been_here_before
from coach_app.ui.screens.screen import Screen
from ludo_core.game.errors import LudoError
from ludo_core.words import say, say_term


class Joining(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._query = {name: query[name] for name in ("join", "code") if name in query}
        self._pass = membership.Pass(query.get("join", ""), query.get("code", ""))
        self._group: LearnerGroup | None = None
        self._fault = ""
        self._is_for_another = False  # who shares this browser, and is not yet a learner
        self._repeated = ""  # a name that they tried, which a member already has
        try:
            self._group = membership.invited_to(user, self._pass)
        except LudoError as error:
            self._fault = error.message

    def describe(self) -> Screen:
        group = self._group
        if group is None:
            onward = code_box.entry(say("Type a code, or paste a link"), say_term("button", "Go"))
            return Screen(say("That did not work"), "", "form", blocks=[Note(self._fault), onward])
        learner, organiser = self.user.learner, group.organiser_name
        about = say("{organiser} runs it.", organiser=organiser)
        shown = Screen(say("Join {group}?", group=group.name), about, "form")
        seen = what_is_seen(self.user, group, say("What {organiser} will see", organiser=organiser))
        is_unnamed = arriving.is_unnamed(self.user)
        is_member = any(one.id == group.id for one in membership.joined(self.user))
        if is_member and not self._is_for_another:
            shown.title, opens = group.name, link("groups", group=group.id)
            shown.blocks = [
                Note(say("{name} is already in this group.", name=learner.name)),
                Group([Button(say_term("a group", "Open it"), opens, look="primary")]),
            ]
        elif self._repeated:
            shown.blocks = self._about_a_namesake()
        elif is_unnamed or self._is_for_another:
            shown.blocks = [*seen, self._name_box(say("Your name")), *been_here_before(self.user)]
        else:
            join = Button(say("Join as {name}", name=learner.name), "join", look="primary")
            shown.blocks = [*seen, Group([join, Button(say("Not now"), link("learn"))])]
        others = [
            Button(name, f"as:{number}")
            for number, name in profiles.names(self.user).items()
            if number != learner.id or self._is_for_another
        ]
        if not (is_unnamed or self._is_for_another):
            others.append(Button(say("Someone new"), "another"))
        if others:
            shown.blocks.append(Group(others, say("Someone else?")))
        return shown

    def act(self, verb: str, detail: str) -> None:
        if self._group is None:
            if verb == code_box.CODE:
                code_box.follow(self, detail)
            return
        if verb in ("join", "new"):
            is_typed = verb == "new" or detail or arriving.is_unnamed(self.user)
            name = membership.own_name_from(detail) if is_typed else self.user.learner.name
            if membership.has_member_called(self.user, self._pass, name):
                self._repeated, self._is_for_another = name, verb == "new"
            else:
                self._join(self._group, name, as_another=verb == "new")
        elif verb == "anyway" and self._repeated:
            self._join(self._group, self._repeated, as_another=self._is_for_another)
        elif verb == "as" and whole_number(detail, 1, 10**9) in profiles.names(self.user):
            self.next_learner = int(detail)
            self.leave(address("groups", **self._query), "replace")
        else:
            self._is_for_another, self._repeated = verb == "another", ""

    def _join(self, group: LearnerGroup, name: str, *, as_another: bool) -> None:
        if as_another:
            self.next_learner = membership.join_as_new_learner(self.user, self._pass, name)
        else:
            membership.join(self.user, self._pass, name)
        self.leave(address("groups", group=group.id), "replace")

    def _name_box(self, label: str) -> Entry:
        action = "new" if self._is_for_another else "join"
        return Entry(label, Button(say_term("button", "Join"), action, look="primary"), MAX_NAME)

    def _about_a_namesake(self) -> list[Block]:
        name = self._repeated
        return [
            Note(say("Someone called {name} is already in this group.", name=name), tone="coach"),
            Group([Button(say("That is me. Bring back my lessons"), COME_BACK)]),
            self._name_box(say("Not you? Type a name that tells you apart")),
            Group([Button(say("Join as another {name}", name=name), "anyway")]),
        ]
