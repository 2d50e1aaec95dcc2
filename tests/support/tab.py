"""A controller or a whole tab, used the way that the browser uses it."""

import io
import json
from itertools import count

from coach_app.services.hosting.network import Access
from coach_app.ui import tab, wire
from coach_app.ui.messages import Action, Opening
from coach_app.ui.screens.advice.adviser import LOOKING_AHEAD
from ludo_core.game.dice import Dice

# With a 2, token 2 captures a token that has come 40 steps. Moving token 1 instead is a blunder.
CAPTURE_ON_OFFER = "red=3,12 yellow=Y,40 turn=red"


class Tab:
    def __init__(self, kind, user, **query):
        self.controller = kind(user, {name: str(value) for name, value in query.items()})
        self.look()

    def look(self):
        self.shown = json.loads(wire.as_json(wire.screen_of(self.controller)))
        file, self.controller.download = self.controller.download, None
        self.download = file and (file[0], file[1].decode())
        if self.coach and self.coach["text"] == LOOKING_AHEAD.text:
            return self.look()  # as the browser would, on a slow machine
        return self

    def __getattr__(self, name):
        return self.shown[name]

    def do(self, *actions):
        for action in actions:
            self.controller.handle(action, self.ticket)
            self.look()
        return self

    def send(self, action, content):
        self.controller.handle(action, self.ticket, io.BytesIO(content))
        return self.look()

    def wait(self):
        """Let the computer play, and background work finish."""
        while self.auto:
            self.do(self.auto)
        return self

    @property
    def words(self):
        return json.dumps([self.prompt, self.aside, self.coach, self.blocks], ensure_ascii=False)

    @property
    def advice(self):
        """The coach's words in one line, as the command line gives them."""
        coach = self.coach
        reason = ": ".join(filter(None, [coach["heading"], coach["text"]]))
        return " ".join(filter(None, [reason, coach["order"]]))

    @property
    def actions(self):
        groups = [block.get("buttons") or block.get("cards") or [] for block in self.blocks]
        groups += [self.coach["buttons"]] if self.coach else []
        rows = [self.links, self.tabs, self.choices, self.tools, *groups]
        return [button["action"] for row in rows for button in row if button["action"]]

    def blocks_of(self, kind):
        return [block for block in self.blocks if block["kind"] == kind]


class Browser:
    """A whole tab of the app, with no socket."""

    def __init__(self, app, name, origin="", is_own=True):
        access = Access(app.hosting, origin, is_own=is_own)
        self.tab, self.count = tab.Tab(app, name, access, self), 0

    def wake(self):
        pass

    def offer(self, name, content):
        self.file = content
        return "/downloads"

    def open(self, address):
        self.count += 1
        asked = Opening(kind="open", request=str(self.count), address=address[:8_000])
        self.shown = json.loads(self.tab.open(asked))

    def act(self, action, file=None):
        self.count += 1
        where = {name: self.shown[name] for name in ("visit", "ticket")}
        message = Action(kind="act", action=action[:8_000], nonce=str(self.count), **where)
        self.shown = json.loads(self.tab.act(message, file))

    def offered(self, part=None):
        part = self.shown if part is None else part
        if isinstance(part, dict):
            yield from filter(None, [part.get("action")])
            part = [*part.values()]
        for inner in part if isinstance(part, list) else ():
            yield from self.offered(inner) if inner else ()


def seed_that_throws(*faces):
    return next(s for s in count() if all(Dice(s).throw(n) == f for n, f in enumerate(faces)))
