"""Every sentence of every reason is parsed, and all that it claims is worked out again."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from ludo_core import Rules, analyse
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.facts.weighing import FINDERS
from ludo_core.coach.reasons import compare, plain_advice
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import COLOURS
from ludo_core.game.rules import OPTIONS
from ludo_core.tools.training.curriculum import scattered
from tests.core.coach.asides import alone, clause, price
from tests.core.coach.claims import FACES, Played, is_percent
from tests.core.coach.sentences import deeds, support
from tests.support.games import at, played

BOARDS = 120
RARE = [  # what a scattered board seldom holds
    ("red=Y,Y,3,49 yellow=Y,Y,Y,Y turn=red", "classic capture_first=true", 4),
    ("red=Y,Y,5,9 yellow=Y,Y,Y,29 turn=red", "classic", 4),
    ("red=Y,2,9,9 yellow=Y,Y,Y,32 turn=red", "classic", 4),
    ("red=12,30,56,56 green=Y,Y,Y,2 yellow=7,56,56,56 turn=red", "classic", 3),
    ("red=14,30,56,56 green=4,56,56,56 yellow=Y,Y,Y,7 turn=red", "classic", 3),
    ("red=0,0,20,56 yellow=Y,Y,Y,20 turn=red", "classic", 2),
    ("red=Y,20,35,35 yellow=Y,Y,Y,7 turn=red", "classic", 2),
    ("red=Y,Y,5,47 yellow=Y,Y,Y,15 turn=red", "classic", 5),
    ("red=49,52 yellow=Y,3 turn=red", "quick", 3),
    ("red=Y,Y,8,34 yellow=5,7,9,56 turn=red", "classic", 1),
    ("red=55,56 yellow=Y,3 turn=red", "quick", 1),
]


def boards(seed, count):
    """(position, lineup, die) under any rules, for any seats, with tokens numbered in any order."""
    random = Random(seed)
    for text, rules, die in RARE:
        position = at(text, rules)
        yield position, dict(position.tokens), die
    for _ in range(count):
        chosen = {option: random.choice((values[0], *values)) for option, values in OPTIONS.items()}
        colours = tuple(sorted(random.sample(COLOURS, random.randint(2, 4)), key=COLOURS.index))
        start = scattered(Rules(**chosen), colours, random)
        game = played(start, random.random(), "medium", throws=random.randrange(30))
        position = game.positions[-2] if game.is_over else game.position
        lineup = {c: tuple(random.sample(s, len(s))) for c, s in position.tokens.items()}
        for die in random.sample(FACES, 2):
            yield position, lineup, die


def scene(a, b, seen):
    return SimpleNamespace(a=a, b=b, seen=seen, earlier=[])


def check_long_term(s, edge, throws):
    s.seen.add("long_term")
    said = "No simple fact explains it: it is a long-term edge over token {}'s move."
    assert edge == said.format(s.b.number)
    found = re.fullmatch(r"Play it, and (\S+) next throw leaves your win chance at (.+)\.", throws)
    assert found[1] == ("your" if s.a.again else f"{s.a.after.turn.label}'s")
    named = []
    for part in found[2].split("; "):
        chance, dice = part.split(" on ")
        for die in FACES if dice == "any number" else map(int, re.findall(r"\d", dice)):
            assert is_percent(chance, outcomes(s.a.after, die)[0].chances[s.a.colour])
            named.append(die)
    assert sorted(named) == list(FACES)


def check_reasons(analyses, rank, moves, seen):
    """The best move is set against the second, and every other move against the best."""
    verdict, *rest = analyses[rank].reasons
    assert 1 <= len(rest) <= 2
    own, other = moves[rank], moves[0 if rank else min(1, len(moves) - 1)]
    gap = analyses[0].win_chance - analyses[rank or min(1, len(moves) - 1)].win_chance
    if len(moves) == 1 or gap < 0.005:
        if len(moves) == 1:
            assert own.is_action(re.fullmatch(r"You have no choice but to (.+)\.", verdict)[1])
        else:
            found = re.fullmatch(r"You can (.+) or (.+): they are equally good\.", verdict)
            assert own.is_action(found[1]) and other.is_action(found[2])
        for sentence in rest:
            alone.check(sentence, scene(own, None, seen))
        return
    s = scene(other, own, seen) if rank else scene(own, other, seen)
    if rank:
        shape = r"It is (slightly )?better to (.+), by ([\d.]+) points of win chance\."
        slightly, action, points = re.fullmatch(shape, verdict).groups()
        assert abs(float(points) - 100 * gap) <= 0.05 + 1e-9 and bool(slightly) == (gap < 0.01)
        assert s.a.is_action(action)
    else:
        assert s.a.is_action(verdict[0].lower() + verdict[1:].removesuffix("."))
    check_explanation(s, rest, analyses[rank].is_long_term)


def check_explanation(s, rest, is_long_term):
    if is_long_term:
        check_long_term(s, *rest)
        return
    support.check(rest[0], s)
    s.earlier.append(rest[0])
    for sentence in rest[1:]:
        is_price = any(pattern.fullmatch(sentence) for pattern in price.checks)
        (price if is_price else support).check(sentence, s)


def check_every_fact(candidates, moves, seen):
    """A fact that is outweighed today may be said after the next fit, so it is checked too."""
    for one, other in ((i, j) for i in range(len(moves)) for j in range(len(moves)) if i != j):
        for fact in filter(
            None, (finder(candidates[one], candidates[other]) for finder in FINDERS)
        ):
            assert fact.size > 0
            s = scene(moves[one], moves[other], seen)
            for sentence in filter(None, (fact.support, fact.aside)):
                support.check(sentence, s)
                s.earlier.append(sentence)
            if fact.concession:
                shapes = price if fact.concession.endswith(".") else clause
                shapes.check(fact.concession, scene(moves[other], moves[one], seen))


def check_board(position, lineup, die, seen):
    analyses = analyse(position, die, lineup)
    moves = [Played(position, die, found.move, lineup[position.turn]) for found in analyses]
    candidates = [CandidateMove(position, die, found.move, lineup) for found in analyses]
    check_every_fact(candidates, moves, seen)
    for one, other in ((0, -1), (-1, 0)) if len(moves) > 1 else ():  # whatever the engine thinks
        said = compare(candidates[one], candidates[other], 0.01, for_worse=False)
        s = scene(moves[one], moves[other], seen)
        check_explanation(s, said.sentences[1:], said.theme == "long-term")
    for rank, candidate in enumerate(candidates):
        check_reasons(analyses, rank, moves, seen)
        order, *rest = plain_advice(candidate).sentences
        assert moves[rank].is_action(order[0].lower() + order[1:-1])
        for sentence in rest:
            alone.check(sentence, scene(moves[rank], None, seen))


def test_every_number_and_claim_follows_from_the_rules():
    seen = set()
    for position, lineup, die in boards(1, BOARDS):
        try:
            check_board(position, lineup, die, seen)
        except Exception as error:
            error.add_note(f"{position!r}, die {die}, lineup {lineup[position.turn]}")
            raise
    shapes = (support, deeds, price, clause, alone)
    assert seen == {"long_term", *(check.__name__ for s in shapes for check in s.checks.values())}


@pytest.mark.parametrize(
    "sentence",
    [
        "If token 4 stays, Yellow can catch it 24% of the time, and you lose 30 steps.",
        "If token 4 stays, Yellow can catch it 23% of the time, and you lose 31 steps.",
        "If token 4 stays, Green can catch it 23% of the time, and you lose 30 steps.",
        "On Blue's start, token 4 cannot be captured for as long as it waits there.",
        "Token 4 is surely the one to move.",
    ],
)
def test_a_false_or_unknown_sentence_is_caught(sentence):
    position = at("red=Y,Y,2,30 yellow=Y,Y,Y,1 turn=red")
    b, a = (Played(position, 4, m, position.tokens["red"]) for m in position.legal_moves(4))
    true = "If token 4 stays, Yellow can catch it 23% of the time, and you lose 30 steps."
    support.check(true, scene(a, b, set()))
    with pytest.raises(AssertionError):
        support.check(sentence, scene(a, b, set()))
