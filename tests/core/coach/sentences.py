"""Every sentence that may support a move, with a check of each number and claim in it.

In a scene `a` is the move that the sentence speaks for, and `b` the one that it is set against. A
check also holds that the fact favours `a`.
"""

from ludo_core import HOME, YARD
from tests.core.coach.claims import COUNTS, Shapes, distance, is_percent, race, square

support = Shapes()
CAUGHT = "<who> can catch it <p> of the time"
LOSS = "(?:, (?:with|and you lose) <n> steps(?: to lose)?| and send it back to the yard)"


def _risk_is_lower(s, token, who, high, low):
    assert s.b.is_caught(token, who, high)
    assert s.a.risk(token) < s.b.risk(token)
    assert is_percent(low or "0%", s.a.risk(token))


def _is_past_start(move, token, squares, rival):
    waiting = YARD in move.after.tokens[rival]
    return waiting and distance(move.after, rival, 0, move.square(token)) == squares


@support(
    rf"If token <n> stays(?: <n> squares? past <c>'s start)?, {CAUGHT}"
    rf"(?: \(<p> if it moves\))?{LOSS}\."
)
def escape(s, token, squares, rival, who, high, low, steps):
    assert token == s.a.number and steps in (None, s.a.origin)
    assert not rival or _is_past_start(s.b, token, squares, rival)
    _risk_is_lower(s, token, who, high, low)


@support(rf"Token <n> joins token <n> in a block; if it stays, {CAUGHT}(?: \(<p> if it moves\))?\.")
def makes_block(s, token, partner, who, high, low):
    assert token == s.a.number != partner and s.a.steps[partner] == s.a.target
    assert s.a.has_block(token)
    _risk_is_lower(s, token, who, high, low)


@support(
    rf"(?:Bringing token <n> out|Moving token <n>(?: off <safe>)?) would <any> where {CAUGHT}"
    rf"(?: \(<p> if it stays\))?(?:{LOSS}|(, unless your extra throw saves it))\."
)
def exposure(s, brought, moved, safe, deed, who, high, low, steps, again):
    token, b = s.b.number, s.b
    assert (brought if b.origin == YARD else moved) == token
    assert steps in (None, b.target) and bool(again) == b.again
    assert not safe or b.is_called(b.origin, safe)
    _risk_is_lower(s, token, who, high, low)
    deeds.check(deed, s)


deeds = Shapes()


@deeds("put it")
def lands(s):
    assert s.b.square(s.b.number) is not None


@deeds("take it out of your block, to")
def breaks_block(s):
    assert s.b.count(s.b.origin, s.b.origin) > 1 and s.a.has_block(s.b.number)
    assert not s.b.has_block(s.b.number)


@deeds("take it past a <c> token, to")
def passes(s, rival):
    b = s.b
    gaps = [distance(b.before, b.colour, b.origin, square(rival, t)) for t in b.after.tokens[rival]]
    assert any(gap and gap < b.die for gap in gaps)


@deeds("put it <n> squares? past <c>'s start,")
def lands_past_start(s, squares, rival):
    assert _is_past_start(s.b, s.b.number, squares, rival)


@support(
    r"(?:After token <n>'s move|With token <n> joining it in a block"
    r"|With token <n> staying in the block), token <n>'s risk of capture is <p> instead of <p>\."
)
def cover(s, moved, joins, stays, token, low, high):
    assert is_percent(low, s.a.risk(token)) and is_percent(high, s.b.risk(token))
    assert s.a.risk(token) < s.b.risk(token)
    assert (stays == s.b.number) if stays else (moved or joins) == s.a.number
    assert moved or (s.a.has_block(token) and s.a.steps[joins or stays] == s.a.steps[token])


@support(r"On <safe>, token <n> cannot be captured for as long as it waits there\.")
def shelter(s, safe, token):
    assert token == s.a.number and s.a.is_called(s.a.target, safe)
    assert not s.b.is_safe(s.b.steps[token])


@support(
    r"Token <n> is safe on <safe>, and moving would put it in the open, "
    r"(?:where it can be chased|with <c> <n> squares? behind)\."
)
def stay_safe(s, token, safe, rival, squares):
    b = s.b
    assert token == b.number and b.is_called(b.origin, safe)
    assert b.square(token) is not None and not b.is_safe(b.target) and b.can_be_reached(token)
    assert not rival or squares == min(b.behind(token, rival))


@support(
    r"Token <n> does better to wait (on|short of) <c>'s start: <c> has <n> tokens? still to come "
    r"out there and give chase\."
)
def ambush(s, token, spot, rival, same, waiting):
    b, start = s.b, square(rival, 0)
    assert token == b.number and rival == same and b.before.tokens[rival].count(YARD) == waiting
    if spot == "on":
        assert square(b.colour, b.origin) == start and b.is_safe(b.origin)
    else:
        assert distance(b.before, b.colour, b.origin, start) < b.die
    assert distance(b.after, rival, 0, b.square(token)) <= 6


@support(
    r"Token <n> sends <any> back to the yard(?:, wiping out <n> steps?)?"
    r"(, and earns you another throw|, and this first capture opens your lane)?\."
)
def capture(s, token, victims, steps, more):
    a = s.a
    assert token == a.number and a.captures(victims) and a.wiped() == (steps or 0)
    if more and "lane" in more:
        assert a.colour in a.after.captured - a.before.captured
    elif more:
        assert a.again and a.die != 6


@support(r"Both moves capture, but token <n> wipes out <n> steps? and token <n> only <n>\.")
def bigger_capture(s, token, more, other, fewer):
    assert (token, other) == (s.a.number, s.b.number) and s.b.move.captures
    assert more == s.a.wiped() > s.b.wiped() == fewer


@support(
    r"Both moves capture, but token <n> hits <c>, who is <n> steps? ahead of <c> in the race\."
)
def better_victim(s, token, rival, steps, other):
    assert token == s.a.number and rival in dict(s.a.move.captures)
    assert other in dict(s.b.move.captures)
    assert steps == race(s.a.before, rival) - race(s.a.before, other) > 0


@support(r"<c> is the rival to stop: it is <n> steps ahead of your next rival\.")
def leading_rival(s, rival, steps):
    others = [race(s.a.before, colour) for colour in s.a.rivals if colour != rival]
    assert steps == race(s.a.before, rival) - max(others) > 0
    assert rival.label in s.earlier[-1] or s.earlier[-1].startswith("Both moves")


@support(r"Token <n> lands <n> squares? behind <prey>, and threatens to capture it with a <n>\.")
def threat_made(s, token, squares, rival, worth, die):
    assert token == s.a.number and squares == die and die in s.a.shots(token, rival, worth)


@support(r"If token <n> waits, it is <n> squares? behind <prey>, and a <n> would capture it\.")
def threat_kept(s, token, squares, rival, worth, die):
    assert token == s.b.number and squares == die and die in s.a.shots(token, rival, worth)


@support(r"Token <n> closes to <n> squares behind <prey>\.")
def chase(s, token, squares, rival, worth):
    prey = [t for t in s.a.rival_tokens() if t[0] == rival and worth in (None, t[1])]
    assert token == s.a.number and squares in [s.a.squares_ahead(token, t) for t in prey]


@support(
    r"Token <n> is your only token on the loop that can chase the <c> token "
    r"(?:<n> squares? ahead of it|on its square), and moving would end the chase\."
)
def stay_behind(s, token, rival, squares):
    tokens = [t for t in s.a.rival_tokens() if t[0] == rival]
    prey = next(t for t in tokens if s.a.squares_ahead(token, t) == (squares or 0))
    assert token == s.b.number and prey in s.b.rival_tokens()
    assert all(s.b.squares_ahead(number, prey) is None for number in s.b.steps)


@support(
    r"You can spare token <n>, because token <n> stays on <safe>, ready to chase any rival that "
    r"goes past\."
)
def spare(s, token, other, safe):
    assert token == s.a.number != other and s.a.steps[other] == s.a.origin
    assert s.a.is_called(s.a.origin, safe) and s.a.can_be_reached(other)


@support(
    r"Token <n> can wait safely on <safe> until the <c> token <n> squares? behind it goes past, "
    r"and then chase it\."
)
def hunter(s, token, safe, rival, squares):
    a = s.a
    assert token == s.b.number and a.is_called(a.steps[token], safe)
    here = a.square(token)
    step = next(t for t in a.after.tokens[rival] if distance(a.after, rival, t, here) == squares)
    assert distance(a.after, rival, step, (here + 1) % 52) and a.steps[token] < 50


@support(
    r"Keep token <n> back as a hunter: it is your rearmost token on the loop, with <n> rival "
    r"tokens? still to aim for\."
)
def rear_guard(s, token, count):
    a = s.a
    assert token == s.b.number and a.count(-1, s.b.origin) == 1
    assert count == sum(
        a.squares_ahead(token, t) is not None or bool(distance(a.after, *t, a.square(token)))
        for t in a.rival_tokens()
    )


@support(
    r"Token <n> is already safe on <safe>, and once it leaves the loop it can never capture again\."
)
def stay_on_loop(s, token, safe):
    assert token == s.b.number and s.b.is_called(s.b.origin, safe) and s.b.target > 50


@support(
    r"Only <any> brings a token out, and you "
    r"(?:have (none|only one) on the loop|still have <n> tokens? in the yard)\."
)
def come_out(s, numbers, out, waiting):
    wording = {
        "six": "a 6",
        "one_or_six": "a 1 or a 6",
        "one_if_none_out": "a 6 (or a 1, while you have no token out)",
    }
    assert s.a.origin == YARD and numbers == wording[s.a.before.rules.release]
    assert s.a.count(-1, 50) == COUNTS[out] if out else s.a.count(YARD, YARD) == waiting


@support(
    r"The <n> is the exact number that token <n> needs"
    r"(, and getting home earns you another throw)?\."
)
def home(s, die, token, again):
    assert (die, token, s.a.origin + die) == (s.a.die, s.a.number, HOME)
    assert s.a.again and bool(again) == (die != 6)


@support(
    r"Token <n> is already safe in the lane and would still need an exact number to get home, so "
    r"the <n> does more for token <n>\."
)
def wasted(s, token, die, other):
    assert (token, die, other) == (s.b.number, s.b.die, s.a.number)
    assert s.a.origin <= 50 < s.b.origin and s.b.target != HOME


@support(
    r"Token <n> is your last token on the loop and needs every step, while token <n> is already "
    r"safe in the lane\."
)
def straggler(s, token, other):
    assert (token, other) == (s.a.number, s.b.number)
    assert s.a.count(YARD, 50) == 1 and YARD < s.a.origin <= 50 < s.b.origin


@support(
    r"Token <n> is in no danger for now, and token <n> has further to go: <n> steps against <n>\."
)
def no_hurry(s, token, other, more, fewer):
    assert (token, other) == (s.b.number, s.a.number) and s.a.risk(token) == 0
    assert more == HOME - s.a.origin > HOME - s.b.origin == fewer
    assert not s.a.before.rules.capture_first or s.a.colour in s.a.after.captured


@support(
    r"Fewer throws go to waste: next time you can use <n> of the 6 numbers, against <n> after "
    r"moving token <n>\."
)
def usable_throws(s, more, fewer, other):
    assert other == s.b.number and more == s.a.usable() > s.b.usable() == fewer


@support(
    r"Moving token <n> would take it past your lane, which is shut until you capture, and round "
    r"the whole loop again\."
)
def extra_lap(s, token):
    assert token == s.b.number and s.b.target < s.b.origin <= 50
    assert s.b.before.rules.capture_first and s.b.colour not in s.b.after.captured


@support(r"You lead the race by <n> steps, so look after what you have\.")
def leading(s, steps):
    assert steps == s.a.lead() > 0
