"""The screens of a table before its game: the seats and the choices, or the wait for a match."""

from dataclasses import dataclass

from coach_app.model.seats import MAX_NAME
from coach_app.model.table import Table, dice_hash
from coach_app.services.context import UserContext
from coach_app.services.hosting.everyone import may_let_phones_join
from coach_app.services.learners import arriving
from coach_app.services.tables import seating, table_names
from coach_app.ui.board.icons import token_picture
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import address, link
from coach_app.ui.screens.blocks import Block, Button, Chair, Chairs, Group, Heading, Note, options
from coach_app.ui.screens.forms import Entry
from coach_app.ui.screens.hosting.invite import invite_blocks, way_in
from coach_app.ui.screens.play import rules_form
from coach_app.ui.screens.review import dice_check
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.tables import invitation
from lessons.options import rules_name
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.rules import Rules
from ludo_core.words import joined, say, say_count, say_term

PATIENCE_SECONDS = 10.0  # after which a quick match says that nobody has come
_LOOK_SECONDS = 2.0
_NEXT_LEVEL = {"easy": "medium", "medium": "hard", "hard": "master"}
_HELPED = {
    "everyone": say_term("whom the coach helps", "Everyone"),
    "named": say_term("whom the coach helps", "Beginners"),
    "nobody": say_term("whom the coach helps", "Nobody"),
}


@dataclass(frozen=True)
class _View:
    """A table as one browser sees it."""

    table: Table
    rules: Rules
    held: list[Colour]
    is_host: bool

    @property
    def names(self) -> dict[Colour, str]:
        return {
            c: name for c, name in table_names.shown(self.table).items() if c in self.table.people
        }

    @property
    def host(self) -> str:
        """Empty if they have no seat."""
        return next((self.names[c] for c in self.table.held_by(self.table.host)), "")

    @property
    def has_room(self) -> bool:
        return len(self.table.seats) < len(COLOURS)


def _button(label: str, action: str, pressed: bool | None = None) -> Button:
    return Button(label, action, pressed=pressed, repeats=True)


def screen(user: UserContext, table: Table, opened: str) -> Screen:
    owner = user.learner.owner
    view = _View(table, Rules.parse(table.rules), table.held_by(owner), table.host == owner)
    title = say("Play with {name}", name=view.host) if view.host else say("Play with the host")
    title = say("Invite a friend") if view.is_host else title
    shown = Screen(say("Rematch") if table.expected else title, rules_name(view.rules), "form")
    shown.links = [Button(say_term("button", "Leave"), "leave", look="quiet")] * bool(view.held)
    shown.aside = invitation.repeats_told(view.names, table_names.repeated(table))
    is_seated = any(seat.learner == user.learner.id for seat in table.seats.values())
    blocks = shown.blocks
    if not is_seated and view.has_room:
        blocks.append(_joining(user))
    elif view.is_host and not table.expected:
        blocks += invitation.blocks(user, table.id, is_player=True)
    if table_names.is_seated_unnamed(user, table):
        blocks.append(Entry(say("Your name"), Button(say_term("button", "Save"), "name"), MAX_NAME))
    blocks.append(Chairs([_chair(user, view, colour) for colour in COLOURS]))
    blocks += [faces.picker(user)] * is_seated
    if view.held and view.has_room:
        add = Button(say_term("button", "Add"), "share")
        naming = Entry(say("Who else is at this screen?"), add, MAX_NAME)
        offer = Group([_button(say("Add someone at this screen"), "view:share")])
        blocks.append(naming if opened == "share" else offer)
    blocks += _choices(view, opened) if view.is_host else _choices_told(view)
    if view.is_host and table.expected:
        blocks.append(Heading(say("Invite others")))
        blocks += invitation.blocks(user, table.id, is_player=True)
    blocks.append(dice_check.promise(dice_hash(table.seed)))
    blocks.append(Group([_onward(view)]))
    return shown


def _joining(user: UserContext) -> Block:
    if arriving.is_unnamed(user):
        return Entry(say("Your name"), Button(say("Take a seat"), "sit", look="primary"), MAX_NAME)
    return Group(
        [Button(say("Take a seat as {name}", name=user.learner.name), "sit", look="primary")]
    )


def _chair(user: UserContext, view: _View, colour: Colour) -> Chair:
    table, seat, picture = view.table, view.table.seats.get(colour), token_picture(colour)
    about: list[str] = [colour.label]
    buttons = []
    if partner := view.rules.partner(colour):
        about = [say("{colour}, with {partner}", colour=colour.label, partner=partner.label)]
    if seat is None:
        if view.held:
            buttons.append(_button(say("Sit here"), f"swap:{view.held[0]}:{colour}"))
        if view.is_host:
            buttons.append(_button(say_term("button", "Computer"), f"computer:{colour}:easy"))
        name = say_term("seat", "Empty")
        if colour in table.expected:
            name = say("Waiting for {name}", name=table.expected[colour] or colour.label)
        return Chair(picture, name, joined(about, " · "), buttons, is_empty=True)
    is_named = table.coach == "named" and colour in table.named
    if colour in view.held:
        about.append(
            say_term("seat", "at this screen") if view.held[1:] else say_term("seat", "you")
        )
    about += [say_term("seat", "computer")] * bool(seat.level)
    about += [say_term("seat", "coached")] * is_named
    if view.is_host and seat.level:
        level = _NEXT_LEVEL.get(seat.level, "easy")
        buttons.append(_button(say_term("button", "Level"), f"computer:{colour}:{level}"))
    elif view.is_host and table.coach == "named":
        action = f"beginner:{colour}:{'no' if is_named else 'yes'}"
        buttons.append(_button(say_term("button", "Beginner"), action, is_named))
    if view.is_host and partner and not seat.level and not view.has_room:
        neighbour = COLOURS[(colour.seat + 1) % 4]
        buttons.append(_button(say_term("button", "Swap"), f"swap:{colour}:{neighbour}"))
    if (view.is_host or colour in view.held) and [colour] != view.held:
        buttons.append(Button(say_term("button", "Remove"), f"empty:{colour}"))
    called, face = table_names.shown(table)[colour], faces.of_seat(user, seat)
    return Chair(picture, called, joined(about, " · "), buttons, face=face)


def _choices(view: _View, opened: str) -> list[Block]:
    table = view.table
    clocks = {seconds: _clock_named(seconds) for seconds in seating.CLOCKS}
    told = invitation.coach_told(table, view.names)
    if table.coach == "named" and not table.named:
        told = say("Tap Beginner beside each player whom the coach should help.")
    return [
        Group(options("coach", _HELPED, table.coach, repeats=True), say("Coach helps")),
        Group(options("clock", clocks, table.clock, repeats=True), say("Move clock")),
        Note(joined([told, invitation.clock_told(table)]), tone="soft"),
        Heading(say("Rules")),
        *rules_form.blocks(view.rules, lists_all=opened == "rules"),
    ]


def _clock_named(seconds: int) -> str:
    if not seconds:
        return say_term("move clock", "None")
    return say_term("move clock", "{seconds} s", seconds=seconds)


def _choices_told(view: _View) -> list[Block]:
    table = view.table
    return [
        Note(joined([invitation.coach_told(table, view.names), invitation.clock_told(table)])),
        Group([Button(say("Read these rules"), link("rules", rules=view.rules))]),
    ]


def _onward(view: _View) -> Button:
    if not view.is_host:
        watching = (
            "" if view.held or view.has_room else say("Every seat is taken, but you can watch.")
        )
        if not view.host:
            return Button(say("Waiting for the host to start…"), "", watching)
        return Button(say("Waiting for {name} to start…", name=view.host), "", watching)
    if wanted := seating.players_wanted(view.table):
        label = say_count(
            "Waiting for {count} more player…", "Waiting for {count} more players…", wanted
        )
        return Button(label, "")
    players = say_count("{count} player", "{count} players", len(view.table.seats))
    return Button(say_term("button", "Start"), "begin", players, look="primary")


def quick_match(user: UserContext, table: Table) -> Screen:
    subtitle = joined([say("Two players"), rules_name(Rules.parse(table.rules))], " · ")
    shown = Screen(say("Quick match"), subtitle, "form")
    if not table.held_by(user.learner.owner):
        shown.blocks = [Note(say("Someone is waiting here for a quick match."))]
        shown.blocks.append(Group([invitation.PLAY_TOGETHER]))
        return shown
    shown.links = [Button(say("Cancel"), "leave", look="quiet")]
    shown.prompt = say("Looking for another player…")
    shown.aside = joined(
        [say("The coach helps nobody until the end."), invitation.clock_told(table)]
    )
    about = joined([Colour.RED.label, say_term("seat", "you")], " · ")
    name, face = table_names.shown(table)[Colour.RED], faces.of_seat(user, table.seats[Colour.RED])
    own = Chair(token_picture(Colour.RED), name, about, face=face)
    other = Chair(
        token_picture(Colour.YELLOW), say_term("seat", "Empty"), Colour.YELLOW.label, is_empty=True
    )
    shown.blocks = [Chairs([own, other]), dice_check.promise(dice_hash(table.seed))]
    is_private = not user.access.hosting.has_visitors
    if not is_private and may_let_phones_join(user):
        shown.blocks[1:1] = way_in(user) or invite_blocks(user, address("together"))
    if is_private or user.live.waited(table.id, "a match") >= PATIENCE_SECONDS:
        shown.prompt = say("Nobody else is waiting just now.")
        shown.aside = say("You can keep waiting, or play the computer instead.")
        if is_private:
            shown.aside, shown.blocks = "", way_in(user)
        computer = Button(say("Play the computer"), "computer-instead", look="primary")
        shown.blocks.append(Group([computer, Button(say("Invite a friend"), "invite-instead")]))
    shown.poll(_LOOK_SECONDS)
    return shown
