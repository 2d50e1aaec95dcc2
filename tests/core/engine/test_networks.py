"""Each kind of game is answered by a network that was trained for it."""

import zlib

import pytest

from ludo_core import Rules, win_chances
from ludo_core.engine.network import WEIGHTS_FOLDER
from ludo_core.engine.network_kind import NetworkKind
from ludo_core.engine.rollout import roll_out
from ludo_core.game.board import COLOURS, Colour, usual_colours
from tests.support.games import at


@pytest.mark.parametrize(
    ("rules", "for_two", "for_four"),
    [
        ("duel start_out=2", "pair", "table"),
        ("stars=plain", "pair-boxed", "table-boxed"),
        ("bonus_throws=six_only", "pair-boxed", "table-boxed"),
        ("pairs=rival_wall", "pair-boxed", "table-boxed"),
        ("british goal=first_home", "pair-first-home", "table-first-home"),
        ("sprint partners=true", "teams", "teams"),
    ],
)
def test_the_rules_and_the_seats_choose_the_network(rules, for_two, for_four):
    seatings = (usual_colours(2), COLOURS[:2], COLOURS)
    kinds = [NetworkKind.of(Rules.parse(rules), colours) for colours in seatings]
    assert kinds == [for_two, for_four, for_four]


def test_the_base_networks_are_those_that_the_puzzles_and_tips_were_made_with():
    files = [(WEIGHTS_FOLDER / f"{kind}.npz").read_bytes() for kind in ("pair", "table")]
    assert list(map(zlib.crc32, files)) == [2506861130, 1383564476]


@pytest.mark.parametrize(
    ("rules", "text", "chance"),
    [
        ("classic", "red=Y,10,28,53 yellow=Y,1,40,40 turn=red", 0.52032446),
        (
            "duel safe_starts=none capture_first=true",
            "red=Y,10,26,50 yellow=Y,1,40,40 turn=red captured=yellow",
            0.64304607,
        ),
        (
            "quick pairs=wall overshoot=bounce",
            "red=5,5 green=Y,47 yellow=30,55 blue=Y,20 turn=green",
            0.05672474,
        ),
    ],
)
def test_the_base_networks_answer_as_they_did_in_version_1_0(rules, text, chance):
    assert win_chances(at(text, rules), tables=False)["red"] == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize("red", ["Y,Y,30,30", "3,10,30,30"])
def test_the_chance_of_a_wall_among_four_players_agrees_with_playing_it_out(red):
    rivals = "green=Y,Y,14,16 yellow=Y,Y,Y,2 blue=Y,Y,37,39"
    position = at(f"red={red} {rivals} turn=green", "british")
    played_out = roll_out(position, Colour.RED, games=200).chance
    assert win_chances(position)["red"] == pytest.approx(played_out, abs=0.03)
