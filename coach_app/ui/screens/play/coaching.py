"""The coach's part of a game's screen: danger, chances, hints, warnings, praise and news."""

from coach_app.model.help import ARROW, NUDGE, FirstTime
from coach_app.services.advice import explaining, first_times
from coach_app.services.play import playing
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.advice.adviser import Adviser
from coach_app.ui.screens.advice.danger import DangerView
from coach_app.ui.screens.blocks import Button, Note
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Chances, CoachLine, Screen
from ludo_core.coach.analysis import recommended
from ludo_core.coach.standing import landing
from ludo_core.coach.watching import worth_explaining
from ludo_core.engine.evaluation import is_exact, outcomes, win_chances
from ludo_core.method.lines import LINES, Line
from ludo_core.wording import danger as danger_words
from ludo_core.wording import first_time
from ludo_core.wording.advice import rule_of_thumb
from ludo_core.wording.checklist import line_how, line_name
from ludo_core.words import joined, say, say_term

_STILL_SECONDS, _GLANCE_SECONDS = 2.5, 1.2
_REMEMBER = say("Remember this line.")


def tools(state: PlayState, *, is_own_turn: bool) -> list[Button]:
    if not state.is_coached:
        return []
    saved, advice, is_ready = state.saved, state.advice, state.user.coach_is_ready
    can_hint = is_own_turn and saved.die and advice.hint < ARROW and not advice.is_stopped
    label = say_term("button", "Hint")
    if _is_practice(state):
        can_hint = can_hint and not advice.hint and is_ready
    elif advice.hint == NUDGE:
        label = say("Show me")
    found = [Button(label, "hint" if can_hint else "", key="h")]
    if state.is_detailed and len(saved.people) < len(saved.seats):
        can_explain = is_ready and playing.last_choice(saved, by_person=False) is not None
        found.append(Button(say("Why?"), "why" if can_explain else "", say("their move"), "w"))
    return found


def choices(state: PlayState, die: int) -> list[Button]:
    """A button for each move, which says how safe its token would be."""
    game = state.saved.game
    if not (state.is_coached and state.settings.danger):
        return parts.move_buttons(game.position, die, game.lineups[-1], steps=state.is_detailed)
    best = recommended(state.ranked).move if state.advice.hint >= ARROW and state.ranked else None
    buttons = []
    for found in state.move_risks:
        details = [danger_words.landing_told(landing(game.position, found.move))]
        if best:
            details = []  # a hint has one idea
        if state.is_detailed:
            details = [parts.way(found.move, game.rules), danger_words.landing_figure(found)]
        buttons.append(parts.move_button(found.number, *details, is_best=found.move == best))
    return buttons


def add(state: PlayState, shown: Screen, scene: Scene) -> None:
    status = state.user.coach_status(state.saved.game.position)
    if state.is_coached:
        if state.settings.chances and state.is_detailed:
            shown.chances = _chances(state)
        _say(state, shown, scene)
    elif state.user.learner.settings.coach != "off" and state.policy.uncoached_note:
        shown.blocks.append(Note(state.policy.uncoached_note, tone="coach"))
    if status and (state.is_coached or state.waits_for_engine):
        # The plain screen shows no chances, so how exact they are is no news.
        if state.is_detailed or not state.user.coach_is_ready:
            shown.blocks.append(Note(status, tone="soft"))
        shown.poll()


def _say(state: PlayState, shown: Screen, scene: Scene) -> None:
    """The coach has one line, and the most urgent thing gets it."""
    game, colour, advice = state.saved.game, state.coached_colour, state.advice
    adviser = Adviser(state.user, shown, state.wants_details, offers_details=state.is_detailed)
    danger = None
    if colour and state.settings.danger and not state.is_running_by:
        danger = DangerView(scene, game.position, colour, compiled=state.user.coach_is_ready)
        danger.mark()
    if state.saved.die and state.settings.is_watching and advice.hint < ARROW:
        worth = worth_explaining(state.ranked, adviser.stage, is_detailed=state.is_detailed)
        explaining.prepare(state.user, (found.teaching(adviser.stage) for found in worth))
    if advice.is_stopped:
        _warn(state, shown, adviser)
    elif danger and state.inspected:
        shown.coach = danger.inspect(state.inspected)
    elif state.saved.die and advice.hint:
        _hint(state, shown, adviser, state.saved.die)
    elif line := first_times.on_show(state.user, state.saved):
        _tell(line, state, shown)
    elif state.remark:
        shown.coach = state.remark
        is_fresh = playing.last_choice(state.saved, by_person=True) == len(game.throws) - 1
        if state.is_running_by and is_fresh:
            shown.pause = max(shown.pause, _STILL_SECONDS)  # or it would be gone before it is read
    elif danger and not state.is_computers_turn:
        shown.coach = danger.line()
    if shown.explained:
        scene.safety = {}  # the picture holds the one idea, and nothing else
    if danger and state.is_detailed:
        left = joined(map(danger_words.left_behind, state.move_risks))
        shown.blocks += [*danger.figures(), *[Note(left, tone="soft")] * bool(left)]


def offer(line: Line) -> CoachLine:
    """A later line, after a move that was right by the lines that the learner knows."""
    lesson = parts.lesson_button(line, say_term("button", "Lesson"))
    note = say("You followed the method. This new line would have helped:")
    return CoachLine(line_how(line), "coach", [lesson], line_name(line), note)


def _is_practice(state: PlayState) -> bool:
    return state.settings.coach == "practice"


def _tell(line: FirstTime, state: PlayState, shown: Screen) -> None:
    if line.rule:
        shown.coach = CoachLine(first_time.new_rule(line.rule))
    elif met := LINES.get(line.line_id):
        shown.coach = CoachLine(
            line_how(met),
            "good" if line.is_praised else "coach",
            heading=line_name(met),
            note=say("Well played! Remember this line.") if line.is_praised else _REMEMBER,
        )
    # The board that the line is about stays still for a moment, at any speed.
    if shown.auto in ("step", "throw") and line.throws == len(state.saved.game.throws):
        still = _GLANCE_SECONDS if state.is_running_by else _STILL_SECONDS
        shown.pause = max(shown.pause, still)


def _chances(state: PlayState) -> Chances:
    position, die = state.saved.game.position, state.saved.die
    if not state.user.coach_is_ready:
        return Chances([], say("The coach is warming up…"))
    chances = outcomes(position, die)[0].chances if die else win_chances(position)
    saved, exact = state.saved, is_exact(position)
    names = {c: saved.player_named(c) for c in chances if position.rules.partners}
    you = next(filter(state.is_you, chances), None)
    bar = parts.chances_bar(chances, position.rules, exact, names, you)
    if position.contenders != position.colours:
        basis = say("for next place, exact") if exact else say("for next place, estimated")
        return Chances(bar.shares, bar.text, basis)
    return bar


def _warn(state: PlayState, shown: Screen, adviser: Adviser) -> None:
    doubted = state.doubted
    shown.prompt, shown.aside, shown.tone = say("Wait! There is a better move."), "", "bad"
    shown.choices = [
        Button(say("Think again"), "rethink", key="t", look="primary"),
        Button(say("Play it anyway"), "insist", key="p"),
    ]
    if shown.scene:
        shown.scene.offered, shown.scene.safety = [], {}
    if _is_practice(state):
        _nudge_only(state, shown, adviser)
    elif doubted:
        shown.prompt = say("Wait! You picked token {token}.", token=doubted.number)
        adviser.advise(doubted, state.ranked, "bad")


def _nudge_only(state: PlayState, shown: Screen, adviser: Adviser) -> None:
    """A reason would often name the better token, and its picture would point at it."""
    if state.ranked and not adviser.nudge(state.doubted or recommended(state.ranked)):
        shown.coach = CoachLine(say("No one thing on the board decides this one."))


def _hint(state: PlayState, shown: Screen, adviser: Adviser, die: int) -> None:
    if _is_practice(state):
        _nudge_only(state, shown, adviser)
    elif not state.ranked:
        _rule_of_thumb(state, shown, die)
    elif state.advice.hint > NUDGE or not adviser.nudge(recommended(state.ranked)):
        adviser.advise(state.doubted or recommended(state.ranked), state.ranked)


def _rule_of_thumb(state: PlayState, shown: Screen, die: int) -> None:
    """While the engine warms up, the method stands in for it, and says so."""
    position, lineup = state.saved.game.position, state.saved.game.lineups[-1]
    if shown.scene and (found := rule_of_thumb(position, die, lineup)):
        shown.scene.point_out(position, die, found[0], "best")
        shown.coach = CoachLine(found[1])
