id: the-lane
title: The lane and getting home
chapter: rules
summary: No rival can follow you into your lane. Home takes the exact number.
play: easy
picture:
  position: red=Y,Y,Y,52 yellow=Y,Y,Y,Y turn=red
  faces: [4]
  move: 52
exercises:
  - id: into-the-lane
    help: shown
    position: red=Y,Y,Y,48 yellow=Y,Y,Y,20 turn=red
    steps:
      - do: move
        say: Yellow is close behind! Turn into your lane with this 5.
        die: 5
        right: [48]
        result: Safe! No rival can enter your lane.
      - do: watch
        say: Watch Yellow try to follow.
        throws: [yellow 5 20]
        result: Yellow has to go past.

  - id: the-exact-number
    help: guided
    position: red=Y,Y,Y,53 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: throw
        say: Home takes the exact number, and you need a 3. Throw the die.
        die: 5
        result: A 5 is too big, so you cannot move.
      - do: watch
        say: Watch Yellow.
        throws: [yellow 2 10]
        result: Try again.
      - do: move
        say: A 3, exactly! Take your token home.
        die: 3
        right: [53]
        result: Home! That earns another throw.

  - id: a-six-you-cannot-use
    help: guided
    position: red=52,56,56,56 yellow=Y,20,44,56 turn=red
    steps:
      - do: throw
        say: Your last token needs a 4. Throw the die.
        die: 6
        result: A 6 that you cannot use earns no extra throw.
      - do: watch
        say: Watch Yellow.
        throws: [yellow 3 20]
        result: Your turn.
      - do: move
        say: A 4! Tap your last token.
        die: 4
        right: [52]
        result: All four are home. You win!

  - id: too-big-for-one
    help: unaided
    position: red=Y,Y,20,54 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: ask
        say: What happens if you throw a 4?
        choices:
          - text: The token in the lane goes home
            why: It needs exactly 2, so a 4 is too big. Your other token has to take the 4.
            then: [red 4 20]
          - text: The token on the loop must move
            right: true
            why: Right. Only that token can use a 4.
            then: [red 4 20]
          - text: My turn ends without a move
            why: That happens only when no token can use the throw. The one on the loop can.
            then: [red 4 20]

  - id: out-of-reach
    help: unaided
    position: red=Y,Y,46,49 yellow=Y,Y,Y,19 turn=red
    steps:
      - do: move
        say: Use this 4 to get where no rival can reach you.
        die: 4
        right: [49]
        wrong:
          46:
            why: The square at the entrance to your lane is still part of the loop. Yellow can capture you there with a 5.
            then: [yellow 5 19]
        result: Safe in the lane.

  - id: two-home-in-one-turn
    help: unaided
    position: red=Y,51,52,54 yellow=Y,Y,10,35 turn=red
    steps:
      - do: move
        say: Earn an extra throw with this 2.
        die: 2
        right: [54]
        wrong:
          51:
            why: Moving up the lane is allowed, but it earns nothing. That token needed 5 to get home.
          52:
            why: That token needed 4 to get home, so it is only halfway. Your turn would end there.
        result: Home, and you throw again.
      - do: move
        say: A 4. Do it again!
        die: 4
        right: [52]
        wrong:
          51:
            why: That token stopped on the last square of the lane, one short of home.
        result: Two home in one turn!
