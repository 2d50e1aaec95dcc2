"""The page of badges: what is earned, and what is next."""

from coach_app.services.context import UserContext
from coach_app.services.review import reviews
from coach_app.services.study.badges import Badge, Badges, badges_of
from coach_app.ui.board.badges import badge_picture
from coach_app.ui.screens.addresses import Query, link
from coach_app.ui.screens.blocks import Block, Button, Card, Cards, Group, Heading
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.parts import lesson_link
from coach_app.ui.screens.screen import Screen
from ludo_core.wording.checklist import line_how, line_name
from ludo_core.words import joined, say, say_term

_TITLE = say("Your badges")
_NEXT = say_term("badge", "Next")
_IN_A_ROW = 3
STILL_LOOKING = say("The coach is still looking at your games…")


class BadgePage(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._asked = query.get("badges")
        self.advance()

    def advance(self) -> None:
        self._is_reviewing = reviews.catch_up(self.user)

    def describe(self) -> Screen:
        found = badges_of(self.user)
        about = say("Use a line of the checklist in your games, with no hint, to earn its badge.")
        shown = Screen(_TITLE, about if found.next else say("You have earned them all!"))
        shown.links = [Button(say_term("page", "Progress"), link("progress"), look="quiet")]
        if lit := next((one for one in found.every if one.line.id == self._asked), found.next):
            shown.blocks = _close_up(lit, is_next=lit == found.next)
        shown.blocks.append(_shelf(found.every, found.next, lit))
        if self._is_reviewing:
            shown.subtitle = STILL_LOOKING
            shown.poll()
        return shown


def latest(found: Badges) -> list[Block]:
    """A row for Progress: the highest that are earned, and those that come next."""
    coming = sorted((b for b in found.every if not b.is_earned), key=lambda b: b != found.next)
    earned = found.earned[-(_IN_A_ROW - bool(coming)) :]
    return [Heading(_TITLE), _shelf([*earned, *coming][:_IN_A_ROW], found.next)]


def _shelf(badges: list[Badge], upcoming: Badge | None, lit: Badge | None = None) -> Group:
    buttons = [
        Button(
            line_name(badge.line),
            link("progress", badges=badge.line.id),
            _standing(badge) if badge.is_earned else _NEXT if badge == upcoming else "",
            pressed=badge == lit,
            picture=badge_picture(badge.line, badge.share),
        )
        for badge in badges
    ]
    return Group(buttons, look="badges")


def _close_up(badge: Badge, *, is_next: bool) -> list[Block]:
    line, name = badge.line, line_name(badge.line)
    card = Card(
        say("Next: {lesson}", lesson=name) if is_next else name,
        line_how(line),
        lesson_link(line),
        _standing(badge),
        look="wide",
        picture=badge_picture(line, badge.share),
    )
    ways = [
        Button(say("Play a game"), link("play"), look="primary"),
        Button(say_term("button", "Lesson"), lesson_link(line)),
        Button(say_term("button", "Drill"), link("drills", set=line.id)),
    ]
    return [Cards([card]), Group(ways, look="even")]


def _standing(badge: Badge) -> str:
    if badge.is_earned:
        return joined(["✓", say_term("badge", "Earned")])
    return say("You have used it. Keep going!") if badge.share else say("Not earned yet")
