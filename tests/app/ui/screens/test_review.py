import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.services import playing
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.game_list import GameList, file_name, import_record
from ludo_core import Game, analyse
from tests.support.games import SAMPLE_RECORD, at
from tests.support.tab import CAPTURE_ON_OFFER, Tab


@pytest.fixture
def blundered(user, quick_table):
    """An unfinished game: a missed capture, and a throw of Yellow's."""
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    playing.move(saved, 1)
    playing.throw(saved, 3, plays_forced=True)
    user.learner.games.save(saved)
    return saved


def review_of(user, saved, **query):
    return Tab(ReviewController, user, game=saved.id, **query).wait()


def test_the_verdict_has_three_moments_a_habit_its_lesson_and_luck(user):
    tab = review_of(user, play_whole_game(user.learner, seed=3))
    assert sum(action.startswith("throw:") for action in tab.actions) == 3
    assert any(action.startswith("go:/?lesson=") for action in tab.actions)
    assert "dice" in tab.aside and tab.words.count("accuracy") >= 2
    assert len(user.learner.study.reports()) == 1


def test_stepping_shows_each_choice_with_its_grade_and_reason(user, blundered):
    tab = review_of(user, blundered).do("later")
    assert "Blunder." in tab.words
    assert analyse(at(CAPTURE_ON_OFFER, "quick"), 2)[1].reasons[0] in tab.words
    assert "no grade" in tab.do("later").words
    assert "not finished" in tab.do("later", "later").prompt
    assert tab.do("earlier-slip").address.endswith("throw=1")
    assert review_of(user, blundered, throw=2).aside.startswith("Throw 2 of 2")


def test_try_again_hides_the_answer_until_it_is_found(user, blundered):
    tab = review_of(user, blundered).do("view:retry")
    assert not tab.blocks_of("Table")
    assert tab.do("move:1").tone == "bad" and not tab.blocks_of("Table")
    assert tab.do("move:2").tone == "good" and tab.blocks_of("Table")
    assert tab.do("next").prompt == "That was the last one."


def test_the_dice_are_counted_for_each_player(user, blundered):
    red, yellow = review_of(user, blundered, view="dice").blocks_of("Table")
    assert (red["rows"][0][1:], yellow["rows"][0][1:]) == (list("010000"), list("001000"))


def test_an_exported_game_imports_as_the_same_game(user, blundered):
    name, record = review_of(user, blundered).do("export").download
    assert name == "ludo-player-v-easy.ludo"
    address = import_record(user.learner, record.encode("utf-16"))
    imported = user.learner.games.load(address.partition("=")[2])
    assert (imported.game.throws, imported.seats) == (blundered.game.throws, blundered.seats)
    assert user.learner.games.latest().id == blundered.id


@pytest.mark.parametrize(
    "record",
    [
        SAMPLE_RECORD.read_text(encoding="utf-8"),
        "players: red, blue",
        "rules: quick\nstart: red=56,56 blue=Y,3 turn=none",
        "rules: quick\nstart: red=56,56 green=3,4 blue=55,56 turn=blue\nblue 1 55",
        "players: green, blue\ngreen-level: hard\nblue-level: nonsense\nlearner: red\ngreen 3 -",
    ],
    ids=["sample", "no throws", "already over", "for places", "odd headers"],
)
def test_every_view_of_an_imported_record_opens(user, record):
    game_id = import_record(user.learner, record).partition("=")[2]
    tab = Tab(ReviewController, user, game=game_id).wait()
    for colour in Game.from_record(record).start.colours:
        for action in (
            "view:moves",
            "later",
            "throw:999",
            "view:retry",
            "view:dice",
            "view:verdict",
        ):
            assert tab.do(f"colour:{colour}", action).prompt
    assert user.learner.mistakes.count_due() == 0


def test_deleting_a_game_asks_first(user, blundered):
    tab = review_of(user, blundered).do("confirm", "delete", "keep", "confirm")
    assert user.learner.games.load(blundered.id)
    tab.do("delete", "confirm")
    assert review_of(user, blundered).title == "That game is not here"


def test_the_list_is_helpful_when_empty_and_paged_when_long(user):
    assert Tab(GameList, user).actions == ["go:/play"]
    for _ in range(13):
        import_record(user.learner, "players: red, blue")
    assert Tab(GameList, user).actions[-1] == "go:/review?page=2"
    assert len(Tab(GameList, user, page=2).blocks[0]["cards"]) == 1


def test_a_file_name_holds_nothing_but_letters_and_digits():
    assert file_name('../../Zoë: "CON" v <b>', ".ludo") == "ludo-zoë-con-v-b.ludo"
