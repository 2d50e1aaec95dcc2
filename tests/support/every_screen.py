"""A seeded walk through whole tabs, trying whatever it has tried least.

Its screens are caught just before they are worded, so that one walk serves every language.
"""

import io
import json
import re
import secrets
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import is_dataclass
from random import Random
from unittest import mock
from urllib.parse import urlencode

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.jobs.engine_process import load_engine
from coach_app.server.identity import identity_of
from coach_app.services.app import App
from coach_app.services.groups import membership
from coach_app.services.hosting.network import Access, Adapter, Choice, Hosting
from coach_app.services.learners import profiles, transfers
from coach_app.services.tables import seating
from coach_app.ui import wire
from coach_app.ui.routes import WITHOUT_A_SERVER
from coach_app.ui.screens.addresses import COPY, LINK
from coach_app.ui.screens.analyse import rollout
from coach_app.ui.screens.screen import POLL
from lessons.catalogue import course
from lessons.runner import Phase
from ludo_core.words import Message
from ludo_core.words.messages import Sentence
from tests.app.conftest import EngineServiceThatNeverSolves
from tests.support import board_screens, pseudo_language
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Browser
from tests.support.tables import Club

FOUR = "red=Y,3,22,52 green=Y,Y,6,34 yellow=Y,8,8,56 blue=Y,12,30,41 turn=red"
NEARLY_WON = "red=55,56,56,56 yellow=Y,Y,Y,3 turn=red"
NEARLY_LOST = "red=Y,Y,Y,3 yellow=55,56,56,56 turn=yellow"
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

    def before_the_coach_is_ready(self):
        for page in ("play", "analyse", "puzzles", "nowhere", "host?key=0"):
            self.host.open(f"/{page}")
        load_engine()
        self.app.engine.ready.set()

    def _letting_phones_join(self):
        hosting = Hosting(choice=Choice(listen=lambda _: None))
        adapters = [Adapter("0", "1.2.3.4"), Adapter("1", "192.0.2.7")]
        owner = Visitor(self, identity_of(HOST_COOKIE))
        owner.tab._access = Access(hosting)
        with mock.patch.object(Hosting, "adapters", return_value=adapters):
            for _ in ("off", "on"):
                owner.do(f"{LINK}/together", f"{LINK}/everyone?view=connect", "address:1.2.3.4")

    def first_evening(self):
        newcomer = Visitor(self, "newcomer")
        for page in ("review", "progress", "together", "groups", "move", "everyone"):
            newcomer.open(f"/{page}")
        newcomer.roam("/", 6)
        newcomer.roam("/rules?ask=1", 25)
        newcomer.roam("/rules", 6)
        learner = self.visitor("Анна")
        learner.open("/?lesson=first-game")
        while not learner.shown["celebrates"]:
            choices = [one["action"] for one in learner.shown["choices"] if one["action"]]
            learner.act(learner.shown["auto"] or self.random.choice(choices))

    def lessons(self):
        """Every step of every exercise, with each wrong answer and then the right one."""
        learner = self.visitor("Дарья")
        for lesson in course():
            learner.open(f"/?lesson={lesson}&exercise=1")
            while run := learner.controller.run:
                for action in board_screens.answers(run):
                    learner.act(action)
                    while learner.controller.run is run and run.phase in (
                        Phase.PLAYING,
                        Phase.WRONG,
                    ):
                        learner.act("next")
            for tip in range(1, 5):
                learner.open(f"/?lesson={lesson}&exercise=end&tip={tip}")
        for address, steps in (("/", 4), ("/?card=1", 0), ("/?lesson=0", 0), ("/puzzles", 50)):
            learner.roam(address, steps)
        learner.roam("/progress", 0)
        learner.roam("/progress?badges=1", 3)

    def games(self):
        player = self.visitor("Екатерина")
        player.roam("/play?new=1", 60)
        player.roam("/play?new=1&dice=real&view=board", 30)
        for position, rules, settings, steps in (
            (FOUR, "classic", {"coach": "watching", "voice": "plain", "knows_rules": False}, 40),
            (FOUR, "teams", {"coach": "practice", "voice": "detailed"}, 25),
            (CAPTURE_ON_OFFER, "quick", {"coach": "watching"}, 20),
            (NEARLY_WON, "classic", {}, 0),
            (NEARLY_LOST, "classic", {}, 0),
        ):
            learner = player.tab.user().learner
            learner.change_settings(**settings)
            game = set_up_game(learner, at(position, rules), die=2 if steps else None).id
            player.roam(f"/play?game={game}", steps)
            while not (steps or player.shown["podium"]):
                player.do(player.shown["choices"][0]["action"])
        player.open("/play?game=0")
        player.open("/play?new=1&dice=real&view=board&rules=sprint")
        player.do("begin")
        player.roam("/play", 30)

    def reviews(self):
        player = self.visitor("Захар")
        learner = player.tab.user().learner
        game = play_whole_game(learner, 1, rules="sprint").id
        player.roam(f"/play?game={game}", 0)
        for view in ("verdict", "moves", "retry"):
            player.roam(f"/review?game={game}&view={view}", 25)
        player.roam(f"/review?game={game}&throw=9&line=", 20)
        for address in (f"game={game}&names=guess", "game=0"):
            player.roam(f"/review?{address}", 2)
        for page, steps in (("puzzles", 10), ("progress", 0), ("review", 25), ("progress", 25)):
            player.roam(f"/{page}", steps)

    def analysis(self):
        player = self.visitor("Ирина")
        for view, steps in (("moves", 25), ("figures", 6), ("setup", 40), ("rules", 15)):
            player.roam("/analyse?" + urlencode({"position": FOUR, "die": 6, "view": view}), steps)
        for position in ("red=56,56,56,56 yellow=Y,Y,Y,Y turn=none", "red=1 yellow=27 turn=red"):
            player.roam("/analyse?" + urlencode({"position": position}), 0)
        player.roam("/analyse?die=9&rules=0", 0)

    def tables(self):
        host, guest = self.visitor("Константин"), self.visitor("Людмила")
        lobby = seating.invite(host.tab.user()).id
        guest.roam(f"/play?game={lobby}", 5)
        Visitor(self, "stranger").roam(f"/play?game={lobby}", 3)
        host.roam(f"/play?game={lobby}", 40)
        waiting = seating.invite(guest.tab.user()).id
        seating.sit(host.tab.user(), waiting)
        for player, steps in ((host, 0), (guest, 15)):
            player.roam(f"/play?game={waiting}", steps)
        unnamed = Visitor(self, "unnamed")
        for address in (f"/play?game={waiting}", "/play?game=" + "0" * len(waiting), "/together"):
            unnamed.roam(address, 4)
        users = host.tab.user(), guest.tab.user()
        game = self.club.table(*users, coach="everyone", clock=30, computers=["green"])
        for _ in range(6):
            unnamed.roam(f"/play?game={game}", 1)  # who only watches
            for player in (host, guest):
                player.roam(f"/play?game={game}", 5)
            self.club.wait(game, 31, users[0])
        ended = self.club.table(*users, rules="quick tokens=1")
        self.club.wait(ended, 200, users[1])  # for which the host is away
        guest.roam(f"/play?game={ended}", 0)
        guest.roam(f"/review?game={ended}", 0)
        self.club.play(ended, *users)
        for player in (host, guest):
            player.roam(f"/play?game={ended}", 8)
            player.roam("/together", 10)

    def groups(self):
        organiser, member = self.host, self.visitor("Никита")
        profiles.rename(organiser.tab.user(), "Мария")
        group = membership.make(organiser.tab.user(), "Кружок")
        secret = membership.invitation(organiser.tab.user(), group).secret
        organiser.roam(f"/groups?group={group}", 0)
        member.roam("/groups?code=0", 0)
        member.roam(f"/groups?join={secret}", 8)
        membership.join(member.tab.user(), membership.Pass(secret, ""))
        for visitor in (member, self.visitor("Никита")):  # a member, and one of the same name
            visitor.roam(f"/groups?join={secret}", 0)
        organiser.roam(f"/groups?group={group}", 25)
        member.roam("/", 0)
        member.roam(f"/groups?group={group}", 5)
        membership.join(member.tab.user(), membership.Pass(secret, ""))  # having left
        member.roam("/groups", 12)

    def drills(self):
        player = self.visitor("Тимур")
        board = urlencode({"position": CAPTURE_ON_OFFER, "rules": "quick", "die": 2})
        for query in ("", "drill=0", board, "set=race", "set=endings", "set=endings&rules=sprint"):
            player.roam(f"/drills?{query}", 0)
        group = membership.make(player.tab.user(), "Семья")
        membership.add_own_learner(player.tab.user(), group, player.tab.user().learner.id)
        player.do(f"{LINK}/drills?{board}", f"set:{group}", f"{LINK}/drills")
        for query in (f"group={group}", "set=escape"):
            player.do(f"{LINK}/drills?{query}", "nudge")
            while player.shown["choices"][0]["action"].startswith(("move", "next")):
                player.do("move:1", "reveal", "next")
        player.roam(f"/groups?group={group}", 0)

    def learners(self):
        mover, other = self.visitor("Ольга"), self.visitor("Павел")
        mover.roam("/move", 12)
        transfers.make_code(mover.tab.user())
        transfers.make_link(mover.tab.user())
        mover.roam("/move", 0)
        other.roam("/move?view=back", 6)
        other.roam("/move?key=0", 0)
        other.roam(f"/move?key={transfers.make_link(mover.tab.user())}", 3)
        for query in ("", "view=connect", f"learner={other.tab.user().learner.id}"):
            self.host.roam(f"/everyone?{query}", 6)
        self._letting_phones_join()
        leaver = self.visitor("Роман")
        profiles.add(leaver.tab.user(), "Софья")
        profiles.delete(leaver.tab.user())
        leaver.roam("/progress", 2)
        other.tab.routes = WITHOUT_A_SERVER
        for page in ("together", "move"):
            other.roam(f"/{page}", 0)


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


def every_screen(home):
    with pytest.MonkeyPatch.context() as patch, noting_facts() as facts:
        patch.setenv("LUDO_COACH_HOME", str(home))
        patch.setattr(secrets, "randbits", Random(1).getrandbits)  # the dice of new games
        patch.setattr(secrets, "choice", Random(2).choice)  # codes, and the dice of What if?
        patch.setattr(secrets, "token_bytes", Random(3).randbytes)  # links
        patch.setattr(rollout, "GAMES", 4)
        walk = Walk(patch, pseudo_language.install(home))
        walk.before_the_coach_is_ready()
        walk.first_evening()
        walk.lessons()
        walk.games()
        walk.reviews()
        walk.analysis()
        walk.tables()
        walk.groups()
        walk.drills()
        walk.learners()
        walk.app.database.close()
    return walk.screens, facts
