"""The sentence for each thing that a reason can point to, in the present tense and in the past.

{token} is the recommended move's, and {other} the one that it is set against. A sentence that
does not name {token} may answer a wrong try, since it gives nothing away.
"""

from ludo_core.coach.reason import Sight
from ludo_core.words import template

SENTENCES = {
    Sight.FINISHES: (
        template("This {die} takes token {token} home, and the others need not follow."),
        template(
            "That {die} could take token {token} home, and the others did not need to follow."
        ),
    ),
    Sight.NEARER_HOME: (
        template("Token {token} ends nearer home than token {other} would."),
        template("Token {token} could end nearer home than token {other}."),
    ),
    Sight.CAPTURES: (
        template("Token {token} lands on {rival} and sends it back to its yard."),
        template("Token {token} could land on {rival} and send it back to its yard."),
    ),
    Sight.COMES_OUT: (
        template("This {die} can bring token {token} out of the yard, and most throws cannot."),
        template(
            "That {die} could bring token {token} out of the yard, and most throws could not."
        ),
    ),
    Sight.RUNS: (
        template("{rival} is {squares} behind token {token}, which can move out of danger."),
        template("{rival} was {squares} behind token {token}, which could move out of danger."),
    ),
    Sight.RUNS_PAST_TURNING: (
        template(
            "{rival} is {squares} behind token {token}, which can run past where {rival} turns off."
        ),
        template("{rival} was {squares} behind token {token}, which could run past its lane."),
    ),
    Sight.RUNS_FROM_YARD: (
        template("{rival} can come out on top of token {token}, which can get away."),
        template("{rival} could come out on top of token {token}, which could get away."),
    ),
    Sight.OTHER_CANNOT_RUN: (
        template("Token {token} gets away, but token {other} would still be in danger."),
        template("Token {token} could get away, but token {other}'s move left it in danger."),
    ),
    Sight.OTHER_STEPS_IN: (
        template("Token {other} would land {squares} in front of {rival}."),
        template("Token {other}'s move ended {squares} in front of {rival}."),
    ),
    Sight.OTHER_STEPS_OFF: (
        template("Token {other} shares its square with {rival}, and would land {squares} ahead."),
        template("Token {other} shared its square with {rival}, and landed {squares} ahead."),
    ),
    Sight.OTHER_STEPS_ON_START: (
        template("Token {other} would land where {rival} can come out on top of it."),
        template("Token {other}'s move ended where {rival} could come out on top of it."),
    ),
    Sight.OTHER_STEPS_IN_TOO: (
        template(
            "Token {token} is in danger, moved or not, but token {other} is fine if it stays."
        ),
        template(
            "Token {token} was in danger, moved or not, but token {other} was fine where it stood."
        ),
    ),
    Sight.OTHER_LEAVES_LOOP: (
        template("Token {other} is near its lane already, so token {token} needs this 6 more."),
        template("Token {other} was near its lane already, so token {token} needed that 6 more."),
    ),
    Sight.HOME_IN_TIME: (
        template("{rival} has only {tokens} left, and token {token} can get home now."),
        template("{rival} had only {tokens} left, and token {token} could get home."),
    ),
    Sight.HIDES_ON_SQUARE: (
        template("{rival} is {squares} behind token {token}, which can reach a safe square."),
        template("{rival} was {squares} behind token {token}, which could reach a safe square."),
    ),
    Sight.HIDES_IN_LANE: (
        template("{rival} is {squares} behind token {token}, which can hide in its lane."),
        template("{rival} was {squares} behind token {token}, which could hide in its lane."),
    ),
    Sight.HIDES_IN_BLOCK: (
        template("{rival} is {squares} behind token {token}, which can make a safe block."),
        template("{rival} was {squares} behind token {token}, which could make a safe block."),
    ),
    Sight.OTHER_OVERTAKES: (
        template("Token {other} would jump past {rival}, who is not safe and could be hunted."),
        template("Token {other}'s move jumped past {rival}, who could have been hunted."),
    ),
    Sight.HUNTS: (
        template("Token {token} lands {squares} behind {rival}, who is not safe."),
        template("Token {token} could land {squares} behind {rival}, who was not safe."),
    ),
    Sight.OTHER_IN_LANE: (
        template("Token {other} is safe in its lane already, so it can wait."),
        template("Token {other} was safe in its lane already, so it could wait."),
    ),
    Sight.OTHER_ON_SAFE_SQUARE: (
        template("Token {other} is on a safe square, so let it wait there."),
        template("Token {other} was on a safe square, and could wait there."),
    ),
    Sight.OTHER_SAFE_ANYWAY: (
        template("Token {other} is safe whether it moves or not, so it can wait."),
        template("Token {other} was safe whether it moved or not, so it could wait."),
    ),
    Sight.OTHER_ALONE: (
        template("Token {token} has a twin to keep its safe square, unlike token {other}."),
        template("Token {token} had a twin to keep its safe square, unlike token {other}."),
    ),
    Sight.LANDS_ON_SAFE_SQUARE: (
        template("Token {token} lands on a safe square, and token {other} would not."),
        template("Token {token} could land on a safe square, and token {other} could not."),
    ),
    Sight.OTHER_ENTERS_LANE: (
        template("Token {token} lands on a safe square, and token {other}'s lane can wait."),
        template("Token {token} could land on a safe square, and token {other}'s lane could wait."),
    ),
    Sight.OTHER_SAFE_ALREADY: (
        template("Token {token} lands on a safe square, and token {other} is safe already."),
        template("Token {token} could land on a safe square, and token {other} was safe already."),
    ),
    Sight.OTHER_ONLY_HUNTED: (
        template("Token {other} would have nobody ahead to hunt, and {rival} {squares} behind."),
        template("Token {other}'s move left nobody ahead to hunt, and {rival} {squares} behind."),
    ),
    Sight.OTHER_DONE_HUNTING: (
        template(
            "Token {token} can go after {rival}, while token {other} waits safely in its lane."
        ),
        template("Token {token} could go after {rival}, while token {other} waited in its lane."),
    ),
    Sight.RIVAL_STILL_AHEAD: (
        template(
            "Token {token} lands {squares} behind {rival}, but token {other} would hunt nobody."
        ),
        template(
            "Token {token} could land {squares} behind {rival}, but token {other} hunted nobody."
        ),
    ),
    Sight.FRONT_WOULD_BE_CHASED: (
        template("Token {other} has more to lose, and {rival} would be {squares} behind."),
        template("Token {other} had more to lose, and its move left {rival} {squares} behind."),
    ),
    Sight.BOTH_LAND_IN_DANGER: (
        template("Both would land in danger, but token {other} has more steps to lose."),
        template("Both moves ended in danger, but token {other} had more steps to lose."),
    ),
    Sight.FRONT_WOULD_LEAVE_SAFETY: (
        template("Token {other} has come further and has more to lose by leaving safety."),
        template("Token {other} had come further and had more to lose by leaving safety."),
    ),
    Sight.FRONT_IS_CHASED: (
        template(
            "{rival} is {squares} behind token {token}, which has more to lose than token {other}."
        ),
        template(
            "{rival} was {squares} behind token {token}, which had more to lose than token {other}."
        ),
    ),
    Sight.FRONT_REACHES_SAFETY: (
        template("Token {token} can get safe, and has more to lose than token {other}."),
        template("Token {token} could get safe, and had more to lose than token {other}."),
    ),
    Sight.FRONT_IS_FOLLOWED: (
        template(
            "{rival} is coming after token {token}, which has more to lose than token {other}."
        ),
        template(
            "{rival} was coming after token {token}, which had more to lose than token {other}."
        ),
    ),
    Sight.OTHER_PAST_START: (
        template("Token {other} would stop {squares} past where {rival} can come out."),
        template("Token {other}'s move ended {squares} past where {rival} could come out."),
    ),
    Sight.LEAVES_START_BEHIND: (
        template("Token {token} stands {squares} past where {rival} can come out."),
        template("Token {token} stood {squares} past where {rival} could come out."),
    ),
    Sight.RIVAL_MUST_PASS: (
        template("Token {other} can wait safely until {rival}, {squares} behind, has passed."),
        template("Token {other} could wait safely until {rival}, {squares} behind, had passed."),
    ),
    Sight.RIVAL_LEVEL: (
        template("Token {other} can wait safely until {rival} leaves its square, then hunt."),
        template("Token {other} could wait safely until {rival} left its square, then hunt."),
    ),
    Sight.OTHER_NOT_CHASED: (
        template("Nobody is chasing token {other}, and token {token} is far behind it."),
        template("Nobody was chasing token {other}, and token {token} was far behind it."),
    ),
    Sight.SHOT_AT_ONCE: (
        template("Token {token} lands {squares} behind {rival}, and you throw again at once."),
        template("Token {token} could land {squares} behind {rival}, with another throw to come."),
    ),
    Sight.BREAKS_AWAY: (
        template("With this big throw, token {token} gets {squares} away from {rival}."),
        template("With that big throw, token {token} could get {squares} away from {rival}."),
    ),
    Sight.PASSES_TURNING: (
        template("Token {token} passes the square where {rival} must turn off the loop."),
        template("Token {token} could pass the square where {rival} had to turn off the loop."),
    ),
    Sight.OTHER_HAS_AIM: (
        template("Token {other} is {squares} behind {rival}, and would jump past it."),
        template("Token {other} was {squares} behind {rival}, and its move jumped past it."),
    ),
    Sight.GOES_HOME: (
        template("This {die} is the only number that takes token {token} home."),
        template("That {die} was the only number that could take token {token} home."),
    ),
    Sight.CAPTURES_FURTHER: (
        template("Both capture, but token {token} makes a rival lose {steps} more."),
        template("Both could capture, but token {token} could make a rival lose {steps} more."),
    ),
    Sight.FEWER_THREATS: (
        template("Both land in danger, but token {other} would have more rivals close behind."),
        template("Both moves ended in danger, but token {other} had more rivals close behind."),
    ),
    Sight.MAKES_BLOCK: (
        template("Token {token} joins another of its colour, and they make a block."),
        template("Token {token} could join another of its colour, and make a block."),
    ),
    Sight.OTHER_SPLITS_BLOCK: (
        template("Token {other} is in a block, and moving it would split that up."),
        template("Token {other} was in a block, and its move split that up."),
    ),
    Sight.OTHER_CAN_SHUT_IN: (
        template("Token {other} can wait on {rival}'s start for another to join it."),
        template("Token {other} could wait on {rival}'s start for another to join it."),
    ),
    Sight.OTHER_CAN_BE_JOINED: (
        template("Token {other} can wait on the loop for another token to join it."),
        template("Token {other} could wait on the loop for another token to join it."),
    ),
    Sight.MORE_FACES_FINISH: (
        template("After token {token}'s move, more different numbers can take a token home."),
        template("After token {token}'s move, more different numbers could take a token home."),
    ),
    Sight.OTHER_LAPS: (
        template("Token {other} would pass its shut lane, and have to go round again."),
        template("Token {other}'s move passed its shut lane, to go round again."),
    ),
    Sight.CAPTURES_SLOWER: (
        template("Token {token} captures {rival}, the slower of the two rival partners."),
        template("Token {token} could capture {rival}, the slower of the two rival partners."),
    ),
    Sight.OTHER_CAPTURES_FASTER: (
        template("Token {other}'s capture gains little, because that team must wait for {rival}."),
        template(
            "Token {other}'s capture gained little, because that team had to wait for {rival}."
        ),
    ),
    Sight.CAUGHT_LESS: (
        template("Later on, token {subject} gets captured less often if token {token} moves."),
        template("Token {token}'s move made a later capture of token {subject} less likely."),
    ),
    Sight.CATCHES_MORE: (
        template("Later on, there are more chances to capture if token {token} moves."),
        template("Token {token}'s move gave more chances to capture later on."),
    ),
    Sight.WASTES_LESS: (
        template("Later on, fewer throws get wasted if token {token} moves."),
        template("Token {token}'s move made wasted throws less likely later on."),
    ),
    Sight.HOLDS_UP: (
        template("Later on, blocks stop {rival} more often if token {token} moves."),
        template("Token {token}'s move made it likelier that a block would hold {rival} up."),
    ),
}
