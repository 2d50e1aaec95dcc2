"""A review in words: its story, its key moments, each player's accuracy, and the dice."""

from collections import Counter
from collections.abc import Mapping

from ludo_core.coach import scoring
from ludo_core.coach.analysis import recommended
from ludo_core.coach.fair_dice import FEWEST_THROWS, UNUSUAL, unevenness, usual_count
from ludo_core.coach.review import PlayerReview
from ludo_core.coach.story import Assistance, Course, Decider, DicePart, Moment, MomentKind, Story
from ludo_core.coach.teaching import Fault
from ludo_core.game.board import Colour
from ludo_core.method.lines import LAST_STAGE
from ludo_core.wording import advice
from ludo_core.wording.checklist import line_name
from ludo_core.wording.figures import percent, points
from ludo_core.wording.names import level_name
from ludo_core.wording.narration import throw_told
from ludo_core.wording.topics import topic_name
from ludo_core.words import joined, listed, say, say_count, say_term, template, template_count

_FEWEST_CHOICES = 20
_WINS = {
    Assistance.NONE: "won",
    Assistance.COACH: "won_helped",
    Assistance.STAND_IN: "won_stood_in",
}
_PLACES = {
    1: say_term("before the word place", "first"),
    2: say_term("before the word place", "second"),
    3: say_term("before the word place", "third"),
}
_COURSES = {
    # Translators: {captures} is "2 tokens" or "no tokens", and {losses} a number or "none".
    Course.WON: template("You won, capturing {captures} and losing {losses} on the way."),
    Course.CAME_BACK: template(
        "You won from far behind, capturing {captures} and losing {losses} on the way."
    ),
    Course.LOST: template("{winner} won: you captured {captures} and lost {losses}."),
    Course.LET_SLIP: template("You were well ahead, but {winner} came from behind and won."),
    Course.UNFINISHED: template("Up to the last throw, you captured {captures} and lost {losses}."),
}
_TEAM_COURSES = {
    Course.WON: template("Your team won: you captured {captures} and lost {losses} on the way."),
    Course.CAME_BACK: template(
        "Your team won from far behind: you captured {captures} and lost {losses}."
    ),
    Course.LOST: template("{team} won: you captured {captures} and lost {losses}."),
    Course.LET_SLIP: template("Your team was well ahead, but {team} came from behind and won."),
}
# For a record that starts after somebody has won.
_PLACE_COURSES = _COURSES | {
    Course.WON: template(
        "You took {place} place, capturing {captures} and losing {losses} on the way."
    ),
    Course.CAME_BACK: template(
        "You took {place} place from far behind, capturing {captures} and losing {losses}."
    ),
    Course.LOST: template(
        "{winner} took {place} place: you captured {captures} and lost {losses}."
    ),
    Course.LET_SLIP: template(
        "You were well ahead, but {winner} came from behind and took {place} place."
    ),
}
_DECIDERS = {
    "settled": say("The result was almost certain before the first throw."),
    "team_won.choices": say(
        "Choices decided it more than the dice did: your team's moves were better."
    ),
    "team_lost.choices": say(
        "Choices decided it more than the dice did: the other team's moves were better."
    ),
    "won.dice": say("The dice decided it: they were on your side."),
    "won.luck": say("It came down to luck, more than to better moves."),
    "won.choices": say("Choices decided it more than the dice did: your moves were better."),
    "won.both": say("It took both kind dice and better moves."),
    "won_helped.dice": say(
        "Some moves had the coach's help, but the dice decided it: they were on your side."
    ),
    "won_helped.luck": say(
        "Even with the coach's help, it came down to luck more than to better moves."
    ),
    "won_helped.choices": say("Better moves decided it, some of them made with the coach's help."),
    "won_helped.both": say(
        "It took both kind dice and better moves, some of them made with the coach's help."
    ),
    "won_stood_in.dice": say(
        "The computer made some of the moves, but the dice decided it: they were on your side."
    ),
    "won_stood_in.luck": say(
        "The computer made some of the moves, but it came down to luck more than to better moves."
    ),
    "won_stood_in.choices": say("Better moves decided it, some of them made by the computer."),
    "won_stood_in.both": say(
        "It took both kind dice and better moves, some of them made by the computer."
    ),
    "lost.dice": say("The dice decided it: they were against you."),
    "lost.luck": say("It came down to bad luck, more than to worse moves."),
    "lost.choices": say(
        "Choices decided it more than the dice did: the winner's moves were better."
    ),
    "lost.both": say("The dice were unkind, but choices counted too."),
}
_MOMENTS = {
    MomentKind.GOOD_MOVE: template("Good move, on throw {throw}"),
    MomentKind.SLIP: template("Slip, on throw {throw}"),
    MomentKind.RIVALS_SLIP: template("{rival}'s slip, on throw {throw}"),
    MomentKind.GOOD_LUCK: template("Good luck, on throw {throw}"),
    MomentKind.BAD_LUCK: template("Bad luck, on throw {throw}"),
}
_PLACE_MOMENTS = {
    MomentKind.GOOD_MOVE: template("Good move for {place} place, on throw {throw}"),
    MomentKind.SLIP: template("Slip while playing for {place} place, on throw {throw}"),
    MomentKind.RIVALS_SLIP: template(
        "{rival}'s slip while playing for {place} place, on throw {throw}"
    ),
    MomentKind.GOOD_LUCK: template("Good luck while playing for {place} place, on throw {throw}"),
    MomentKind.BAD_LUCK: template("Bad luck while playing for {place} place, on throw {throw}"),
}
_SIXES = {
    "normal": template("{sixes} in {throws} is normal: a fair die usually gives {low} to {high}."),
    "few": template(
        "{sixes} in {throws} is unusually few: a fair die usually gives {low} to {high}."
    ),
    "many": template(
        "{sixes} in {throws} is unusually many: a fair die usually gives {low} to {high}."
    ),
}


_KNOWN_HABIT = template_count(
    "The line to work on is “{line}”, which you broke once.",
    "The line to work on is “{line}”, which you broke {count} times.",
)
_NEXT_HABIT = template_count(
    "The next line to learn is “{line}”, which would have helped once.",
    "The next line to learn is “{line}”, which would have helped {count} times.",
)
_FAULTS = {
    Fault.BROKE_LINE: template("Broke a line of your checklist: {count}"),
    Fault.LATER_LINE: template("Needed a line that is still to learn: {count}"),
    Fault.MISSED_EXCEPTION: template("Missed an exception: {count}"),
    Fault.NO_LINE: template("Slipped where no line decides: {count}"),
}


def faults_told(faults: Mapping[Fault, int]) -> str:
    """How many slips there were of each kind. Empty with none."""
    counted = (say(words, count=faults[f]) for f, words in _FAULTS.items() if faults.get(f))
    return joined(counted, " · ")


def story_told(story: Story | None, player: PlayerReview, winner_name: str = "") -> list[str]:
    """Up to four plain sentences, to the player."""
    if story is None:
        return [say("There is nothing to tell yet: you have not thrown in this game.")]
    told = [_course_told(story, winner_name)]
    if story.decider:
        told.append(_DECIDERS[_decider_key(story, player.colour)])
    good = story.good_move
    if good and good.analysis and (reason := good.analysis.teaching(story.stage).reason):
        told.append(
            say(
                "One of your best moves came on throw {throw}: “{name}”.",
                throw=good.index + 1,
                name=topic_name(reason.topic),
            )
        )
    if story.habit:
        is_known = story.habit.stage <= story.stage
        words = _KNOWN_HABIT if is_known else _NEXT_HABIT
        told.append(say_count(*words, story.habit_slips, line=line_name(story.habit)))
    elif story.faults:
        told.append(say("None of your own slips broke a line, so keep following the method."))
    elif player.slips:
        told.append(say("You slipped only after a hint, so take your time over each hint."))
    elif player.hints > len(player.choices):
        told.append(say("Next time, try more moves before you ask for a hint."))
    elif player.choices:
        told.append(say("You made no real slips, so keep playing this way."))
    return told


def _course_told(story: Story, winner_name: str) -> str:
    courses = _TEAM_COURSES if len(story.winners) > 1 else _COURSES
    winner = winner_name or listed(colour.label for colour in story.winners)
    captures = say_count("{count} token", "{count} tokens", story.captures)
    return say(
        (_PLACE_COURSES if story.place > 1 else courses)[story.course],
        winner=winner,
        team=winner,
        captures=captures if story.captures else say("no tokens"),
        losses=story.losses or say_term("how many tokens were lost", "none"),
        place=_PLACES[story.place],
    )


def _decider_key(story: Story, colour: Colour) -> str:
    if story.dice_part is DicePart.NONE_LEFT:
        return "settled"
    is_luck = story.decider is Decider.DICE and story.dice_part is DicePart.SMALL
    cause, result = "luck" if is_luck else story.decider, "lost"
    if colour in story.winners:
        result = _WINS[story.assistance]
    is_team = len(story.winners) > 1 and cause is Decider.CHOICES and result in ("won", "lost")
    return f"{'team_' * is_team}{result}.{cause}"


def moment_title(moment: Moment) -> str:
    throw = moment.throw
    return say(
        (_MOMENTS if throw.place == 1 else _PLACE_MOMENTS)[moment.kind],
        throw=throw.index + 1,
        rival=throw.colour.label,
        place=_PLACES[throw.place],
    )


def moment_told(moment: Moment, colour: Colour, stage: int = LAST_STAGE) -> str:
    """What happened, and for a choice why it was good or bad."""
    throw, analysis = moment.throw, moment.throw.analysis
    told = [throw_told(throw.position, throw.lineup, throw.throw, is_you=throw.colour == colour)]
    if analysis and moment.kind in (MomentKind.SLIP, MomentKind.GOOD_MOVE):
        if throw.chosen is not throw.played:
            told = [
                say(
                    "You threw a {die} and first picked token {token}, but changed it.",
                    die=throw.throw.die,
                    token=analysis.number,
                )
            ]
        words = advice.told(analysis.teaching(stage), past=True)
        told.append(words.whole if moment.kind is MomentKind.SLIP else words.reason)
    if moment.kind is MomentKind.RIVALS_SLIP:
        better = recommended(throw.analyses).number
        told.append(
            say(
                "Token {token} was the better move for {rival}, so that slip helped you.",
                rival=throw.colour.label,
                token=better,
            )
        )
    if punishment := moment.punishment:
        rival = punishment.rival.label
        told.append(
            say("{rival} then captured token {token}.", rival=rival, token=punishment.token)
        )
    return joined(told)


def place_told(place: int) -> str:
    """For a throw that was made after somebody had won."""
    return say(
        "The winner was home by now, so all of this is about {place} place.", place=_PLACES[place]
    )


def accuracy_told(player: PlayerReview, score: tuple[int, int] | None = None) -> list[str]:
    """The detailed figures, and what help was kept out of them.

    `score` is how many of how many real choices were right, where that has been filed already.
    """
    marks = scoring.marks(player.throws)
    right, of = score or (sum(marks), len(marks))
    told: list[str] = (
        [say("Real choices: {right} of {of} right first time.", right=right, of=of)] if of else []
    )
    if player.accuracy is None or player.resembles is None:
        return (told or [say("No real choices to judge.")]) + help_told(player)
    accuracy = say("{accuracy} accuracy.", accuracy=percent(player.accuracy))
    if len(player.choices) >= _FEWEST_CHOICES:
        accuracy = say(
            "{accuracy} accuracy. This game was most like the {level} level, but one game is only "
            "a rough guide.",
            accuracy=percent(player.accuracy),
            level=level_name(player.resembles),
        )
    mean_loss = say(
        "An average choice gave up {points} of win chance.", points=points(player.mean_loss)
    )
    return [accuracy, *told, mean_loss, *help_told(player)]


def help_told(player: PlayerReview) -> list[str]:
    corrections = say_count(
        "First choices count: you changed your mind once after a warning or by taking back.",
        "First choices count: you changed your mind {count} times after a warning or by taking "
        "back.",
        player.corrections,
    )
    hints = say_count(
        "Hinted moves are left out: you asked first once.",
        "Hinted moves are left out: you asked first {count} times.",
        player.hints,
    )
    return [*[corrections] * bool(player.corrections), *[hints] * bool(player.hints)]


def dice_told(faces: Counter[int]) -> str:
    throws = faces.total()
    if not throws:
        return say("No throws yet.")
    low, high = usual_count(throws)
    kind = "few" if faces[6] < low else "many" if faces[6] > high else "normal"
    counts = {
        "sixes": say_count("{count:,} six", "{count:,} sixes", faces[6]),
        "throws": say_count("{count:,} throw", "{count:,} throws", throws),
    }
    told = [say(_SIXES[kind], low=low, high=high, **counts)]
    if throws >= FEWEST_THROWS:
        if (chance := unevenness(faces)) < UNUSUAL:
            told.append(
                say(
                    "Taken together, the six faces are unusually uneven: a fair die does that "
                    "{chance} of the time.",
                    chance=percent(chance),
                )
            )
        elif kind == "normal":
            told.append(say("The spread of all six faces is normal too."))
    return joined(told)
