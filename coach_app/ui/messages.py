"""What a browser tab may say. `web/connection/` is the other half."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

LONGEST_TEXT = 8_000  # characters in an address or an action; anything longer comes as a file

_Name = Annotated[str, Field(max_length=100)]
_Text = Annotated[str, Field(max_length=LONGEST_TEXT)]


class Opening(BaseModel):
    """A request for a page. The browser repeats its latest whenever it has been cut off."""

    kind: Literal["open"]
    request: _Name
    address: _Text
    redirects: Annotated[int, Field(ge=0, lt=2**31)] = 0  # that it has followed since it asked
    learner: Annotated[int, Field(gt=0, lt=2**53)] | None = None  # whom it remembers
    languages: Annotated[list[_Name], Field(max_length=20)] = []  # the browser's, best first


class Action(BaseModel):
    kind: Literal["act"]
    action: _Text
    visit: _Name
    ticket: _Name  # the state that it was chosen in
    nonce: _Name  # so that it is done once, however often it is sent
    auto: bool = False  # the browser sent it by itself
    has_file: bool = False


class Pulse(BaseModel):
    """Sent every few seconds while the page is in sight, and once when it goes out of sight."""

    kind: Literal["pulse"]
    is_in_sight: bool = True


Message = Opening | Action | Pulse
_MESSAGE = TypeAdapter[Message](Annotated[Message, Field(discriminator="kind")])


def read_message(text: str) -> Message:
    """Raises `ValueError` for anything that our own page would not send."""
    return _MESSAGE.validate_json(text)
