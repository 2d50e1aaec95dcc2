"""The figure for strength, with its range, its meaning and its graph."""

from coach_app.services.context import UserContext
from coach_app.services.study.ladder import step_for
from coach_app.services.study.strength import is_playing_races, record_of
from coach_app.ui.board.graphs import strength_graph
from coach_app.ui.screens.blocks import Block, Graph, Heading, Meter, Note
from ludo_core.wording.names import level_name
from ludo_core.words import figure, joined, say, say_count


def blocks(user: UserContext) -> list[Block]:
    record = record_of(user)
    now, title = record.now, say("Your strength")
    if not now.is_known:
        waiting = say("It is too soon to say. Play a few more games, and choose with no hint.")
        if is_playing_races(user):
            waiting = say(
                "Your house rules make a game just a race. Play Classic to see how strong you are."
            )
        return [Heading(title), Meter(waiting, now.readiness)]
    meaning = say_count(
        "You would win about {count} game in 100 against Hard.",
        "You would win about {count} games in 100 against Hard.",
        now.wins,
    )
    doubt = say("It is probably between {low} and {high}.", low=now.low, high=now.high)
    level, step = level_name(now.level), level_name(step_for(now.level))
    nearest = say("The nearest level is {level}.", level=level)
    if step != level:
        nearest = say(
            "The nearest level is {level}, which shares the {step} step.", level=level, step=step
        )
    basis = say_count(
        "from your last {count:,} choice", "from your last {count:,} choices", now.choices
    )
    shown: list[Block] = [Heading(title, basis), Note(joined([doubt, nearest]), meaning, "coach")]
    if len(history := record.history) > 1:
        wins = joined([figure(strength.wins, "d") for strength in history.values()], ", ")
        text = say("Your wins in 100, oldest first: {wins}", wins=wins)
        shown.append(Graph(strength_graph(history), text))
    how = say(
        "That is for two players with the Classic rules. Only the moves that you pick first, with "
        "no hint, are counted. Winning and luck are not."
    )
    caution = say("Hints may have made this number too high.") if record.may_flatter else ""
    return [*shown, Note(joined([how, caution]), tone="soft")]
