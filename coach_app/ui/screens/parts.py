"""Pieces of screen that several pages show in the same way."""

from collections.abc import Mapping, Sequence

from coach_app.ui.board.palette import PAINTS
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.screen import Block, Button, Chances, Note, Table
from ludo_core.coach.analysis import MoveAnalysis
from ludo_core.coach.grades import is_about_as_good
from ludo_core.game.board import FACES, HOME, STARS, YARD, Colour
from ludo_core.game.lineup import Lineup, number_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.wording.narration import percent


def move_label(number: int, move: Move) -> str:
    """Such as "2 · 30 → 34 ★"."""
    return f"{number} · {_way(move)}"


def _way(move: Move) -> str:
    if move.origin == YARD:
        return "come out"
    target = "home" if move.target == HOME else move.target
    return f"{move.origin} → {target}{' ★' if move.target in STARS else ''}"


def move_button(number: int, move: Move, detail: str = "", *, is_best: bool = False) -> Button:
    label, action = f"Token {number}", f"move:{number}"
    way = _way(move)
    detail = f"{way}\n{detail}" if detail else way
    return Button(label, action, detail, str(number), "best" if is_best else "move")


def move_buttons(position: Position, die: int, lineup: Lineup) -> list[Button]:
    moves = {number_on(lineup, position.mover, m.origin): m for m in position.legal_moves(die)}
    return [move_button(number, moves[number]) for number in sorted(moves)]


def basis(exact: bool) -> str:
    return "exact" if exact else "estimated"


def chances_bar(
    chances: Mapping[Colour, float], exact: bool, names: Mapping[Colour, str] | None = None
) -> Chances:
    said = [f"{(names or {}).get(c, c.label)} {percent(chance)}" for c, chance in chances.items()]
    shares = [(PAINTS[colour].main, round(chance, 3)) for colour, chance in chances.items()]
    label = basis(exact) if len(chances) > 2 else f"chance to win, {basis(exact)}"
    return Chances(shares, " · ".join(said), label)


def ranking(ranked: Sequence[MoveAnalysis]) -> Table:
    rows = [
        (
            move_label(found.number, found.move),
            f"{found.win_chance:.1%}",
            f"−{found.loss * 100:.1f}" if found.loss >= 0.0005 else "",
            found.grade.capitalize(),
        )
        for found in ranked
    ]
    return Table(("Token", f"Win chance ({basis(ranked[0].exact)})", "Points", "Grade"), rows)


def reasons(found: MoveAnalysis, lead: str = "") -> Note:
    return Note(" ".join(found.reasons), lead, "coach" if is_about_as_good(found.loss) else "bad")


def next_throws(found: MoveAnalysis, ranked: Sequence[MoveAnalysis]) -> list[Block]:
    """Where no simple fact explains a gap, what each next throw would bring after either move."""
    if not found.is_long_term:
        return []
    pair = ranked[0], (ranked[1] if found.move == ranked[0].move else found)
    rows = [(f"Token {one.number}", *map(percent, one.next_throws)) for one in pair]
    return [
        Note("Your win chance after each move, if the very next throw is a:", tone="soft"),
        Table(("Move", *map(str, FACES)), rows),
    ]


def show_choice(
    scene: Scene, position: Position, die: int, ranked: Sequence[MoveAnalysis], played: Move | None
) -> None:
    """Draw the best move as a solid arrow, and any other that was played as a dashed one."""
    scene.dice[position.mover] = die
    if played and played != ranked[0].move:
        scene.point_out(position, die, played, "played")
    scene.point_out(position, die, ranked[0].move, "best")


def judgement(ranked: Sequence[MoveAnalysis], played: Move) -> list[Block]:
    """A move's grade and reason, and how it ranks. The arrows are those of `show_choice`."""
    found = next(found for found in ranked if found.move == played)
    blocks: list[Block] = [reasons(found, f"{found.grade.capitalize()}."), ranking(ranked)]
    if played != ranked[0].move:
        blocks.append(Note("The dashed arrow was played. The solid one is the best.", tone="soft"))
    return blocks + next_throws(found, ranked)
