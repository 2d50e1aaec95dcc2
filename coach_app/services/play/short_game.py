"""A beginner's first real game: two tokens each, both already out, so that a choice comes early."""

from dataclasses import replace

from coach_app.store.learners import Learner
from ludo_core.game.rules import Rules

LEVEL = "easy"


def is_due(learner: Learner) -> bool:
    return learner.settings.began_as == "beginner" and not learner.games.results()


def shortened(rules: Rules) -> Rules:
    return replace(rules, tokens=min(rules.tokens, 2), start_out=2)
