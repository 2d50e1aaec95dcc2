"""A family or a class: who may do what, and what the organiser is shown."""

import csv
import io
import sys
import time
from dataclasses import replace
from datetime import datetime
from itertools import count

import openpyxl
import pytest

from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.model import limits
from coach_app.model.errors import NotAllowedError
from coach_app.model.study import Report, Score
from coach_app.services.groups import group_figures, membership
from coach_app.services.groups.membership import Pass
from coach_app.services.learners import transfers
from coach_app.services.play import new_games
from coach_app.services.play.commands import Command
from coach_app.ui.routes import ROUTES
from coach_app.ui.screens.groups import downloads, sheets
from coach_app.ui.screens.study.course_map import CourseMap
from coach_app.ui.screens.study.progress import Progress
from lessons.catalogue import course
from ludo_core import Colour
from ludo_core.game.errors import LudoError
from tests.support.games import at
from tests.support.tab import Tab
from tests.support.tables import Club


@pytest.fixture
def teacher(person):
    return person("Teacher")


@pytest.fixture
def club(teacher):
    return membership.make(teacher, "Club")


@pytest.fixture
def member(person, teacher, club):
    def member(name, browser=None):
        user = person(name, browser)
        membership.join(user, Pass(membership.invitation(teacher, club).secret))
        return user

    return member


def finish(user, lesson, wrong=0):
    study = user.learner.study
    for number, exercise in enumerate(course()[lesson].exercises):
        if number < wrong:
            study.attempt_exercise(lesson, exercise.id, 0, solved=False)
        study.attempt_exercise(lesson, exercise.id, 0, solved=True)
        study.earn(lesson, exercise.id, 3 - (number < wrong))


def beat(winner, loser, **report):
    seats = {Colour.RED: winner.learner.seat, Colour.YELLOW: loser.learner.seat}
    position = at("red=55 yellow=3 turn=red", "classic tokens=1")
    saved = new_games.start_from(winner.learner, position, seats, 1, None)
    saved.game.play_from(1, 55)
    winner.learner.games.save(saved)
    if report:
        winner.learner.study.file_report(
            saved.id, saved.revision, Report(loss_by_theme={}, **report)
        )


def everything(database):
    tables = ("groups", "members", "codes")
    return [[*map(tuple, database.rows(f"SELECT * FROM {table}"))] for table in tables]


def test_only_the_organiser_sees_or_changes_a_group(person, teacher, club, member, database):
    asha, held = member("Asha"), membership.invitation(teacher, club)
    outsiders = member("Ben"), person("Stranger"), person("Sibling", browser="Teacher")
    before = everything(database)
    for user in outsiders:
        for attempt, *details in [
            (group_figures.figures,),
            (membership.members,),
            (membership.count_done,),
            (membership.invitation,),
            (membership.renew_code,),
            (membership.renew_invitation,),
            (membership.add_own_learner, user.learner.id),
            (membership.remove_member, asha.learner.id),
            (membership.set_lesson, "captures"),
            (membership.rename, "Mine"),
            (membership.close,),
        ]:
            with pytest.raises(NotAllowedError, match="Only the group's organiser"):
                attempt(user, club, *details)
        for view in ("members", "invite", "lesson", "manage"):
            tab = Tab(ROUTES["groups"], user, group=club, view=view)
            tab.do("lesson:captures", "code", f"add:{user.learner.id}")
            hidden = "Asha", held.secret, held.code.code[:3] + " ", "Manage"
            assert not [word for word in hidden if word in str(tab.shown)]
            assert ("Club" in str(tab.shown)) == (user.learner.name == "Ben")
    with pytest.raises(NotAllowedError, match="not in this browser"):
        membership.add_own_learner(teacher, club, outsiders[1].learner.id)
    with pytest.raises(NotAllowedError, match="no longer works"):
        membership.join(outsiders[1], Pass(club))  # its id is no invitation
    assert everything(database) == before


@pytest.mark.parametrize("way", ["join", "code"])
def test_joining_tells_first_what_is_seen_and_leaving_hides_it(person, teacher, club, way):
    held, new = membership.invitation(teacher, club), person()
    tab = Tab(ROUTES["groups"], new, **{way: held.secret if way == "join" else held.code.code})
    assert "What Teacher will see" in tab.words and not membership.members(teacher, club)
    assert tab.blocks_of("Entry")[0]["button"]["action"] == "join"  # which Enter sends
    for nameless in ("join", "join: ", "join:Player"):
        assert tab.do(nameless).notice == "Type your name first."
    tab.do("join:Asha")
    assert [one.name for one in membership.members(teacher, club)] == ["Asha"]
    own = Tab(ROUTES["groups"], new, group=club)
    assert "leave" not in own.actions and "leave" in own.do("ask").actions
    own.do("leave")
    assert group_figures.figures(teacher, club).members == []


def test_a_repeated_name_is_mentioned_before_joining(person, teacher, club, member):
    member("Asha")
    secret, mention = membership.invitation(teacher, club).secret, "is already in this group"
    for user, tried, answer, joins_as in (
        (person(browser="new"), ["join:ASHA"], "join:Asha K", "Asha K"),
        (person("Asha", browser="named"), ["join"], "join:Asha M", "Asha M"),
        (person("Asha", browser="twin"), ["join"], "anyway", "Asha (2)"),
        (person("Ben"), ["another", "new:Asha"], "anyway", "Asha (3)"),
    ):
        before = membership.members(teacher, club)
        tab = Tab(ROUTES["groups"], user, join=secret)
        assert mention not in tab.do("anyway").words and mention in tab.do(*tried).words
        assert "go:/move?view=back" in tab.actions and membership.members(teacher, club) == before
        assert tab.do(answer).controller.leaving_for
        assert membership.members(teacher, club)[-1].name == joins_as


def test_members_of_one_name_are_told_apart(teacher, club, member):
    for number, name in enumerate(["Jo", "Jo (2)", "jo", "Jo", "Jo (3)"]):
        member(name, browser=f"phone {number}")
    shown = [one.name for one in membership.members(teacher, club)]
    assert shown == ["Jo", "Jo (2)", "jo (3)", "Jo (4)", "Jo (3) (2)"]


def test_the_work_of_showing_a_group_grows_no_faster_than_its_members(
    teacher, club, member, database
):
    def work():
        """Python's calls and SQLite's steps, which unlike a time are the same in every run."""
        calls, steps = count(), count()
        database._connection.set_progress_handler(lambda: next(steps) * 0, 10)
        sys.setprofile(lambda *_: next(calls))
        try:
            Tab(ROUTES["groups"], teacher, group=club)
            sheets.for_a_workbook(group_figures.figures(teacher, club))
        finally:
            sys.setprofile(None)
        return next(calls), next(steps)

    done, last = [], member("Asha")
    membership.set_lesson(teacher, club, "captures")
    for size in (20, 40, 60):
        with database.transaction():
            for number in range(size - 20, size):
                beat(last, last := member("Asha", browser=f"phone {number}"))
        work()  # which fills the caches
        done.append(work())
    for small, middling, large in zip(*done, strict=True):
        assert large - middling <= 1.01 * (middling - small)


def test_several_pupils_join_from_one_tablet(person, teacher, club, member):
    ben, asha = person("Ben", browser="tablet"), member("Asha", browser="tablet")
    tab = Tab(ROUTES["groups"], asha, join=membership.invitation(teacher, club).secret)
    assert "already in this group" in tab.words and "will see" in tab.do("another").words
    assert tab.do("new:ben").notice == "Another learner already has that name."
    assert tab.do(f"as:{teacher.learner.id}").controller.next_learner is None
    assert tab.do(f"as:{ben.learner.id}").controller.next_learner == ben.learner.id
    assert asha.learners.get(tab.do("new:Chidi").controller.next_learner).name == "Chidi"
    assert [one.name for one in membership.members(teacher, club)] == ["Asha", "Chidi"]


def test_an_old_invitation_is_refused_even_on_a_page_left_open(person, teacher, club, monkeypatch):
    old, asha = membership.invitation(teacher, club), person("Asha")
    tabs = [
        Tab(ROUTES["groups"], asha, **q) for q in ({"join": old.secret}, {"code": old.code.code})
    ]
    membership.renew_invitation(teacher, club)
    assert all(tab.do("join").notice for tab in tabs) and not membership.members(teacher, club)
    later = time.time() + membership.CODE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    invite = Tab(ROUTES["groups"], teacher, group=club, view="invite")
    assert not invite.blocks_of("Invite")[0]["code"] and "Only this computer" in invite.words
    assert invite.do("code").blocks_of("Invite")[0]["code"]


def test_the_organisers_figures(person, teacher, club, member, monkeypatch):
    asha, ben, twin = member("Asha"), member("Ben"), member("asha", browser="another")
    outsider = person("Outsider")
    finish(asha, "captures", wrong=2)
    finish(asha, "safe-squares", wrong=1)
    finish(twin, "captures")
    finish(outsider, "safe-squares", wrong=1)
    ben.learner.study.attempt_exercise("captures", "any", 0, solved=False)
    missed = {"capture": Score(right=1, of=4), "escape": Score(right=3, of=4)}
    beat(ben, asha, accuracy=0.9, helped=False, principles=missed)
    beat(ben, asha, accuracy=0.6, helped=True)
    beat(ben, outsider, accuracy=0.1)  # from version 1, so it may have been hinted
    beat(asha, ben)
    beat(outsider, twin)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    membership.note_activity(ben)
    figures = group_figures.figures(teacher, club)
    rows = {row["Name"]: row for row in sheets.members(figures)}
    assert [(name, row["Lessons done"], row["Unaided accuracy"]) for name, row in rows.items()] == [
        ("Asha", 2, None),
        ("asha (2)", 1, None),
        ("Ben", 0, 75),
    ]
    assert (rows["Ben"]["Weakest skill"], rows["Ben"]["Games counted"]) == (
        "Capture when you can",
        2,
    )
    assert rows["Ben"]["Last active"].timestamp() == 2e9 > rows["Asha"]["Last active"].timestamp()
    assert [one.unreviewed for one in figures.members] == [3, 1, 1]
    assert [row["Captures"] for row in sheets.lessons_by_member(figures)] == ["★★☆", "★★★", "Begun"]
    hard = [tuple(row.values()) for row in sheets.hard_lessons(figures)]
    assert hard == [("Captures", 2, 3), ("Safe squares", 1, 1)]
    assert sheets.head_to_head(figures) == [{"Name": "Ben", "Against": "Asha", "Won": 2, "Lost": 1}]


def test_the_screen_has_the_pairs_who_played_most_and_a_download_has_all(teacher, club, member):
    people = [member(name) for name in "ABCDEF"]
    for place, winner in enumerate(people):
        for loser in people[:place]:
            beat(winner, loser)
    beat(people[5], people[4])
    figures = group_figures.figures(teacher, club)
    shown, whole = sheets.most_played(figures), sheets.head_to_head(figures)
    assert (len(shown), len(whole)) == (12, 15)
    assert shown[0] == {"Name": "F", "Against": "E", "Won": 2, "Lost": 0}


def test_a_table_counts_for_both_through_a_new_phone_and_a_resignation(
    user, database, teacher, club
):
    server = Club(database, user.engine)
    asha, ben = server.browser("Asha"), server.browser("Ben")
    for pupil in (asha, ben):
        membership.join(pupil, Pass(membership.invitation(teacher, club).secret))
    game = server.table(asha, ben)
    server.play(game, asha, ben, until=lambda saved: len(saved.game.throws) >= 20)
    assert ReviewBacklog(database, user.engine).take_turns() == 0
    phone = server.browser("phone", is_named=False)
    phone = replace(phone, learner=transfers.bring_here(phone, transfers.make_link(ben)))
    with pytest.raises(NotAllowedError):
        server.do(server.browser("Ben", is_named=False), game, Command.RESIGN, Colour.YELLOW.seat)
    server.do(phone, game, Command.RESIGN, Colour.YELLOW.seat)
    assert ReviewBacklog(database, user.engine).take_turns() == 1
    figures = group_figures.figures(teacher, club)
    assert [(one.games, one.unreviewed) for one in figures.members] == [(1, 0), (1, 0)]
    assert sheets.head_to_head(figures) == [{"Name": "Asha", "Against": "Ben", "Won": 1, "Lost": 0}]


def test_a_set_lesson_leads_each_members_pages_until_it_is_done_again(teacher, club, member):
    def is_first(user):
        tabs = Tab(CourseMap, user), Tab(Progress, user), Tab(ROUTES["groups"], user, group=club)
        cards = [tab.blocks_of("Cards")[0]["cards"][0] for tab in tabs]
        (found,) = {"Teacher has set" in c["text"] and "=captures" in c["action"] for c in cards}
        return found

    asha, ben = member("Asha"), member("Ben")
    finish(asha, "captures", wrong=1)
    time.sleep(0.02)  # some clocks tick that slowly
    assert not is_first(asha)
    choosing = Tab(ROUTES["groups"], teacher, group=club, view="lesson")
    assert choosing.do("lesson:nothing").notice == "There is no such lesson."
    choosing.do("lesson:captures")
    assert is_first(asha) and is_first(ben) and membership.count_done(teacher, club) == 0
    finish(asha, "captures")
    assert not is_first(asha) and is_first(ben) and membership.count_done(teacher, club) == 1
    choosing.do("lesson:")
    assert not is_first(ben)


def test_names_stay_text_in_every_download(teacher, club, member):
    kept = ["Zoë", 'Jo "J", Jr', "李明", "Pupil 7", "Mayur"]
    guarded = ["=1+1", "+1", "-x", "@x", "＝1", "\u200b=1", "007", "1/2", "May 2", "true", "'x"]
    people = [member(name) for name in [*kept, *guarded, "x; =1"]]
    beat(people[5], people[6])
    figures = group_figures.figures(teacher, club)

    def read(rows):
        return list(csv.DictReader(io.StringIO(downloads.as_csv(rows).decode("utf-8-sig"))))

    names = {row["Name"] for row in read(sheets.members_in_full(figures))}
    assert names == {*kept, *(f"'{name}" for name in guarded), "x; '=1"}
    (score,) = read(sheets.head_to_head(figures))
    assert score == {"Name": "'=1+1", "Against": "'+1", "Won": "1", "Lost": "0"}


def test_a_workbook_keeps_names_as_they_are_and_figures_as_numbers(teacher, club, member):
    names = ["=1+1", "{=1}", "007", "May 2", "true", "'x", "x;=1", "李明", "http://a.example"]
    names += ["<r><t>x</t></r>", "<r><</r>", "a & <b>", "#N/A"]
    people = [member(name) for name in names]
    beat(people[0], people[2], accuracy=0.9, helped=False)
    tables = sheets.for_a_workbook(group_figures.figures(teacher, club))
    book = openpyxl.load_workbook(io.BytesIO(downloads.as_xlsx(tables)))
    assert book.sheetnames == ["Members", "Head to head"]
    cells = book["Members"]["A"][1:]
    assert {(c.value, c.data_type, c.hyperlink) for c in cells} == {(n, "s", None) for n in names}
    head, *rows = book["Members"].values
    winner = next(dict(zip(head, row, strict=True)) for row in rows if row[0] == "=1+1")
    assert winner["Unaided accuracy"] == 90
    assert abs(winner["Last active"] - datetime.now()).total_seconds() < 600
    assert list(book["Head to head"].values)[1] == ("=1+1", "007", 1, 0)


def test_groups_and_members_are_limited(person, teacher, club, member, monkeypatch):
    for limit in ("GROUPS_ORGANISED", "GROUPS_JOINED", "MEMBERS"):
        monkeypatch.setattr(limits, limit, 2)
    asha, _ = member("Asha"), member("Ben")
    with pytest.raises(LudoError, match="full"):
        member("Chidi")
    second = membership.make(teacher, "Second")
    with pytest.raises(LudoError, match="room for 2 groups"):
        membership.make(person("Sibling", browser="Teacher"), "Third")
    for _ in range(2):
        membership.join(asha, Pass(membership.invitation(teacher, second).secret))
    with pytest.raises(LudoError, match="Leave one first"):
        membership.add_own_learner(asha, membership.make(asha, "Own"), asha.learner.id)


def test_ending_a_group_or_a_learner_takes_nothing_from_the_rest(teacher, club, member, database):
    asha, ben, chidi = member("Asha"), member("Ben"), member("Chidi")
    finish(asha, "captures")
    ben.learners.delete(ben.learner.id)
    membership.remove_member(teacher, club, chidi.learner.id)
    assert [one.name for one in membership.members(teacher, club)] == ["Asha"]
    membership.close(teacher, membership.make(teacher, "Other"))
    assert len(database.rows("SELECT * FROM codes")) == len(membership.organised(teacher)) == 1
    teacher.learners.delete(teacher.learner.id)
    assert not membership.joined(asha) and asha.learner.study.stars()


def test_a_damaged_report_costs_only_its_game_and_a_huge_one_nothing(teacher, club, member):
    asha, ben = member("Asha"), member("Ben")
    for accuracy, of in ((0.2, 7), (0.6, 1_000_000), (0.8, 3)):
        beat(asha, ben, accuracy=accuracy, helped=False, lines={"escape": Score(right=1, of=of)})
    asha.learner.database.change(
        """UPDATE learner_games SET report = replace(report, '1,"of":7', '9,"of":7')"""
    )
    hers, _ = group_figures.figures(teacher, club).members
    assert (hers.games, hers.accuracy, hers.weakest.id) == (2, pytest.approx(0.7), "escape")
