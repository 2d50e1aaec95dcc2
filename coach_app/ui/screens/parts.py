"""Pieces of screen that several pages show in the same way."""

from collections.abc import Mapping, Sequence
from typing import Literal

from coach_app.ui.board.palette import PAINTS
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, Grid
from coach_app.ui.screens.forms import FilePicker
from coach_app.ui.screens.screen import Chances
from lessons.options import rules_name
from lessons.path import LESSON_FOR, lesson_for_exception, lesson_for_line
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.reason import Reason
from ludo_core.game.board import HOME, YARD, Colour
from ludo_core.game.lineup import Lineup, number_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.method.lines import Line
from ludo_core.wording.figures import percent
from ludo_core.wording.names import grade_name
from ludo_core.words import figure, joined, listed, say, say_term


def move_label(number: int, move: Move, rules: Rules) -> str:
    """Such as "2 · 30 → 34 ★"."""
    return joined([number, way(move, rules)], " · ")


def way(move: Move, rules: Rules) -> str:
    if move.origin == YARD:
        return say_term("a move from the yard", "come out")
    if move.target == HOME:
        return say("{step} → home", step=move.origin)
    return f"{move.origin} → {move.target}{' ★' * (move.target in rules.star_steps)}"


def token_label(number: int) -> str:
    return say("Token {token}", token=number)


def move_button(number: int, *details: str, is_best: bool = False) -> Button:
    look: Literal["best", "move"] = "best" if is_best else "move"
    return Button(token_label(number), f"move:{number}", joined(details, "\n"), str(number), look)


def move_buttons(position: Position, die: int, lineup: Lineup, *, steps: bool) -> list[Button]:
    """With `steps`, each says from which step to which. Only a numbered board shows those."""
    moves = {number_on(lineup, position.mover, m.origin): m for m in position.legal_moves(die)}
    return [move_button(n, *[way(moves[n], position.rules)] * steps) for n in sorted(moves)]


def file_picker(label: str, action: str, megabytes: int) -> FilePicker:
    too_big = say("That file is too big. It can be at most {size} MB.", size=megabytes)
    button, limit = Button(say("Choose a file"), action), say("Up to {size} MB", size=megabytes)
    return FilePicker(label, button, limit, megabytes * 1_000_000, too_big)


def basis(exact: bool) -> str:
    return say_term("win chances", "exact") if exact else say_term("win chances", "estimated")


def chances_bar(
    chances: Mapping[Colour, float],
    rules: Rules,
    exact: bool,
    names: Mapping[Colour, str] | None = None,
    you: Colour | None = None,
) -> Chances:
    """Partners have one chance between them, and share its part of the bar."""
    sides = {tuple(sorted(rules.team(c), key=lambda one: one.seat)): chances[c] for c in chances}
    said = [
        _share(
            [(names or {}).get(c, c.label) for c in side if c != you],
            percent(chance),
            is_yours=you in side,
        )
        for side, chance in sides.items()
    ]
    shares = [
        (PAINTS[c].main, round(chance / len(side), 3))
        for side, chance in sides.items()
        for c in side
    ]
    label: str = say("chance to win, exact") if exact else say("chance to win, estimated")
    if len(sides) > 2 or rules.partners:
        label = basis(exact)
    return Chances(shares, joined(said, " · "), label)


def _share(others: list[str], chance: str, *, is_yours: bool) -> str:
    if not is_yours:
        # Translators: beside the bar of win chances, as in "Red 45%".
        return say("{players} {chance}", players=listed(others), chance=chance)
    if others:
        return say("You and {partner} {chance}", partner=others[0], chance=chance)
    return say("You {chance}", chance=chance)


def ranking(ranked: Sequence[RankedMove]) -> Grid:
    position = ranked[0].position
    exact = ranked[0].exact
    if position.contenders == position.colours:
        chance = say("Win chance (exact)") if exact else say("Win chance (estimated)")
    elif exact:
        chance = say("Chance of next place (exact)")
    else:
        chance = say("Chance of next place (estimated)")
    rows = [
        (
            joined([move_label(found.number, found.move, position.rules), _tick(found)]),
            figure(found.win_chance, ".1%"),
            joined(["−", figure(found.loss * 100, ".1f")], "") if found.loss >= 0.0005 else "",
            grade_name(found.grade),
        )
        for found in ranked
    ]
    head = (
        say_term("column", "Token"),
        chance,
        say_term("column", "Points"),
        say_term("column", "Grade"),
    )
    return Grid(head, rows)


def _tick(found: RankedMove) -> str:
    """The ranking is the engine's, so it must say which move is the one to play."""
    return say_term("after a move in a ranking", "(recommended)") if found.recommended else ""


def lesson_button(about: Line | Reason, label: str) -> Button:
    return Button(label, lesson_link(about))


def lesson_link(about: Line | Reason) -> str:
    if isinstance(about, Line):
        return link("learn", lesson=lesson_for_line(about.id).id)
    if isinstance(about.topic, Line):
        return lesson_link(about.topic)
    own = lesson_for_exception(about.topic.value)
    return link("learn", lesson=own.id if own else LESSON_FOR[about.principle])


def game_name(rules: Rules, is_short: bool) -> str:
    return say("A short game") if is_short else rules_name(rules)
