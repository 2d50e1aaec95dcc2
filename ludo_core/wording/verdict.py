"""A review in words: its story, its key moments, each player's accuracy, and the dice."""

from collections import Counter

from ludo_core.coach.fair_dice import FEWEST_THROWS, UNUSUAL, unevenness, usual_count
from ludo_core.coach.review import PlayerReview
from ludo_core.coach.story import Decider, Moment, MomentKind, Story
from ludo_core.game.board import Colour
from ludo_core.wording import plain
from ludo_core.wording.figures import colour_name, percent, points
from ludo_core.wording.messages import amount, joined, say
from ludo_core.wording.narration import throw_told

_FEWEST_CHOICES = 20


def story_told(story: Story | None, player: PlayerReview, winner_name: str = "") -> list[str]:
    """Up to four plain sentences, to the player."""
    if story is None:
        return [say("review.no_throws")]
    side = "team_" if len(story.winners) > 1 else ""
    told = [
        say(
            f"review.{side}course.{story.course.name.lower()}",
            winner=winner_name or joined([*map(colour_name, story.winners)] or [""], "and"),
            captures=amount("token", story.captures) if story.captures else say("review.no_tokens"),
            losses=story.losses or say("review.none"),
        )
    ]
    if story.decider:
        won = "won_helped" if player.hints or player.corrections else "won"
        result = won if player.colour in story.winners else "lost"
        if side and story.decider is Decider.CHOICES and result != "won_helped":
            result = f"team_{result}"
        told.append(say(f"review.decider.{result}.{story.decider.name.lower()}"))
    if (good := story.good_move) and good.analysis and good.analysis.principle:
        principle = plain.principle_name(good.analysis.principle)
        told.append(say("review.best.found", throw=good.index + 1, principle=principle))
    if story.habit:
        principle, times = plain.principle_name(story.habit), amount("time", story.habit_slips)
        told.append(say("review.habit.found", principle=principle, times=times))
    elif player.slips:
        told.append(say("review.habit.unexplained"))
    elif player.hints > len(player.choices):
        told.append(say("review.habit.hinted"))
    elif player.choices:
        told.append(say("review.habit.none"))
    return told


def moment_title(moment: Moment) -> str:
    return say(f"review.moment.{moment.kind.name.lower()}", throw=moment.throw.index + 1)


def moment_told(moment: Moment, colour: Colour) -> str:
    """What happened, and for a choice of `colour`'s why it was good or bad."""
    throw, analysis = moment.throw, moment.throw.analysis
    who = say("review.you") if throw.colour == colour else ""
    told = [throw_told(throw.position, throw.lineup, throw.throw, who)]
    if analysis and moment.kind in (MomentKind.SLIP, MomentKind.GOOD_MOVE):
        if throw.chosen is not throw.played:
            told = [say("review.moment.stopped", die=throw.throw.die, token=analysis.number)]
        told.append(plain.reason(analysis))
    if moment.punished_by:
        told.append(say("review.moment.punished", rival=colour_name(moment.punished_by)))
    return " ".join(told)


def accuracy_told(player: PlayerReview) -> list[str]:
    """The detailed figures, and what help was kept out of them."""
    choices = player.choices
    if player.accuracy is None or player.resembles is None:
        told = [say("review.accuracy.none")]
    else:
        told = [
            say(
                f"review.accuracy.{'sure' if len(choices) >= _FEWEST_CHOICES else 'unsure'}",
                accuracy=percent(player.accuracy),
                choices=amount("choice", len(choices)),
                level=say(f"units.level.{player.resembles}"),
            ),
            say("review.accuracy.mean_loss", points=points(player.mean_loss)),
        ]
    return told + help_told(player)


def help_told(player: PlayerReview) -> list[str]:
    counts = {"corrections": player.corrections, "hints": player.hints}
    return [say(f"review.help.{kind}", times=amount("time", n)) for kind, n in counts.items() if n]


def dice_told(faces: Counter[int]) -> str:
    throws = faces.total()
    if not throws:
        return say("review.dice.none")
    low, high = usual_count(throws)
    kind = "few" if faces[6] < low else "many" if faces[6] > high else "normal"
    counts = {"sixes": amount("six", faces[6]), "throws": amount("throw", throws)}
    told = [say(f"review.dice.{kind}", low=low, high=high, **counts)]
    if throws >= FEWEST_THROWS:
        if (chance := unevenness(faces)) < UNUSUAL:
            told.append(say("review.dice.uneven", chance=percent(chance)))
        elif kind == "normal":
            told.append(say("review.dice.even"))
    return " ".join(told)
