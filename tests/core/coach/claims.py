"""What a sentence can claim about a move, worked out from the rules alone.

Distances come from walking tokens over the board, and captures from playing moves. Risks come from
`capture_risk`, which `test_risk` holds equal to an unpruned search.
"""

import re
from dataclasses import replace

from ludo_core import HOME, YARD, Colour, capture_risk
from ludo_core.tactics.risk import risk_by_rival

FACES = range(1, 7)
STARS = (8, 21, 34, 47)
COUNTS = {"none": 0, "only one": 1, "two": 2, "three": 3}
_FIELDS = {
    "n": r"(\d+)",
    "c": "(Red|Green|Yellow|Blue)",
    "p": r"(under 1%|over 99%|\d+%)",
    "who": r"(a rival|[A-Z][a-z]+(?: or [A-Z][a-z]+)?)",
    "safe": "(the star|your start|[A-Z][a-z]+'s start)",
    "prey": r"a (Red|Green|Yellow|Blue) token(?: that has (\d+) steps to lose)?",
    "any": "(.+?)",
}


class Shapes:
    """Sentence patterns, each with the function that checks it."""

    def __init__(self):
        self.checks = {}

    def __call__(self, pattern):
        def register(check):
            self.checks[re.compile(re.sub(r"<(\w+)>", lambda m: _FIELDS[m[1]], pattern))] = check
            return check

        return register

    def check(self, text, scene):
        for pattern, check in self.checks.items():
            if found := pattern.fullmatch(text):
                scene.seen.add(check.__name__)
                return check(scene, *map(_value, found.groups()))
        raise AssertionError(f"Unknown sentence: {text}")


def _value(text):
    if text in ("Red", "Green", "Yellow", "Blue"):
        return Colour(text.lower())
    return int(text) if text and text.isdigit() else text


def is_percent(text, chance):
    if text in ("under 1%", "over 99%"):
        return 0 < chance <= 0.005 if text == "under 1%" else 0.995 <= chance < 1
    return abs(int(text[:-1]) - 100 * chance) <= 0.5 + 1e-9 and (text != "0%" or chance == 0)


def square(colour, step):
    return (step + 13 * colour.seat) % 52 if -1 <= step <= 50 else None


def walk(position, colour, step):
    """The loop squares that a token would go over, from the next one on."""
    laps = position.rules.capture_first and colour not in position.captured
    steps = range(step + 1, step + 53 if laps else 51) if -1 <= step <= 50 else ()
    return [(ahead + 13 * colour.seat) % 52 for ahead in steps]


def distance(position, colour, step, to):
    way = walk(position, colour, step)
    return way.index(to) + 1 if to in way else None


def race(position, colour):
    return sum(max(step, 0) for step in position.tokens[colour])


class Played:
    """One move, made on a board whose tokens are numbered."""

    def __init__(self, position, die, move, own):
        self.before, self.die, self.move, self.colour = position, die, move, position.turn
        self.origin, self.target = move.origin, move.target
        self.number = own.index(move.origin) + 1
        self.steps = {**dict(enumerate(own, start=1)), self.number: move.target}
        self.after = position.play(die, move)
        self.again = self.after.turn == self.colour
        self.rivals = [colour for colour in position.playing if colour != self.colour]

    def square(self, number):
        return square(self.colour, self.steps[number])

    def is_safe(self, step):
        starts = {"all": (0, 13, 26, 39), "own": (0,), "none": ()}[self.before.rules.safe_starts]
        return step in STARS + starts

    def is_called(self, step, name):
        if name == "the star":
            return step in STARS
        owner = self.colour if name == "your start" else Colour(name.split("'")[0].lower())
        return self.is_safe(step) and square(self.colour, step) == square(owner, 0)

    def risk(self, number):
        return capture_risk(self.after, self.colour, self.steps[number])

    def is_caught(self, number, who, chance):
        catchers = set(risk_by_rival(self.after, self.colour, self.steps[number]))
        named = catchers if who == "a rival" else set(str(who).lower().split(" or "))
        return catchers and named == catchers and is_percent(chance, self.risk(number))

    def has_block(self, number):
        step, rules = self.steps[number], self.before.rules
        is_pair = list(self.steps.values()).count(step) > 1
        return is_pair and rules.pairs != "captured" and -1 <= step <= 50 and not self.is_safe(step)

    def rival_tokens(self):
        tokens = [(c, step) for c in self.rivals for step in self.after.tokens[c]]
        return [token for token in tokens if square(*token) is not None]

    def squares_ahead(self, number, token):
        """How far a rival token is in front of one of the mover's."""
        if square(*token) == self.square(number):
            return 0
        return distance(self.after, self.colour, self.steps[number], square(*token))

    def behind(self, number, rival):
        """How far each of a rival's tokens on the loop has to go to one of the mover's."""
        steps = self.after.tokens[rival]
        return {distance(self.after, rival, step, self.square(number)) for step in steps} - {None}

    def can_be_reached(self, number):
        here = self.square(number)
        from_yard = (
            here in (square(c, 0), *walk(self.after, c, 0))
            for c in self.rivals
            if YARD in self.after.tokens[c]
        )
        return any(from_yard) or any(self.behind(number, rival) for rival in self.rivals)

    def next_moves(self, die):
        """The moves that the mover would have on this board."""
        return (self.after if self.again else self.own_turn()).legal_moves(die)

    def own_turn(self):
        return replace(self.after, turn=self.colour, sixes=0, before_sixes=None)

    def shots(self, number, rival, worth=None):
        """The dice with which a token would capture a rival's, of so many steps if given."""
        return {
            die
            for die in FACES
            for move in self.next_moves(die)
            for colour, step in move.captures
            if (move.origin, colour) == (self.steps[number], rival) and worth in (None, step)
        }

    def usable(self):
        return sum(bool(self.next_moves(die)) for die in FACES)

    def count(self, low, high):
        """The mover's tokens from one step to another, before the move."""
        return sum(low <= step <= high for step in self.before.tokens[self.colour])

    def captures(self, words):
        said = re.findall(r"(a|\d) ([A-Z][a-z]+) token", words)
        colours = [c.lower() for count, c in said for _ in range(1 if count == "a" else int(count))]
        gone = [
            rival
            for rival in self.rivals
            for _ in range(
                self.after.tokens[rival].count(YARD) - self.before.tokens[rival].count(YARD)
            )
        ]
        return sorted(colours) == sorted(gone)

    def wiped(self):
        return sum(race(self.before, rival) - race(self.after, rival) for rival in self.rivals)

    def lead(self):
        return race(self.before, self.colour) - max(race(self.before, c) for c in self.rivals)

    def is_action(self, words):
        number, lane = self.number, 50 < self.target < HOME
        if found := re.fullmatch(rf"move token {number} to (.+)", words):
            return self.is_called(self.target, found[1])
        return {
            f"bring token {number} out": self.origin == YARD,
            f"take token {number} home": self.target == HOME,
            f"capture with token {number}": self.wiped() > 0 or bool(self.move.captures),
            f"bounce token {number} back from home": self.origin + self.die > HOME,
            f"move token {number} into the lane": lane and self.origin <= 50,
            f"move token {number} up the lane": lane and 50 < self.origin < self.target,
            f"move token {number}": True,
        }.get(words, False)
