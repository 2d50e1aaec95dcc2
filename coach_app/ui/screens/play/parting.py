"""The coach's last words on a game: something true and good, what was earned, and what to try."""

from coach_app.services.play.feats import Feat, choices_alone, feats
from coach_app.services.study import daily, ladder
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import CoachLine
from ludo_core.game.board import Colour
from ludo_core.method.lines import Line
from ludo_core.wording.checklist import line_name
from ludo_core.wording.names import level_name
from ludo_core.words import joined, say, template

# Each for one person alone, and for one of several who share the screen.
_FEATS = {
    Feat.SECOND: (template("You came second!"), template("{name} came second!")),
    Feat.ALL_BUT_ONE: (
        template("You had just one token left to bring home."),
        template("{name} had just one token left."),
    ),
    Feat.HOME: (template("You got a token home!"), template("{name} got a token home!")),
    Feat.CAPTURE: (template("You made a capture!"), template("{name} made a capture!")),
    Feat.TO_THE_END: (
        template("You played to the very end."),
        template("{name} played to the very end."),
    ),
    Feat.CAME_OUT: (template("You brought a token out."), template("{name} brought a token out.")),
}


def words(state: PlayState, badges: list[Line]) -> CoachLine | None:
    """`badges` are those that this game has earned for this tab's learner."""
    saved, learner = state.saved, state.user.learner
    if not saved.coached:
        return None
    said, buttons = [*_good_words(state), *_stars(state)], []
    if saved.colour_of(learner.id):
        line = daily.focus(state.user)
        drill = link("drills", set=line.id if line else "next")
        buttons.append(Button(say("Try a drill"), drill, line_name(line) if line else ""))
    if badges:
        news = say("You earned new badges!") if badges[1:] else say("You earned a new badge!")
        if len(saved.coached) > 1:
            news = say("{name} earned a new badge!", name=learner.name)
        said.append(news)
        buttons.append(Button(say("My badges"), link("progress", badges=badges[0].id)))
    return CoachLine(joined(said), "good", buttons) if said or buttons else None


def _good_words(state: PlayState) -> list[str]:
    """For everyone at this screen. One of several who won has the headline already."""
    saved = state.saved
    if len(saved.coached) == 1:
        [you] = saved.coached
        if you in saved.winners:
            return _on_a_win(state, you)
        said: list[str] = [say(_FEATS[feat][0]) for feat in feats(saved, you)[:2]]
    else:
        others = [colour for colour in saved.coached if colour not in saved.winners]
        said = [
            say(_FEATS[feat][1], name=saved.name(colour))
            for colour in others
            for feat in feats(saved, colour)[:1]
        ]
        if not others:
            return []
    return said or [say("A new game is a fresh start.")]


def _on_a_win(state: PlayState, you: Colour) -> list[str]:
    alone = choices_alone(state.saved, you)
    if not alone or state.saved.was_helped(you) is None:
        return []
    if all(alone):
        return [say("You made every choice yourself.")]
    if any(alone):
        return [say("Next time, try one more choice alone.")]
    return [say("Next time, try one choice alone.")]


def _stars(state: PlayState) -> list[str]:
    """Only what there is to show: never a count of none."""
    earned = ladder.earned(state.user, state.saved)
    if earned is None:
        return []
    said: list[str] = [say("A star for winning!")] * earned.for_winning
    said += [say("A star for good choices!")] * earned.for_choices
    if state.is_detailed and (score := earned.choices) and score.right:
        counts = {"right": score.right, "choices": score.of}
        said.append(say("Your choices: {right} of {choices} right first time.", **counts))
    level = level_name(earned.rung.level)
    if earned.rung.stars == ladder.STARS_TO_CLIMB:
        said.append(say("You have all three stars against {level}.", level=level))
    return said
