from statistics import mode

import pytest

from ludo_core import Colour, Game, Position, Rules, win_chances
from ludo_core.coach.review import PlayerReview, ReviewedThrow, review
from ludo_core.coach.strength import LEVEL_WINS, estimate
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import usual_colours
from tests.support.games import at, played

RED, GREEN, YELLOW = Colour.RED, Colour.GREEN, Colour.YELLOW


def game_of(rules, players, seed, level="medium", throws=None):
    return played(Position.start(Rules.parse(rules), usual_colours(players)), seed, level, throws)


@pytest.mark.parametrize("seed", range(4))
def test_opening_chance_plus_luck_less_losses_is_the_result(quick_table, seed):
    game = game_of("quick", 2, seed, "random")
    reviewed = review(game)
    red, yellow = reviewed.players[RED], reviewed.players[YELLOW]
    assert reviewed.exact and red.loss > 0 and yellow.loss > 0
    assert reviewed.opening[RED] == pytest.approx(0.51008, abs=1e-5)
    total = reviewed.opening[RED] + red.luck - yellow.luck - red.loss + yellow.loss
    assert total == pytest.approx(float(game.places[0] == RED), abs=1e-4)


def test_luck_averages_to_nothing_over_the_six_faces():
    position, lucks = at("red=Y,Y,8,30 yellow=Y,Y,Y,7 turn=red"), {}
    for die in range(1, 7):
        game = Game(position)
        game.play(die, position.legal_moves(die)[0])
        lucks[die] = review(game).throws[0].luck
    assert sum(lucks.values()) == pytest.approx(0, abs=1e-9)
    assert max(lucks, key=lucks.get) == 3  # the capture, although it was not played


def test_forced_moves_are_never_graded():
    throws = review(game_of("classic", 2, 1, "random")).throws
    for throw in throws:
        assert throw.forced == (len(throw.position.legal_moves(throw.throw.die)) < 2)
        assert (throw.grade is None) == throw.forced
        assert not throw.forced or (throw.loss == 0 and not throw.is_slip)
    assert {throw.throw.move is None for throw in throws if throw.forced} == {True, False}


def test_a_game_without_throws_has_only_its_opening_chances():
    game = game_of("classic", 3, 1, throws=0)
    reviewed = review(game)
    assert reviewed.opening == win_chances(game.start)
    player = reviewed.players[GREEN]
    assert (player.accuracy, player.resembles, player.loss, player.luck) == (None, None, 0, 0)


def test_an_unfinished_game_is_reviewed_to_its_last_throw():
    reviewed = review(game_of("classic", 4, 2, throws=120))
    assert len(reviewed.throws) == 120 and not reviewed.exact
    assert reviewed.first_race == reviewed.throws


@pytest.mark.parametrize("players", [3, 4])
def test_playing_on_for_places_is_graded_but_the_first_race_ends_with_the_winner(players):
    game = game_of("quick", players, 3, "random")
    reviewed = review(game)
    later = reviewed.throws[len(reviewed.first_race) :]
    assert later and game.places[0] not in {throw.colour for throw in later}
    assert any(throw.grade for throw in later)
    assert all(sum(throw.before.values()) == pytest.approx(1, abs=1e-4) for throw in later)
    for colour in game.start.colours:
        chance = reviewed.first_race[-1].played.chances[colour]
        assert chance == pytest.approx(float(colour == game.places[0]), abs=1e-6)


def test_slips_are_filed_under_their_principles_costliest_first():
    player = review(game_of("classic", 2, 5, "random", throws=150)).players[RED]
    losses = list(player.loss_by_principle.values())
    assert len(losses) > 1 and losses == sorted(losses, reverse=True)
    assert sum(losses) == pytest.approx(sum(slip.loss for slip in player.slips))


@pytest.mark.parametrize(("origin", "accuracy"), [(30, 1), (8, 0)])
def test_accuracy_runs_from_the_worst_move_to_the_best(origin, accuracy):
    game = Game(at("red=Y,Y,8,30 yellow=Y,Y,Y,1 turn=red"))
    game.play_from(4, origin)
    assert review(game).players[RED].accuracy == accuracy


def test_choices_that_do_not_matter_give_no_accuracy():
    game = Game(at("red=Y,Y,0,3 yellow=Y,Y,Y,Y turn=red"))
    game.play_from(1, 0)
    assert review(game).players[RED].accuracy is None


def choices_only(game):
    """Each player's review, without the five other faces of every throw."""
    throws = [
        ReviewedThrow(n, before, game.lineups[n], throw, {}, outcomes(before, throw.die))
        for n, (before, throw) in enumerate(zip(game.positions, game.throws, strict=False))
        if len(before.legal_moves(throw.die)) > 1
    ]
    return [PlayerReview(c, [t for t in throws if t.colour == c]) for c in game.start.colours]


@pytest.mark.parametrize(
    ("rules", "players", "games"), [("classic", 2, 3), ("classic", 4, 1), ("quick", 2, 10)]
)
def test_a_level_is_named_from_its_own_choices_whatever_the_game(rules, players, games):
    for level, wins in LEVEL_WINS.items():
        seats = [p for n in range(games) for p in choices_only(game_of(rules, players, n, level))]
        whole = estimate(sum(seat.evidence for seat in seats))
        assert whole.is_known and whole.low <= wins <= whole.high
        # Easy and Random win so nearly the same that either can pass for the other.
        usual = mode(seat.resembles for seat in seats if seat.resembles)
        assert usual == level or {usual, level} == {"easy", "random"}
