"""The small picture of each lesson, and the address from which the browser fetches it."""

from functools import cache

from coach_app.ui.board.scene import Scene
from coach_app.ui.board.thumbnail import thumbnail
from lessons.catalogue import course
from lessons.first_game import FIRST_GAME
from lessons.schema import Picture
from ludo_core.game.board import Colour
from ludo_core.game.position import Position
from ludo_core.tactics.danger import dangers

A_GAME, AN_EXCEPTION, AN_ENDING = "a-game", "an-exception", "an-ending"
_NOT_LESSONS = {
    FIRST_GAME: Picture(position="red=Y,Y,56,56 yellow=25,27,56,56 turn=red", faces=[6]),
    A_GAME: Picture(position="red=Y,4,17,41 yellow=Y,Y,7,20 turn=red"),
    AN_EXCEPTION: Picture(position="red=Y,9,23,44 yellow=Y,3,15,38 turn=red", faces=[3]),
    AN_ENDING: Picture(position="red=44,52,56,56 yellow=14,49,56,56 turn=red", faces=[4]),
}


def picture_address(name: str) -> str:
    return f"/pictures/{name}.svg"


def picture_names() -> list[str]:
    return [*course(), *_NOT_LESSONS]


def picture_named(name: str) -> str | None:
    """Its SVG, or None if there is no such picture."""
    return _drawn(name) if name in picture_names() else None


def _described(name: str) -> Picture:
    """A lesson that gives no picture is shown by its first board."""
    if name in _NOT_LESSONS:
        return _NOT_LESSONS[name]
    lesson = course()[name]
    first = lesson.exercises[0]
    return lesson.picture or Picture(position=first.position, rules=first.rules)


@cache
def _drawn(name: str) -> str:
    picture = _described(name)
    position = Position.parse(picture.position, picture.rules)
    scene = Scene.of(position)
    scene.dice = dict(picture.dice)
    scene.squares = dict.fromkeys(picture.squares, "pointed")
    for square in picture.avoid:
        scene.squares[square] = "wrong"
    if picture.danger:
        scene.dangers = [danger for danger in dangers(position, Colour.RED) if danger.threats]
    for origin, is_good in ((picture.bad_move, False), (picture.move, True)):
        if origin is not None:
            die = picture.faces[-1]
            move = position.move_from(origin, die)
            scene.point_out(position, die, move, "best" if is_good else "played")
    return thumbnail(scene, picture.faces)
