"""Visitors who roam through whole tabs, trying whatever they have tried least.

Their screens are caught just before they are worded, so that one walk serves every language.
"""

import io
import json
import re
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import is_dataclass
from random import Random

import pytest

from coach_app.server.identity import identity_of
from coach_app.services.app import App
from coach_app.services.hosting.network import Hosting
from coach_app.services.learners import profiles
from coach_app.ui import wire
from coach_app.ui.screens.addresses import COPY, LINK
from coach_app.ui.screens.screen import POLL
from ludo_core.words import Message
from ludo_core.words.messages import Sentence
from tests.app.conftest import EngineServiceThatNeverSolves
from tests.support.tab import Browser
from tests.support.tables import Club

HOST_COOKIE = "1" * 64
_TYPED = ("", "Борис", "Вера\nГлеб", "Ж" * 200)
_FILES = (b"", b"\xff\0", b"[]", "Борис".encode())
_FACTS_EACH = 6
_LONGEST_WAIT = 60  # seconds


class Visitor(Browser):
    """Each screen that it is sent goes into the walk's list."""

    def __init__(self, walk, name):
        super().__init__(walk.app, name, walk.club.access.origin)
        self.walk, self.file = walk, b""

    @property
    def controller(self):
        return self.tab._controller

    def open(self, address):
        super().open(address)
        self._note()

    def act(self, action, file=None):
        super().act(action, file)
        self._note()

    def _note(self):
        about = {"controller": type(self.controller).__name__, "is_host": self is self.walk.host}
        self.shown = self.walk.caught
        self.walk.screens.append(self.shown | about)

    def settle(self):
        """Let the computer play, and background work finish."""
        deadline = time.monotonic() + _LONGEST_WAIT
        while (auto := self.shown["auto"]) and not self.shown["following"]:
            if auto == POLL and self.shown["pause"] > 1000:  # it only keeps itself up to date
                return
            assert time.monotonic() < deadline, self.shown
            time.sleep(0.1 * (auto == POLL))
            self.act(auto)

    def do(self, *actions):
        for action in actions:
            self.open(action.removeprefix(LINK)) if action.startswith(LINK) else self.act(action)
            self.settle()

    def roam(self, address, steps):
        """It comes back whenever an action has led to another page."""
        self.do(LINK + address)
        page, tried, random = self.shown["page"], self.walk.tried, self.walk.random
        for _ in range(steps):
            offers = [one for one in _offers(self.shown, self.file) if _stays(one[0], page)]
            if not offers or self.shown["page"] != page:
                self.do(LINK + address)
                continue
            here = type(self.controller), self.shown["kind"], len(self.shown["choices"])
            random.shuffle(offers)
            action, file = offer = min(offers, key=lambda one: tried[here, _kind_of(one)])
            tried[here, _kind_of(offer)] += 1
            self.do(action) if file is None else self.act(action, io.BytesIO(file))
            self.settle()


def _kind_of(offer):
    return re.sub(r"[\w.-]*\d[\w.-]*|red|green|yellow|blue", "", offer[0]), (offer[1] or b"")[:4]


def _stays(action, page):
    is_elsewhere = (action.partition("?")[0].removeprefix(f"{LINK}/") or "learn") != page
    return not (action.startswith(COPY) or (action.startswith(LINK) and is_elsewhere))


def _offers(part, last_file):
    """Each action, with a file or None. Whatever takes typing is given good text and bad."""
    if isinstance(part, list):
        return [offer for inner in part for offer in _offers(inner, last_file)]
    if not isinstance(part, dict):
        return []
    buttons = part.get("buttons") or [part.get("button")]
    match part.get("kind"):
        case "Confirm":  # which deletes what the rest of the walk needs
            return []
        case "FilePicker" | "TextBox":
            return [(buttons[0]["action"], file) for file in (*_FILES, last_file)]
        case "Form" | "Entry" | "Question":
            actions = [f"{one['action']}:{typed}" for one in buttons for typed in _TYPED]
        case "Menu":
            actions = [f"{part['action']}:{value}" for value, _ in part["options"]]
        case "Graph":
            actions = [f"{part['action']}:9"] if part["action"] else []
        case "Seats":
            colours = [seat["colour"] for seat in part["seats"]]
            actions = [f"seat:{c}:{value}" for c in colours for value, _ in part["options"]]
            actions += [f"name:{c}:{typed}" for c in colours for typed in _TYPED]
        case _ if "picksSquares" in part:
            actions = [target["action"] for target in part["targets"]]
            actions += ["square:6.5:13.5", "square:3:12", "square:7.5:7.5"] * part["picksSquares"]
        case _:
            own = [(part["action"], None)] if part.get("action") else []
            return own + _offers([*part.values()], last_file)
    return [(action, None) for action in actions]


class Walk:
    def __init__(self, patch, pseudo):
        self.screens, self.tried, self.random = [], Counter(), Random(1)
        self.pseudo, self.messages, self.met = pseudo, {}, {}
        patch.setattr(wire, "as_json", self._catch)
        app = self.app = App(Hosting(shared=True))
        app.engine = EngineServiceThatNeverSolves()
        self.club = Club(app.database, app.engine)
        app.live = self.club.live
        self.host = Visitor(self, identity_of(HOST_COOKIE))
        self.host.open(f"/host?key={app.hosting.host_secret}")

    def _catch(self, parts, _language):
        self.caught = self._as_data(parts)
        return "null"

    def _as_data(self, part):
        """As JSON would give it back, but with its messages. Equal ones become one object."""
        if part is None or type(part) in (str, int, float, bool):
            return part
        if isinstance(part, Message):
            if id(part) not in self.met:  # it is kept, so that its id stays its own
                key = part, getattr(part.source, "context", ""), part.worded(self.pseudo)
                self.met[id(part)] = part, self.messages.setdefault(key, part)
            return self.met[id(part)][1]
        if isinstance(part, list | tuple):
            return [*map(self._as_data, part)]
        if is_dataclass(part):
            part = {"kind": type(part).__name__, **vars(part)}
        if isinstance(part, dict):
            part = part | {"shapes": []} if "shapes" in part else part  # many, and wordless
            return {name: self._as_data(inner) for name, inner in part.items()}
        return json.loads(json.dumps(part))

    def visitor(self, name):
        visitor = Visitor(self, f"browser {len(self.screens)}")
        visitor.open("/rules")
        profiles.rename(visitor.tab.user(), name)
        return visitor


@contextmanager
def noting_facts():
    """Gives a list, which is then filled with a few different uses of each sentence."""
    uses, make, facts = defaultdict(dict), Message.__new__, []

    def note(cls, source):
        message = make(cls, source)
        if isinstance(source, Sentence) and len(own := uses[source.text]) < _FACTS_EACH:
            own[message] = None
        return message

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Message, "__new__", note)
        yield facts
    facts += [message for own in uses.values() for message in own]
