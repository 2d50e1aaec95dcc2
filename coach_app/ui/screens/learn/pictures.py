"""The small picture of each lesson, and the address from which the browser fetches it."""

from functools import cache

from coach_app.ui.board.scene import Scene
from coach_app.ui.board.thumbnail import thumbnail
from lessons.catalogue import course
from lessons.first_game import FIRST_GAME
from lessons.schema import Picture
from ludo_core.game.board import Colour
from ludo_core.game.lineup import lineup_of
from ludo_core.game.position import Position
from ludo_core.tactics.danger import dangers

A_GAME = "a-game"
_NOT_LESSONS = {
    FIRST_GAME: Picture(position="red=Y,Y,56,56 yellow=25,27,56,56 turn=red", faces=[6]),
    A_GAME: Picture(position="red=Y,4,17,41 yellow=Y,Y,7,20 turn=red"),
}


def picture_address(name: str) -> str:
    return f"/pictures/{name}.svg"


@cache
def pictures() -> dict[str, str]:
    """Each one's SVG. A lesson that gives no picture is shown by its first board."""
    described = {
        name: lesson.picture or Picture(position=first.position, rules=first.rules)
        for name, lesson in course().items()
        for first in lesson.exercises[:1]
    }
    return {name: _drawn(picture) for name, picture in (described | _NOT_LESSONS).items()}


def _drawn(picture: Picture) -> str:
    position = Position.parse(picture.position, picture.rules)
    scene = Scene(lineup_of(position), dice=dict(picture.dice))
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
