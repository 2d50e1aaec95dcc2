"""The coach's part of a game's screen: danger, chances, hints and warnings."""

from coach_app.model.help import ARROW, NUDGE, RANKING
from coach_app.services import playing
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Block, Button, Chances, Note, Screen
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.move_risk import SLIGHT, describe_dangers
from ludo_core.coach.reasons import plain_advice
from ludo_core.engine.evaluation import is_exact, outcomes, win_chances
from ludo_core.game.board import on_loop
from ludo_core.players.priority import by_priority
from ludo_core.tactics.danger import dangers
from ludo_core.wording.narration import percent, points

_HINT_LABELS = ("Hint", "Show it", "All moves", "All moves")


def tools(state: PlayState) -> list[Button]:
    if not state.is_coached:
        return []
    saved, advice = state.saved, state.advice
    last_step = RANKING if state.user.coach_is_ready else ARROW
    can_hint = saved.die and advice.hint < last_step and not advice.is_stopped
    can_explain = playing.last_choice(saved, by_person=False) is not None
    found = [Button(_HINT_LABELS[advice.hint], "hint" if can_hint else "", key="h")]
    if len(saved.people) < len(saved.seats):
        action = "why" if can_explain and state.user.coach_is_ready else ""
        found.append(Button("Why?", action, "their move", "w"))
    return found


def choices(state: PlayState, die: int) -> list[Button]:
    """A button for each move, with the risk where it lands."""
    game = state.saved.game
    if not (state.is_coached and state.settings.danger):
        return parts.move_buttons(game.position, die, game.lineups[-1])
    best = state.ranked[0].move if state.advice.hint >= ARROW and state.ranked else None
    return [
        parts.move_button(
            move_risk.number,
            move_risk.move,
            f"risk {percent(move_risk.risk).replace('under ', '<')}"
            if move_risk.risk
            else "no risk",
            is_best=move_risk.move == best,
        )
        for move_risk in state.move_risks
    ]


def add(state: PlayState, shown: Screen, scene: Scene) -> None:
    status = state.user.coach_status(state.saved.game.position)
    if state.is_coached:
        if state.settings.chances:
            shown.chances = _chances(state)
        if state.advice.is_stopped:
            _warn(state, shown, scene)
        elif state.saved.die and state.advice.hint:
            shown.blocks += _hint(state, scene, state.saved.die)
        if state.settings.danger:
            shown.blocks += _danger(state, scene)
    if status and (state.is_coached or state.waits_for_engine):
        shown.blocks.append(Note(status, tone="soft"))
        shown.poll()


def _chances(state: PlayState) -> Chances:
    position, die = state.saved.game.position, state.saved.die
    if not state.user.coach_is_ready:
        return Chances([], "The coach is warming up…")
    chances = outcomes(position, die)[0].chances if die else win_chances(position)
    names = {colour: "You" for colour in chances if state.saved.people == [colour]}
    bar = parts.chances_bar(chances, is_exact(position), names)
    if state.saved.game.places:
        return Chances(bar.shares, bar.text, f"for next place, {parts.basis(is_exact(position))}")
    return bar


def _warn(state: PlayState, shown: Screen, scene: Scene) -> None:
    position, die, number = state.saved.game.position, state.saved.die, state.advice.doubted
    doubted = state.analysis_of(number) if number else None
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
    shown.blocks.append(Note(state.ranked[0].nudge, "Coach:", "coach"))


def _hint(state: PlayState, scene: Scene, die: int) -> list[Block]:
    game, advice, ranked = state.saved.game, state.advice, state.ranked
    if not ranked:
        return _rule_of_thumb(state, scene, die)
    if advice.hint == NUDGE and len(ranked) > 1:
        return [Note(ranked[0].nudge, "Hint:", "coach")]
    doubted = state.analysis_of(advice.doubted) if advice.doubted else None
    parts.show_choice(scene, game.position, die, ranked, doubted.move if doubted else None)
    explained = doubted or ranked[0]
    blocks: list[Block] = [Note(" ".join(explained.reasons), "Coach:", "coach")]
    if advice.hint == RANKING:
        blocks += [parts.ranking(ranked), *parts.next_throws(explained, ranked)]
    return blocks


def _rule_of_thumb(state: PlayState, scene: Scene, die: int) -> list[Block]:
    """While the engine warms up, Hard's list stands in for it, and says so."""
    game = state.saved.game
    move = by_priority(game.position, die)
    if move is None:
        return []
    scene.point_out(game.position, die, move, "best")
    advice = plain_advice(CandidateMove(game.position, die, move, game.lineups[-1]))
    return [Note(" ".join(advice.sentences), "By rule of thumb:", "coach")]


def _danger(state: PlayState, scene: Scene) -> list[Block]:
    game, colour = state.saved.game, state.coached_colour
    if colour is None:
        return []
    scene.dangers = found = dangers(game.position, colour)
    whose = "" if len(state.saved.people) == 1 else f" for {colour.label}"
    blocks: list[Block] = []
    if now := describe_dangers(found, game.lineups[-1]):
        lead = "Danger" if found[0].risk >= SLIGHT else "Little danger"
        blocks.append(Note(" ".join(now), f"{lead}{whose} now:"))
    elif any(map(on_loop, game.position.steps(colour))):
        blocks.append(Note("No rival can capture you next turn.", f"No danger{whose} now."))
    for move_risk in state.move_risks:
        blocks.append(Note(move_risk.words, f"After moving {move_risk.number}:", "soft"))
    return blocks
