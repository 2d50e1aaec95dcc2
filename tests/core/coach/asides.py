"""Checks of the other sentences: what the better move costs, and what is true of one move alone."""

from ludo_core import HOME, YARD, capture_risk
from tests.core.coach import sentences
from tests.core.coach.claims import COUNTS, Shapes, distance, is_percent, square
from tests.core.coach.sentences import CAUGHT

price, clause, alone = Shapes(), Shapes(), Shapes()


@price(r"True, <any>, but that matters less here\.")
def conceded(s, words):
    clause.check(words, s)


@price(r"You are <n> steps behind in the race, and the risk is worth taking: <any>\.")
def trailing(s, steps, words):
    assert steps == -s.a.lead() > 0
    clause.check(words, s)


@price(r"Bringing a token out can wait: you have (two|three) on the loop\.")
def can_wait(s, count):
    assert s.b.origin == YARD and s.b.count(-1, 50) == COUNTS[count]


@clause(rf"token <n> (lands|stays) where {CAUGHT}, with (?:no steps|(?:only )?<n> steps?) to lose")
def left_at_risk(s, token, verb, who, chance, steps):
    assert (verb == "lands") == (token == s.a.number) and s.a.is_caught(token, who, chance)
    assert (steps or 0) == max(s.a.steps[token], 0) and s.a.risk(token) > s.b.risk(token)


@clause("token <n> could have reached safety on <safe>")
def shelter_missed(s, token, safe):
    assert token == s.b.number and s.b.is_called(s.b.target, safe)


@clause("token <n> leaves its safe square")
def shelter_left(s, token):
    assert token == s.a.number and s.a.is_safe(s.a.origin) and not s.a.is_safe(s.a.target)


@clause("token <n> goes past <c>'s start, where a token can come out behind it")
def start_passed(s, token, rival):
    assert token == s.a.number and YARD in s.a.after.tokens[rival]
    assert distance(s.a.after, rival, 0, s.a.square(token)) <= s.a.die


@clause("token <n> could have captured <any>")
def capture_missed(s, token, victims):
    assert token == s.b.number and s.b.captures(victims)


@clause("token <n> could have threatened <prey>")
def threat_missed(s, token, rival, worth):
    assert token == s.b.number and s.b.shots(token, rival, worth)


@clause("token <n> gives up its threat to <prey>")
def threat_dropped(s, token, rival, worth):
    prey = [t for t in s.b.rival_tokens() if t[0] == rival and worth in (None, t[1])]
    assert token == s.a.number
    assert any(
        s.b.shots(token, *t) and not s.a.shots(token, *t) and t not in s.a.move.captures
        for t in prey
    )


@clause("token <n> gives up chasing a <c> token")
def chase_dropped(s, token, rival):
    assert token == s.a.number
    assert any(
        s.b.squares_ahead(token, t) is not None and s.a.squares_ahead(token, t) is None
        for t in s.a.rival_tokens()
        if t[0] == rival
    )


@clause("you could have brought a token out")
def coming_out_missed(s):
    assert s.b.origin == YARD


@clause("token <n> could have gone home")
def home_missed(s, token):
    assert token == s.b.number and s.b.target == HOME


@clause("token <n> goes past your lane and starts another lap")
def lap_begun(s, token):
    assert token == s.a.number and s.a.target < s.a.origin <= 50


alone.checks = {
    pattern: check
    for pattern, check in sentences.support.checks.items()
    if check in (sentences.capture, sentences.come_out, sentences.home)
}


@alone(r"That brings your last token home\.")
def finishes(s):
    assert set(s.a.after.tokens[s.a.colour]) == {HOME}


@alone(r"Token <n> gets away from a square where its risk of capture is <p>\.")
def gets_away(s, token, chance):
    before = capture_risk(s.a.before, s.a.colour, s.a.origin)
    assert token == s.a.number and is_percent(chance, before) and s.a.risk(token) < before


@alone(r"Token <n> lands where a <n> would capture a <c> token\.")
def lands_behind(s, token, die, rival):
    assert token == s.a.number and die in s.a.shots(token, rival)


@alone(rf"Where token <n> lands, {CAUGHT}(, unless your extra throw saves it)?\.")
def lands_at_risk(s, token, who, chance, again):
    assert token == s.a.number and s.a.is_caught(token, who, chance) and bool(again) == s.a.again


@alone(r"Where token <n> lands, no rival can catch it before your next turn\.")
def lands_out_of_reach(s, token):
    assert token == s.a.number and s.a.risk(token) == 0


@alone(r"Where token <n> lands, it cannot be captured\.")
def lands_safely(s, token):
    assert token == s.a.number
    assert s.a.is_safe(s.a.target) or square(s.a.colour, s.a.target) is None
