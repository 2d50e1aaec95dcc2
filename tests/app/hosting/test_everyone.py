"""The host's page: who may use it, and what it does for a learner in another browser."""

import json
from dataclasses import replace

import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.model.errors import NotAllowedError
from coach_app.model.settings import Settings
from coach_app.services.groups import membership
from coach_app.services.hosting import everyone
from coach_app.services.learners import profiles, transfers
from coach_app.store.learners import Learners
from coach_app.store.salvaged_rows import NO_OWNER
from coach_app.ui.screens.hosting.everyone import Everyone, row
from coach_app.ui.screens.learners.transfers import Moving
from tests.support.games import at
from tests.support.tab import Tab


@pytest.fixture
def host(person, database):
    return replace(person("Unused"), learner=Learners(database).add("Teacher"))


@pytest.fixture
def asha(person, host):
    asha = person("Asha")
    asha.learner.study.earn("captures", "any", 3)
    saved = set_up_game(asha.learner, at("red=3,12 yellow=Y,40 turn=red", "quick"))
    saved.game.play_from(1, 3)
    asha.learner.games.save(saved)
    membership.join(
        asha, membership.Pass(membership.invitation(host, membership.make(host, "Club")).secret)
    )
    return asha


def test_only_the_host_may_use_it(person, host, asha):
    theirs, secret = asha.learner.id, everyone.make_link(host, asha.learner.id)
    for user in (person("Ben"), person("Sibling", browser="Asha"), asha):
        with pytest.raises(NotAllowedError):
            everyone.listed(user)
        for name in ("one", "make_link", "revoke_link", "make_code", "start_export", "delete"):
            with pytest.raises(NotAllowedError, match="runs this server"):
                getattr(everyone, name)(user, theirs)
        for query in ({}, {"learner": theirs}, {"view": "connect"}):
            tab = Tab(Everyone, user, **query).do("link", "make-code", "revoke", "export")
            assert tab.title == "This page is for the host" and "Asha" not in str(tab.shown)
    assert transfers.learner_of(asha, secret) and not transfers.code_made_at(asha)


def test_the_list_tells_a_stranded_pupil_from_her_new_phone(person, host, asha):
    person(), person("Asha", browser="new phone"), person("Ben", browser="Asha")
    transfers.make_code(asha)
    with host.learners.drafting("Half imported", Settings()) as draft:
        rows = [row(one) for one in everyone.listed(host)]
        assert Tab(Everyone, host, learner=draft.id).do("link").title == "That learner is not here"
    columns = "Name", "Groups", "Games", "Exercises", "Recovery code", "Where"
    assert [tuple(one[column] for column in columns) for one in rows] == [
        ("Asha", "Club", 1, 1, "Has one", "Browser 2"),
        ("Asha", None, 0, 0, None, "Browser 4"),
        ("Ben", None, 0, 0, None, "Browser 2"),
        ("Teacher", "Club", 0, 0, None, "This browser"),
        ("Unused", None, 0, 0, None, "Browser 1"),
        ("Player", None, 0, 0, None, "Browser 3"),
    ]


def test_the_host_brings_a_pupil_back_by_qr_code_or_by_a_new_code(person, host, asha):
    tab, phone, desk = Tab(Everyone, host, learner=asha.learner.id), person(), person("Ben")
    secret = tab.do("link").blocks_of("Invite")[0]["url"].partition("/move?key=")[2]
    Tab(Moving, phone, key=secret).do("bring")
    assert profiles.names(phone) == {asha.learner.id: "Asha"}
    assert "used up" in tab.do(tab.auto).words and not tab.blocks_of("Invite")
    code = tab.do("make-code").blocks_of("BigCode")[0]["code"]
    assert transfers.recover(desk, code).games.count() == 1


def test_a_learner_whose_browser_was_lost_to_damage_can_be_brought_back(person, host, asha):
    query = "UPDATE learners SET owner = ?, chosen = 0 WHERE id = ?"
    ben = person("Ben").learner
    ben.database.change(query, NO_OWNER, ben.id)
    shown = row(everyone.one(host, ben.id))
    assert (shown["Where"], shown["Last active"]) == ("No browser", None)
    assert transfers.bring_here(asha, everyone.make_link(host, ben.id)).owner == asha.learner.owner


def test_the_host_exports_and_deletes_one_learner(person, host, asha):
    ben, tab = person("Ben", browser="Asha"), Tab(Everyone, host, learner=asha.learner.id)
    page = tab.controller
    page.handle("export", tab.ticket)
    while not page.download:
        page.advance()
        assert not page.notice
    name, text = page.download
    assert name == "ludo-asha.json" and len(json.loads(text)["games"]) == 1
    everyone.delete(host, asha.learner.id)
    assert list(profiles.names(ben).values()) == ["Ben"]
    assert tab.look().do("link").notice == "That learner has been deleted."
    assert not membership.members(host, membership.organised(host)[0].id)
