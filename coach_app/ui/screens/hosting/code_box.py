"""A box for a code. Each one takes every code and link of ours, and leads where it belongs."""

from coach_app.model.links import MAX_TYPED
from coach_app.services.context import UserContext
from coach_app.services.hosting import codes
from coach_app.services.learners import transfers
from coach_app.ui.screens.addresses import address
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.controller import Controller, History
from coach_app.ui.screens.forms import Entry

CODE = "code"  # the action that the box sends


def entry(label: str, button: str) -> Entry:
    return Entry(label, Button(button, CODE, look="primary"), MAX_TYPED, is_code=True)


def follow(controller: Controller, text: str, history: History = "push") -> None:
    """Have a controller leave for wherever the text leads."""
    onward, controller.next_learner = destination(controller.user, text)
    controller.leave(onward, history)


def destination(user: UserContext, text: str) -> tuple[str, int | None]:
    """An address, and the id of the learner whom a recovery code has brought here."""
    typed = codes.read(user, text)
    match typed.kind:
        case "table":
            return address("play", game=typed.value), None
        case "group-code":
            return address("groups", code=typed.value), None
        case "group-link":
            return address("groups", join=typed.value), None
        case "private-link":
            return address("move", key=typed.value), None
        case "recovery-code":  # which must never be in an address, as the history would keep it
            return address("progress"), transfers.recover(user, typed.value).id
