"""What holds for every screen: describing it writes nothing, and its address brings it back."""

from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.services.groups import membership
from coach_app.services.learners import transfers
from coach_app.services.review import reviews
from coach_app.ui.board.geometry import centre_of
from coach_app.ui.routes import ROUTES
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.controller import Controller, obstacle
from coach_app.ui.screens.learners.which_ludo import WhichLudo
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.play.new_game import NewGame
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.study.badges import BadgePage
from coach_app.ui.screens.study.first_game import FirstGameController
from coach_app.ui.screens.study.lesson import LessonController
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.study.puzzles import Puzzles
from coach_app.ui.screens.study.reference import Reference
from ludo_core import Colour
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab

KINDS = [kind for kind in Controller.__subclasses__() if kind.__module__.startswith("coach_app")]
KINDS.sort(key=repr)  # the workers import them in different orders
assert {*ROUTES.values()} & {*KINDS}  # importing the routes has brought in every controller
TAPS = ["square:{}:{}".format(*centre_of(Colour.RED, step)) for step in (-1, 0, 8, 12, 13, 30)]
PASSING = ("example:", "inspect:", "details")  # a look at something, which a reload may end
NOT_PART_OF_AN_ADDRESS = (
    "card",
    *PASSING,
    "go:",
    "start:",
    "begin",
    "cancel",
    "delete",
    "export",
    "play",
    "roll",
    "set:auto_throw",
)


def writes(database):
    return database.rows("SELECT total_changes()")[0][0]


@pytest.mark.parametrize("kind", KINDS)
def test_describing_neither_writes_nor_starts_a_review(user, database, monkeypatch, kind):
    saved = play_whole_game(user.learner, 1, rules="classic tokens=1")
    user.engine.ready.clear()
    group = membership.make(user, "Club", "Asha")
    membership.add_own_learner(user, group, user.learner.id)
    links = {"join": membership.invitation(user, group).secret, "key": transfers.make_link(user)}
    query = {"game": saved.id, "lesson": "captures", "group": group, "view": "invite", "names": "1"}
    controller = kind(user, query | links)
    user.engine.ready.set()  # now there is a review to be started, and a report to be filed
    begun = []
    monkeypatch.setattr(user.engine.thinking, "submit", lambda *job: begun.append(job))

    def describe():
        before, title = writes(database), controller.screen().title
        assert title != obstacle("").title and writes(database) == before and not begun

    describe()
    controller.advance()  # which shows that there was work to start, and that it would be seen
    assert bool(begun) == (kind in (BadgePage, Progress, Puzzles, ReviewController))
    begun.clear()
    user.learner.games.delete(saved.id)
    describe()


def reopened(tab):
    query = dict(parse_qsl(urlsplit(tab.address).query))
    return Tab(type(tab.controller), tab.controller.user, **query)


def seen(tab):
    board = tab.board and {name: part for name, part in tab.board.items() if name != "events"}
    words = tab.title, tab.subtitle, tab.prompt, tab.aside
    return words, tab.choices, tab.blocks, board, tab.address


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        (PlayController, {}),
        (NewGame, {}),
        (NewGame, {"dice": "real", "view": "board"}),
        (ReviewController, {}),
        (ReviewController, {"view": "retry"}),
        (Puzzles, {}),
        (Puzzles, {"more": 1}),
        (Analysis, {}),
        (Analysis, {"view": "rules"}),
        (Reference, {}),
        (WhichLudo, {}),
        (FirstGameController, {}),
        (LessonController, {"lesson": "captures"}),
        (LessonController, {"lesson": "safe-squares"}),
        (LessonController, {"lesson": "three-sixes"}),
        (LessonController, {"lesson": "ahead-or-behind", "exercise": "end"}),
    ],
)
def test_after_any_action_the_address_brings_back_the_same_screen(
    user, database, quick_table, kind, query
):
    user.learner.mistakes.add(at(CAPTURE_ON_OFFER, "quick"), 2)
    if kind is ReviewController:
        query = query | {"game": play_whole_game(user.learner, 3, rules="quick").id}
    set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    random, tab = Random(1), Tab(kind, user, **query)
    if kind is ReviewController:
        tab.wait()
        reviews.start(user, user.learner.games.load(query["game"])).done.wait(60)  # it files later
    set_up_game(user.learner, at("red=Y,Y blue=Y,Y turn=red", "quick"))  # in another tab
    for _ in range(30):
        actions = [a for a in tab.actions if not a.startswith(NOT_PART_OF_AN_ADDRESS)]
        choices = [choice["action"] for choice in tab.choices if choice["action"]]
        taps = TAPS if tab.board and tab.board["picksSquares"] else []
        onward = [tab.auto] if tab.auto else choices or taps or actions
        if kind is Puzzles and not tab.board:
            break  # today's set is done, and only links are left
        tab.do(random.choice(random.choice([onward, onward, actions or onward])))
        before = writes(database)
        again = reopened(tab)
        is_praise = kind is PlayController and tab.coach and tab.coach["tone"] == "good"
        assert is_praise or again.coach == tab.coach
        assert seen(again) == seen(tab) and writes(database) == before


def test_an_address_keeps_the_throw_the_slip_and_the_edited_board(user):
    game = play_whole_game(user.learner, seed=1, rules="quick").id
    review = Tab(ReviewController, user, game=game).wait().do("view:moves", "later")
    assert reopened(review).prompt == review.prompt and game in review.address
    assert "Slip 2 of" in reopened(review.do("view:retry", "reveal", "next")).words
    taps = ["square:{}:{}".format(*centre_of(Colour.RED, step)) for step in (30, 20)]
    edited = reopened(Tab(Analysis, user).do(*taps)).do("die:2")
    assert (
        "red=Y,Y,12,20 yellow=Y,Y,1,20 turn=red" in edited.words and "thrown a 2" in edited.prompt
    )
