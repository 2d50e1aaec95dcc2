id: release-on-six
title: A 6 to come out
chapter: rules
summary: Only a 6 brings a token out of the yard and onto your start.
picture:
  position: red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
  faces: [6]
  move: Y
exercises:
  - id: wait-for-a-six
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
    steps:
      - do: throw
        say: A new game, with every token in its yard. It takes a 6 to bring one out. Throw the die.
        die: 4
        result: A 4 cannot bring a token out. You have nothing else to move, so your turn is over.
      - do: watch
        say: Yellow needs a 6 as well. Watch its throw.
        throws: [yellow 2 -]
        result: A 2, so Yellow waits too. Games often begin like this.
      - do: throw
        say: Your turn again. Throw the die.
        die: 6
      - do: move
        say: A 6! Tap any token in your yard.
        die: 6
        right: [Y]
        result: Your token steps onto your start. From now on it can move with any number.

  - id: the-six-is-used-up
    help: guided
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,7 turn=red
    steps:
      - do: tap
        say: Bringing a token out uses up the whole 6. Suppose you throw one now. Tap the square where your token will stop.
        right: [red 0]
        wrong:
          red 5: The token does not walk 6 squares from the yard. The 6 only puts it on its first square.
          red 6: The token does not come out and then move 6 as well. Coming out is the whole move.
          yellow 0: That is Yellow's start. Your tokens come out beside your own yard.
        otherwise: Look for the square where your tokens join the race.
        result: Yes. It stops on your start and goes no further with that 6.
      - do: move
        say: Here is your 6. Bring a token out and see.
        die: 6
        right: [Y]
        result: One 6 brings out one token. Each of the other three needs a 6 of its own.

  - id: two-uses-for-a-six
    help: guided
    position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: With a token already out, a 6 gives you a choice. First, use it to get a second token into the race.
        die: 6
        right: [Y]
        wrong:
          10:
            why: That is allowed, but you still have only one token out. Tap a token in your yard.
        result: Now you have two tokens in the race.
      - do: move
        position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
        say: Here is the same 6 again. This time, use it to reach the purple square.
        show: {squares: [red 16]}
        die: 6
        right: [10]
        wrong:
          Y:
            why: A new token stops on your start. The one already on the loop is 6 squares from the purple one.
        result: A 6 can bring a token out, or move one 6 squares. You choose which.

  - id: other-numbers
    help: unaided
    position: red=Y,Y,Y,15 yellow=Y,Y,3,12 turn=red
    steps:
      - do: ask
        say: You have one token out and three in the yard. Suppose you throw a 1. What can you do with it?
        choices:
          - text: Bring a second token out
            why: Only a 6 brings a token out. The 1 goes to the token that is already on the loop.
            then: [red 1 15]
          - text: Nothing, I need a 6
            why: Only tokens in the yard need a 6. The one on the loop can use the 1, and it just did.
            then: [red 1 15]
          - text: Move the token on the loop
            right: true
            why: Right. The token on the loop moves 1 square, and the others keep waiting for a 6.
            then: [red 1 15]

  - id: rivals-come-out
    help: unaided
    position: red=Y,Y,4,18 green=Y,Y,Y,Y yellow=Y,Y,Y,9 blue=Y,Y,Y,5 turn=green
    steps:
      - do: ask
        say: It is Green's turn, and Green has been waiting a long time. Which throws would let it move?
        choices:
          - text: Only a 6
            right: true
            why: Right. All of Green's tokens are in the yard, so nothing else will do.
          - text: A 5 or a 6
            why: A 5 is close, but it brings nobody out. Green's turn simply ends.
            then: [green 5 -]
          - text: Any number
            why: Green has no token on the loop. With a 3, say, it can only wait again.
            then: [green 3 -]
      - do: tap
        say: Suppose Green gets its 6. Tap the square where its token will stop.
        right: [green 0]
        wrong:
          red 0: That start is yours. Each colour comes out onto its own.
          green 6: That is 6 squares too far. Coming out uses up the 6.
        otherwise: A token comes out onto the start of its own colour, beside its yard.
        result: Yes, that is Green's start.
      - do: watch
        say: Watch Green throw.
        throws: [green 6 Y]
        result: A 6 at last, and Green is in the race.
