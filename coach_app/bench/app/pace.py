"""How soon a learner gets to choose: in a first game, and under Choices only."""

import time
from collections.abc import Iterator
from statistics import median, quantiles

from coach_app.bench.app import sample_data
from coach_app.bench.app.browser import PHONE, Visitor, chromium, why_no_browser
from coach_app.bench.app.load import warm_server
from coach_app.bench.figure import Figure, under
from coach_app.model.saved_game import SavedGame
from coach_app.model.seats import Seat
from coach_app.services.play import commands, playing, short_game
from ludo_core.game.board import COLOURS, Colour, usual_colours
from ludo_core.game.game import Game
from ludo_core.game.lineup import number_on
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import make_bot

CHOICES, SECONDS_EACH = 15, 10


def first_game(quick: bool) -> Iterator[Figure]:
    """Seeded games against Easy, by a learner who chooses as Medium does."""
    for name, rules in (("the short game", short_game.shortened(Rules())), ("a full one", Rules())):
        starts = [Position.start(rules, usual_colours(2), first) for first in usual_colours(2)]
        games = [rehearsed(starts[seed % 2], seed) for seed in range(50 if quick else 500)]
        for what, values in (
            ("throws", [len(game.throws) for game, _ in games]),
            ("choices", [len(choices) for _, choices in games]),
            ("throw of the first choice", [choices[0] + 1 for _, choices in games if choices]),
        ):
            note = f"median of {len(values)}; nine in ten within {quantiles(values, n=10)[-1]:.0f}"
            yield Figure(f"{what} in {name}", median(values), note=note)


def rehearsed(start: Position, seed: int) -> tuple[Game, list[int]]:
    """The game as the app would play it with Red choosing as Medium does, and Red's choices."""
    seats = dict.fromkeys(start.colours, Seat(level="easy")) | {Colour.RED: Seat()}
    saved, choices = SavedGame(Game(start), seats, seed), []
    game, learner = saved.game, make_bot("medium", seed)
    while not game.is_over and (die := playing.next_face(saved)):
        commands.throw(saved, die, plays_forced=True)
        if saved.die:
            choices.append(len(game.throws))
            game.play(die, learner.choose(game.position, die))
            saved.die = None
    return game, choices


def token_moved(game: Game, index: int) -> int:
    made = game.throws[index]
    return number_on(game.lineups[index], made.colour, made.move.origin) if made.move else 0


def choices_only(quick: bool) -> Iterator[Figure]:
    """Chromium at a phone's size and normal speed, with the coach watching a new learner.

    Each choice is made at once, and its ten seconds are added. Of seeded games that have 15
    choices, each is the one of middling length.
    """
    if note := why_no_browser():
        yield Figure("15 choices", None, note=note)
        return
    two = Position.start(Rules(tokens=2), usual_colours(2), Colour.RED)
    four = Position.start(Rules(), COLOURS, Colour.RED)
    played = {seed: rehearsed(two, seed) for seed in range(200)}
    whole = [(len(game.throws), n) for n, (game, made) in played.items() if len(made) == CHOICES]
    begun = [(rehearsed(four, seed)[1][CHOICES], seed) for seed in range(21)]
    games = [
        ("a whole game of two tokens each, with 15 choices", two, _middle(whole)),
        ("the first 15 choices of four-player `classic`", four, _middle(begun)),
    ]
    with warm_server() as app, chromium() as browser:
        player, learner = Visitor(browser, app.url, PHONE), sample_data.learner_in(app.home)
        learner.change_settings(choices_only=True)
        player.open("/rules")
        for what, start, seed in games[: 1 if quick else None]:
            game_id = sample_data.set_up_game(learner, start, seed=seed).id
            seconds = _played(player, game_id, *rehearsed(start, seed))
            saved = learner.games.load(game_id)
            note = f"{len(saved.game.throws) if saved else 0} throws ran by in {seconds:.0f} s"
            yield under(what, seconds + CHOICES * SECONDS_EACH, 300, "s", note)


def _middle(lengths_and_seeds: list[tuple[int, int]]) -> int:
    return sorted(lengths_and_seeds)[len(lengths_and_seeds) // 2][1]


def _played(player: Visitor, game_id: str, game: Game, choices: list[int]) -> float:
    """The seconds from asking for the page until the game ends, or stops at a 16th choice."""
    began = time.monotonic()
    player.open(f"/play?game={game_id}")
    for index in choices[:CHOICES]:
        player.press(f"move:{token_moved(game, index)}")
        player.page.wait_for_selector("[data-action^=move-now]", state="detached")
        player.settle()
        if player.button("insist").count():
            player.press("insist")
    if len(choices) == CHOICES:
        player.page.wait_for_selector(".lc-place")
    return time.monotonic() - began
