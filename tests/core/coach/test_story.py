from dataclasses import replace
from random import Random

import pytest

from ludo_core import Colour, Game, Position, Rules, make_bot
from ludo_core.coach import teaching
from ludo_core.coach.review import Aid, PlayerReview, review
from ludo_core.coach.story import Course, Decider, MomentKind, Punishment, story_of
from ludo_core.wording import verdict
from tests.support.games import ROOT, at, played
from tests.support.story_checks import SEATINGS, check_story, made_up_review

RED, YELLOW = Colour.RED, Colour.YELLOW


def game_from(text, *throws):
    game = Game(at(text))
    for die, origin in throws:
        game.play_from(die, origin)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_told_in_three_or_four_plain_sentences(seed):
    game = played(Position.start(Rules.parse("quick"), [RED, YELLOW]), seed, "medium")
    reviewed = review(game)
    for colour, rival in ((RED, YELLOW), (YELLOW, RED)):
        story = story_of(reviewed, colour)
        victims = [c for t in game.throws if t.move for c, _ in t.move.captures]
        assert (story.captures, story.losses) == (victims.count(rival), victims.count(colour))
        assert story.winners == game.winners and len(story.moments) == 3
        assert (story.course in (Course.WON, Course.CAME_BACK)) == (colour in story.winners)
        assert (MomentKind.GOOD_MOVE in {m.kind for m in story.moments}) == bool(story.good_move)
        told = verdict.story_told(story, reviewed.players[colour])
        assert 3 <= len(told) <= 4 and not any(mark in " ".join(told) for mark in ("%", "point"))


def test_a_game_without_a_slip_was_decided_by_the_dice():
    reviewed = review(played(Position.start(Rules.parse("quick"), [RED, YELLOW]), 5, "master"))
    story = story_of(reviewed, RED)
    assert (story.decider, story.habit) == (Decider.DICE, None)
    swings = {t.index: abs(t.luck) for t in reviewed.throws}
    lucky = {m.throw.index for m in story.moments if m.kind is not MomentKind.GOOD_MOVE}
    assert len(lucky) >= 2 and lucky <= set(sorted(swings, key=swings.get)[-3:])


def test_a_game_thrown_away_was_decided_by_choices():
    # Red passes up the capture of Yellow's last token, which then walks home.
    game = game_from(
        "red=20,40,53,56 yellow=49,56,56,56 turn=red", (3, 53), (1, 40), (6, 49), (1, 55)
    )
    reviewed = review(game)
    story = story_of(reviewed, RED)
    assert (story.course, story.decider) == (Course.LOST, Decider.CHOICES)
    assert (story.habit.id, story.habit_slips) == ("capture", 1)
    assert "“Capture when you can”" in verdict.story_told(story, reviewed.players[RED])[-1]


def test_a_slip_that_was_punished_says_so():
    game = game_from("red=5,6,39,56 yellow=Y,6,11,56 turn=red", (2, 39), (4, 11))
    moment = story_of(review(game), RED).moments[0]
    assert (moment.kind, moment.punishment) == (MomentKind.SLIP, Punishment(YELLOW, 3))
    told = verdict.moment_told(moment, RED)
    assert told.startswith("You threw a 2 and moved token 3. That move broke a line")
    assert told.endswith("Yellow then captured token 3.")


def test_a_missed_exception_is_told_from_a_broken_line_and_is_no_habit():
    reviewed = review(game_from("red=13,51,56,56 yellow=0,35,39,56 turn=red", (5, 51)))
    story = story_of(reviewed, RED)
    assert (story.habit, verdict.faults_told(story.faults)) == (None, "Missed an exception: 1")
    assert "followed the method" in verdict.moment_told(story.moments[0], RED)


def test_a_line_that_is_not_known_yet_is_offered_as_the_next_to_learn():
    reviewed = review(game_from("red=Y,0,0,21 yellow=40,56,56,56 turn=red", (5, 21)))
    told = [verdict.story_told(story_of(reviewed, RED, s), reviewed.players[RED]) for s in (1, 2)]
    assert told[0][-1].startswith("The next line to learn is “Stay where you are safe”")
    assert told[1][-1].startswith("The line to work on is “Stay where you are safe”")


def test_a_colour_that_never_threw_has_no_story():
    reviewed = review(game_from("red=Y,Y,8,30 yellow=Y,Y,Y,1 turn=red", (4, 30)))
    assert story_of(reviewed, YELLOW) is None
    assert story_of(reviewed, RED).course is Course.UNFINISHED
    assert verdict.story_told(None, reviewed.players[YELLOW])[0].startswith("There is nothing")


def test_random_taps_that_the_coach_corrects_score_as_random_taps():
    game = played(Position.start(Rules(), [RED, YELLOW]), 1, "master", throws=160)
    tapper = make_bot("random", 1)
    aids = {n: Aid(tapper.choose(game.positions[n], t.die)) for n, t in enumerate(game.throws)}
    unaided, corrected = (review(game, given).players[RED] for given in (None, aids))
    assert (unaided.accuracy, unaided.corrections) == (1, 0)
    # One game's dozen choices can pass for any level by luck, so for that they are made ten times.
    again = [
        replace(t, aid=Aid(tapper.choose(t.position, t.throw.die))) for t in 9 * unaided.throws
    ]
    pooled = PlayerReview(RED, corrected.throws + again)
    assert corrected.accuracy < 0.75 and pooled.resembles in ("random", "easy")
    assert corrected.slips and f"{corrected.corrections} times" in verdict.help_told(corrected)[0]


def test_a_hinted_move_is_left_out_of_accuracy_and_is_never_the_best_move():
    game = game_from("red=Y,Y,8,30 yellow=Y,Y,Y,1 turn=red", (4, 30))
    assert story_of(review(game), RED).good_move.index == 0
    hinted = review(game, {0: Aid(hinted=True)})
    assert (hinted.players[RED].accuracy, hinted.players[RED].hints) == (None, 1)
    assert story_of(hinted, RED).good_move is None


def test_a_team_wins_or_loses_together_whoever_finished_first():
    text = "red=55,56,56,56 green=55,56,56,56 yellow=40,56,56,56 blue=55,56,56,56 turn=red"
    game = Game(at(text, "teams"))
    for origin in (55, 55, 40, 55):
        game.play_from(1, origin)
    reviewed = review(game)
    assert game.places[0] == RED and len(reviewed.first_race) == 4
    told = {c: verdict.story_told(story_of(reviewed, c), p)[0] for c, p in reviewed.players.items()}
    assert told[RED].startswith("Green and Blue won") and told[Colour.BLUE].startswith("Your team")
    assert reviewed.first_race[-1].played.chances[RED] == pytest.approx(0)


def test_every_claim_holds_in_hundreds_of_games_of_every_preset_and_seating(monkeypatch):
    monkeypatch.setattr(teaching, "explain", lambda _: None)  # made-up figures have no causes
    random, seen = Random(1), set()
    for rules, colours in SEATINGS * 4:
        reviewed = made_up_review(rules, colours, random)
        for colour in colours:
            seen |= check_story(reviewed, colour)
    assert seen >= {*Course, *Decider, None, *MomentKind, 1, 2, 3}


def story_in(name, colour):
    reviewed = review(Game.read(ROOT / "tests" / "fixtures" / "stories" / f"{name}.ludo"))
    check_story(reviewed, colour)
    return reviewed, story_of(reviewed, colour)


def test_the_winner_who_chose_worst_of_four_won_by_the_dice():
    reviewed, story = story_in("worst-player-wins", RED)
    assert max(reviewed.players.values(), key=lambda player: player.loss).colour == RED
    assert (story.winners, story.decider) == ((RED,), Decider.DICE)
    assert verdict.story_told(story, reviewed.players[RED])[1].startswith("The dice decided it")


def test_a_rivals_mistake_is_called_one():
    _, story = story_in("rivals-mistake", RED)
    moment = next(moment for moment in story.moments if moment.throw.index == 114)
    assert verdict.moment_title(moment) == "Blue's slip, on throw 115"


def test_a_slip_after_the_game_was_won_names_the_place_at_stake():
    reviewed, story = story_in("second-place", Colour.BLUE)
    assert [reviewed.throws[index].place for index in (143, 144, 149, 150)] == [1, 2, 2, 3]
    late = [verdict.moment_title(moment) for moment in story.moments if moment.throw.index >= 144]
    assert late[-2:] == [f"Slip while playing for third place, on throw {n}" for n in (153, 159)]


def test_a_record_that_starts_after_the_win_tells_of_a_later_place():
    text = "red=56,56,56,56 green=55,56,56,56 yellow=54,56,56,56 blue=3,56,56,56 turn=green"
    reviewed = review(game_from(text, (1, 55), (2, 54)))
    told = {c: verdict.story_told(story_of(reviewed, c), p)[0] for c, p in reviewed.players.items()}
    assert told[Colour.GREEN].startswith("You took second place")
    assert told[YELLOW].startswith("Green took second place")


def test_a_capture_that_a_third_six_undid_is_not_counted():
    game = Game(at("red=Y,Y,Y,24 yellow=Y,Y,Y,4 turn=red", "classic third_six=undo_sixes"))
    for origin in (24, 30):
        game.play_from(6, origin)
    assert story_of(review(game), RED).captures == 1
    game.play_from(6, None)
    assert story_of(review(game), RED).captures == 0
