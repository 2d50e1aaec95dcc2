"""Nobody acts for another, and nothing gives away the dice or the engine's view."""

import hashlib
import json
import re

import pytest

from coach_app.jobs.queue import run_to_end
from coach_app.model.errors import NotAllowedError
from coach_app.model.table import TakeBack
from coach_app.services.play import new_games
from coach_app.services.play.commands import Command
from coach_app.services.review import reviews, saved_games
from coach_app.services.tables import seating
from coach_app.store.export import export_learner
from coach_app.store.tables import Tables
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.review import dice_check
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.game_list import GameList
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.tables.home import Together
from ludo_core import Colour, Game, Rules
from tests.support.games import ROOT
from tests.support.tab import Tab

RED, YELLOW = Colour.RED, Colour.YELLOW
ON_REDS_TURN = ["throw", "move:1", "move:2", "hint", "rethink", "insist"]
THE_SERVERS = ["step", "skip", "enter:6"]
FOR_REDS_SEAT = ["resign:red", "come-back:red", "stand-in:red"]
PLAYERS_ONLY = ["back", "resign:yellow", "stand-in:yellow", "react:1", "code", "rematch"]


def stored(club):
    return [[*map(tuple, club.database.rows(f"SELECT * FROM {t}"))] for t in ("games", "tables")]


def assert_refused(club, tab, actions):
    before = stored(club)
    for action in actions:
        assert tab.do(action).notice, action
        assert stored(club) == before, action


def red_is_choosing_again(saved):
    return saved.die and saved.game.position.turn == RED and len(saved.game.throws) > 3


@pytest.mark.parametrize("die_waits", [False, True])
def test_each_forbidden_action_is_refused_whoever_sends_it(club, asha, ben, cleo, die_waits):
    game = club.table(asha, ben, coach="everyone")
    if die_waits:
        club.play(game, asha, ben, until=red_is_choosing_again)
    club.wait(game, 20, asha, ben)
    assert_refused(club, club.tab(asha, game), [*THE_SERVERS, "resign:yellow", "stand-in:yellow"])
    assert_refused(club, club.tab(ben, game), ON_REDS_TURN + THE_SERVERS + FOR_REDS_SEAT)
    everything = ON_REDS_TURN + THE_SERVERS + FOR_REDS_SEAT + PLAYERS_ONLY
    assert_refused(club, club.tab(cleo, game), everything)  # a watcher
    stranger, before = club.browser("Dev"), stored(club)
    for command in Command:
        for number in range(4):
            with pytest.raises(NotAllowedError):
                club.do(stranger, game, command, number)
    assert stored(club) == before and not club.live.reactions(game)
    assert club.do(asha, game, Command.HINT if die_waits else Command.THROW).changed


def test_only_the_others_can_answer_a_take_back(club, asha, ben, cleo):
    game = club.table(asha, ben)
    club.play(game, asha, until=lambda saved: saved.game.throws)
    index = club.do(asha, game, Command.TAKE_BACK).saved.table.take_back.index
    for user in (asha, cleo, club.browser("Dev")):
        assert_refused(club, club.tab(user, game), [f"agree:{index}", f"decline:{index}"])
    assert not club.do(ben, game, Command.THROW).changed  # the game waits for the answer
    assert not club.do(ben, game, Command.AGREE, index + 1).changed  # to another question


def test_a_take_back_is_offered_only_until_the_next_die_is_shown(club, asha, ben):
    game, offers = club.table(asha, ben, computers=["green"], rules="classic start_out=2"), 0
    while len((saved := club.game(game)).game.throws) < 40:
        last = saved.game.throws[-1:]
        had_choice = last and len(saved.game.positions[-2].legal_moves(last[0].die)) > 1
        for user, colour in ((asha, RED), (ben, YELLOW)):
            is_due = bool(had_choice and last[0].colour == colour and not saved.die)
            tab, before = club.tab(user, game), stored(club)
            assert ("back" in tab.actions) == is_due
            if not is_due:
                tab.do("back")
                assert stored(club) == before
            offers += is_due
        club.play(game, asha, ben, until=lambda now, saved=saved: now.revision > saved.revision)
    assert offers > 10


def test_a_take_back_that_comes_too_late_says_so_and_a_stored_one_is_dropped(club, asha, ben):
    game = club.table(asha, ben)
    asker = club.tab(asha, game).do("throw", "move:2")
    saved = club.do(ben, game, Command.THROW).saved
    assert "too late" in asker.do("back").notice
    saved.table.take_back = TakeBack(index=0, waits_for=[YELLOW])  # as an older release allowed
    Tables(club.database).save_game(saved)
    after = club.do(ben, game, Command.AGREE, 0).saved
    assert (after.game.throws, after.die) == (saved.game.throws, saved.die)
    assert after.table.take_back is None


def test_only_the_host_arranges_a_table(club, asha, ben, cleo):
    table = seating.invite(asha).id
    seating.sit(ben, table)
    hosts = ["begin", "coach:nobody", "clock:15", "preset:quick", "rule:tokens:1", "empty:red"]
    hosts += ["computer:green:easy", "beginner:yellow:yes", "swap:red:blue", "swap:yellow:red"]
    assert_refused(club, club.tab(ben, table), hosts)
    assert_refused(club, club.tab(cleo, table), [*hosts, "empty:yellow", "share:Eve", "code"])
    assert_refused(club, club.tab(asha, table), ["computer:yellow:easy"])
    late = club.tab(cleo, table)
    seating.begin(asha, table)
    assert_refused(club, late, ["sit", "share:Eve", "empty:red"])


def test_a_tap_that_is_sent_twice_is_played_once(club, asha, ben):
    game = club.table(asha, ben, rules="classic")
    club.play(game, asha, ben, until=lambda saved: saved.game.position.turn == RED)
    ticket = club.tab(asha, game).ticket
    club.tab(asha, game).controller.handle("throw", ticket)
    again = club.play(game, asha, ben, until=lambda s: s.game.position.turn == RED and not s.die)
    club.restart()
    club.tab(club.browser("Asha"), game).controller.handle("throw", ticket)
    assert club.game(game).revision == again.revision


def everything_shown(club, user, game):
    """Every page that a browser can open about a game, after each press that might show more."""
    views = ["", "settings", "why", "table", "dice", "resigning", "say"]
    shown = [club.tab(user, game, open=view).shown for view in views]
    tab = club.tab(user, game)
    for action in ("hint", "why", "inspect:1", "details", "example:start", "voice"):
        shown.append(tab.do(action).shown)
    for kind in (ReviewController, GameList, Progress, Together):
        page = Tab(kind, user, game=game)
        for action in ("export", "view:moves", "view:dice"):
            shown.append(page.do(action).shown | {"download": page.download})
    return shown


def test_a_live_unaided_game_gives_away_no_seed_and_no_advice(club, asha, ben, cleo):
    asha.learner.change_settings(voice="detailed")
    helped = {"coach": "named", "named": ["yellow"]}
    game = club.table(asha, ben, computers=["green"], rules="classic start_out=2", **helped)
    saved = club.play(game, asha, ben, until=red_is_choosing_again)
    for user in (asha, cleo):
        for shown in everything_shown(club, user, game):
            assert str(saved.seed) not in json.dumps(shown)
            assert not (shown["coach"] or shown["chances"])
            assert "red-name" not in json.dumps(shown)
            assert all(
                not p.get("safety") for p in (shown["board"] or {}).get("pieces", {}).values()
            )
    export = run_to_end(export_learner(asha.learner))
    assert export.games == [] and "1 game still being played" in export.warning
    assert reviews.start(asha, saved) is None
    with pytest.raises(NotAllowedError):
        saved_games.record_of(asha, saved)
    assert Tab(PlayController, asha, game=game).controller.leaving_for == f"/play?game={game}"
    assert saved.seed not in (new_games.rematch(asha, saved).seed, None)
    board = {"position": saved.game.position, "rules": saved.game.rules, "die": saved.die}
    assert Tab(Analysis, club.browser("Dev"), **board).chances
    for user in (asha, cleo):
        hidden = Tab(Analysis, user, **board)
        assert not (hidden.chances or hidden.coach)
        assert not re.search("%(?![0-9A-F]{2})", hidden.words)  # but for the escapes in its link
    # The named beginner has the coach, for their own moves alone.
    assert club.tab(ben, game).do("hint").notice and not club.tab(ben, game).coach
    assert club.play(game, asha, ben, until=lambda s: s.die and s.game.position.turn == YELLOW).die
    assert club.tab(ben, game).do("hint").coach and not club.tab(asha, game).coach
    yards = club.tab(cleo, game).following["yards"]
    assert [yard["colour"] for yard in yards if ["Coached", "coach"] in yard["tags"]] == ["yellow"]


def test_first_place_opens_no_review_while_others_play_on(club, asha, ben, cleo):
    game = club.table(asha, ben, cleo, rules="classic tokens=1 start_out=1")
    saved = club.play(game, asha, ben, cleo, until=lambda saved: saved.winners)
    assert saved.is_live and not any(u.learner.study.unreported() for u in (asha, ben, cleo))
    club.play(game, asha, ben, cleo)
    assert all(user.learner.study.unreported() == [game] for user in (asha, ben, cleo))


def test_the_dice_can_be_checked_against_the_hash_from_the_start(club, asha, ben, cleo):
    table = seating.invite(asha).id
    seating.set_rules(asha, table, Rules.parse("classic tokens=1"))
    seating.sit(ben, table)
    [before] = club.tab(ben, table).blocks_of("Seal")
    seating.begin(asha, table)
    assert club.tab(cleo, table).blocks_of("Seal") == [before]
    record = saved_games.record_of(asha, club.play(table, asha, ben))
    seed = re.search(r"dice-seed: (\d+)", record)[1]
    assert hashlib.sha256(seed.encode()).hexdigest() == before["value"]
    assert "Checked." in club.tab(cleo, table, open="dice").words
    # The manual's own check, which uses nothing of ours.
    script = (ROOT / "docs" / "together.md").read_text().split("```py\n")[1].split("```")[0]
    exec(script, names := {})
    game = Game.from_record(record)
    assert [t.die for t in game.throws] == [names["face"](seed, n) for n in range(len(game.throws))]
    other = {"dice-seed": "7", "dice-hash": hashlib.sha256(b"7").hexdigest()}
    for forged in ({"dice-seed": str(int(seed) + 1)}, {"dice-seed": "x"}, other):
        game.headers = Game.from_record(record).headers | forged
        assert dice_check.blocks(game)[0].lead == "Not checked."
