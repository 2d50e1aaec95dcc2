"""Whole lessons and whole games, played on the real page."""

from collections import defaultdict
from itertools import cycle
from math import floor

from coach_app.ui.board.geometry import centre_of
from lessons.catalogue import course
from lessons.runner import ExerciseRun, Phase
from ludo_core.game.lineup import number_on

RED_START = (6, 13)
AWKWARD = "<b>*Zoë*</b> :red[$x$]"  # a name, which must stay text


class ByPointer:
    """Taps the board wherever the board can be tapped."""

    def __init__(self, visitor):
        self.visitor = visitor

    def throw(self):
        self.visitor.tap_board((2, 2) if self.visitor.last_tap[0] > 200 else (13, 2))

    def move(self, colour, number):
        self.visitor.tap_token(colour, number)

    def square(self, point):
        self.visitor.tap_board(point)

    def press(self, action, key):
        self.visitor.press(action)


class ByKeyboard:
    def __init__(self, visitor):
        self.visitor, self.cursor = visitor, RED_START

    def throw(self):
        self.visitor.key("Space")

    def move(self, colour, number):
        self.visitor.key(str(number))

    def square(self, point):
        keyboard, goal = self.visitor.page.keyboard, tuple(map(floor, point))
        if not self.visitor.page.locator(".lc-cursor").is_visible():
            keyboard.press("ArrowUp")
        for axis, keys in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]):
            gap = goal[axis] - self.cursor[axis]
            for _ in range(abs(gap)):
                keyboard.press(keys[gap > 0])
        self.cursor = goal
        self.visitor.key("Enter")

    def press(self, action, key):
        self.visitor.key(key)


class ByTurns:
    """Does each kind of thing with the mouse one time, and with the keyboard the next."""

    def __init__(self, visitor):
        self.visitor = visitor
        ways = ByPointer(visitor), ByKeyboard(visitor)
        self._ways = defaultdict(lambda: cycle(ways))

    def __getattr__(self, deed):
        return getattr(next(self._ways[deed]), deed)


def finish_lesson(hands, name):
    for exercise in course()[name].exercises:
        finish_exercise(hands, exercise)


def finish_exercise(hands, exercise):
    """Answer every step rightly, keeping a run of our own to know what the page should say."""
    run = ExerciseRun(exercise)
    while run.phase is not Phase.DONE:
        expected = run.text if run.phase is Phase.ASKING else run.feedback
        assert expected in hands.visitor.prompt
        _answer(hands, run)
        while run.phase is Phase.PLAYING:
            run.proceed()


def _answer(hands, run):
    step, kind = run.step, run.step.do if run.phase is Phase.ASKING else "tell"
    if kind == "move":
        colour = run.game.position.mover
        number = number_on(run.game.lineups[-1], colour, step.right[0])
        hands.move(colour, number)
        run.move(number)
    elif kind == "tap":
        square = next(square for square in step.right if square not in run.found)
        hands.square(centre_of(*square))
        run.tap(square)
    elif kind == "ask":
        index = [choice.right for choice in step.choices].index(True)
        hands.press(f"answer:{index + 1}", str(index + 1))
        run.answer(index)
    else:
        hands.throw() if kind == "throw" else hands.press("next", "Space")
        run.proceed()


def finish_game(hands):
    visitor = hands.visitor
    choices = visitor.page.locator(".lc-choices [data-action]")
    while (action := choices.last.get_attribute("data-action")) != "rematch":
        if action == "throw":
            hands.throw()
        elif action == "insist":
            hands.press("insist", "p")
        else:
            hands.move("red", int(action.removeprefix("move:")))


# Each socket names another tab, so the server begins afresh, as it does when a phone has been
# locked for two minutes.
DROPPABLE_SESSIONS = """
  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(protocols ? url : url + Math.random(), protocols);
      if (!protocols) window.socket = this; // Streamlit's has some
    }
  };
"""


def drop_session(visitor, and_press=None):
    """Lose the session, perhaps with a press just then, and wait for the next one's screen."""
    visitor.page.evaluate(
        """action => {
          window.visitBefore = document.querySelector(".lc").dataset.visit;
          socket.close();
          if (action) document.querySelector(`[data-action="${action}"]`).click();
        }""",
        and_press,
    )
    visitor.page.wait_for_function('document.querySelector(".lc")?.dataset.visit !== visitBefore')
    visitor.settle()
