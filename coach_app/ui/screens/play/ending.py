"""The screen of a finished game."""

from dataclasses import replace

from coach_app.model.saved_game import SavedGame
from coach_app.services.review import reviews
from coach_app.services.study import badges
from coach_app.ui.board.badges import badge_picture
from coach_app.ui.board.icons import token_picture
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.play import parting
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Place, Screen
from ludo_core.game.board import Colour
from ludo_core.method.lines import Line
from ludo_core.wording.checklist import line_name
from ludo_core.wording.names import character_name
from ludo_core.words import listed, say, say_count, say_term

_PLACES = (
    say_term("place", "1st"),
    say_term("place", "2nd"),
    say_term("place", "3rd"),
    say_term("place", "4th"),
)


def screen(state: PlayState) -> Screen:
    shown, _ = frame(state)
    saved = state.saved
    won_here = [colour for colour in saved.winners if colour in saved.coached]
    shown.prompt, shown.tone = _result(state), "good" if won_here else "plain"
    shown.aside = _resigned(state) if saved.given_up else ""
    shown.choices = [
        Button(say("Review this game"), link("review", game=saved.id), key="r", look="primary"),
        Button(say_term("button", "Rematch"), "rematch", key="n"),
    ]
    if saved.is_short:  # after which a rematch is the full game
        shown.choices = [
            Button(say("Play the full game"), "rematch", key="n", look="primary"),
            replace(shown.choices[0], look="plain"),
        ]
    if state.can_take_back:
        shown.tools = [Button(say_term("button", "Take back"), "back", key="u")]
    if saved.colour_of(state.user.learner.id) and reviews.is_under_way(state.user, saved):
        shown.poll()  # asked before what was earned, since it may end meanwhile
    earned = badges.earned_in(state.user, saved)
    shown.podium, shown.coach = _podium(state, earned), parting.words(state, earned)
    return shown


def _result(state: PlayState) -> str:
    saved, winners = state.saved, state.saved.winners
    if not winners:
        return say("This game was left unfinished.")
    if any(map(state.is_you, winners)):
        partners = [saved.player_named(colour) for colour in winners if not state.is_you(colour)]
        return say("You and {partner} win!", partner=partners[0]) if partners else say("You win!")
    # "Won" suits any name, where "wins" would not suit "You" or "The twins".
    if len(winners) > 1:
        return say("{team} won together.", team=saved.winners_named)
    name, colour = _name(saved, winners[0]), winners[0].label
    if name == colour:
        return say("{name} won.", name=name)
    return say("{name} won as {colour}.", name=name, colour=colour)


def _resigned(state: PlayState) -> str:
    saved = state.saved
    others = [saved.player_named(colour) for colour in saved.resigned if not state.is_you(colour)]
    if not others:
        return say("You resigned.")
    if len(others) < len(saved.resigned):
        return say("You and {names} resigned.", names=listed(others))
    return say_count("{names} resigned.", "{names} resigned.", len(others), names=listed(others))


def _name(saved: SavedGame, colour: Colour) -> str:
    if saved.game.rules.partners:
        return saved.player_named(colour)  # as in its team's name
    level = saved.seats[colour].level
    return character_name(level) if level else saved.name(colour)


def _podium(state: PlayState, earned: list[Line]) -> list[Place]:
    """Partners share a place."""
    saved = state.saved
    ranks = {colour: rank for rank, colour in enumerate(saved.places)}
    if saved.game.rules.partners:
        losers = [colour for colour in saved.seats if colour not in saved.winners]
        ranks = dict.fromkeys(saved.winners, 0) | dict.fromkeys(losers, 1)
    own = saved.colour_of(state.user.learner.id)
    pinned = [Button(line_name(line), "", picture=badge_picture(line)) for line in earned]
    return [
        Place(
            _PLACES[rank],
            _name(saved, colour),
            colour.label,
            token_picture(colour),
            rank + 1,
            state.faces[colour],
            pinned if colour == own else (),
        )
        for colour, rank in ranks.items()
        if saved.winners
    ]
