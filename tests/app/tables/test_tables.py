"""Setting up a table: seats, codes, quick matches, rematches and limits."""

import json
import re
import time
from dataclasses import replace

import pytest

from coach_app.model import limits
from coach_app.services.groups import membership
from coach_app.services.hosting import codes
from coach_app.services.hosting.network import Access
from coach_app.services.play.commands import Command
from coach_app.services.review import saved_games
from coach_app.services.tables import presence, seating, timekeeping
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.tables.home import Together
from ludo_core import Colour, LudoError
from tests.support.tab import Tab


def follow(club, tab):
    """The screen that the browser is sent on to."""
    page, _, game = tab.controller.leaving_for.partition("?game=")
    assert page == "/play"
    return club.tab(tab.controller.user, game)


def names(tab):
    return [chair["name"] for chair in tab.blocks_of("Chairs")[0]["chairs"]]


def test_a_table_is_filled_by_link_by_code_at_one_screen_and_by_the_computer(club, asha):
    host = follow(club, Tab(Together, asha).do("invite"))
    [invite] = host.blocks_of("Invite")
    assert re.fullmatch(r"http://192\.168\.1\.20:8501/play\?game=[0-9a-f]{32}", invite["url"])
    assert invite["picture"].startswith("data:image/svg") and "begin" not in host.actions
    assert follow(club, Tab(Together, asha).do("invite")).address == host.address
    newcomer = club.browser("Gran", is_named=False)
    for typed in (invite["code"].lower(), f"Come and play! {invite['url']}"):
        guest = follow(club, Tab(Together, newcomer).do(f"code:{typed}"))
        assert guest.address == host.address
    assert "Type your name" in guest.do("sit: ").notice
    guest.do("sit:<b>Gran</b>", "sit:Again", "share:Little Jo")
    host.do("computer:blue:easy", "computer:blue:medium", "preset:teams", "swap:green:yellow")
    assert names(host) == ["Asha", "<b>Gran</b>", "Little Jo", "Coco (Medium)"]
    late = club.tab(club.browser("Dev"), invite["url"][-32:])
    assert "Every seat is taken" in late.do("sit").notice
    host.do("begin")
    game = follow(club, guest.do("poll"))
    assert game.title == "Asha and Little Jo v <b>Gran</b> and Blue"
    assert follow(club, late.do("poll")).choices[0]["label"] == "You are watching"
    assert "Your partner is Little Jo (Yellow)" in follow(club, host).subtitle
    assert [card["title"] for card in Tab(Together, asha).blocks_of("Cards")[1]["cards"]] == [
        game.title
    ]


def test_partners_need_four_and_a_table_outlives_its_host(club, asha, ben):
    table = seating.invite(asha).id
    host, guest = club.tab(asha, table), club.tab(ben, table).do("sit")
    assert "needs 2 more" in host.do("preset:teams", "begin").notice
    asha.learners.delete(asha.learner.id)
    assert names(guest.do("poll")) == ["Empty", "Empty", "Ben", "Empty"]
    assert "Asha" not in club.database.rows("SELECT state FROM tables")[0][0]
    assert not guest.do("preset:quick").notice
    assert guest.do("leave").title == "That table is not here"


def test_a_private_server_says_that_others_are_kept_out(club, asha):
    asha = replace(asha, access=Access())
    for action in ("invite", "quick"):
        assert "Only this computer" in follow(club, Tab(Together, asha).do(action)).words


def test_codes_expire_and_wrong_guesses_are_slowed(club, asha, ben, monkeypatch):
    table = seating.invite(asha).id
    code, later = codes.current(asha, "table", table).code, time.time() + seating.CODE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert "too old" in Tab(Together, ben).do(f"code:{code}").notice
    code = club.tab(asha, table).do("code").blocks_of("Invite")[0]["code"]
    guesser = Tab(Together, club.browser("Dev")).do(*["code:AAAAAA"] * limits.OWNER_GUESSES)
    assert guesser.do(f"code:{code}").notice and not guesser.controller.leaving_for
    assert follow(club, Tab(Together, ben).do(f"code:{code}")).title == "Play with Asha"


def test_a_quick_match_pairs_those_who_are_waiting_and_no_one_who_has_gone(club):
    gone, first, second = map(club.browser, ("Al", "Bo", "Cy"))
    left_open = follow(club, Tab(Together, gone).do("quick"))
    club.now += 60
    Tab(Together, first).do("quick")  # in another tab, which must not be paired with itself
    waiting = follow(club, Tab(Together, first).do("quick"))
    assert waiting.prompt.startswith("Looking") and "computer-instead" not in waiting.actions
    assert club.tab(second, waiting.following["table"]).do("sit:Bo").notice
    game = follow(club, Tab(Together, second).do("quick"))
    assert game.title == "Bo v Cy" and follow(club, waiting.do("poll")).ticket == game.ticket
    assert left_open.do("poll").prompt == "Nobody else is waiting just now."
    assert follow(club, left_open.do("computer-instead")).title == "Al v Easy"
    assert club.database.rows("SELECT stage FROM tables")[0][0] == "playing"


def test_two_who_wait_are_paired_when_a_locked_phone_wakes(club, asha, ben):
    locked = follow(club, Tab(Together, asha).do("quick"))
    club.now += 60
    waiting = follow(club, Tab(Together, ben).do("quick"))
    assert follow(club, locked.do("poll")).title == "Ben v Asha"
    # Ben gives up just too late, and is taken to the game instead of leaving Asha alone in it.
    assert follow(club, waiting.do("computer-instead")).title == "Ben v Asha"


def test_a_rematch_begins_when_all_have_asked(club, asha, ben, cleo):
    game = club.table(asha, ben, computers=["blue"], clock=30, coach="named", named=["yellow"])
    with pytest.raises(LudoError, match="not over"):
        seating.rematch(asha, game)
    for user, seat in ((asha, 0), (ben, 2)):
        club.do(user, game, Command.RESIGN, seat)
    old = club.game(game)
    asking = follow(club, club.tab(ben, game).do("rematch", "rematch"))
    assert names(asking) == ["Waiting for Asha", "Empty", "Ben", "Zara (Hard)"]
    asked = club.tab(asha, game)
    assert asked.aside == "Ben would like a rematch."
    new = club.game(follow(club, asked.do("rematch")).following["table"])
    assert (new.seats, new.game.rules) == (old.seats, old.game.rules) and new.seed != old.seed
    assert (new.table.clock, new.table.named) == (30, [Colour.YELLOW])
    assert club.tab(cleo, game).choices[0]["action"] == f"go:/play?game={new.id}"
    assert club.game(game).revision == old.revision  # so its reviews stay filed


@pytest.mark.parametrize("is_rematch", [True, False])
def test_nobody_is_away_while_their_browser_opens_the_game(club, asha, ben, is_rematch):
    game = club.table(asha, ben)
    club.do(asha, game, Command.RESIGN, 0)
    table = (seating.rematch(ben, game) if is_rematch else seating.invite(ben)).id
    club.wait(table, 60, ben)
    if is_rematch:
        seating.rematch(asha, game)
    else:
        seating.sit(asha, table)
        seating.begin(ben, table)
    assert "away" not in json.dumps(club.tab(ben, table).shown).lower()
    club.wait(table, 16, ben)  # but one who never comes is
    assert list(presence.absences(club.live, club.game(table)).values()) == ["away"]


@pytest.mark.parametrize("way", ["invite", "quick"])
def test_someone_with_no_name_is_asked_for_one_before_any_table_is_made(club, ben, way):
    waiting = follow(club, Tab(Together, ben).do("quick"))
    newcomer = club.browser("Gran", is_named=False)
    tab = Tab(Together, newcomer).do(way)
    assert tab.prompt == "What is your name?" == Tab(Together, newcomer, way=way).prompt
    assert tab.address == f"/together?way={way}"
    assert "Type your name" in tab.do(f"{way}: ").notice
    assert len(club.database.rows("SELECT * FROM tables")) == 1
    table = follow(club, tab.do(f"{way}:Gran"))
    if way == "quick":
        assert table.title == "Ben v Gran" == follow(club, waiting.do("poll")).title
    else:
        assert names(table)[0] == "Gran"


def test_a_repeated_name_is_numbered_and_everyone_is_told(club, asha):
    other = club.browser("Other", is_named=False)
    table = seating.invite(asha).id
    guest = club.tab(other, table).do("sit:ASHA", "share:Asha 2")
    told = "Two players have the same name, so Yellow is called ASHA 3 here."
    assert names(guest) == ["Asha", "Asha 2", "ASHA 3", "Empty"]
    assert not guest.blocks_of("Entry")  # the name that was given is not asked for again
    assert guest.aside == told == club.tab(asha, table).aside
    seating.begin(asha, table)
    assert club.game(table).title == "Asha v Asha 2 v ASHA 3"
    Tab(Together, asha).do("quick")
    game = follow(club, Tab(Together, club.browser("Other", is_named=False)).do("quick"))
    assert game.title == "Asha v ASHA 2" and "so Yellow is called ASHA 2 here" in game.words


def test_the_box_takes_a_groups_link_and_its_code(club, asha, ben):
    invitation = membership.invitation(asha, membership.make(asha, "Class 5B"))
    for page in (f"/groups?join={invitation.secret}", f"/groups?code={invitation.code.code}"):
        for typed in (f"Join us: http://192.168.1.20:8501{page}.", page.partition("=")[2]):
            assert Tab(Together, ben).do(f"code:{typed}").controller.leaving_for == page


def test_tables_that_one_has_resigned_from_do_not_count_against_one(
    club, asha, ben, cleo, monkeypatch
):
    monkeypatch.setattr(limits, "HOSTED_TABLES", 2)
    for _ in range(3):
        assert club.do(asha, club.table(asha, ben, cleo), Command.RESIGN, 0).saved.is_live
    assert not Tab(Together, asha).do("invite").notice


def test_a_game_resigned_before_any_throw_is_in_both_reviews(club, asha, ben):
    game = club.table(asha, ben)
    club.do(asha, game, Command.RESIGN, 0)
    for user in (asha, ben):
        assert [(one.id, one.winner) for one in saved_games.listings(user, 0, 9)] == [(game, "Ben")]
        assert Tab(ReviewController, user, game=game).wait().prompt.startswith("Ben (Yellow) won.")


def test_tables_and_watchers_are_limited(club, asha, ben, cleo, monkeypatch):
    for name, most in (("HOSTED_TABLES", 2), ("TABLES", 3), ("WATCHERS", 1)):
        monkeypatch.setattr(limits, name, most)
    game, _ = club.table(asha, ben), club.table(asha, ben)
    assert "You have 2 tables" in Tab(Together, asha).do("invite").notice
    unused = seating.invite(ben).id
    assert "All 3 tables" in Tab(Together, cleo).do("quick").notice
    dev = club.browser("Dev")
    assert "1 watching" in club.tab(cleo, game).subtitle
    turned_away = club.tab(dev, game)
    assert not turned_away.board and club.tab(ben, game).board
    assert not turned_away.following  # so it is told of no move
    club.now += 60
    assert turned_away.do("poll").board
    # What nobody comes back to makes room: the table goes, and the games can be reviewed.
    club.database.change("UPDATE tables SET updated = 0")
    club.now += timekeeping.ABANDONED_SECONDS
    assert seating.invite(cleo) and seating.find(ben, unused) is None
    assert club.tab(asha, game).prompt == "This game was left unfinished."
    assert not club.game(game).is_live
