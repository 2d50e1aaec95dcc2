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
        say: Only a 6 brings a token out. Throw the die.
        die: 4
        result: Not a 6, so your turn is over.
      - do: watch
        say: Yellow needs a 6 too.
        throws: [yellow 2 -]
        result: Yellow waits as well.
      - do: throw
        say: Throw again.
        die: 6
      - do: move
        say: A 6! Tap a token.
        die: 6
        right: [Y]
        result: It is out! Now it can move with any number.

  - id: the-six-is-used-up
    help: guided
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,7 turn=red
    steps:
      - do: tap
        say: Coming out uses up the whole 6. Tap where your token will stop.
        right: [red 0]
        wrong:
          red 5: The token does not walk 6 squares from the yard. The 6 only puts it on its first square.
          red 6: The token does not come out and then move 6 as well. Coming out is the whole move.
          yellow 0: That is Yellow's start. Your tokens come out beside your own yard.
        otherwise: Look for the square where your tokens join the race.
        result: Yes, on your start.
      - do: move
        say: Here is your 6. Try it.
        die: 6
        right: [Y]
        result: Each token needs its own 6.

  - id: two-uses-for-a-six
    help: guided
    position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: Now a 6 gives you a choice. First, bring another token out.
        die: 6
        right: [Y]
        wrong:
          10:
            why: That is allowed, but you still have only one token out. Tap a token in your yard.
        result: Two in the race!
      - do: move
        position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
        say: This time, use the 6 to reach the purple square.
        show: {squares: [red 16]}
        die: 6
        right: [10]
        wrong:
          Y:
            why: A new token stops on your start. The one already on the loop is 6 squares from the purple one.
        result: Come out or move on. You choose.

  - id: other-numbers
    help: unaided
    position: red=Y,Y,Y,15 yellow=Y,Y,3,12 turn=red
    steps:
      - do: ask
        say: What can you do with a 1?
        choices:
          - text: Bring a second token out
            why: Only a 6 brings a token out. The 1 goes to the token that is already on the loop.
            then: [red 1 15]
          - text: Nothing, I need a 6
            why: Only tokens in the yard need a 6. The one on the loop can use the 1, and it just did.
            then: [red 1 15]
          - text: Move the token on the loop
            right: true
            why: Right. The others wait for a 6.
            then: [red 1 15]

  - id: rivals-come-out
    help: unaided
    position: red=Y,Y,4,18 green=Y,Y,Y,Y yellow=Y,Y,Y,9 blue=Y,Y,Y,5 turn=green
    steps:
      - do: ask
        say: Which throws let Green move?
        choices:
          - text: Only a 6
            right: true
            why: Right. All its tokens are in the yard.
          - text: A 5 or a 6
            why: A 5 is close, but it brings nobody out. Green's turn simply ends.
            then: [green 5 -]
          - text: Any number
            why: Green has no token on the loop. With a 3, say, it can only wait again.
            then: [green 3 -]
      - do: tap
        say: Tap where Green will come out.
        right: [green 0]
        wrong:
          red 0: That start is yours. Each colour comes out onto its own.
          green 6: That is 6 squares too far. Coming out uses up the 6.
        otherwise: A token comes out onto the start of its own colour, beside its yard.
        result: Yes, that is Green's start.
      - do: watch
        say: Watch Green throw.
        throws: [green 6 Y]
        result: Green is in the race.
