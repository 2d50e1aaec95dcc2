"""Every reason that could be given on some boards, whichever move is really better."""

from itertools import permutations
from random import Random

from ludo_core import Colour, Rules
from ludo_core.coach.choice import Choice
from ludo_core.coach.differences import differences
from ludo_core.coach.line_reasons import line_reason
from ludo_core.coach.reason import Idea, Reason
from ludo_core.coach.teaching import Kind, Teaching
from ludo_core.game.board import usual_colours
from ludo_core.game.lineup import lineup_of
from ludo_core.game.rules import PRESETS
from ludo_core.method.lines import LINES, lines_for
from ludo_core.tools.training.curriculum import scattered
from tests.support.games import at, mixed_rules
from tests.support.reason_checks import FORESEEN

RARE = [  # what a scattered board seldom holds
    ("red=Y,Y,5,48 yellow=Y,Y,0,20 captured=red", "sprint", 4),
    ("red=Y,Y,0,53 yellow=Y,Y,0,50 captured=red,yellow", "sprint", 3),
    ("red=Y,Y,3,49 yellow=Y,Y,Y,Y", "sprint", 4),
    ("red=Y,Y,2,26 yellow=Y,Y,Y,Y", "british", 3),
    ("red=Y,Y,2,23 yellow=Y,Y,Y,Y", "british", 3),
    ("red=2,10,20,26 yellow=Y,Y,Y,54", "british", 1),
    ("red=Y,Y,24,44 yellow=Y,Y,0,20", "british", 2),
    ("red=12,47,56,56 yellow=33,39,56,56", "classic", 6),
    ("red=0,0,0,26 yellow=0,0,27,56", "classic", 2),
    ("red=0,27,36,56 green=Y,Y,11,56 yellow=Y,13,49,56 blue=Y,0,0,45", "classic", 2),
    ("red=Y,0,0,26 yellow=0,14,26,46", "classic", 3),
    ("red=34,51,51,55 yellow=Y,7,41,56", "classic", 5),
    ("red=Y,Y,5,9 yellow=Y,Y,Y,29", "classic", 4),
    ("red=Y,Y,5,48 yellow=Y,Y,Y,20", "classic", 3),
    ("red=Y,Y,2,29 yellow=Y,1,2,27", "classic", 2),
    ("red=Y,Y,13,17 green=Y,Y,Y,Y yellow=Y,0,13,30 blue=0,0,10,31", "teams", 5),
    ("red=Y,Y,13,17 green=Y,Y,Y,9 yellow=Y,0,13,30 blue=0,0,10,31", "teams", 5),
]


def boards(seed, count):
    random = Random(seed)
    yield from ((at(f"{text} turn=red", rules), die) for text, rules, die in RARE)
    for _ in range(count):
        rules = random.choice([*PRESETS.values(), Rules(), mixed_rules(random)])
        colours = usual_colours(random.choice(rules.player_counts))
        yield scattered(rules, colours, random), random.randint(1, 6)


def offered(position, die):
    """Each reason for each ordered pair of moves, with a choice in which the first is best."""
    for better, worse in permutations(position.legal_moves(die), 2):
        choice = Choice(position, die, {better: 1.0, worse: 0.0})
        vars(choice)["recommended"] = better
        a, b = choice.candidates.values()
        apart = [line for line in lines_for(position.rules) if a.fits(line) != b.fits(line)]
        by_line = [line_reason(line, a, b) for line in apart[:1] if a.fits(line)]
        # Only a line speaks of a move that ends the game.
        others = [] if a.finishes or b.finishes else [one.reason for one in differences(a, b)]
        yield from ((reason, choice, False) for reason in by_line)
        yield from ((reason, choice, True) for reason in others)


def teaching(reason, choice, is_exception):
    """Of the worse move. An exception is to the line with the longest name."""
    worse = list(choice.candidates.values())[1]
    kind, line = (Kind.EXCEPTION, LINES["keep-six"]) if is_exception else (Kind.LINE, reason.topic)
    taught = Teaching(kind, choice, worse.move, worse, line, 3, lineup_of(choice.position), 9)
    vars(taught).update(reason=reason, followed_method=False)
    return taught


def one_of_each_kind(reasons):
    kinds = {
        (r.topic, r.sight, is_exception): (r, c, is_exception) for r, c, is_exception in reasons
    }
    choice = reasons[0][1]
    facts = {"token": choice.best.origin, "rival": Colour.YELLOW}
    foreseen = (Reason(Idea.FAR_AHEAD, sight, **facts) for sight in FORESEEN)
    return [teaching(*one) for one in (*kinds.values(), *((r, choice, True) for r in foreseen))]
