"""Two screens that pause the game: the settings, and the computer's last move explained."""

from coach_app.services import playing
from coach_app.ui.screens import parts
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import SPACE, Button, Group, Note, Screen, link
from ludo_core.coach.analysis import analyse
from ludo_core.wording.narration import what_happened

_RESUME = Button("Back to the game", "resume", key=SPACE, look="primary")
_SETTINGS: dict[str, tuple[str, dict[object, str]]] = {
    "coach": ("Coach", {"off": "Off", "request": "On request", "watching": "Watching"}),
    "danger": ("Danger zone", {True: "Show", False: "Hide"}),
    "chances": ("Win chance", {True: "Show", False: "Hide"}),
    "speed": ("Speed", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}),
    "auto_move": ("Forced moves", {True: "Automatic", False: "I tap them"}),
    "auto_throw": ("Throws", {True: "Automatic", False: "I throw"}),
}
_COACH_WORDS = {
    "off": "The coach says nothing.",
    "request": "The coach gives a hint when you ask.",
    "watching": "The coach stops you before a mistake.",
}


def settings(state: PlayState) -> Screen:
    shown, scene = frame(state)
    if state.saved.die:
        scene.dice = {state.saved.game.position.mover: state.saved.die}
    shown.prompt, shown.aside, shown.log = "Settings", _COACH_WORDS[state.settings.coach], []
    shown.choices = [_RESUME]
    for name, (label, values) in _SETTINGS.items():
        if state.is_coached or name not in ("danger", "chances"):
            chosen = getattr(state.settings, name)
            buttons = [
                Button(words, f"set:{name}:{value}", pressed=value == chosen)
                for value, words in values.items()
            ]
            shown.blocks.append(Group(buttons, label))
    rules = Button("Read this game's rules", link("rules", rules=state.saved.game.rules))
    keys = "Space throws, 1 to 4 move a token, H gives a hint, and U takes back."
    shown.blocks += [Group([rules]), Note(keys, "Keys:", "soft")]
    return shown


def computers_move(state: PlayState) -> Screen | None:
    game, index = state.saved.game, playing.last_choice(state.saved, by_person=False)
    if index is None or not state.user.coach_is_ready:
        return None
    position, throw = game.positions[index], game.throws[index]
    ranked = analyse(position, throw.die, game.lineups[index])
    shown, scene = frame(state)
    scene.lineup, scene.turn, scene.dice = game.lineups[index], throw.colour, {}
    parts.show_choice(scene, position, throw.die, ranked, throw.move)
    deed, who = what_happened(position, throw.die, throw.move), throw.colour.label
    shown.prompt = f"{who} threw a {throw.die} and {deed}."
    shown.aside = f"That was its last real choice. Below, “you” means {who}."
    shown.choices, shown.log = [_RESUME], []
    shown.blocks += parts.judgement(ranked, throw.move or ranked[0].move)
    return shown
