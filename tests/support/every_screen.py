"""The routes of one seeded walk, which between them reach every screen."""

import secrets
from random import Random
from unittest import mock
from urllib.parse import urlencode

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.jobs.engine_process import load_engine
from coach_app.server.identity import identity_of
from coach_app.services.groups import membership
from coach_app.services.hosting.network import Access, Adapter, Choice, Hosting
from coach_app.services.learners import profiles, transfers
from coach_app.services.tables import seating
from coach_app.ui.board.geometry import centre_of
from coach_app.ui.routes import WITHOUT_A_SERVER
from coach_app.ui.screens.addresses import LINK
from coach_app.ui.screens.analyse import rollout
from lessons.catalogue import course
from lessons.runner import Phase
from lessons.schema import AskStep, MoveStep, TapStep
from ludo_core import YARD, Colour
from tests.support import pseudo_language
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER
from tests.support.walker import HOST_COOKIE, Visitor, Walk, noting_facts

FOUR = "red=Y,3,22,52 green=Y,Y,6,34 yellow=Y,8,8,56 blue=Y,12,30,41 turn=red"
NEARLY_WON = "red=55,56,56,56 yellow=Y,Y,Y,3 turn=red"
NEARLY_LOST = "red=Y,Y,Y,3 yellow=55,56,56,56 turn=yellow"


def before_the_coach_is_ready(walk):
    for page in ("play", "analyse", "puzzles", "nowhere", "host?key=0"):
        walk.host.open(f"/{page}")
    load_engine()
    walk.app.engine.ready.set()


def _letting_phones_join(walk):
    hosting = Hosting(choice=Choice(listen=lambda _: None))
    adapters = [Adapter("0", "1.2.3.4"), Adapter("1", "192.0.2.7")]
    owner = Visitor(walk, identity_of(HOST_COOKIE))
    owner.tab._access = Access(hosting)
    with mock.patch.object(Hosting, "adapters", return_value=adapters):
        for _ in ("off", "on"):
            owner.do(f"{LINK}/together", f"{LINK}/everyone?view=connect", "address:1.2.3.4")


def first_evening(walk):
    newcomer = Visitor(walk, "newcomer")
    for page in ("review", "progress", "together", "groups", "move", "everyone"):
        newcomer.open(f"/{page}")
    newcomer.roam("/", 6)
    newcomer.roam("/rules?ask=1", 25)
    newcomer.roam("/rules", 6)
    learner = walk.visitor("Анна")
    learner.open("/?lesson=first-game")
    while not learner.shown["celebrates"]:
        choices = [one["action"] for one in learner.shown["choices"] if one["action"]]
        learner.act(learner.shown["auto"] or walk.random.choice(choices))


def _answers(run):
    step = run.step
    if run.phase is not Phase.ASKING:
        return ["next"]
    if isinstance(step, AskStep):
        numbered = sorted(enumerate(step.choices, start=1), key=lambda pair: pair[1].right)
        return [f"answer:{n}" for n, _ in numbered[: sum(not c.right for c in step.choices) + 1]]
    if isinstance(step, MoveStep):
        tokens = list(enumerate(run.game.lineups[-1][run.game.position.mover], start=1))
        right = next(n for n, origin in tokens if origin in step.right)
        wrong = [n for n, origin in tokens if origin not in step.right]
        return [f"move:{n}" for n in (*wrong, right)]
    if isinstance(step, TapStep):
        squares = [(Colour.BLUE, YARD), *step.wrong, *step.right[: None if step.every else 1]]
        return ["square:{}:{}".format(*centre_of(*square)) for square in squares]
    return ["next"]


def lessons(walk):
    """Every step of every exercise, with each wrong answer and then the right one."""
    learner = walk.visitor("Дарья")
    for lesson in course():
        learner.open(f"/?lesson={lesson}&exercise=1")
        while run := learner.controller.run:
            for action in _answers(run):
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


def games(walk):
    player = walk.visitor("Екатерина")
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


def reviews(walk):
    player = walk.visitor("Захар")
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


def analysis(walk):
    player = walk.visitor("Ирина")
    for view, steps in (("moves", 25), ("figures", 6), ("setup", 40), ("rules", 15)):
        player.roam("/analyse?" + urlencode({"position": FOUR, "die": 6, "view": view}), steps)
    for position in ("red=56,56,56,56 yellow=Y,Y,Y,Y turn=none", "red=1 yellow=27 turn=red"):
        player.roam("/analyse?" + urlencode({"position": position}), 0)
    player.roam("/analyse?die=9&rules=0", 0)


def tables(walk):
    host, guest = walk.visitor("Константин"), walk.visitor("Людмила")
    lobby = seating.invite(host.tab.user()).id
    guest.roam(f"/play?game={lobby}", 5)
    Visitor(walk, "stranger").roam(f"/play?game={lobby}", 3)
    host.roam(f"/play?game={lobby}", 40)
    waiting = seating.invite(guest.tab.user()).id
    seating.sit(host.tab.user(), waiting)
    for player, steps in ((host, 0), (guest, 15)):
        player.roam(f"/play?game={waiting}", steps)
    unnamed = Visitor(walk, "unnamed")
    for address in (f"/play?game={waiting}", "/play?game=" + "0" * len(waiting), "/together"):
        unnamed.roam(address, 4)
    users = host.tab.user(), guest.tab.user()
    game = walk.club.table(*users, coach="everyone", clock=30, computers=["green"])
    for _ in range(6):
        unnamed.roam(f"/play?game={game}", 1)  # who only watches
        for player in (host, guest):
            player.roam(f"/play?game={game}", 5)
        walk.club.wait(game, 31, users[0])
    ended = walk.club.table(*users, rules="quick tokens=1")
    walk.club.wait(ended, 200, users[1])  # for which the host is away
    guest.roam(f"/play?game={ended}", 0)
    guest.roam(f"/review?game={ended}", 0)
    walk.club.play(ended, *users)
    for player in (host, guest):
        player.roam(f"/play?game={ended}", 8)
        player.roam("/together", 10)


def groups(walk):
    organiser, member = walk.host, walk.visitor("Никита")
    profiles.rename(organiser.tab.user(), "Мария")
    group = membership.make(organiser.tab.user(), "Кружок")
    secret = membership.invitation(organiser.tab.user(), group).secret
    organiser.roam(f"/groups?group={group}", 0)
    member.roam("/groups?code=0", 0)
    member.roam(f"/groups?join={secret}", 8)
    membership.join(member.tab.user(), membership.Pass(secret, ""))
    for visitor in (member, walk.visitor("Никита")):  # a member, and one of the same name
        visitor.roam(f"/groups?join={secret}", 0)
    organiser.roam(f"/groups?group={group}", 25)
    member.roam("/", 0)
    member.roam(f"/groups?group={group}", 5)
    membership.join(member.tab.user(), membership.Pass(secret, ""))  # having left
    member.roam("/groups", 12)


def drills(walk):
    player = walk.visitor("Тимур")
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


def learners(walk):
    mover, other = walk.visitor("Ольга"), walk.visitor("Павел")
    mover.roam("/move", 12)
    transfers.make_code(mover.tab.user())
    transfers.make_link(mover.tab.user())
    mover.roam("/move", 0)
    other.roam("/move?view=back", 6)
    other.roam("/move?key=0", 0)
    other.roam(f"/move?key={transfers.make_link(mover.tab.user())}", 3)
    for query in ("", "view=connect", f"learner={other.tab.user().learner.id}"):
        walk.host.roam(f"/everyone?{query}", 6)
    _letting_phones_join(walk)
    leaver = walk.visitor("Роман")
    profiles.add(leaver.tab.user(), "Софья")
    profiles.delete(leaver.tab.user())
    leaver.roam("/progress", 2)
    other.tab.routes = WITHOUT_A_SERVER
    for page in ("together", "move"):
        other.roam(f"/{page}", 0)


ROUTES = (
    before_the_coach_is_ready,
    first_evening,
    lessons,
    games,
    reviews,
    analysis,
    tables,
    groups,
    drills,
    learners,
)


def every_screen(home):
    with pytest.MonkeyPatch.context() as patch, noting_facts() as facts:
        patch.setenv("LUDO_COACH_HOME", str(home))
        patch.setattr(secrets, "randbits", Random(1).getrandbits)  # the dice of new games
        patch.setattr(secrets, "choice", Random(2).choice)  # codes, and the dice of What if?
        patch.setattr(secrets, "token_bytes", Random(3).randbytes)  # links
        patch.setattr(rollout, "GAMES", 4)
        walk = Walk(patch, pseudo_language.install(home))
        for route in ROUTES:
            route(walk)
        walk.app.database.close()
    return walk.screens, facts
