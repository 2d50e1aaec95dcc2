"""An exercise's step as a screen."""

from coach_app.ui.board.scene import UNTHROWN, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.blocks import Block, Button, CardLine, Group, Method, Note, main_button
from coach_app.ui.screens.screen import Screen
from lessons.path import Standing
from lessons.runner import ExerciseRun, Phase
from lessons.schema import AskStep, Lesson, MoveStep, TapStep, ThrowStep, WatchStep
from ludo_core.game.board import HOME, Colour
from ludo_core.method.lines import LINES, TIE_BREAK, lines_for
from ludo_core.method.walk import walk
from ludo_core.tactics.danger import dangers
from ludo_core.wording.checklist import line_how, line_name, whole_line
from ludo_core.words import say, say_term

_BETWEEN_THROWS = 0.5  # seconds


def exercise_screen(shown: Screen, run: ExerciseRun, standing: Standing, index: int) -> None:
    shown.scene = scene = _scene(run)
    shown.prompt = run.text
    if run.phase is Phase.ASKING:
        _ask(shown, scene, run)
    elif run.phase is Phase.PLAYING:
        shown.choices = [Button(say("Watch the board…"), "")]
        shown.auto, shown.pause = "next", _BETWEEN_THROWS
    else:
        is_right = run.phase is Phase.RIGHT
        shown.prompt, shown.tone = run.feedback, "good" if is_right else "bad"
        label = say("Continue") if is_right else say("Try again")
        shown.choices = [main_button(label, "next")]
    shown.blocks += _beside_the_board(standing.lesson, run)
    jumps = [
        Button(f"{n + 1}", f"open:{n + 1}", "★" * stars, pressed=n == index)
        for n, stars in enumerate(standing.earned)
    ]
    shown.blocks.append(Group(jumps, say("Exercises")))


def _beside_the_board(lesson: Lesson, run: ExerciseRun) -> list[Block]:
    """How the exercise stands with the method."""
    step, position = run.step, run.asked_on
    if run.phase is Phase.ASKING and run.feedback:
        return []  # a phone has room for one note
    if isinstance(step, MoveStep) and step.exception_to:
        name = line_name(LINES[step.exception_to])
        return [Note(say("This board is an exception to “{line}”.", line=name), tone="coach")]
    if lesson.checklist:
        return [_stages_list(lesson.stage, run)]
    if lesson.line and lesson.game is None:
        return [Note(whole_line(LINES[lesson.line]), tone="coach")]
    if not (isinstance(step, MoveStep) and run.phase is Phase.RIGHT):
        return []
    found = walk(position, step.die, lesson.stage)
    if found.move and found.move.origin not in step.right:
        practice = say("That move was to try out a rule. In a game, another may be better.")
        return [Note(practice, tone="soft")]
    if lesson.is_strategy and found.decider:
        name = line_name(found.decider.line)
        return [Note(say("Your list picks this move, with “{line}”.", line=name), tone="coach")]
    return []


def _stages_list(stage: int, run: ExerciseRun) -> Method:
    """Names alone after the first board, to fit. A right answer lights the line that decided."""
    step, position, lit = run.step, run.asked_on, None
    if isinstance(step, MoveStep) and run.phase is Phase.RIGHT:
        decider = walk(position, step.die, stage).decider
        lit = decider.line if decider else None
    is_whole = run.exercise.help == "shown"
    lines = [
        CardLine(
            line_name(line),
            line_how(line) if is_whole else "",
            "",
            "lit" if line is lit else "",
            is_tie_break=line is TIE_BREAK,
        )
        for line in (*lines_for(position.rules, stage), TIE_BREAK)
    ]
    return Method(lines)


def _scene(run: ExerciseRun) -> Scene:
    game, show = run.game, run.step.show
    scene = Scene.of(game.position, game.lineups[-1], {Colour.RED: say("You (Red)")})
    scene.dice = dict(show.dice)
    if run.die and game.position.turn:
        scene.dice[game.position.turn] = run.die
    elif not show.dice:
        scene.show_last_die(game.throws)
    if show.numbers:
        steps = range(HOME + 1) if show.numbers == "all" else sorted(game.rules.safe_steps)
        scene.numbered = [step for step in steps if step not in game.rules.star_steps]
    if show.danger:
        scene.dangers = dangers(game.position, Colour.RED)
    scene.squares = dict.fromkeys(show.squares, "pointed")
    for square in run.found:
        scene.squares[square] = "right"
    if run.missed:
        scene.squares[run.missed] = "wrong"
    return scene


def _ask(shown: Screen, scene: Scene, run: ExerciseRun) -> None:
    step, position, help_given = run.step, run.game.position, run.exercise.help
    if isinstance(step, ThrowStep):
        scene.dice, scene.tap = {position.mover: UNTHROWN}, "next"
        shown.choices = [main_button(say("Throw the die"), "next")]
    elif isinstance(step, MoveStep):
        scene.offer(position, step.die)
        # A landing frame would be taken for the square that the text points at.
        scene.shows_landings = help_given != "unaided" and not step.show.squares
        if help_given == "shown":
            for origin in step.right:
                scene.point_out(position, step.die, position.move_from(origin, step.die), "best")
        has_steps = step.show.numbers == "all" and help_given != "unaided"
        shown.choices = parts.move_buttons(position, step.die, scene.lineup, steps=has_steps)
    elif isinstance(step, TapStep):
        scene.picks_squares = True
        words = say("Tap the board")
        if step.every:
            words = say(
                "Tap the board: {squares} to find", squares=len(set(step.right) - run.found)
            )
        shown.choices = [Button(words, "", for_keyboard=say("or use the arrow keys and Enter"))]
    elif isinstance(step, AskStep):
        shown.choices = [
            Button(choice.text, f"answer:{n}", key=str(n), look="move")
            for n, choice in enumerate(step.choices, start=1)
        ]
    else:
        label = say_term("button", "Watch") if isinstance(step, WatchStep) else say("Continue")
        shown.choices = [main_button(label, "next")]
    if run.feedback:
        shown.blocks.append(Note(run.feedback, tone="bad"))
