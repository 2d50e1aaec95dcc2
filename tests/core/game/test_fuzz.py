"""Whatever a reader is given, it gives something that reads back, or a short, plain refusal."""

from contextlib import contextmanager

from hypothesis import example, given, settings
from hypothesis import strategies as st

from ludo_core import Game, LudoError, Position, Rules
from ludo_core.game.board import COLOURS, FACES
from ludo_core.game.record_lines import GAME_HEADERS, header_key
from ludo_core.game.rules import OPTIONS, PRESETS
from ludo_core.game.text import one_line
from tests.support.games import any_position, any_rules, played, seeds

WORDS = [*COLOURS, *PRESETS, *OPTIONS, *GAME_HEADERS, "turn", "none", "sixes", "captured", "true"]
SIGNS = [*" \t\r\n=,;:#\\-—Y0126²٣\uff1a\ufeff\u2028\0\ud800", "56", "-1", "9" * 30, "red 6 Y"]
scraps = st.sampled_from([*map(str, WORDS), *SIGNS]) | st.characters()
noise = st.lists(scraps, max_size=12).map("".join)


@st.composite
def mangled(draw, texts):
    """Good text with a few short stretches cut out or written over."""
    text = draw(texts)
    for _ in range(draw(st.integers(1, 3))):
        first = draw(st.integers(0, len(text)))
        last = first + draw(st.integers(0, 4))
        text = text[:first] + draw(scraps | st.just("")) + text[last:]
    return text


records = st.builds(
    lambda start, seed: played(start, seed, throws=8).to_record(), any_position(), seeds
)


@contextmanager
def refused_plainly_if_at_all():
    try:
        yield
    except LudoError as error:
        assert 10 < len(str(error)) < 300
        assert str(error).encode().splitlines() == [str(error).encode()]


def check_record(source):
    game = None
    with refused_plainly_if_at_all():
        game = Game.from_record(source)
    if game:
        copy = Game.from_record(game.to_record().encode())
        assert (copy.positions, copy.headers) == (game.positions, game.headers)


@settings(max_examples=250)
@given(noise | mangled(any_rules.map(str)))
def test_the_rules_reader(text):
    rules = None
    with refused_plainly_if_at_all():
        rules = Rules.parse(text)
    assert rules is None or Rules.parse(str(rules)) == rules


@settings(max_examples=250)
@given(any_position(), st.data())
def test_the_position_reader(original, data):
    text, position = data.draw(mangled(st.just(str(original))) | noise), None
    with refused_plainly_if_at_all():
        position = Position.parse(text, original.rules)
    if position:
        assert Position.parse(str(position), position.rules) == position
        for die in FACES:
            for move in position.legal_moves(die):
                Position.parse(str(position.play(die, move)), position.rules)


@settings(max_examples=250)
@given(mangled(records) | noise.map("{}\nplayers: red, blue".format))
@example("Red 3 - Yellow 2: the final\nplayers: red, blue")
def test_the_record_reader(text):
    check_record(text)


@settings(max_examples=150)
@given(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]), st.data())
def test_the_record_reader_on_damaged_bytes(encoding, data):
    whole = "players: red, blue\nred-name: Zoë\nred 6 Y\n".encode(encoding)
    first = data.draw(st.integers(0, len(whole)))
    last = first + data.draw(st.integers(0, 6))
    check_record(whole[:first] + data.draw(st.binary(max_size=6)) + whole[last:])


@settings(max_examples=250)
@given(noise, noise)
@example("red 6", "Y")
@example("\\", "\\#")
def test_any_header_reads_back_and_changes_nothing_else(key, value):
    start, text = Position.start(Rules(), ["red", "yellow"]), None
    with refused_plainly_if_at_all():
        text = Game(start, {key: value}).to_record()
    if text:
        copy = Game.from_record(text.encode())
        assert (copy.positions, copy.headers) == ([start], {header_key(key): one_line(value)})
