"""Each claim of a story, as docs/coach.md defines it, worked out again from the throws' figures."""

import re
from itertools import combinations

from ludo_core import Game, Position, make_bot
from ludo_core.coach.review import Aid, Review, ReviewedThrow
from ludo_core.coach.story import Course, Decider, MomentKind, story_of
from ludo_core.engine.evaluation import Outcome
from ludo_core.game.board import COLOURS, HOME
from ludo_core.game.errors import ImpossiblePositionError
from ludo_core.game.rules import PRESETS
from ludo_core.game.setup import Setup
from ludo_core.method.lines import lines_for
from ludo_core.method.signs import signs_of
from ludo_core.wording import verdict

SEATINGS = [
    (rules, colours)
    for rules in PRESETS.values()
    for count in rules.player_counts
    for colours in combinations(COLOURS, count)
]
PLACES = {2: "second place", 3: "third place"}


def check_story(reviewed, colour):
    """Returns the course, the decider, and the kinds and places of the moments."""
    story, player = story_of(reviewed, colour), reviewed.players[colour]
    assert (story is None) == (not player.throws)
    if story is None:
        return set()
    race, winners = _race(reviewed)
    told = verdict.story_told(story, player)
    assert set(story.winners) == winners and (story.decider is None) == (not winners)
    _check_course(reviewed, colour, race, winners, story, told[0])
    if winners:
        _check_decider(reviewed, colour, race, winners, story, told[1])
    _check_habit(player, story, told[-1])
    assert len({moment.throw.index for moment in story.moments}) == len(story.moments) <= 3
    for moment in story.moments:
        _check_moment(reviewed, colour, moment)
    moments = {seen for moment in story.moments for seen in (moment.kind, moment.throw.place)}
    return {story.course, story.decider} | moments


def _race(reviewed):
    for throw in reviewed.throws:
        after = throw.position.play(throw.throw.die, throw.throw.move)
        if after.has_won(throw.colour):
            return reviewed.throws[: throw.index + 1], set(after.rules.team(throw.colour))
    return reviewed.throws, set()


def _lost(throw):
    return max(outcome.win_chance for outcome in throw.ranked) - throw.played.win_chance


def _die(throw, colour):
    return throw.ranked[0].chances[colour] - throw.before[colour]


def _check_course(reviewed, colour, race, winners, story, told):
    chances, fair = [throw.before[colour] for throw in race], len(winners) / len(race[0].before)
    assert told.startswith(("You won", "Your team won")) == (colour in winners)
    assert ("from far behind" in told) == (colour in winners and min(chances) < 0.4 * fair)
    assert ("well ahead" in told) == (
        bool(winners) and colour not in winners and max(chances) > 0.7
    )
    assert (story.course is Course.UNFINISHED) == (not winners)
    moves = [(throw.colour, throw.throw.move) for throw in reviewed.throws if throw.throw.move]
    assert story.captures == sum(len(move.captures) for by, move in moves if by == colour)
    assert story.losses == sum(victim == colour for _, move in moves for victim, _ in move.captures)


def _check_decider(reviewed, colour, race, winners, story, told):
    def lost_by_each(colours):
        return sum(_lost(throw) for throw in race if throw.colour in colours) / len(colours)

    has_won, side = colour in winners, reviewed.start.rules.team(colour)
    losers = set(reviewed.start.colours) - winners if has_won else side
    way = 1 - race[0].before[colour] if has_won else race[0].before[colour]
    choices = (lost_by_each(losers) - lost_by_each(winners)) * len(winners)
    dice = sum(_die(throw, colour) for throw in race) * (1 if has_won else -1)
    assert ("almost certain" in told) == (way < 0.01)
    if way < 0.01:
        assert story.decider is Decider.DICE
    elif story.decider is Decider.DICE:
        assert choices <= 0.3 * way or dice >= max(0.7 * way, choices)
        assert ("dice decided it" in told) == (dice > 0.3 * way) != ("came down to" in told)
        assert "dice decided it" not in told or dice >= choices
    elif story.decider is Decider.CHOICES:
        assert choices > 0.3 * way >= dice and "decided it" in told and "dice decided" not in told
    else:
        assert min(choices, dice) > 0.3 * way and dice < max(0.7 * way, choices)
        assert ("both kind dice" if has_won else "dice were unkind") in told
    own = [throw for throw in race if throw.colour in side and not throw.forced]
    had_help = any(not t.is_own_choice or t.chosen.move != t.throw.move for t in own)
    assert bool(re.search("help|computer", told)) == (has_won and had_help and way >= 0.01)


def _check_habit(player, story, told):
    slips = [throw for throw in player.throws if throw.loss >= 0.01]
    assert not ("no real slips" in told and slips)
    costs = {}
    for slip in slips:
        moves = slip.analysis.move, slip.analysis.choice.recommended
        own, best = (signs_of(slip.position, slip.throw.die, move) for move in moves)
        lines = lines_for(slip.position.rules)
        line = next((line for line in lines if line.allows(own) != line.allows(best)), None)
        if slip.is_own_choice and line and line.allows(best):
            costs.setdefault(line, []).append(slip.loss)
    assert (story.habit is None) == (not costs)
    if story.habit:
        assert sum(costs[story.habit]) >= max(map(sum, costs.values())) - 1e-12
        assert story.habit_slips == len(costs[story.habit])


def _check_moment(reviewed, colour, moment):
    throw, title = moment.throw, verdict.moment_title(moment)
    position, gift = throw.position, throw.played.chances[colour] - throw.ranked[0].chances[colour]
    place = 1 if position.rules.partners else 1 + sum(map(position.has_won, position.colours))
    assert throw.place == place and f"throw {throw.index + 1}" in title
    assert PLACES[place] in title if place > 1 else "place" not in title
    if moment.kind is MomentKind.SLIP:
        assert throw.colour == colour and throw.loss >= 0.01
    elif moment.kind is MomentKind.GOOD_MOVE:
        assert throw.colour == colour and throw.is_own_choice and throw.loss == _lost(throw) == 0
        assert throw.ranked[0].win_chance - throw.ranked[1].win_chance >= 0.01
    elif moment.kind is MomentKind.RIVALS_SLIP:
        assert throw.colour not in position.rules.team(colour) and throw.colour.label in title
        assert _lost(throw) >= 0.01 and gift >= 0.01
    else:
        assert _die(throw, colour) * (1 if moment.kind is MomentKind.GOOD_LUCK else -1) >= 0.03
        assert _lost(throw) < 0.01 and abs(gift) < 0.01
    if moment.punishment:
        later = reviewed.throws[throw.index + 1 :]
        back = next((t for t in later if t.colour == colour), None)
        assert any(
            t.colour == moment.punishment.rival
            and t.throw.move
            and (colour, t.lineup[colour][moment.punishment.token - 1]) in t.throw.move.captures
            for t in (later[: back.index - throw.index - 1] if back else later)
        )
    assert verdict.moment_told(moment, colour).endswith(".")


def made_up_review(rules, colours, random):
    """A real ending, perhaps cut short, with figures drawn at random in place of the engine's.

    They vary more than real ones do: in who slips, by how much, and whom that helps.
    """
    game, bot = Game(_ending(rules, colours, random)), make_bot("hard", 0)
    most = random.choice((2, 12, *[200] * 8))
    slips = {colour: random.choice((0.01, 0.1, 0.5)) for colour in colours}
    swing, aided = random.choice((0.1, 0.6)), random.random() < 0.3
    weights, throws = {min(rules.team(colour)): random.random() for colour in colours}, []

    def shaken(weights, by):
        return {side: weight * 2 ** random.uniform(-by, by) for side, weight in weights.items()}

    while not game.is_over and len(throws) < most:
        position, lineup, die = game.position, game.lineups[-1], random.randint(1, 6)
        mover, before = position.mover, _chances(position, weights)
        moves, best = position.legal_moves(die) or [None], shaken(weights, swing)
        random.shuffle(moves)
        worth, side = {moves[0]: best}, min(rules.team(mover))
        for move in moves[1:]:
            worth[move] = shaken(best, slips[mover] / 2) | {side: best[side] / (1 + slips[mover])}
        game.play(die, bot.choose(position, die))
        chances = {move: _chances(position, worth[move]) for move in moves}
        if game.position.has_won(mover):
            won = {colour: float(colour in rules.team(mover)) for colour in before}
            chances[game.throws[-1].move] = won
        ranked = [Outcome(move, chances[move][mover], chances[move], False) for move in moves]
        ranked.sort(key=lambda outcome: -outcome.win_chance)
        aids = None, Aid(hinted=True), Aid(moves[-1]), Aid(by_stand_in=True)
        aid = random.choices(aids, (12, 2, 2, 1))[0] if aided else None
        throw = game.throws[-1]
        throws.append(ReviewedThrow(len(throws), position, lineup, throw, before, ranked, aid))
        weights = worth[throw.move]
    return Review(game.start, throws)


def _chances(position, weights):
    own = {colour: weights[min(position.rules.team(colour))] for colour in position.contenders}
    whole = sum(own.values()) / (1 + position.rules.partners)
    return {colour: weight / whole for colour, weight in own.items()}


def _ending(rules, colours, random):
    others = (HOME if rules.goal == "all_home" else 0,) * (rules.tokens - 2)
    captured = frozenset(colours if rules.capture_first else ())
    while True:
        tokens = {c: (random.randrange(30, 51), random.randrange(44, 55), *others) for c in colours}
        try:
            return Position.from_setup(Setup(tokens, random.choice(colours), 0, captured), rules)
        except ImpossiblePositionError:
            continue
