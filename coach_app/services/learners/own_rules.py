"""The Ludo that a learner plays, which their new games, puzzles and rules page start from."""

from coach_app.services.context import UserContext
from coach_app.services.play import new_games, short_game
from ludo_core.game.rules import Rules


def choose(user: UserContext, rules: Rules) -> None:
    """Play opens a game by itself. If they have not thrown in it, it makes way for these rules."""
    learner = user.learner
    learner.change_settings(rules=rules)
    saved = learner.games.latest()
    if saved is None or saved.die:
        return
    if saved.game.rules == (short_game.shortened(rules) if saved.is_short else rules):
        return
    if any(throw.colour in saved.people for throw in saved.game.throws):
        return
    if saved.opponent and saved.seed is not None:
        new_games.start(learner, new_games.setup_after(user, saved).under(rules))
        learner.games.delete(saved.id)
