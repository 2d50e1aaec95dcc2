import re
import secrets
from itertools import islice
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.queue import run_to_end
from coach_app.model import limits
from coach_app.model.drill import Drill, read_drill
from coach_app.services.context import UserContext
from coach_app.services.drills import drawing, drilling
from coach_app.services.groups import membership
from coach_app.services.learners import arriving
from coach_app.store.storage import bytes_stored
from coach_app.ui.screens.drills.routes import drills_page
from coach_app.ui.screens.groups.belonging import Membership
from coach_app.ui.screens.groups.organising import Organising
from coach_app.ui.screens.study.course_map import CourseMap
from lessons.path import lines_under
from ludo_core import Colour, Position, Rules
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.engine.solutions import Solution
from ludo_core.game.dice import Dice
from ludo_core.game.lineup import lineup_of
from ludo_core.method.lines import METHOD
from ludo_core.players.levels import make_bot
from ludo_core.wording import advice
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab
from tests.support.tables import Club

QUICK = Rules.parse("quick")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)


def opened(user, **query):
    """Follows the way in to the drill, if it leads to one."""
    tab = Tab(drills_page, user, **query)
    while tab.auto == "poll" and not tab.controller.leaving_for:
        tab.do("poll")
    onward = urlsplit(tab.controller.leaving_for).query
    return Tab(drills_page, user, **dict(parse_qsl(onward, True))) if onward else tab


def stored(tab):
    return drilling.saved(tab.controller.user).get(tab.controller._id)


def ranked(drill):
    return RankedMove.rank(drill.game.position, drill.next_die, drill.game.lineups[-1])


def finish(tab, *first):
    """Each choice gets these actions, and then the right move. Gives all that was said."""
    said = []
    while not (drill := stored(tab.wait())).is_done:
        for action in (*first, f"move:{recommended(ranked(drill)).number}", "next"):
            said += [tab.do(action).prompt, tab.aside, tab.advice if tab.coach else ""]
    return " ".join([*said, tab.prompt, tab.aside])


def a_capture(user, position=CAPTURE_ON_OFFER, rules="quick", die=2):
    board = at(position, rules)
    drill = drilling.keep(user, Drill.new(board, die, lineup_of(board), "capture"))
    return Tab(drills_page, user, drill=drill.id)


@pytest.mark.parametrize("line", [line.id for line in METHOD])
def test_a_lines_board_is_decided_by_that_line(user, line):
    moves = RankedMove.rank(*run_to_end(drawing.draw(line, Rules(), 1, seed=0)), None)
    assert recommended(moves).line == recommended(moves).teaching(1).line.id == line
    assert recommended(moves).is_clear_cut


def test_every_line_that_sprint_offers_has_a_board(user):
    sprint = Rules.parse("sprint")
    assert all(run_to_end(drawing.draw(line.id, sprint, 1, 0)) for line in lines_under(sprint))


def test_the_method_gets_an_exceptions_board_wrong_and_the_coach_can_say_why(user):
    best = recommended(RankedMove.rank(*run_to_end(drawing.draw("exceptions", QUICK, 3, 0)), None))
    assert best.choice.loss(best.choice.method_move()) >= 0.01 and best.teaching().reason


@pytest.mark.parametrize(
    "rules", ["classic", "teams", "british", "classic tokens=2 goal=first_home"]
)
def test_the_table_that_is_waited_for_is_the_one_that_endings_need(user, rules):
    rules = Rules.parse(rules)
    position, _ = next(filter(None, drawing._throws("endings", rules, Random(1))))
    assert Solution.covering(position) == Solution.covering(drawing.an_ending(rules)) is not None


def test_a_drill_is_under_the_learners_rules_and_the_next_is_fresh(user):
    user.learner.change_settings(rules=QUICK)
    tab = opened(user, set="next")
    first = stored(tab)
    assert (first.topic, first.game.rules) == ("capture", QUICK)
    assert stored(opened(user, set="capture")) == first and not arriving.is_new(user)
    finish(tab)
    assert stored(opened(user, set="capture")).position != first.position
    assert drilling.next_topic(user) == "come-out"


def test_the_coach_says_what_a_hint_would(user):
    tab = a_capture(user).do("move:2")
    assert tab.advice == advice.told(recommended(ranked(stored(tab))).teaching(1)).advice


def test_only_choices_stop_the_play_and_master_plays_the_rest(user):
    tab = a_capture(user, "red=3,12,20,33 yellow=2,9,30,40 turn=red", "classic")
    finish(tab)
    drill, choices, masters = stored(tab), 0, 0
    for position, throw in zip(drill.game.positions, drill.game.throws, strict=False):
        if len(position.legal_moves(throw.die)) > 1:
            choices += throw.colour == "red"
            if throw.colour == "yellow":
                masters += 1
                assert throw.move == make_bot("master").choose(position, throw.die)
    assert choices == len(drill.marks) == drilling.CHOICES and masters


@pytest.mark.parametrize("dice", range(3))
def test_stars_follow_the_choices_whatever_the_dice_and_the_plain_voice_has_no_figure(
    user, monkeypatch, dice
):
    monkeypatch.setattr(secrets, "randbits", Random(dice).getrandbits)
    alone, helped = a_capture(user), a_capture(user)
    assert not re.search(r"%|point|\d of \d|\d\.\d", finish(alone) + finish(helped, "nudge"))
    assert [tab.blocks_of("Stars")[0]["count"] for tab in (alone, helped)] == [3, 1]
    assert helped.prompt == "You played the drill to its end. Well done!" != alone.prompt


def test_a_drill_ends_with_the_game(user):
    tab = a_capture(user, "red=3,12 yellow=55,56 turn=red", "quick overshoot=bounce")
    drill = stored(tab).changed(seed=next(s for s in range(99) if Dice(s).throw(1) == 1))
    tab = Tab(drills_page, user, drill=drilling.keep(user, drill.changed(id="lost")).id)
    finish(tab)
    assert stored(tab).game.winners == ("yellow",) and tab.blocks_of("Stars")[0]["count"] == 3


def test_a_drill_ends_once_no_choice_can_come(user):
    tab = a_capture(user, "red=3,54 yellow=40,56 turn=red").do("move:2", "reveal", "next")
    assert stored(tab).is_done and stored(tab).game.position.steps(Colour.RED) == (3, 56)


def test_a_reload_keeps_a_miss_and_a_second_tab_cannot_answer_again(user):
    tab = a_capture(user)
    other = Tab(drills_page, user, drill=stored(tab).id)
    tab.do("move:1")
    assert Tab(drills_page, user, drill=stored(tab).id).words == tab.words
    assert "another tab" in other.do("move:2").notice and other.words == tab.words
    finish(other)
    tab.do("move:2", "next", "throw")
    assert stored(tab).marks[0] == "n" and tab.words == other.words
    assert drilling.saved(user).done_by_topic() == {"capture": 1}


def test_endings_wait_for_their_table_and_are_then_exact(user, monkeypatch, request):
    user.learner.change_settings(rules=QUICK)
    assert "could not work out" in opened(user, set="endings").words
    monkeypatch.setattr(user.engine, "status", lambda *_: "solving")
    waiting = Tab(drills_page, user, set="endings").do("poll")
    assert "working out every ending" in waiting.words and waiting.auto == "poll"
    table = request.getfixturevalue("quick_table")
    tab = opened(user, set="endings")
    assert all(move.exact for move in ranked(stored(tab)))
    table.path.unlink()
    assert tab.look().board is None and "working out every ending" in tab.words


@pytest.mark.parametrize(
    ("rules", "topic", "said"),
    [
        ("sprint", "endings", "cannot work out endings exactly"),
        ("british", "safe-square", "found no board"),
        ("classic tokens=1", "capture", "found no board"),
        ("classic partners=true", "hunt", "found no board"),
    ],
)
def test_rules_without_such_a_drill_are_told_so(user, monkeypatch, rules, topic, said):
    monkeypatch.setattr(drawing, "_MOST_STEPS", 100)
    user.learner.change_settings(rules=Rules.parse(rules))
    tab = opened(user, set=topic)
    assert said in tab.words and f"go:/drills?set={topic}&rules=classic" in tab.actions


@pytest.mark.parametrize("query", [{"set": "x"}, {"drill": "x"}, {"group": "x"}])
def test_an_unknown_drill_leads_to_the_list(user, query):
    tab = opened(user, **query)
    assert tab.title == "Drills" and "not here" in tab.notice


def test_no_advice_is_given_on_a_board_like_a_live_tables(database, user):
    club = Club(database, user.engine)
    asha, ben = club.browser("Asha"), club.browser("Ben")
    tab = a_capture(asha, "red=0,3 yellow=Y,Y turn=red")
    club.table(asha, ben, rules="quick", coach="nobody")
    assert tab.look().board is None and "keep that game fair" in tab.words
    assert stored(tab.do("reveal")).tried == ""


def test_drills_count_as_storage_and_go_with_their_learner(database, person, user, monkeypatch):
    asha = UserContext(person("Asha").learner, user.engine)
    monkeypatch.setattr(limits, "DRILLS", 2)
    *_, last = (a_capture(asha) for _ in range(3))
    assert bytes_stored(database, asha.learner.owner) == 400 and stored(last)
    monkeypatch.setattr(limits, "OWNER_MEGABYTES", 0.0004)
    assert "Delete some games" in opened(asha, set="escape").words
    asha.learners.delete(asha.learner.id)
    assert database.rows("SELECT * FROM drills") == []


def test_only_the_race_is_offered_where_it_decides_every_choice(user):
    user.learner.change_settings(rules=Rules.parse("classic goal=first_home"))
    [race], _ = (path["cards"] for path in opened(user).blocks_of("Path"))
    assert race["action"] == "go:/drills?set=race"


def test_a_drawn_board_is_the_one_that_is_stored(user):
    rules = Rules.parse("quick third_six=undo_sixes")
    boards = [one[0] for one in islice(drawing._throws("hide", rules, Random(1)), 400) if one]
    assert boards and all(Position.parse(str(board), rules) == board for board in boards)


@pytest.mark.parametrize(
    "forged", [{"marks": "y"}, {"position": "red=56,56 yellow=Y,3 turn=none", "is_done": True}]
)
def test_a_drill_that_play_cannot_have_made_is_refused(user, forged):
    with pytest.raises(ValueError, match="more than one move"):
        read_drill(stored(a_capture(user)).model_dump() | forged)


def test_a_damaged_drill_is_reported_and_the_others_are_kept(database, user):
    spoilt, sound = a_capture(user), a_capture(user)
    database.change("UPDATE drills SET moves = '0' WHERE id = ?", stored(spoilt).id)
    assert "not here" in spoilt.look().words and sound.look().board
    assert [(row.sql_table, row.fate) for row in database.damage.rows] == [("drills", "lost")]


def test_an_organiser_sets_a_drill_and_sees_who_has_done_it(person, user):
    teacher, asha, ben, stranger = (
        UserContext(person(name).learner, user.engine) for name in ("Tara", "Asha", "Ben", "Sam")
    )
    group = membership.make(teacher, "Class")
    for pupil in (asha, ben):
        membership.join(pupil, membership.Pass(membership.invitation(teacher, group).secret))
    board = {"position": CAPTURE_ON_OFFER, "rules": "quick", "die": 2}
    assert "organiser" in Tab(drills_page, asha, **board).do(f"set:{group}").notice
    no_choice = Tab(drills_page, teacher, **board | {"position": "red=Y,3 yellow=Y,Y turn=red"})
    assert "more than one move" in no_choice.notice and f"set:{group}" not in no_choice.actions
    Tab(drills_page, teacher, **board).do(f"set:{group}")
    way_in = f"go:/drills?group={group}"
    assert way_in in Tab(CourseMap, asha).actions
    assert way_in in Tab(Membership, asha, group=group).actions
    assert opened(stranger, group=group).board is None
    assert stored(opened(asha, group=group)) == stored(opened(ben, group=group))
    finish(opened(asha, group=group))
    assert stored(opened(asha, group=group)).is_done and way_in not in Tab(CourseMap, asha).actions
    page = Tab(Organising, teacher, group=group)
    told = {note["lead"]: note["text"] for note in page.blocks_of("Note")}
    assert told == {"Done by:": "Asha", "Still to do it:": "Ben"}
    page.do("no-drill")
    assert way_in not in Tab(CourseMap, ben).actions


def test_a_drill_waits_for_the_coach(learner):
    tab = Tab(drills_page, UserContext(learner, EngineService()), set="capture").do("poll")
    assert "warming up" in tab.words and tab.auto == "poll"
