import pytest

from ludo_core import Game, LudoError, Position, Rules, make_bot
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.rng import draw, stream, throw
from ludo_core.game.board import FACES, usual_colours
from ludo_core.players.match import MatchResult, play_match
from tests.support.games import looks_even

CLASSIC, DUEL, QUICK = map(Rules.parse, ("classic", "duel", "quick"))


@compiled_entry
def match_die(dice, game, number):
    return throw(draw(dice, game), 2 * number)


def refereed(bots, rules, seed, number):
    """The bots that win a match's game when the plain rules and levels play it on the same dice."""
    colours = usual_colours(len(bots))
    seated = {colour: (seat + number) % len(bots) for seat, colour in enumerate(colours)}
    game = Game(Position.start(rules, colours))
    while not game.winners:
        die = match_die(stream("match", seed), number, len(game.throws))
        game.play(die, make_bot(bots[seated[game.position.turn]]).choose(game.position, die))
    return [seated[colour] for colour in game.winners]


@pytest.mark.parametrize(
    ("bots", "rules"),
    [
        ("master hard", "quick"),
        ("hard master checklist", "quick"),
        ("hard checklist hard master", "quick"),
        ("master hard checklist", "sprint"),
        ("hard master checklist hard", "quick partners=true capture_first=true"),
    ],
)
def test_seats_rotate_and_each_win_goes_to_the_bot_that_earned_it(bots, rules, quick_table):
    bots, rules = bots.split(), Rules.parse(rules)
    wins = [0] * len(bots)
    for number in range(8):
        for bot in refereed(bots, rules, 7, number):
            wins[bot] += 1
        result = play_match(bots, number + 1, rules, seed=7)
        assert (result.wins, result.games) == (tuple(wins), number + 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_equal_bots_share_the_wins_evenly(players):
    wins = play_match(["random"] * players, 12_000, Rules(tokens=1), seed=1).wins
    assert looks_even(dict(enumerate(wins)), range(players))


def test_a_matchs_dice_are_even_from_game_to_game_and_throw_to_throw():
    dice, pairs = stream("match", 1), [(first, second) for first in FACES for second in FACES]
    assert looks_even(
        ((match_die(dice, n, 0), match_die(dice, n + 1, 0)) for n in range(9_000)), pairs
    )
    assert looks_even(
        ((match_die(dice, 0, n), match_die(dice, 0, n + 1)) for n in range(0, 18_000, 2)), pairs
    )


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    one, three, other = (
        play_match(["medium", "easy"], 2_500, QUICK, seed, threads=threads).wins
        for seed, threads in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three != other


def test_an_unseeded_match_tells_the_seed_that_repeats_it():
    result = play_match(["easy", "easy"], 500, QUICK)
    assert play_match(["easy", "easy"], 500, QUICK, result.seed) == result


def test_progress_is_reported_up_to_the_last_game():
    heard = []
    assert play_match(["easy", "easy"], 2_500, QUICK, 1, heard.append).games == 2_500
    assert heard == [1_000, 2_000, 2_500]


def test_hard_beats_easy_in_about_89_percent_of_duels():
    assert 0.88 <= play_match(["hard", "easy"], 20_000, DUEL, seed=1).share() <= 0.90


@pytest.mark.parametrize("bots", [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(bots):
    assert play_match(bots, 3_000, CLASSIC, seed=1).interval()[0] > 0.5


@pytest.mark.parametrize(("players", "games", "floor"), [(2, 400, 0.66), (4, 240, 0.35)])
def test_the_shipped_weights_beat_hard(players, games, floor):
    """Each floor is about three standard errors under the benchmark's target."""
    bots = ["master", *["hard"] * (players - 1)]
    assert play_match(bots, games, CLASSIC, seed=1, tables=False).share() > floor


@pytest.mark.parametrize(("preset", "games"), [("british", 40), ("sprint", 60)])
def test_the_further_weights_beat_hard(preset, games):
    result = play_match(["master", "hard"], games, Rules.parse(preset), seed=1, tables=False)
    assert result.interval()[0] > 0.5


@pytest.mark.parametrize(
    ("wins", "interval"), [((50, 50), (0.4038, 0.5962)), ((0, 10), (0, 0.2775))]
)
def test_the_interval_is_wilsons(wins, interval):
    assert MatchResult(("a", "b"), wins, 0).interval() == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("bots", "games", "cause"),
    [
        (["hard"], 10, "2 to 4 players, not 1"),
        (["hard"] * 5, 10, "2 to 4 players, not 5"),
        (["hard", "expert"], 10, "'expert' is not a level"),
        (["hard", "easy"], 0, "1 to 100,000,000 games, not 0"),
    ],
)
def test_a_bad_match_is_refused_with_the_cause(bots, games, cause):
    with pytest.raises(LudoError, match=cause):
        play_match(bots, games, CLASSIC)
