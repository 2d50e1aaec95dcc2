"""The screen of a game at a table: one's own turn, another's, a question, or the end."""

from dataclasses import replace

from coach_app.model.table import DICE_HASH, TakeBack
from coach_app.services.tables import presence, seating, table_names
from coach_app.ui.board.scene import UNTHROWN
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, Note, main_button
from coach_app.ui.screens.play import coaching, ending, turn
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.review import dice_check
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.tables import invitation
from ludo_core.game.board import Colour
from ludo_core.words import joined, listed, say, say_count, say_term, template

_SEAL_THROWS = 8  # for which the dice's hash stays on show
_ABSENT = {
    "away": template("{player} is away."),
    "idle": template("{player} has not moved for a while."),
}


def is_own_turn(state: PlayState) -> bool:
    saved = state.saved
    is_asking = bool(saved.table and saved.table.take_back)
    is_theirs = saved.game.position.turn in saved.coached and not state.is_computers_turn
    return is_theirs and saved.is_live and not is_asking


def screen(state: PlayState, *, is_saying: bool) -> Screen:
    saved = state.saved
    if saved.is_over:
        shown = _ending(state)
    elif is_own_turn(state):
        shown = turn.screen(state)
    else:
        shown = _waiting(state)
    table, throws = saved.table, len(saved.game.throws)
    if table and saved.is_live:
        if table.declined_at == throws and not table.take_back:
            shown.aside = joined([say("The take-back was not agreed."), shown.aside])
        if table.renamed and throws < _SEAL_THROWS and not table.take_back:
            repeats = invitation.repeats_told(saved.names, table.renamed)
            shown.blocks.insert(0, Note(repeats, tone="coach"))
        if throws < _SEAL_THROWS:
            shown.blocks.append(dice_check.promise(saved.game.headers.get(DICE_HASH, "")))
    shown.tools = _reactions() if is_saying and saved.coached else _tools(state)
    return shown


def _tools(state: PlayState) -> list[Button]:
    saved, table = state.saved, Button(say_term("game between browsers", "Table"), "table")
    if saved.is_over:
        table = Button(say("Check the dice"), "dice")
    if not saved.coached:
        return [table]
    react = Button(say("Say…"), "say")
    if saved.is_over:
        return [react, table]
    back = Button(say("Take back"), "back" if state.can_take_back else "", key="u")
    return [*coaching.tools(state, is_own_turn=is_own_turn(state)), react, back, table]


def _reactions() -> list[Button]:
    said = [Button(words, f"react:{n}") for n, words in enumerate(seating.REACTIONS, start=1)]
    return [*said, Button(say_term("button", "Close"), "resume", look="quiet")]


def _waiting(state: PlayState) -> Screen:
    shown, scene = frame(state)
    saved, mover = state.saved, state.saved.game.position.mover
    if saved.die:
        scene.dice = {mover: saved.die}
    elif not state.is_computers_turn:
        scene.dice[mover] = UNTHROWN
    if state.is_coached:
        coaching.add(state, shown, scene)
        if not (state.remark or state.inspected):
            shown.coach = None  # what the others throw is the news
    shown.aside = turn.standing(state)
    if saved.table and saved.table.take_back:
        _asking(state, shown, saved.table.take_back)
    else:
        _anothers_turn(state, shown)
    if state.fault:
        turn.paused(shown, state.fault)
    return shown


def _anothers_turn(state: PlayState, shown: Screen) -> None:
    saved, mover = state.saved, state.saved.game.position.mover
    player, is_extra = saved.called(mover), turn.is_extra_throw(state)
    playing_here = [colour for colour in saved.coached if colour not in saved.resigned]
    whose = say("{colour}'s turn", colour=mover.label) if saved.coached else say("You are watching")
    shown.choices = [Button(whose, "")]
    if state.waits_for_engine:
        shown.prompt = say("Master will throw as soon as it has warmed up.")
    elif mover not in saved.people and is_extra:
        shown.prompt = say("{colour} is throwing again…", colour=mover.label)
    elif mover not in saved.people:
        shown.prompt = say("{colour} is throwing…", colour=mover.label)
    elif state.is_computers_turn:
        shown.prompt = _stood_in(state, mover)
    elif absence := presence.absences(state.user.live, saved).get(mover):
        shown.prompt = say(_ABSENT[absence], player=player)
        if playing_here:
            shown.aside = say("You can wait, or let the computer play until they are back.")
            cover = say("Let the computer play for {name}", name=saved.name(mover))
            shown.choices = [Button(cover, f"stand-in:{mover}")]
    elif saved.die:
        shown.prompt = say("{player} threw a {die}, and is choosing.", player=player, die=saved.die)
    elif is_extra:
        shown.prompt = say("Waiting for {player} to throw again.", player=player)
    else:
        shown.prompt = say("Waiting for {player} to throw.", player=player)
    for colour in (c for c in playing_here if presence.is_stood_in_for(saved, c)):
        shown.prompt = _stood_in(state, colour)
        if state.is_you(colour):
            shown.prompt = say("The computer is playing for you.")
        shown.choices = [main_button(say("I am back"), f"come-back:{colour}")]


def _stood_in(state: PlayState, colour: Colour) -> str:
    return say("The computer is playing for {player}.", player=state.saved.called(colour))


def _asking(state: PlayState, shown: Screen, asked: TakeBack) -> None:
    saved = state.saved
    asker, die = saved.game.throws[asked.index].colour, saved.game.throws[asked.index].die
    shown.coach = None
    shown.prompt = say("{player} asks to take back a move.", player=saved.called(asker))
    shown.aside = say("Only that move is undone. The {die} is then used again.", die=die)
    if set(asked.waits_for).intersection(saved.coached):
        shown.choices = [
            Button(say("Allow it"), f"agree:{asked.index}", look="primary"),
            Button(say("No, play on"), f"decline:{asked.index}"),
        ]
        return
    if asker in saved.coached:
        shown.prompt = say("You have asked to take back a move.")
    names = listed([saved.name(colour) for colour in asked.waits_for])
    shown.choices = [Button(say("Waiting for {names}…", names=names), "")]


def _ending(state: PlayState) -> Screen:
    saved, user, shown = state.saved, state.user, ending.screen(state)
    if shown.scene:
        shown.scene.turn = None  # after a resignation the position still has one
    review, rematch = shown.choices
    following = seating.find(user, saved.table.rematch) if saved.table else None
    if following and saved.coached and not following.held_by(user.learner.owner):
        names = [table_names.shown(following)[colour] for colour in following.people]
        label = say("Join the rematch") if names else say("Go to the rematch")
        rematch, who = replace(rematch, label=label), listed(names)
        if names:
            shown.aside = say_count(
                "{names} would like a rematch.",
                "{names} would like a rematch.",
                len(names),
                names=who,
            )
    if not saved.coached:
        shown.aside, onward = "", link("play", game=following.id) if following else ""
        shown.choices = [
            Button(say("Watch the rematch") if following else say("The game is over"), onward)
        ]
    elif saved.colour_of(user.learner.id):
        shown.choices = [review, rematch]
    else:
        shown.aside = say("Each learner who played has it in their Review.")
        shown.choices = [rematch]
    return shown
