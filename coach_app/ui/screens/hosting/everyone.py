"""The host's page: every learner on the server, and how phones get in. The page adds the list."""

from datetime import datetime

from coach_app.model.links import spaced
from coach_app.model.roll import Listed
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.services.hosting.network import firewall_steps
from coach_app.services.learners import transfers
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import BigCode, Block, Button, Group, Heading, Items, Note, Tags
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.groups.sheets import ACTIVE, NAME, Row
from coach_app.ui.screens.hosting.invite import LET_PHONES_JOIN, invite_blocks, way_in
from coach_app.ui.screens.learners.exporting import EXPORT, EXPORT_BUTTON, Exporting
from coach_app.ui.screens.learners.transfers import COME_BACK
from coach_app.ui.screens.screen import POLL, Screen, short_page
from ludo_core.words import joined, say, say_count, say_term

_LOOK_SECONDS = 2  # between looks at whether the link has been used
_APART = say("A guest or school Wi-Fi may keep devices apart. A phone's hotspot does not.")


class Everyone(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self.learner_id = whole_number(query.get("learner"), 1, 10**9)
        self.is_connecting = query.get("view") == "connect"
        self._secret = self._code = ""  # whichever was made last
        self._exporting = Exporting(self)

    def describe(self) -> Screen:
        if not everyone.is_host(self.user):
            return _refusal(has_link=self.user.access.hosting.shared)
        if self.learner_id:
            return self._learner(everyone.one(self.user, self.learner_id))
        title = LET_PHONES_JOIN if self.is_connecting else say("Everyone on this server")
        shown = Screen(title, say("Only you, the host, can open this page."))
        phones = link("everyone", view="connect")
        shown.tabs = [
            Button(
                say_term("heading", "Learners"), link("everyone"), pressed=not self.is_connecting
            ),
            Button(say_term("heading", "Phones"), phones, pressed=self.is_connecting),
        ]
        if self.is_connecting:
            shown.blocks = way_in(self.user) or [
                *invite_blocks(self.user, address("learn")),
                Heading(say("If phones cannot open it")),
                Items([*firewall_steps(), _APART]),
            ]
        else:
            shown.forms = "everyone"
        return shown

    def act(self, verb: str, detail: str) -> None:
        user, learner_id = self.user, self.learner_id or 0
        if verb == "link":
            self._secret, self._code = everyone.make_link(user, learner_id), ""
        elif verb == "revoke":
            everyone.revoke_link(user, learner_id)
            self._secret = ""
        elif verb == "make-code":
            self._secret, self._code = "", everyone.make_code(user, learner_id)
        elif verb == EXPORT and (one := everyone.one(user, learner_id)):
            self._exporting.start(one.name, lambda: everyone.start_export(user, learner_id))

    def advance(self) -> None:
        self._exporting.advance()

    def _learner(self, one: Listed | None) -> Screen:
        back = Button(say_term("link to the host's list", "Everyone"), link("everyone"))
        if one is None:
            return short_page(say("That learner is not here"), "", back)
        about = joined([say("Number {number}", number=one.id), _where(one)], " · ")
        shown = Screen(one.name, about, links=[back])
        facts = [*_work(one), *one.groups]
        buttons = [
            Button(say("Bring back by QR code"), "link", look="primary"),
            Button(say("Make a new recovery code"), "make-code"),
            EXPORT_BUTTON,
        ]
        shown.blocks, shown.forms = [Tags(facts), Group(buttons)], "one-learner"
        self._exporting.add_to(shown)
        if transfers.learner_of(self.user, self._secret):
            shown.blocks += self._link(one)
            shown.auto, shown.pause = POLL, _LOOK_SECONDS
        elif self._secret:
            shown.blocks.append(
                Note(say("That QR code is used up. It no longer works."), tone="good")
            )
        elif transfers.is_code_of(self.user, one.id, self._code):
            said = say(
                "Give it to {name} alone, to type under “Been here before?” on the first "
                "page. It is shown only now. Any older code has stopped working.",
                name=one.name,
            )
            shown.blocks += [BigCode(spaced(self._code)), Note(said, tone="coach")]
        return shown

    def _link(self, one: Listed) -> list[Block]:
        said = say(
            "Show it to {name} alone. Whoever scans it becomes {name}. It works once.",
            name=one.name,
        )
        return [
            Note(said, tone="coach"),
            *invite_blocks(self.user, address("move", key=self._secret)),
            Group([Button(say_term("a link", "Stop it working"), "revoke")]),
        ]


def row(one: Listed) -> Row:
    return {
        NAME: one.name,
        say_term("column", "Groups"): joined(one.groups, ", ") or None,
        ACTIVE: datetime.fromtimestamp(int(one.active)).astimezone() if one.active else None,
        say_term("column", "Games"): one.games,
        say_term("column", "Exercises"): one.exercises,
        say("Recovery code"): say_term("of a recovery code", "Has one")
        if one.has_recovery_code
        else None,
        say_term("column: in which browser", "Where"): _where(one),
        say_term("column: a learner's number", "Number"): one.id,
    }


def label(one: Listed) -> str:
    """Enough to tell a pupil from the empty learner that their new phone was given."""
    number = say("number {number}", number=one.id)
    return joined([one.name, *one.groups[:1], *_work(one), number], " · ")


def _work(one: Listed) -> list[str]:
    return [
        say_count("{count:,} game", "{count:,} games", one.games),
        say_count("{count:,} exercise", "{count:,} exercises", one.exercises),
    ]


def _where(one: Listed) -> str:
    if one.owner_number is None:
        return say("No browser")
    if one.owner_number:
        return say("Browser {number}", number=one.owner_number)
    return say("This browser")


def _refusal(*, has_link: bool) -> Screen:
    said = say(
        "If you run Ludo Coach here, open the private link in the window where you started "
        "it. If that link is used up, start Ludo Coach again for a new one."
    )
    if not has_link:
        said = say("It opens only on the computer that runs Ludo Coach.")
    buttons = [
        Button(say("Go to the lessons"), link("learn"), look="primary"),
        Button(say("I have a recovery code"), COME_BACK),
    ]
    return short_page(say("This page is for the host"), said, *buttons, kind="summary")
