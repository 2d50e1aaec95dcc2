"""A scene as the browser needs it: a figure, where each piece goes, and what a tap does."""

from collections import Counter
from functools import cache
from math import copysign

from coach_app.ui.board.counting import counting_figure
from coach_app.ui.board.geometry import (
    CENTRE,
    SIDE,
    Point,
    TokenName,
    centre_of,
    count_spots,
    place_at,
    stacks,
    token_spots,
)
from coach_app.ui.board.ground import ground_figure
from coach_app.ui.board.icons import token_picture
from coach_app.ui.board.marks import marks_figure
from coach_app.ui.board.palette import PAINTS
from coach_app.ui.board.pieces import die_id, pieces_figure, token_id
from coach_app.ui.board.scene import Journey, Scene
from coach_app.ui.board.shapes import Json
from ludo_core.game.board import HOME, START, YARD, Colour, in_lane
from ludo_core.game.rules import Rules
from ludo_core.wording.danger import standing_label
from ludo_core.wording.narration import square_name, where
from ludo_core.words import Message, joined, say

# How near, in squares, a tap must be. A finger covers more than one square on a phone.
_MOVABLE_REACH, _YARD_REACH, _SQUARE_REACH = 1.1, 2.9, 0.6
_TO_CORNER = 2.24  # squares along each side from a yard's centre


@cache
def fixed_layers() -> Json:
    """What is the same for every game, which the browser fetches once."""
    names = {stars: _square_names(Rules(stars=stars)) for stars in ("safe", "plain")}
    return {"ground": ground_figure(), "pieces": pieces_figure(), "names": names}


def _square_names(rules: Rules) -> list[list[str]]:
    middles = [along + 0.5 for along in range(SIDE)]
    return [[square_name(*place_at(x, y), rules) for x in middles] for y in middles]


def draw(scene: Scene) -> Json:
    departed = scene.departed
    spots = {name: at for name, at in token_spots(scene.lineup).items() if name not in departed}
    glowing = {(journey.colour, journey.number) for journey in scene.offered} | {scene.held}
    if any(look == "best" for _, look in scene.arrows):
        glowing = {scene.held}  # the arrow's ring is the one to look at
    heaps, stars = stacks(scene.lineup), scene.rules.star_steps
    # Tokens hide a star, so one token on each carries it.
    on_stars = {(c, n) for *_, (c, n) in heaps.values() if scene.lineup[c][n - 1] in stars}
    pieces: dict[str, Json] = {
        token_id(colour, number): {
            "spot": spot,
            "glows": (colour, number) in glowing,
            "onStar": (colour, number) in on_stars,
            "onOwnColour": _is_painted(scene.lineup[colour][number - 1]),
            "safety": scene.safety.get((colour, number), ""),
        }
        for (colour, number), spot in spots.items()
    }
    for colour, face in scene.dice.items():
        pieces[die_id(colour)] = {"spot": (*centre_of(colour, YARD), 1), "face": face}
    # A count would cover the coach's arrows, and the fanned tokens can be counted without it.
    counts = {} if scene.arrows else count_spots(scene.lineup)
    return {
        "marks": marks_figure(scene),
        "counting": counting_figure(scene),
        "pieces": pieces,
        "stacks": [_stack(heaps[at], spot) for at, spot in counts.items()],
        "stars": scene.rules.stars,
        "mover": scene.turn and (PAINTS[scene.turn].main, _emblem(scene, scene.turn)),
        "faces": [{"picture": face, "spot": _corner(c)} for c, face in scene.faces.items()],
        "haste": scene.haste,
        "targets": _targets(scene) or _inspectable(scene),
        "tap": scene.tap,
        "picksSquares": scene.picks_squares,
        "text": describe(scene),
        "events": [
            {
                "die": die_id(event.colour),
                "spot": (*centre_of(event.colour, YARD), 1),
                "face": event.die,
                "tumbles": event.tumbles,
                "hop": event.journey and _hop(event.journey),
                "feat": event.journey and event.journey.feat,
                "isCheered": event.colour in scene.cheered,
            }
            for event in scene.events
        ],
    }


def describe(scene: Scene) -> str:
    """The position as text, for a screen reader."""
    sentences = [say("{colour} to play.", colour=scene.turn.label)] if scene.turn else []
    sentences += [
        say("{colour}'s die shows {face}.", colour=colour.label, face=face)
        for colour, face in scene.dice.items()
        if face
    ]
    sentences += [
        say("{one} and {other} are partners.", one=one.label, other=other.label)
        for one, other in scene.partners.items()
        if one.seat < other.seat
    ]
    sentences += [say("{colour}'s lane is shut.", colour=shut.label) for shut in scene.shut_lanes]
    sentences += [_tokens_of(scene, colour) for colour in scene.lineup]
    if marks := [
        say("token {token}, {safety}", token=number, safety=standing_label(safety))
        for (_, number), safety in scene.safety.items()
    ]:
        sentences.append(say("Marks: {marks}.", marks=joined(marks, "; ")))
    return joined(sentences)


def _tokens_of(scene: Scene, colour: Colour) -> Message:
    if any(colour == finished for finished, _ in scene.departed):
        return say("{colour} has finished, with one token home.", colour=colour.label)
    tokens = (
        # Translators: a place is, for example, "in the yard".
        say("token {token} is {place}", token=number, place=where(colour, step, scene.rules))
        for number, step in enumerate(scene.lineup[colour], start=1)
    )
    return say("{colour}: {tokens}.", colour=colour.label, tokens=joined(tokens, "; "))


def _emblem(scene: Scene, colour: Colour) -> str:
    return scene.faces.get(colour) or token_picture(colour)


def _corner(colour: Colour) -> Point:
    """Of its yard, at the side of the board and away from the name."""
    x, y = centre_of(colour, YARD)
    return x + copysign(_TO_CORNER, x - CENTRE), y - copysign(_TO_CORNER, y - CENTRE)


def _stack(stack: list[TokenName], spot: Point) -> Json:
    """Each colour is counted in its own paint. Only tokens of one colour read "×2", like a pair."""
    counts = Counter(colour for colour, _ in stack)
    return {
        "pieces": [token_id(*name) for name in stack],
        "spot": spot,
        "counts": [
            (f"{'×' * (len(counts) == 1)}{count}", PAINTS[colour].main, PAINTS[colour].ink)
            for colour, count in counts.items()
        ],
    }


def _is_painted(step: int) -> bool:
    return step in (START, HOME) or in_lane(step)


def _hop(journey: Journey) -> Json:
    path = [centre_of(journey.colour, step) for step in journey.steps]
    return {"piece": token_id(journey.colour, journey.number), "path": path}


def _targets(scene: Scene) -> list[Json]:
    """Every token of the mover can be tapped: one that cannot move is answered with the reason."""
    if not scene.offered:
        return []
    colour, spots = scene.offered[0].colour, token_spots(scene.lineup)
    journeys = {journey.number: journey for journey in scene.offered}
    targets = []
    for number, step in enumerate(scene.lineup[colour], start=1):
        journey = journeys.get(number)
        reach = _MOVABLE_REACH if journey else _SQUARE_REACH
        areas = [(*spots[colour, number][:2], _YARD_REACH if journey and step == YARD else reach)]
        if journey and scene.shows_landings:
            areas.append((*centre_of(colour, journey.steps[-1]), _SQUARE_REACH))
        hop = journey and _hop(journey)
        targets.append({"action": f"move:{number}", "key": str(number), "areas": areas, "hop": hop})
    return targets


def _inspectable(scene: Scene) -> list[Json]:
    """While no move is on offer, a tap on a marked token asks who can capture it."""
    spots = token_spots(scene.lineup)
    return [
        {"action": f"inspect:{name[1]}", "key": str(name[1]), "areas": [area], "hop": None}
        for name in scene.safety
        for area in [(*spots[name][:2], _SQUARE_REACH)]
    ]
