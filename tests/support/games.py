"""Positions and games for tests."""

from collections import Counter
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from ludo_core import Game, Position, Rules, make_bot
from ludo_core.game.board import COLOURS
from ludo_core.game.rules import OPTIONS
from ludo_core.tools.training.curriculum import scattered

ROOT = Path(__file__).parents[2]
SAMPLE_RECORD = ROOT / "tests" / "fixtures" / "record-1.ludo"


def at(text, rules="classic"):
    return Position.parse(text, Rules.parse(rules))


def origins(position, die):
    return [move.origin for move in position.legal_moves(die)]


def after(position, *throws):
    """Play (die, origin) throws; the origin is None for a pass."""
    game = Game(position)
    for die, origin in throws:
        game.play_from(die, origin)
    return game.position


def played(start, seed, level="random", throws=None):
    game, random, bot = Game(start), Random(seed), make_bot(level, seed)
    while not game.is_over and len(game.throws) != throws:
        die = random.randint(1, 6)
        game.play(die, bot.choose(game.position, die))
    return game


def mixed_rules(random):
    return Rules(**{option: random.choice(values) for option, values in OPTIONS.items()})


def under_mixed_rules(seed, count):
    """Boards under rules drawn at random. 2,000 meet every mix of any three options many times."""
    random = Random(seed)
    for _ in range(count):
        rules = mixed_rules(random)
        colours = tuple(random.sample(COLOURS, random.choice(rules.player_counts)))
        yield scattered(rules, colours, random)


def looks_even(seen, kinds):
    """A chi-squared test that an even source fails about once in a thousand times."""
    counts, freedom = Counter(seen), len(kinds) - 1
    mean = counts.total() / len(kinds)
    limit = freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3
    return sum((counts[kind] - mean) ** 2 / mean for kind in kinds) < limit


seeds = st.integers(0, 2**32)
any_rules = st.builds(Rules, **{option: st.sampled_from(v) for option, v in OPTIONS.items()})
any_colours = st.sets(st.sampled_from(COLOURS), min_size=2).map(
    lambda chosen: tuple(colour for colour in COLOURS if colour in chosen)
)
any_seating = st.tuples(any_rules, any_colours).map(
    lambda drawn: (drawn[0], COLOURS) if drawn[0].partners else drawn
)
any_start = any_seating.map(lambda seating: Position.start(*seating))


@st.composite
def any_position(draw):
    """A scattered board played on for a few throws, so that runs of sixes and pairs arise."""
    seed = draw(seeds)
    start = scattered(*draw(any_seating), Random(seed))
    game = played(start, seed, throws=draw(st.integers(0, 25)))
    return game.positions[-2] if game.is_over else game.position
