"""The screen of a game in progress: what to do now."""

from coach_app import playing
from coach_app.board.scene import UNTHROWN, Scene
from coach_app.screens.play import coaching
from coach_app.screens.play.frame import frame
from coach_app.screens.play.state import Sitting
from coach_app.screens.screen import SPACE, Button, Note, Screen
from ludo_core.coach.narration import release_numbers
from ludo_core.game.board import FACES, HOME, YARD

_AFTER_A_MOVE, _AFTER_NO_MOVE = 0.2, 0.35  # seconds before the next throw, at normal speed


def screen(sitting: Sitting, praise: str) -> Screen:
    shown, scene = frame(sitting)
    saved = sitting.saved
    if praise:
        shown.blocks.append(Note(praise, "Good find!", "good"))
    if saved.die:
        _choosing(sitting, shown, scene, saved.die)
    elif sitting.waits_for_engine:
        shown.prompt = "Master will throw as soon as it has warmed up."
        shown.choices = [Button("Please wait", "")]
    elif saved.seed is None:
        _entering(sitting, shown, scene)
    elif sitting.is_computers_turn:
        _watching(sitting, shown)
    else:
        _throwing(sitting, shown, scene)
    shown.aside = sitting.advice.refusal or shown.aside or _standing(sitting)
    shown.tools = [
        *coaching.tools(sitting),
        Button("Take back", "back" if playing.can_take_back(saved) else "", key="u"),
        Button("Settings", "settings"),
    ]
    coaching.add(sitting, shown, scene)
    return shown


def _addressed(sitting: Sitting, words: str) -> str:
    """Words for the mover, with their name where several people share the screen."""
    colour = sitting.saved.game.position.mover
    if sitting.saved.people == [colour]:
        return words[0].upper() + words[1:]
    return f"{sitting.saved.seats[colour].name} ({colour.label}): {words}"


def _is_extra_throw(sitting: Sitting) -> bool:
    game = sitting.saved.game
    return bool(game.throws) and game.throws[-1].colour == game.position.turn


def _pause(sitting: Sitting) -> float:
    throws = sitting.saved.game.throws
    return (_AFTER_A_MOVE if throws and throws[-1].move else _AFTER_NO_MOVE) * sitting.settings.pace


def _throwing(sitting: Sitting, shown: Screen, scene: Scene) -> None:
    position = sitting.saved.game.position
    scene.dice[position.mover], scene.tap = UNTHROWN, "throw"
    opening = "you earned another throw" if _is_extra_throw(sitting) else "your turn"
    shown.prompt = _addressed(sitting, f"{opening}. Tap the board.")
    shown.choices = [Button("Throw the die", "throw", key=SPACE, look="primary")]
    if position.sixes == 2:
        undone = ", and undo the first two" if position.before_sixes else ""
        shown.aside = f"A third 6 would end your turn{undone}."
    elif set(position.steps(position.mover)) <= {YARD, HOME}:
        numbers = release_numbers(position.rules).partition(" (")[0]
        numbers = "a 1 or a 6" if position.legal_moves(1) else numbers
        shown.aside = f"You are {position.mover.label}. You need {numbers} to come out."
    if sitting.settings.auto_throw:
        shown.prompt = _addressed(sitting, f"{opening}.")
        shown.auto, shown.pause = "throw", _pause(sitting)


def _entering(sitting: Sitting, shown: Screen, scene: Scene) -> None:
    mover = sitting.saved.game.position.mover
    scene.dice[mover] = UNTHROWN
    shown.prompt = _addressed(sitting, "throw your die, and enter it.")
    if sitting.is_computers_turn:
        shown.prompt = f"Throw for {mover.label}, and enter it."
    shown.choices = [Button(str(n), f"enter:{n}", key=str(n), look="move") for n in FACES]


def _watching(sitting: Sitting, shown: Screen) -> None:
    mover = sitting.saved.game.position.mover
    shown.prompt = f"{mover.label} is throwing{' again' * _is_extra_throw(sitting)}…"
    shown.choices = [Button(f"{mover.label}'s turn", "")]
    if not sitting.people_playing:
        shown.choices = [Button("Skip to the end", "skip", key=SPACE, look="primary")]
    shown.auto, shown.pause = "step", _pause(sitting)


def _choosing(sitting: Sitting, shown: Screen, scene: Scene, die: int) -> None:
    position = sitting.saved.game.position
    scene.dice = {}
    scene.offer(position, die)
    is_forced = len(position.legal_moves(die)) == 1
    advice = "Tap the glowing token." if len(scene.offered) == 1 else "Pick a token."
    shown.prompt = _addressed(sitting, f"you threw a {die}. {advice}")
    shown.choices = coaching.choices(sitting, die)
    if is_forced:
        shown.aside = "There is only one move."


def _standing(sitting: Sitting) -> str:
    """What matters and is easy to miss on the board."""
    game, colour = sitting.saved.game, sitting.coached_colour
    if game.places:
        winner = sitting.name(game.places[0])
        return f"{winner} won. The others are playing on for places."
    if colour and game.position.must_lap(colour):
        return f"{colour.label} must capture before entering the lane."
    return ""
