"""The screen of a game in progress: what to do now."""

from coach_app.model.help import ARROW
from coach_app.services.play import playing
from coach_app.ui.board.scene import UNTHROWN, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.blocks import Button, main_button
from coach_app.ui.screens.play import choices_only, coaching
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Screen
from ludo_core.game.board import COLOURS, FACES, HOME, YARD
from ludo_core.wording.narration import waiting_to_come_out
from ludo_core.words import joined, say, say_term, template

_AFTER_A_MOVE, _AFTER_NO_MOVE = 0.2, 0.35  # seconds before the next throw, at normal speed
_OPENING_THROWS = 8  # for which the teams are named
_MOST_TOOLS = 5  # that fit across a phone
RETRY_SECONDS = 2.0

# Each for one person alone, and for one of several who share the screen.
_YOUR_TURN = template("Your turn."), template("{name} ({colour}): your turn.")
_THROW_AGAIN = (
    template("You earned another throw."),
    template("{name} ({colour}): you earned another throw."),
)
_ENTER_IT = (
    template("Throw your die, and enter it."),
    template("{name} ({colour}): throw your die, and enter it."),
)
_YOU_THREW = template("You threw a {die}."), template("{name} ({colour}): you threw a {die}.")


def screen(state: PlayState) -> Screen:
    shown, scene = frame(state)
    saved = state.saved
    if state.is_running_by:
        choices_only.run_on(state, shown, scene)
    elif saved.die:
        _choosing(state, shown, scene, saved.die)
    elif state.waits_for_engine:
        shown.prompt = say("Master will throw as soon as it has warmed up.")
        shown.choices = [Button(say("Please wait"), "")]
    elif saved.seed is None:
        _entering(state, shown, scene)
    elif state.is_computers_turn:
        _watching(state, shown)
    else:
        _throwing(state, shown, scene)
    shown.aside = state.refusal or shown.aside or standing(state)
    shown.tools = _tools(state)
    if playing.can_run_by(saved):
        switch = choices_only.switch(state.settings.choices_only)
        if len(shown.tools) < _MOST_TOOLS:
            shown.tools.insert(-1, switch)
        else:
            shown.keys.append(switch)  # Settings has it too
    coaching.add(state, shown, scene)
    if shown.explained:
        shown.aside = state.refusal  # the advice needs the room
    if state.held:
        _holding(state, shown, state.held)
    elif state.fault:
        paused(shown, state.fault)
        shown.pause = RETRY_SECONDS
    return shown


def paused(shown: Screen, fault: str) -> None:
    shown.prompt = say("The game is paused. It will go on by itself as soon as it can.")
    shown.aside, shown.tone, shown.coach = fault, "bad", None


def _holding(state: PlayState, shown: Screen, number: int) -> None:
    shown.prompt = say("The coach is checking your move with token {token}…", token=number)
    shown.aside, shown.coach = say("Wait a moment, or play it with no warning."), None
    if not state.user.coach_is_ready:
        shown.prompt = say("Your move with token {token} is waiting for the coach.", token=number)
        shown.aside = say("The coach is warming up. You can wait, or play on with no warnings.")
    shown.choices = [
        Button(say("Pick another"), "resume"),
        Button(say("Play it now"), f"move-now:{number}", key="p", look="primary"),
    ]
    shown.poll()


def _tools(state: PlayState) -> list[Button]:
    """The same buttons all game long, so that none moves from under a finger."""
    voice = say_term("screen", "Detailed")
    return [
        *coaching.tools(state, is_own_turn=not state.is_opponents_turn),
        Button(say_term("button", "Take back"), "back" if state.can_take_back else "", key="u"),
        Button(say("Settings"), "settings"),
        Button(voice, "voice", key="v", look="switch", pressed=state.is_detailed),
    ]


def _addressed(state: PlayState, wordings: tuple[str, str], **values: object) -> str:
    """Words for the mover, with their name where several people share the screen."""
    colour, (alone, named) = state.saved.game.position.mover, wordings
    if state.is_you(colour):
        return say(alone, **values)
    return say(named, name=state.saved.name(colour), colour=colour.label, **values)


def is_extra_throw(state: PlayState) -> bool:
    game = state.saved.game
    return bool(game.throws) and game.throws[-1].colour == game.position.turn


def _pause(state: PlayState) -> float:
    throws = state.saved.game.throws
    return (_AFTER_A_MOVE if throws and throws[-1].move else _AFTER_NO_MOVE) * state.settings.pace


def _throwing(state: PlayState, shown: Screen, scene: Scene) -> None:
    position = state.saved.game.position
    scene.dice[position.mover], scene.tap = UNTHROWN, "throw"
    opening = _addressed(state, _THROW_AGAIN if is_extra_throw(state) else _YOUR_TURN)
    shown.prompt = joined([opening, say("Tap the board.")])
    shown.choices = [main_button(say("Throw the die"), "throw")]
    if position.sixes == 2 and position.before_sixes:
        shown.aside = say("A third 6 would end your turn, and undo the first two.")
    elif position.sixes == 2:
        shown.aside = say("A third 6 would end your turn.")
    elif set(position.steps(position.mover)) <= {YARD, HOME}:
        shown.aside = waiting_to_come_out(position)
    elif state.saved.is_short and all(t.colour != position.mover for t in state.saved.game.throws):
        shown.aside = say("To keep this game short, the tokens began out of the yard.")
    if state.settings.auto_throw:
        shown.prompt = opening
        shown.auto, shown.pause = "throw", _pause(state)


def _entering(state: PlayState, shown: Screen, scene: Scene) -> None:
    mover = state.saved.game.position.mover
    scene.dice[mover] = UNTHROWN
    shown.prompt = _addressed(state, _ENTER_IT)
    if state.is_computers_turn:
        shown.prompt = say("Throw for {colour}, and enter it.", colour=mover.label)
    elif state.is_opponents_turn:
        shown.prompt = say("What did {name} throw?", name=state.saved.called(mover))
        if is_extra_throw(state):
            shown.prompt = say("What did {name} throw next?", name=state.saved.called(mover))
        shown.aside = standing(state) or say("Tap the number on their die.")
    shown.choices = [
        Button(str(n), f"enter:{n}", key=str(n), look="move", repeats=True) for n in FACES
    ]


def _watching(state: PlayState, shown: Screen) -> None:
    mover = state.saved.game.position.mover
    shown.prompt = say("{name} is throwing…", name=mover.label)
    if is_extra_throw(state):
        shown.prompt = say("{name} is throwing again…", name=mover.label)
    shown.choices = [Button(say("{colour}'s turn", colour=mover.label), "")]
    if not playing.people_playing(state.saved):
        shown.choices = [main_button(say("Skip to the end"), "skip")]
    shown.auto, shown.pause = "step", _pause(state)


def _choosing(state: PlayState, shown: Screen, scene: Scene, die: int) -> None:
    position = state.saved.game.position
    scene.dice = {}
    scene.offer(position, die)
    if state.is_opponents_turn:
        name = state.saved.called(position.mover)
        shown.prompt = say("{name} threw a {die}.", name=name, die=die)
        shown.aside = say("Tap the token that they moved.")
        shown.choices = parts.move_buttons(position, die, scene.lineup, steps=state.is_detailed)
        return
    is_forced = len(position.legal_moves(die)) == 1
    advice = say("Tap the glowing token.") if len(scene.offered) == 1 else say("Pick a token.")
    shown.prompt = joined([_addressed(state, _YOU_THREW, die=die), advice])
    shown.choices = coaching.choices(state, die)
    if is_forced:
        shown.aside = say("There is only one move.")
    elif state.settings.is_watching and state.advice.hint < ARROW and not state.user.coach_is_ready:
        shown.aside = say("The coach is warming up, so it cannot warn you yet.")
        if state.user.engine.has_failed:
            shown.aside = say("The coach could not start, so it cannot warn you.")


def standing(state: PlayState) -> str:
    """What matters and is easy to miss on the board."""
    saved, game, colour = state.saved, state.saved.game, state.coached_colour
    if winners := saved.winners:
        won = say("{name} won.", name=saved.player_named(winners[0]))
        others = say("The others are playing on for places.")
        return joined([say("You won.") if state.is_you(winners[0]) else won, others])
    for done in saved.places if game.rules.partners else ():
        if colour and game.rules.partner(colour) == done:
            return say(
                "{name} has finished. Finish too, and you both win.", name=saved.called(done)
            )
        if done in saved.coached and (partner := game.rules.partner(done)):
            return say(
                "{colour} has finished. The team wins when {partner} has too.",
                colour=done.label,
                partner=saved.called(partner),
            )
    if colour and game.position.must_lap(colour):
        return say("{colour} must capture before entering the lane.", colour=colour.label)
    return _teams(state) if game.rules.partners and len(game.throws) < _OPENING_THROWS else ""


def _teams(state: PlayState) -> str:
    saved = state.saved
    one, other = map(saved.side_named, COLOURS[:2])
    you = next(filter(state.is_you, COLOURS), None)
    if not (you and (partner := saved.game.rules.partner(you))):
        return say("{team} play against {rivals}.", team=one, rivals=other)
    name = saved.player_named(partner)
    if COLOURS[0] in (you, partner):
        return say("You and {partner} play against {rivals}.", partner=name, rivals=other)
    return say("{rivals} play against You and {partner}.", partner=name, rivals=one)
