"""The code in an exercise book that brings a learner back."""

import shutil
from dataclasses import replace

import pytest

from coach_app.model import limits
from coach_app.model.errors import NotAllowedError
from coach_app.services.groups import membership
from coach_app.services.hosting import codes
from coach_app.services.hosting.guesses import Guesses, TooManyGuessesError
from coach_app.services.hosting.network import Access, Hosting
from coach_app.services.learners import profiles, transfers
from coach_app.store.learners import Learners
from coach_app.ui.routes import ROUTES
from coach_app.ui.screens.learners.arrival import Arrival
from coach_app.ui.screens.learners.transfers import Moving, PrivateLink
from coach_app.ui.screens.study.progress import Progress
from ludo_core import LudoError
from tests.support.games import ROOT
from tests.support.tab import Tab


@pytest.fixture
def pupil(person):
    visitor = Access(Hosting(shared=True, guesses=Guesses(lambda: 0)))
    return lambda *name, **browser: replace(person(*name, **browser), access=visitor)


def here(user):
    return list(profiles.names(user).values())


def test_a_code_brings_a_learner_back_again_and_again(pupil, database):
    asha = pupil("Asha")
    asha.learner.study.earn("captures", "any", 3)
    assert "Get your recovery code" in Tab(Progress, asha).words
    code = Tab(PrivateLink, asha).do("make-code").blocks_of("BigCode")[0]["code"]
    assert "Get your recovery code" not in Tab(Progress, asha).words
    stored = str([*map(tuple, database.rows("SELECT * FROM recovery_codes"))])
    assert code.replace(" ", "") not in stored and code not in Tab(PrivateLink, asha).words
    link = transfers.make_link(asha)
    for browser, typed in (("phone", code.lower()), ("tablet", code.replace(" ", "-"))):
        new = pupil(browser=browser)
        assert "go:/move?view=back" in Tab(Arrival, new).actions
        came = Tab(Moving, new, view="back").do(f"code:{typed}").controller
        assert (came.next_learner, came.leaving_for) == (asha.learner.id, "/progress")
        assert here(new) == ["Asha"] and new.learners.current().study.stars()
    assert here(asha) == [] and transfers.learner_of(new, link) is None


def test_an_invitation_offers_the_way_back_too(pupil):
    teacher = pupil("Teacher")
    secret = membership.invitation(teacher, membership.make(teacher, "Club")).secret
    assert "go:/move?view=back" in Tab(ROUTES["groups"], pupil(), join=secret).actions


def test_a_private_server_asks_for_no_code(person):
    assert "go:/move?view=back" not in Tab(Arrival, person()).actions
    assert "make-code" not in Tab(PrivateLink, person()).actions


def test_a_code_ends_when_it_is_replaced_or_stopped_or_its_learner_is_deleted(pupil):
    asha, ben, new = pupil("Asha"), pupil("Ben"), pupil()
    ended = transfers.make_code(asha), transfers.make_code(asha), transfers.make_code(ben)
    Tab(PrivateLink, asha).do("revoke-code")
    profiles.delete(ben)
    for code in ended:
        with pytest.raises(NotAllowedError, match="Nobody here has"):
            transfers.recover(new, code)
    assert (here(asha), here(new)) == (["Asha"], ["Player"])


def test_wrong_recovery_codes_are_slowed_along_with_other_codes(pupil):
    code, guesser = transfers.make_code(pupil("Asha")), pupil()
    with pytest.raises(LudoError, match="wrong, or too old"):
        codes.read(guesser, "BBB BBB")
    for _ in range(limits.OWNER_GUESSES - 1):
        with pytest.raises(NotAllowedError):
            transfers.recover(guesser, "B" * len(code))
    with pytest.raises(TooManyGuessesError):
        transfers.recover(guesser, code)


def test_a_year_of_guessing_from_one_address_is_unlikely_to_find_any_of_a_school(pupil):
    a_second = limits.KNOWN_OWNERS / limits.OWNER_GUESS_SECONDS
    a_second += 1 / limits.NETWORK_GUESS_SECONDS
    asha = pupil("Asha")
    made = [transfers.make_code(asha) for _ in range(50)]
    possible = len(set("".join(made))) ** len(made[0])
    assert 1_000 * a_second * 365 * 24 * 3600 / possible < 1e-4


def test_a_browser_with_no_room_keeps_the_learner_where_they_were(pupil, monkeypatch):
    asha, ben = pupil("Asha"), pupil("Ben")
    monkeypatch.setattr(limits, "LEARNERS", 1)
    with pytest.raises(LudoError, match="Delete one first"):
        transfers.recover(ben, transfers.make_code(asha))
    assert (here(asha), here(ben)) == (["Asha"], ["Ben"])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_codes_work_in_a_database_of_each_version(database, pupil, version):
    shutil.copy(ROOT / "tests" / "fixtures" / f"database-{version}.sqlite", database.path)
    new = pupil()
    zoe = replace(new, learner=Learners(database).named("Zoë"))
    code = "K7M 2QX 9BD 4TW" if version == 3 else transfers.make_code(zoe)
    assert transfers.recover(new, code).games.count() == 2 and here(new) == ["Zoë"]
