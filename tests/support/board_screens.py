"""Screens that have a board, as the browser is sent them. Each function walks one kind of page.

The lessons' come from `every_screen.py`.
"""

from random import Random

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.learners.arrival import Arrival
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.play.new_game import NewGame
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.what_if import WhatIf
from coach_app.ui.screens.study.first_game import FirstGameController
from coach_app.ui.screens.study.puzzles import Puzzles
from tests.support.games import at
from tests.support.tab import Tab
from tests.support.tables import Club

_ASKS = ("hint", "why", "card:open")


def _seen(tab, page):
    return tab.shown | {"page": page}


def _after_each(tab, page, *actions):
    yield _seen(tab, page)
    for action in actions:
        yield _seen(tab.do(action), page)


def _any_choice(tab, random):
    return tab.auto or random.choice([one["action"] for one in tab.choices if one["action"]])


def first_evening(user):
    yield _seen(Tab(Arrival, user), "learn")
    tab, random = Tab(FirstGameController, user), Random(1)
    while not tab.celebrates:
        yield _seen(tab.do(_any_choice(tab, random)), "learn")


def play(user, position, actions, seed=1):
    """A learner who chooses at random, and often asks for a hint."""
    saved = set_up_game(user.learner, position, seed=seed)
    tab, random = Tab(PlayController, user, game=saved.id), Random(seed)
    yield from _after_each(tab, "play", "settings", "resume")
    for _ in range(actions):
        if tab.podium:
            break
        asks = [one for one in tab.actions if one in _ASKS and random.random() < 0.6]
        yield _seen(tab.do(asks[0] if asks else _any_choice(tab, random)), "play")


def exception(user):
    """The advice that has most to it: a note, a long order and every button."""
    set_up_game(user.learner, at("red=0,40,56,56 yellow=21,44,56,56 turn=red"), die=6)
    yield from _after_each(Tab(PlayController, user), "play", "hint", "hint", "card:open")
    set_up_game(user.learner, at("red=Y,0,34,56 yellow=0,0,51,56 turn=red"), die=1)
    yield from _after_each(Tab(PlayController, user), "play", "move:3", "rethink", "card:open")


def real_board(user):
    tab = Tab(NewGame, user, dice="real", view="board", rules="sprint")
    yield from _after_each(tab, "play", "begin")
    tab = Tab(PlayController, user, game=user.learner.games.latest().id)
    yield from _after_each(tab, "play", "enter:6", "hint", "hint", "move:3")


def finished_game(user, rules, seed=1):
    saved = play_whole_game(user.learner, seed, rules=rules)
    tab = Tab(ReviewController, user, game=saved.id).wait()
    throw = tab.do("view:moves").address.partition("throw=")[2]
    slips = ["later-slip", "later"] * 4
    yield from _after_each(tab, "review", "view:moves", *slips, "view:dice")
    what_if = Tab(WhatIf, user, game=saved.id, throw=throw, line="")
    yield from _after_each(what_if, "review", what_if.choices[-1]["action"], "die:6")
    yield from _after_each(tab.do("view:retry"), "review", "nudge", "move:1", "move:2", "reveal")
    yield _seen(Tab(PlayController, user, game=saved.id).wait(), "play")


def puzzles(user, count):
    tab = Tab(Puzzles, user, more=1)
    for _ in range(count):
        yield from _after_each(tab, "puzzles", "nudge", tab.choices[-1]["action"], "reveal")
        tab.do("next")


def analyse(user, position, die):
    tab = Tab(Analysis, user, position=position, rules=position.rules, die=die)
    views = ("view:figures", "view:faces", "view:setup", "view:rules")
    yield from _after_each(tab, "analyse", "ask:2", "card:open", "card:shut", "ask:3", *views)


def table(user):
    club = Club(user.learner.database, user.engine)
    host, guest = club.browser("Bartholomew-Alexander"), club.browser("Wilhelmina Margaretha")
    game = club.table(host, guest, coach="everyone", clock=30, computers=["green", "blue"])
    own, other = club.tab(host, game), club.tab(guest, game)
    yield from _after_each(own, "play", "throw", "hint", "hint", "say", "resume", "table", "dice")
    yield from _after_each(other, "play", "table", "resigning", "resign:yellow")
