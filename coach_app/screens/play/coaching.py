"""The coach's part of a game's screen: danger, chances, hints and warnings."""

from coach_app import playing
from coach_app.board.scene import Scene
from coach_app.screens import parts
from coach_app.screens.play.state import ARROW, NUDGE, RANKING, Sitting
from coach_app.screens.screen import Block, Button, Chances, Note, Screen
from ludo_core.coach.danger import dangers
from ludo_core.coach.narration import percent, points
from ludo_core.coach.outlook import SLIGHT, describe_dangers
from ludo_core.coach.prospect import Prospect
from ludo_core.coach.reasons import plain_advice
from ludo_core.engine.evaluation import is_exact, outcomes, win_chances
from ludo_core.game.board import on_loop
from ludo_core.players.priority import by_priority

_HINT_LABELS = ("Hint", "Show it", "All moves", "All moves")


def tools(sitting: Sitting) -> list[Button]:
    if not sitting.is_coached:
        return []
    saved, advice = sitting.saved, sitting.advice
    last_step = RANKING if sitting.desk.coach_is_ready else ARROW
    can_hint = saved.die and advice.hint < last_step and not advice.is_stopped
    can_explain = playing.last_choice(saved, by_person=False) is not None
    found = [Button(_HINT_LABELS[advice.hint], "hint" if can_hint else "", key="h")]
    if len(saved.people) < len(saved.seats):
        action = "why" if can_explain and sitting.desk.coach_is_ready else ""
        found.append(Button("Why?", action, "their move", "w"))
    return found


def choices(sitting: Sitting, die: int) -> list[Button]:
    """A button for each move, with the risk where it lands."""
    game = sitting.saved.game
    if not (sitting.is_coached and sitting.settings.danger):
        return parts.move_buttons(game.position, die, game.lineups[-1])
    best = sitting.ranked[0].move if sitting.advice.hint >= ARROW and sitting.ranked else None
    return [
        parts.move_button(
            outlook.number,
            outlook.move,
            f"risk {percent(outlook.risk).replace('under ', '<')}" if outlook.risk else "no risk",
            is_best=outlook.move == best,
        )
        for outlook in sitting.outlooks
    ]


def add(sitting: Sitting, shown: Screen, scene: Scene) -> None:
    status = sitting.desk.coach_status(sitting.saved.game.position)
    if sitting.is_coached:
        if sitting.settings.chances:
            shown.chances = _chances(sitting)
        if sitting.advice.is_stopped:
            _warn(sitting, shown, scene)
        elif sitting.saved.die and sitting.advice.hint:
            shown.blocks += _hint(sitting, scene, sitting.saved.die)
        if sitting.settings.danger:
            shown.blocks += _danger(sitting, scene)
    if status and (sitting.is_coached or sitting.waits_for_engine):
        shown.blocks.append(Note(status, tone="soft"))
        shown.poll()


def _chances(sitting: Sitting) -> Chances:
    position, die = sitting.saved.game.position, sitting.saved.die
    if not sitting.desk.coach_is_ready:
        return Chances([], "The coach is warming up…")
    chances = outcomes(position, die)[0].chances if die else win_chances(position)
    names = {colour: "You" for colour in chances if sitting.saved.people == [colour]}
    bar = parts.chances_bar(chances, is_exact(position), names)
    if sitting.saved.game.places:
        return Chances(bar.shares, bar.text, f"for next place, {parts.basis(is_exact(position))}")
    return bar


def _warn(sitting: Sitting, shown: Screen, scene: Scene) -> None:
    position, die, number = sitting.saved.game.position, sitting.saved.die, sitting.advice.doubted
    doubted = sitting.analysis_of(number) if number else None
    if not (doubted and die):
        return
    scene.offered = []
    scene.point_out(position, die, doubted.move, "played", number)
    shown.prompt, shown.tone = "Wait: there is a better move.", "bad"
    shown.aside = f"Token {number} gives up {points(doubted.loss)} of win chance."
    shown.choices = [
        Button("Think again", "rethink", key="t", look="primary"),
        Button("Show me", "show", key="s"),
        Button("Play it anyway", "insist", key="p"),
    ]
    shown.blocks.append(Note(sitting.ranked[0].nudge, "Coach:", "coach"))


def _hint(sitting: Sitting, scene: Scene, die: int) -> list[Block]:
    game, advice, ranked = sitting.saved.game, sitting.advice, sitting.ranked
    if not ranked:
        return _rule_of_thumb(sitting, scene, die)
    if advice.hint == NUDGE and len(ranked) > 1:
        return [Note(ranked[0].nudge, "Hint:", "coach")]
    doubted = sitting.analysis_of(advice.doubted) if advice.doubted else None
    parts.show_choice(scene, game.position, die, ranked, doubted.move if doubted else None)
    explained = doubted or ranked[0]
    blocks: list[Block] = [Note(" ".join(explained.reasons), "Coach:", "coach")]
    if advice.hint == RANKING:
        blocks += [parts.ranking(ranked), *parts.next_throws(explained, ranked)]
    return blocks


def _rule_of_thumb(sitting: Sitting, scene: Scene, die: int) -> list[Block]:
    """While the engine warms up, Hard's list stands in for it, and says so."""
    game = sitting.saved.game
    move = by_priority(game.position, die)
    if move is None:
        return []
    scene.point_out(game.position, die, move, "best")
    advice = plain_advice(Prospect(game.position, die, move, game.lineups[-1]))
    return [Note(" ".join(advice.sentences), "By rule of thumb:", "coach")]


def _danger(sitting: Sitting, scene: Scene) -> list[Block]:
    game, colour = sitting.saved.game, sitting.coached_colour
    if colour is None:
        return []
    scene.dangers = found = dangers(game.position, colour)
    whose = "" if len(sitting.saved.people) == 1 else f" for {colour.label}"
    blocks: list[Block] = []
    if now := describe_dangers(found, game.lineups[-1]):
        lead = "Danger" if found[0].risk >= SLIGHT else "Little danger"
        blocks.append(Note(" ".join(now), f"{lead}{whose} now:"))
    elif any(map(on_loop, game.position.steps(colour))):
        blocks.append(Note("No rival can capture you next turn.", f"No danger{whose} now."))
    for outlook in sitting.outlooks:
        blocks.append(Note(outlook.words, f"After moving {outlook.number}:", "soft"))
    return blocks
