"""A group as its organiser sees it. The page adds the grids and the forms."""

import math
import time

from coach_app.model.errors import NotAllowedError
from coach_app.model.group import Group as LearnerGroup
from coach_app.model.links import spaced
from coach_app.services.context import UserContext
from coach_app.services.drills import for_groups
from coach_app.services.groups import membership
from coach_app.services.learners import profiles
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Block, Button, Card, Cards, Group, Heading, Note, Path, Tags
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import GROUPS_DRILL
from coach_app.ui.screens.groups.parts import you_run_it
from coach_app.ui.screens.hosting.invite import invite_blocks
from coach_app.ui.screens.screen import Screen, short_page
from coach_app.ui.screens.study.pictures import picture_address
from lessons.catalogue import course
from lessons.schema import CHAPTERS, SIDE_ROADS, Lesson
from ludo_core.words import listed, say, say_count, say_term

_VIEWS = {
    "members": say_term("tab", "Members"),
    "lesson": say("Set a lesson"),
    "invite": say_term("tab", "Invite"),
    "manage": say_term("tab", "Manage"),
}
_ARRIVALS_SECONDS = 3  # between looks at who has joined


class Organising(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self.group_id = query.get("group", "")
        self.view = query["view"] if query.get("view") in _VIEWS else "members"

    def describe(self) -> Screen:
        back = Button(say("All groups"), link("groups"))
        try:
            group = membership.as_organiser(self.user, self.group_id)
        except NotAllowedError:
            return short_page(say("That group is not here"), "", back)
        members = membership.members(self.user, group.id)
        shown = Screen(group.name, you_run_it(len(members)), links=[back])
        shown.tabs = [
            Button(label, self._link(view), pressed=view == self.view)
            for view, label in _VIEWS.items()
        ]
        if self.view == "invite":
            shown.blocks = self._invitation()
            shown.poll(_ARRIVALS_SECONDS)
        elif self.view == "lesson":
            shown.blocks = _lessons(group)
        elif self.view == "members":
            shown.blocks = [Cards([self._headline(group, len(members))]), *self._drill()]
            shown.forms = "group-figures"
        else:
            shown.forms = "group-settings"
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "lesson":
            membership.set_lesson(self.user, self.group_id, detail or None)
            self.leave(address("groups", group=self.group_id))
        elif verb == "no-drill":
            for_groups.set_drill(self.user, self.group_id, None)
        elif verb == "code":
            membership.renew_code(self.user, self.group_id)
        elif verb == "add":
            membership.add_own_learner(
                self.user, self.group_id, whole_number(detail, 1, 10**9) or 0
            )

    def _link(self, view: str) -> str:
        return link("groups", group=self.group_id, view=None if view == "members" else view)

    def _headline(self, group: LearnerGroup, size: int) -> Card:
        if not size:
            text = say("Show them a QR code, send a link, or read out a short code.")
            foot = say_term("button", "Invite →")
            return Card(say("Nobody has joined yet"), text, self._link("invite"), foot, look="hero")
        lesson, action = course().get(group.lesson or ""), self._link("lesson")
        if lesson is None:
            text = say("It goes to the top of everyone's first page, until they have done it.")
            foot = say_term("button", "Choose →")
            return Card(say("Set a lesson for everyone"), text, action, foot, look="wide")
        title = say("Set for everyone: {lesson}", lesson=lesson.title)
        done = membership.count_done(self.user, group.id)
        text = say(
            "Done by {done} of {total} since you set it. Tap to change it.", done=done, total=size
        )
        return Card(title, text, action, look="wide", picture=picture_address(lesson.id))

    def _drill(self) -> list[Block]:
        drill = for_groups.current(self.user, self.group_id)
        if drill is None:
            how = say("Choose a board and a die in Analyse. Then tap “Set as a drill”.")
            return [
                Cards([Card(say("Set a drill for everyone"), how, link("analyse"), look="wide")])
            ]
        members = for_groups.who_has_done(self.user, self.group_id, drill)
        blocks: list[Block] = [Heading(GROUPS_DRILL)]
        for lead, wanted in ((say("Done by:"), True), (say("Still to do it:"), False)):
            if names := [member.name for member, is_done in members.items() if is_done == wanted]:
                blocks.append(Note(listed(names), lead))
        buttons = [
            Button(say("Try the drill"), link("drills", group=self.group_id)),
            Button(say("Set no drill"), "no-drill"),
        ]
        return [*blocks, Group(buttons)]

    def _invitation(self) -> list[Block]:
        held = membership.invitation(self.user, self.group_id)
        members = membership.members(self.user, self.group_id)
        code, how = "", ""
        if held.code:
            hours = math.ceil((held.code.expires - time.time()) / 3600)
            place = self.user.access.reach().url.partition("//")[2] + address("groups")
            code = spaced(held.code.code)
            how = say_count(
                "Type it at {address}. It lasts about {count} hour.",
                "Type it at {address}. It lasts about {count} hours.",
                hours,
                address=place,
            )
        blocks = invite_blocks(self.user, address("groups", join=held.secret), code, how)
        if held.code is None:
            blocks.append(Group([Button(say("Make a short code to type"), "code")]))
        blocks.append(Heading(say("Who has joined")))
        names = [member.name for member in members]
        blocks.append(Tags(names) if names else Note(say("Nobody yet."), tone="soft"))
        inside = {member.learner for member in members}
        if here := [one for one in profiles.names(self.user).items() if one[0] not in inside]:
            buttons = [
                Button(say("Add {name}", name=name), f"add:{number}") for number, name in here
            ]
            blocks += [Heading(say("On this device")), Group(buttons)]
        return blocks


def _lessons(group: LearnerGroup) -> list[Block]:
    said = say(
        "Tap one. It goes to the top of everyone's first page, even if they have done it before."
    )
    blocks: list[Block] = [Note(said)]
    if group.lesson:
        blocks.append(Group([Button(say("Set no lesson"), "lesson:")]))
    for chapter, title in CHAPTERS.items():
        cards = [_lesson(one, group) for one in course().values() if one.chapter == chapter]
        blocks += [Heading(title), Path(cards, chapter in SIDE_ROADS)]
    return blocks


def _lesson(lesson: Lesson, group: LearnerGroup) -> Card:
    is_set = lesson.id == group.lesson
    return Card(
        lesson.title,
        "",
        f"lesson:{lesson.id}",
        say_term("of a lesson", "✓ Set") if is_set else "",
        look="next" if is_set else "plain",
        picture=picture_address(lesson.id),
    )
