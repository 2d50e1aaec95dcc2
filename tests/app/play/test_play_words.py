"""What a game's screens say, checked against the position under every preset."""

import re
from dataclasses import replace
from random import Random

import pytest

from coach_app.model.seats import Seat
from coach_app.services.play import new_games
from coach_app.services.review import saved_games
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.review.controller import ReviewController
from ludo_core import Position, Rules
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.watching import praises
from ludo_core.game.board import COLOURS, HOME
from ludo_core.game.lineup import lineup_of
from ludo_core.game.rules import PRESETS
from ludo_core.game.setup import Setup
from ludo_core.tools.training.curriculum import scattered
from tests.support.games import at
from tests.support.tab import Tab, seed_that_throws

RED, GREEN, YELLOW, BLUE = COLOURS


def start(user, position, seats, seed):
    saved = new_games.start_from(user.learner, position, {RED: user.learner.seat} | seats, seed)
    return Tab(PlayController, user, game=saved.id)


def onward(tab, choose=min):
    offered = [choice["action"] for choice in tab.choices if choice["action"]]
    return tab.do(tab.auto or ("insist" if "insist" in offered else choose(offered)))


def near_the_end(rules, random):
    colours = COLOURS[: max(3, min(rules.player_counts))]
    tokens = {c: tuple(random.sample(range(51, HOME), rules.tokens)) for c in colours}
    if rules.goal == "all_home":
        tokens = {c: (steps[0], *[HOME] * (rules.tokens - 1)) for c, steps in tokens.items()}
    captured = frozenset(colours if rules.capture_first else ())
    return Position.from_setup(Setup(tokens, RED, 0, captured), rules)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("goal", ["all_home", "first_home"])
def test_as_many_tokens_are_shown_and_said_to_be_home_as_got_there(user, preset, goal):
    user.learner.change_settings(coach="off")
    for tokens in range(1, 5):
        rules = replace(Rules.parse(preset), goal=goal, tokens=tokens)
        position = near_the_end(rules, random := Random(tokens))
        tab = start(user, position, dict.fromkeys(position.colours[1:], Seat(level="hard")), tokens)
        while "rematch" not in tab.actions:
            onward(tab, random.choice)
        game, board = user.learner.games.latest().game, tab.board
        for colour in set(game.position.colours) - set(game.position.playing):
            shown = [name for name in board["pieces"] if re.fullmatch(rf"{colour}-\d", name)]
            [said] = re.findall(rf"{colour.label}(?::| has finished)[^.]*", board["text"])
            assert len(shown) == said.count("home") == (tokens if goal == "all_home" else 1)
            if goal == "first_home":
                index = max(n for n, throw in enumerate(game.throws) if throw.colour == colour)
                number = game.lineups[index][colour].index(game.throws[index].move.origin) + 1
                assert shown == [f"{colour}-{number}"]
        assert ("the last token home" in tab.log[0]) == (goal == "all_home")


def test_a_review_of_a_sprint_shows_the_one_token_that_got_home(user):
    position = at("red=Y,3,20,55 yellow=Y,Y,5,9 turn=red captured=red", "sprint")
    tab = start(user, position, {YELLOW: Seat(level="easy")}, seed_that_throws(1))
    tab.do("throw", "move:4")
    review = Tab(ReviewController, user, game=user.learner.games.latest().id).wait()
    review.do("throw:1")  # the end
    for board in (tab.board, review.board):
        assert [name for name in board["pieces"] if re.fullmatch(r"red-\d", name)] == ["red-4"]


@pytest.mark.parametrize("partner", [Seat(level="hard"), Seat("Gran")])
@pytest.mark.parametrize("rival", [Seat(level="easy"), Seat("Ben")])
def test_a_team_has_one_name_everywhere(user, partner, rival):
    user.learners.rename(user.learner.id, "Asha")
    user = replace(user, learner=user.learners.current())
    user.learner.change_settings(voice="detailed")
    teams = f"Asha and {partner.name or 'Yellow'}", f"{rival.name or 'Green'} and Blue"
    position = at("red=55 green=3 yellow=55 blue=3 turn=red", "teams tokens=1")
    seats = {YELLOW: partner, GREEN: rival, BLUE: Seat(level="easy")}
    tab, said = start(user, position, seats, seed_that_throws(1, 2, 1)), []
    while "rematch" not in tab.actions:
        said += [tab.title, tab.aside, tab.chances["text"]]
        onward(tab)
    [listing] = saved_games.listings(user, 0, 9)
    review = Tab(ReviewController, user, game=listing.id).wait()
    podium = " and ".join(place["name"] for place in tab.podium[:2])
    said += [tab.prompt, podium, listing.title, listing.winner, review.title, review.prompt]
    text = " ".join([*said, review.coach["text"]]).replace("You and", "Asha and")
    assert set(re.findall(r"[A-Z][\w()]+(?: \(\w+\))? (?:and|&) [A-Z]\w+", text)) == set(teams)


def praised_move(rules, colours, random):
    """A board with Red to move, a die, and a token whose move earns praise and ends the turn."""
    while True:
        position, die = replace(scattered(rules, colours, random), turn=RED), random.randint(1, 5)
        for best in RankedMove.rank(position, die, lineup_of(position))[:1]:
            turn = position.play(die, best.move).turn
            if turn not in (RED, None) and praises(best) and best.principle:
                return position, die, best.number


@pytest.mark.parametrize("preset", PRESETS)
def test_praise_is_shown_to_its_player_and_never_on_another_persons_turn(user, preset):
    user.learner.change_settings(knows_rules=True, danger=False)
    rules = Rules.parse(preset)
    colours = COLOURS if rules.partners else (RED, YELLOW)
    position, die, number = praised_move(rules, colours, Random(3))
    # The first praise for an idea is a line of its own, so each kind of rival is met twice.
    for rival in [Seat("Gran"), Seat(level="easy")] * 2:
        tab = start(user, position, dict.fromkeys(colours[1:], rival), seed_that_throws(die))
        tab.do("throw", f"move:{number}")
        assert bool(tab.coach and tab.coach["tone"] == "good") == bool(rival.level)
    assert user.learner.games.latest().coaching.first_time is None


def test_praise_lasts_through_the_computers_turn_and_ends_at_the_next_persons(user):
    user.learner.change_settings(knows_rules=True, danger=False)
    position, die, number = praised_move(Rules(), (RED, GREEN, YELLOW), Random(3))
    for _ in ("the first time", "again"):
        seats = {GREEN: Seat(level="easy"), YELLOW: Seat("Gran")}
        tab = start(user, position, seats, seed_that_throws(die)).do("throw", f"move:{number}")
        assert tab.coach["tone"] == "good"
        assert tab.wait().prompt.startswith("Gran") and not tab.coach
