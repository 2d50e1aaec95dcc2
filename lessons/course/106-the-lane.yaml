id: the-lane
title: The lane and getting home
chapter: rules
summary: No rival can follow you into your lane, but you need the exact number to get home.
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
        say: Yellow is just behind you, but your lane is close. You need no special number to turn in. You threw a 5, so tap your token.
        die: 5
        right: [48]
        result: You are in the lane. Only your own tokens can enter it, so nothing is ever captured here.
      - do: watch
        say: Watch Yellow try to follow.
        throws: [yellow 5 20]
        result: Yellow goes straight past the entrance and stays on the loop.

  - id: the-exact-number
    help: guided
    position: red=Y,Y,Y,53 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: throw
        say: A token must reach home with the exact number, and yours needs a 3. Throw the die.
        die: 5
        result: A 5 is too big, so the token stays where it is. Nothing else can move, and your turn ends.
      - do: watch
        say: Watch Yellow take its turn.
        throws: [yellow 2 10]
        result: Now you can try again.
      - do: move
        say: You threw a 3, the exact number. Take your token home.
        die: 3
        right: [53]
        result: Home! Bringing a token home earns an extra throw, just as a 6 or a capture does.

  - id: a-six-you-cannot-use
    help: guided
    position: red=52,56,56,56 yellow=Y,20,44,56 turn=red
    steps:
      - do: throw
        say: Your last token is 4 squares from home. Throw the die.
        die: 6
        result: No token can use this 6. Under Classic rules that ends your turn, with no extra throw.
      - do: throw
        position: red=52,56,56,56 yellow=Y,20,44,56 turn=red
        rules: duel
        say: Here is the same board in Duel. Throw again.
        die: 6
        result: You still cannot move. But in Duel even a 6 that you cannot use earns an extra throw.
      - do: move
        say: Your extra throw is a 4. Tap your last token.
        die: 4
        right: [52]
        result: That is all four home, and you win. Once you have finished, you throw no more.

  - id: too-big-for-one
    help: unaided
    position: red=Y,Y,20,54 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: ask
        say: Back to Classic, with one token in your lane and one on the loop. What happens if you throw a 4?
        choices:
          - text: The token in the lane goes home
            why: It needs exactly 2, so a 4 is too big. Your other token has to take the 4.
            then: [red 4 20]
          - text: The token on the loop must move
            right: true
            why: Right. It is the only token that can use a 4, so it must.
            then: [red 4 20]
          - text: My turn ends without a move
            why: That happens only when no token can use the throw. The one on the loop can.
            then: [red 4 20]

  - id: out-of-reach
    help: unaided
    position: red=Y,Y,46,49 yellow=Y,Y,Y,19 turn=red
    steps:
      - do: move
        say: You threw a 4. Move a token to a square where it cannot be captured.
        die: 4
        right: [49]
        wrong:
          46:
            why: The square at the entrance to your lane is still part of the loop. Yellow can capture you there with a 5.
            then: [yellow 5 19]
        result: That token is in the lane, where no rival can ever reach it.

  - id: two-home-in-one-turn
    help: unaided
    position: red=Y,51,52,54 yellow=Y,Y,10,35 turn=red
    steps:
      - do: move
        say: You threw a 2. Use it to earn an extra throw.
        die: 2
        right: [54]
        wrong:
          51:
            why: Moving up the lane is allowed, but it earns nothing. That token needed 5 to get home.
          52:
            why: That token needed 4 to get home, so it is only halfway. Your turn would end there.
        result: One token home, and you throw again.
      - do: move
        say: Your extra throw is a 4. Use it to earn yet another throw.
        die: 4
        right: [52]
        wrong:
          51:
            why: That token stopped on the last square of the lane, one short of home.
        result: Two tokens home in one turn, and you have yet another throw to come.
