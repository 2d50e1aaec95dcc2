"""What a player does in a game: ask its policy, apply the command, and have the policy save it."""

from dataclasses import dataclass

from coach_app.model.errors import NotAllowedError, StaleGameError, StoreError
from coach_app.model.help import ARROW, NUDGE, Advice
from coach_app.model.saved_game import SavedGame
from coach_app.services.advice import explaining
from coach_app.services.context import UserContext
from coach_app.services.play import playing
from coach_app.services.play.policies import policy_for
from coach_app.services.play.policy import Command as Command
from coach_app.services.play.policy import Policy
from coach_app.services.review import saved_games
from coach_app.store.mistakes import Mistakes
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.teaching import Fault, Teaching
from ludo_core.coach.watching import may_remark_on, objects_to, praises
from ludo_core.game.board import FACES
from ludo_core.game.record import MAX_THROWS
from ludo_core.method.lines import Line
from ludo_core.players.levels import make_bot
from ludo_core.words import say

_MOST_SKIPPED = 1_000  # throws for one command, so that it cannot hold the server up


@dataclass
class Applied:
    """What a command did. One that does not fit the state of the game changes nothing."""

    saved: SavedGame
    throws_before: int
    changed: bool = False
    thrown: int | None = None  # the face of a die that was thrown
    unmovable: int | None = None  # the step of a token that was picked and cannot move
    praised: Teaching | None = None  # a good move that was found without being shown
    offered: Line | None = None  # a later line, which would have saved a mistake that was let pass
    is_held: bool = False  # the move was not played, because the coach cannot check it yet


def apply(
    actor: UserContext, game_id: str, revision: int | None, command: Command, number: int = 0
) -> Applied:
    """`revision` is that of the game which the actor was looking at."""
    saved = saved_games.playable(actor, game_id)
    if saved is None:
        raise NotAllowedError(say("That game is not among those that you are playing."))
    policy, applied = policy_for(actor, saved), Applied(saved, len(saved.game.throws))
    if saved.revision != revision and command not in policy.at_any_time:
        raise StaleGameError
    policy.check(command)
    if command is Command.TAKE_BACK and (advice := policy.advice).doubted:
        # The move that the coach stopped was never played, so it is nobody else's business.
        saved.coaching.advice, applied.changed = Advice(hint=advice.hint), True
    elif command.is_for_policy:
        applied.changed = policy.settle(command, number)
    elif not policy.is_halted:
        _play(policy, applied, command, number)
    try:
        if applied.changed:
            policy.keep(applied.throws_before, applied.praised)
    except StaleGameError:
        if command not in policy.at_any_time:
            raise
        return apply(actor, game_id, revision, command, number)  # two answers at once both count
    except StoreError:
        policy.excuse_delay()
        raise
    return applied


def _play(policy: Policy, applied: Applied, command: Command, number: int) -> None:
    saved, is_opponents = policy.saved, playing.is_opponents_turn(policy.saved)
    if saved.die and command in (Command.MOVE, Command.MOVE_NOW):
        _consider(policy, applied, saved.die, number, may_hold=command is Command.MOVE)
    elif saved.die:
        applied.changed = not is_opponents and _answer_coach(policy, command)
    elif command is Command.SKIP:
        applied.changed = _skip(policy)
    elif die := _face(policy, command, number):
        user = policy.user
        is_automatic = user.learner.settings.auto_move or playing.is_choices_only(user, saved)
        throw(saved, die, plays_forced=is_automatic or is_opponents)
        applied.changed, applied.thrown = True, die


def throw(saved: SavedGame, die: int, *, plays_forced: bool) -> None:
    """Throw `die`. The computer moves at once; a person's die waits unless there is no choice."""
    game = saved.game
    position = game.position
    moves = position.legal_moves(die)
    if level := saved.seats[position.mover].level:
        computer_plays(saved, level, die)
    elif not moves or (len(moves) == 1 and plays_forced):
        game.play(die, next(iter(moves), None))
    else:
        saved.die = die


def computer_plays(saved: SavedGame, level: str, die: int) -> None:
    """Seeded, so that a take-back cannot be used to fish for another reply."""
    game = saved.game
    seed = None if saved.seed is None else saved.seed ^ len(game.throws)
    game.play(die, make_bot(level, seed).choose(game.position, die))


def _face(policy: Policy, command: Command, number: int) -> int | None:
    """The face that this command throws, if it throws now."""
    saved = policy.saved
    if saved.is_over or playing.waits_for_engine(policy.user, saved):
        return None
    if saved.seed is None:
        return number if command is Command.ENTER and number in FACES else None
    expected = Command.STEP if policy.is_computers_turn else Command.THROW
    return playing.next_face(saved) if command is expected else None


def _skip(policy: Policy) -> bool:
    saved, throws = policy.saved, policy.saved.game.throws
    before = len(throws)
    while len(throws) < min(before + _MOST_SKIPPED, MAX_THROWS):
        die = None if playing.people_playing(saved) else _face(policy, Command.STEP, 0)
        if die is None:
            break
        throw(saved, die, plays_forced=True)
    return len(throws) > before


def _consider(policy: Policy, applied: Applied, die: int, number: int, *, may_hold: bool) -> None:
    """Move a token, unless a watching coach objects, or cannot yet tell whether it would."""
    saved, game = policy.saved, policy.saved.game
    advice, own = policy.advice, game.lineups[-1][game.position.mover]
    if advice.is_stopped or not 1 <= number <= len(own):
        return
    origin, moves = own[number - 1], game.position.legal_moves(die)
    if all(move.origin != origin for move in moves):
        applied.unmovable = origin
        return
    # Someone who has been shown the answer needs neither a warning nor praise.
    is_judged = len(moves) > 1 and advice.hint < ARROW and not playing.is_opponents_turn(saved)
    is_watched = is_judged and policy.settings.is_watching
    if is_watched and _objects(policy, applied, die, origin, may_hold=may_hold):
        _stop(policy.user, saved, advice, number)
    elif not applied.is_held:
        _move(saved, number)
    applied.changed = not applied.is_held


def _objects(policy: Policy, applied: Applied, die: int, origin: int, *, may_hold: bool) -> bool:
    """Whether the coach stops this move. Whatever else it makes of it goes in `applied`."""
    actor, game = policy.user, policy.saved.game
    if not actor.coach_is_ready:
        applied.is_held = may_hold and not actor.engine.has_failed
        if applied.is_held:
            policy.excuse_delay()
        return False
    ranked = RankedMove.rank(game.position, die, game.lineups[-1])
    chosen = next(found for found in ranked if found.move.origin == origin)
    stage, is_detailed = actor.stage, policy.settings.voice == "detailed"
    is_notable = may_remark_on(chosen, stage, is_detailed=is_detailed)
    patience = explaining.FOR_A_MOVE if may_hold else explaining.FOR_A_SCREEN
    if is_notable and explaining.is_ready(actor, chosen.teaching(stage), patience):
        if objects_to(chosen, stage, is_detailed=is_detailed):
            return True
        applied.praised = chosen.teaching(stage) if praises(chosen, stage) else None
    elif is_notable and not chosen.recommended:
        applied.is_held = may_hold
    elif chosen.loss >= MISTAKE and chosen.teaching(stage).fault is Fault.LATER_LINE:
        applied.offered = chosen.teaching(stage).line
    return False


def _stop(actor: UserContext, saved: SavedGame, advice: Advice, number: int) -> None:
    """The mistake counts, and becomes a puzzle even if the game is never finished."""
    position, lineup = saved.game.position, saved.game.lineups[-1]
    saved.record_help(saved.help_so_far().after_stop(lineup[position.mover][number - 1]))
    saved.coaching.advice = Advice(hint=advice.hint, doubted=number, is_stopped=True)
    if (learner := saved.learners.get(position.mover)) and saved.die:
        Mistakes(actor.learner.database, learner).add(position, saved.die, lineup)


def _move(saved: SavedGame, number: int) -> None:
    game = saved.game
    game.play_from(saved.die or 0, game.lineups[-1][game.position.mover][number - 1], number)
    saved.die, saved.coaching.advice = None, Advice()


def _answer_coach(policy: Policy, command: Command) -> bool:
    actor, saved = policy.user, policy.saved
    advice, coach = policy.advice, policy.settings.coach
    if coach == "practice" and command is not Command.INSIST:
        return _answer_in_practice(actor, saved, command, advice)
    if command is Command.HINT and coach != "off" and not advice.is_stopped:
        # While the engine warms up, a rule of thumb stands in for every step.
        step = _next_hint(saved, advice) if actor.coach_is_ready else ARROW
        _show_hint(saved, step, advice.doubted)
    elif not (advice.is_stopped and advice.doubted):
        return False
    elif command is Command.RETHINK:
        _show_hint(saved, ARROW, advice.doubted)  # the warning showed the move, and it stays up
    elif command is Command.INSIST:
        _move(saved, advice.doubted)
    else:
        return False
    return True


def _answer_in_practice(
    actor: UserContext, saved: SavedGame, command: Command, advice: Advice
) -> bool:
    """All that can be had is the nudge, which stays up while a stopped move is thought over."""
    can_hint = command is Command.HINT and actor.coach_is_ready
    fits = command is Command.RETHINK if advice.is_stopped else can_hint
    if fits:
        _show_hint(saved, NUDGE, advice.doubted)
    return fits


def _next_hint(saved: SavedGame, advice: Advice) -> int:
    """First what to look at, unless there is nothing clear to be found; then the move."""
    if advice.hint or not saved.die:
        return ARROW
    best = recommended(RankedMove.rank(saved.game.position, saved.die, None))
    return NUDGE if best.is_clear_cut else ARROW


def _show_hint(saved: SavedGame, step: int, doubted: int | None = None) -> None:
    saved.coaching.advice = Advice(hint=step, doubted=doubted)
    record_hint(saved, step)


def record_hint(saved: SavedGame, step: int) -> None:
    """A hint about the only move is no help."""
    if saved.die and len(saved.game.position.legal_moves(saved.die)) > 1:
        saved.record_help(saved.help_so_far().after_hint(step))
