"""The line for the first time that a learner meets a rule or a principle."""

from ludo_core.coach.principles import Principle
from ludo_core.coach.rules_met import Rule
from ludo_core.wording.messages import say
from ludo_core.wording.plain import praise, principle_name


def new_rule(rule: Rule) -> str:
    return say("first_time.rule", rule=say(f"first_time.rules.{rule}"))


def new_idea(principle: Principle, *, is_praised: bool) -> str:
    name = principle_name(principle)
    if is_praised:
        return say("first_time.praised_idea", praise=praise(principle), principle=name)
    return say("first_time.idea", principle=name, meaning=say(f"first_time.meanings.{principle}"))
