import re
from urllib.parse import parse_qsl

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.model.help import ARROW, Help
from coach_app.model.study import Report, Score
from coach_app.services.play import commands, playing
from coach_app.services.review import reviews, saved_games
from coach_app.services.study.strength import record_of
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.game_list import GameList, file_name
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.study.puzzles import Puzzles
from ludo_core import Game
from tests.support.backups import exported, imported
from tests.support.games import SAMPLE_RECORD, at
from tests.support.tab import CAPTURE_ON_OFFER, Tab

WINNING_SEED = 1


@pytest.fixture
def blundered(user, quick_table):
    """An unfinished game: a missed capture, and a throw of Yellow's."""
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    saved.game.play_from(2, 3, 1)
    saved.die = None
    commands.throw(saved, 3, plays_forced=True)
    user.learner.games.save(saved)
    return saved


def review_of(user, saved, **query):
    return Tab(ReviewController, user, game=saved.id, **query).wait()


def test_the_verdict_has_three_moments_a_habit_its_lesson_and_luck(user):
    tab = review_of(user, play_whole_game(user.learner, seed=3))
    assert sum(action.startswith("throw:") for action in tab.actions) == 3
    assert any(action.startswith("go:/?lesson=") for action in tab.actions)
    assert len(tab.coach["text"].splitlines()) == 4 and "dice" in tab.coach["text"]
    assert "Good move" in tab.words and "accuracy" not in tab.words
    assert tab.do("details").words.count("accuracy") >= 2
    assert len(user.learner.study.reports()) == 1


def test_review_progress_and_the_end_of_the_game_give_the_same_figures(user):
    saved = play_whole_game(user.learner, seed=3)
    assert reviews.start(user, saved).done.wait(120)
    told, progress = review_of(user, saved).do("details").words, Tab(Progress, user).wait()
    shown = progress.words if progress.controller.wants_details else progress.do("details").words
    faults = re.search(r'"text": "([^"]+)", "lead": "Your slips:', told)[1]
    assert faults in shown
    habit, times = re.search(r"work on is “(.+?)”, which you \w+ (once|\d+)", told).groups()
    skill = next(s for s in progress.blocks_of("Skills")[0]["skills"] if habit in s.values())
    right, of = map(int, re.search(r"(\d+) of (\d+)", str(skill)).groups())
    assert of - right == int(times.replace("once", "1"))
    assert f"most like the {record_of(user).now.level.title()} level" in told
    score = re.search(r"\d+ of \d+ right first time", told)[0]
    user.learner.change_settings(voice="detailed")
    assert score in Tab(PlayController, user, game=saved.id).coach["text"]


def test_a_count_filed_by_an_older_review_gives_way_to_the_one_that_review_shows(user):
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    saved.game.play_from(2, 3, 1)
    saved.die = None
    user.learner.games.save(saved)
    right = Score(right=1, of=1)
    older = Report(accuracy=1, loss_by_theme={}, choices=right, principles={"capture": right})
    assert user.learner.study.file_report(saved.id, saved.revision, older)
    assert reviews.start(user, saved).done.wait(60)
    assert user.learner.study.report(saved.id).principles == {"capture": Score(right=0, of=1)}


def test_a_stopped_mistake_counts_in_the_review_though_it_was_put_right(user, quick_table):
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    Tab(PlayController, user).do("move:1", "rethink", "move:2")
    tab = review_of(user, saved).do("details")
    assert "0% accuracy" in tab.words and "first picked token 1" in tab.words
    assert "first pick was token 1" in tab.do("throw:0").aside


def test_a_win_with_a_hint_is_marked_so(user, quick_table):
    saved = play_whole_game(user.learner, seed=WINNING_SEED, rules="quick")
    index = playing.last_choice(saved, by_person=True)
    position, die = str(saved.game.positions[index]), saved.game.throws[index].die
    saved.record_help(Help(index=index, position=position, die=die).after_hint(ARROW))
    user.learner.games.save(saved)
    assert "choice alone" in Tab(PlayController, user, game=saved.id).coach["text"]
    assert "coach's help" in review_of(user, saved).coach["text"]
    assert "won 1 of 1, 1 with help" in Tab(Progress, user).wait().do("details").words


def test_stepping_shows_each_choice_with_its_grade_and_reason(user, blundered):
    tab = review_of(user, blundered).do("view:moves")
    assert "a big mistake" in tab.words
    assert tab.advice.startswith("Capture when you can: Token 2 could")
    assert tab.coach["order"] == "Token 2 was the better move."
    assert tab.coach["note"] == "That move broke a line of your checklist."
    assert "no grade" in tab.do("later").words
    assert "not finished" in tab.do("later", "later").prompt
    assert tab.do("earlier-slip").address.endswith("throw=1")
    assert review_of(user, blundered, throw=2).aside.startswith("Throw 2 of 2")


def test_the_list_holds_each_real_choice_and_opens_on_the_first_key_moment(user):
    saved = play_whole_game(user.learner, seed=3)
    tab, throws = review_of(user, saved), reviews.start(user, saved).result.throws
    first, board = next(one for one in tab.actions if one.startswith("throw:")), tab.board["pieces"]
    choices = [throw for throw in throws if throw.colour == "red" and not throw.forced]
    graded = tab.do("view:moves").graded
    assert [one["action"] for one in graded] == [f"throw:{throw.index}" for throw in choices]
    assert [one["look"] != "fine" for one in graded] == [throw.is_slip for throw in choices]
    assert [one["action"] for one in graded if one["pressed"]] == [first] != [graded[0]["action"]]
    assert tab.board["pieces"] == board and tab.blocks_of("Graph")
    assert tab.do(graded[0]["action"]).graded[0]["pressed"]


def test_try_again_hides_the_answer_until_it_is_found(user, blundered):
    tab = review_of(user, blundered).do("view:retry")
    assert tab.coach is None
    assert tab.do("move:1").tone == "bad" and tab.coach["heading"] == "Capture when you can"
    assert "token 2" not in tab.advice.lower() and "example:start" not in tab.actions
    assert tab.do("move:2").tone == "good" and tab.do("details").blocks_of("Grid")
    assert tab.do("next").prompt == "That was the last one."


def test_the_dice_are_counted_for_each_player(user, blundered):
    red, yellow = review_of(user, blundered, view="dice").blocks_of("Grid")
    assert (red["rows"][0][1:], yellow["rows"][0][1:]) == (list("010000"), list("001000"))


def test_an_exported_game_imports_as_the_same_game(user, blundered):
    name, record = review_of(user, blundered).do("export").download
    assert name == "ludo-player-v-easy.ludo"
    copy = saved_games.find(user, saved_games.import_record(user, record.encode("utf-16")).id)
    assert (copy.game.throws, copy.title) == (blundered.game.throws, blundered.title)
    assert "learner: red" in record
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
    game_id = saved_games.import_record(user, record).id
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
        saved_games.import_record(user, "players: red, blue")
    assert Tab(GameList, user).actions[-1] == "go:/review?page=2"
    assert len(Tab(GameList, user, page=2).blocks[0]["cards"]) == 1


def test_a_file_name_holds_nothing_but_letters_and_digits():
    assert file_name('../../Zoë: "CON" v <b>', ".ludo") == "ludo-zoë-con-v-b.ludo"


def test_a_damaged_game_says_so_and_can_be_deleted(user, database, blundered):
    database.change("UPDATE games SET record = replace(record, 'red 2 3', 'red 2 4')")
    assert "cannot be read" in Tab(PlayController, user, game=blundered.id).notice
    tab = review_of(user, blundered)
    assert "no token on 4" in tab.words
    tab.do("delete", "confirm")
    assert saved_games.listings(user, 0, 9) == []


def test_an_imported_record_is_read_from_its_learners_side(user):
    saved = saved_games.import_record(user, "players: red, yellow\nred: Asha\nLearner: Yellow")
    tab = review_of(user, saved)
    pressed = [
        b["label"] for group in tab.blocks_of("Group") for b in group["buttons"] if b["pressed"]
    ]
    assert (tab.title, pressed) == ("Asha v Yellow", ["Yellow"])


@pytest.mark.parametrize(("dice", "action"), [("app", "throw"), ("real", "enter:1")])
def test_an_imported_game_can_be_carried_on(user, dice, action):
    record = (
        "rules: quick\nplayers: red, blue\nred-level: hard\nred 3 -\nblue 6 Y\nblue 1 0\nred 2 -"
    )
    copy = saved_games.import_record(user, record)
    tab = review_of(user, copy)
    assert f"carry:{dice}" in tab.actions
    tab.do(f"carry:{dice}")
    saved = user.learner.games.latest()
    assert tab.controller.leaving_for == f"/play?game={saved.id}"
    assert (saved.game.throws, saved.learners) == (copy.game.throws, {"blue": user.learner.id})
    play = Tab(PlayController, user)
    assert action in play.actions and "back" not in play.actions
    assert saved.opponent is None  # or a made-up record could win a place on the ladder


def test_tokens_keep_their_numbers_in_the_puzzle_the_analysis_and_a_game_from_there(
    user, quick_table
):
    saved = set_up_game(user.learner, at("red=3,6 yellow=Y,28 turn=red", "quick"))
    for die, origin in ((4, 3), (2, 28), (5, 7), (6, 30), (3, 36), (2, 6), (3, 39), (4, 8)):
        saved.game.play_from(die, origin)
    user.learner.games.save(saved)
    assert saved.game.lineups[7]["red"] == (12, 8)
    review, puzzle = review_of(user, saved, throw=8), Tab(Puzzles, user)
    while "step 42" not in puzzle.board["text"]:
        assert puzzle.do("reveal", "next").title == "From one of your games"
    numbered = "token 1 is on step 12"
    for tab in (review, puzzle.do("reveal")):
        link = next(action for action in tab.actions if action.startswith("go:/analyse"))
        analysis = Tab(Analysis, user, **dict(parse_qsl(link.partition("?")[2])))
        assert numbered in tab.board["text"] and numbered in analysis.board["text"]
        assert analysis.do("view:figures").blocks_of("Grid")[0]["rows"][0][0].startswith("1 · 12")
    analysis.do("play")
    assert numbered in Tab(PlayController, user).board["text"]
    assert imported(user.learners, exported(user.learner)).games.latest().game.lineups == [
        saved.game.lineups[7]
    ]
