"""The faces of the computer's levels and of the learners."""

from coach_app.model.seats import Seat
from coach_app.services.context import UserContext
from coach_app.services.learners import profiles
from coach_app.services.learners.faces import face_at
from coach_app.ui.screens.blocks import Button, Group
from ludo_core.words import say, say_term

FACE = "face"  # "face:NAME" picks one, from any page
_CHOICES = {
    "cat": say_term("face", "Cat"),
    "dog": say_term("face", "Dog"),
    "rabbit": say_term("face", "Rabbit"),
    "panda": say_term("face", "Panda"),
    "frog": say_term("face", "Frog"),
    "tiger": say_term("face", "Tiger"),
    "penguin": say_term("face", "Penguin"),
}


def picture(name: str) -> str:
    """Of a level, or of a face that a learner can have."""
    return f"/web/images/faces/{name}.svg"


def of_seat(user: UserContext, seat: Seat) -> str:
    return picture(seat.level or face_at(user, seat))


def picker(user: UserContext) -> Group:
    own = user.learner.settings.face
    buttons = [
        Button(label, f"{FACE}:{name}", pressed=name == own, repeats=True, picture=picture(name))
        for name, label in _CHOICES.items()
    ]
    # Translators: over a row of animals' faces, one of which will stand for the learner.
    return Group(buttons, say("Pick your face"), look="faces")


def choose(user: UserContext, name: str) -> None:
    if name in _CHOICES:
        profiles.change_settings(user, face=name)
