id: the-board
title: The board and the aim
chapter: rules
summary: Race four tokens from your yard, round the loop and up your lane to home.
picture:
  position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
exercises:
  - id: yard-and-start
    help: shown
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tell
        say: You are Red. Race your four tokens to the middle, called home, before any rival does.
        show: {squares: [red 56]}
      - do: tap
        say: Tokens wait in their yard. Tap yours, the red corner.
        right: [red Y]
        wrong:
          green Y: That is Green's yard. Yours is just below it.
          yellow Y: That is Yellow's yard. Yours is in the opposite corner.
          blue Y: That is Blue's yard. Yours is in the other bottom corner.
        otherwise: Look for the four red tokens at the bottom left.
        result: That is your yard.
      - do: tap
        say: Tokens set off from their start. Tap yours, in the purple frame.
        show: {squares: [red 0]}
        right: [red 0]
        wrong:
          red 50: That square has a red arrow. Your start is red, with a white arrow.
          red 51: Nearly. Your start is one square to the left, with the white arrow.
        otherwise: Look near the bottom of the board, right beside your yard.
        result: That is your start.

  - id: the-loop
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
    steps:
      - do: tell
        say: Tokens go clockwise round the loop. The numbers count your steps to home.
        show: {numbers: all}
      - do: throw
        position: red=Y,Y,Y,0 yellow=Y,Y,Y,0 turn=red
        say: One token is ready to go. Throw the die.
        die: 3
      - do: move
        say: A 3 moves 3 squares. Tap the glowing token.
        die: 3
        right: [0]
        result: Off you go!
      - do: watch
        say: Now watch Yellow set off.
        throws: [yellow 2 0]
        result: Everyone shares the same loop.

  - id: lane-and-home
    help: guided
    position: red=Y,Y,Y,48 yellow=Y,Y,Y,9 turn=red
    steps:
      - do: tap
        say: After one lap comes your lane, the line of five red squares. Tap it.
        right: [red 51, red 52, red 53, red 54, red 55]
        wrong:
          red 0: That is your start. The lane is the line of red squares beside it.
        otherwise: Look for five red squares in a line, from near the bottom up to the middle.
        result: Each colour has its own lane.
      - do: move
        say: Tap your token to turn into the lane.
        die: 5
        right: [48]
        then: [yellow 2 9]
        result: Nearly there!
      - do: move
        say: A 3! Take it home.
        die: 3
        right: [53]
        result: Home! That token has finished.

  - id: which-way
    help: unaided
    position: red=Y,Y,Y,15 green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tap
        say: Which way is your token going? Tap its next square.
        right: [red 16]
        wrong:
          red 14: That square is behind it. Tokens go clockwise, the way the hands of a clock turn.
          green 53: That is Green's lane. Your token stays on the loop until it reaches your own lane.
        otherwise: Pick a square that touches your token, going clockwise round the loop.
        result: Yes, clockwise.
      - do: tap
        say: Tap Blue's start.
        right: [blue 0]
        wrong:
          red 0: That is your own start. Blue has a start of its own.
          blue Y: That is Blue's yard, where its tokens wait. They join the race on a square of the loop.
          blue 51: That is the beginning of Blue's lane, which comes near the end of the journey.
        otherwise: Look for the one blue square on the loop, beside Blue's yard.
        result: Yes. Every colour has just as far to go.

  - id: the-aim
    help: unaided
    position: red=54,56,56,56 yellow=Y,14,40,56 turn=red
    steps:
      - do: ask
        say: How many more tokens must you bring home to win?
        choices:
          - text: None, I have won
            why: Not yet. One of your tokens is still in the lane, and the lane is not home.
          - text: One
            right: true
            why: Right. Three are home already.
          - text: Three
            why: The three in the middle are home already. Count the ones that are still on their way.
      - do: throw
        say: Throw the die.
        die: 2
      - do: move
        say: A 2. Finish the race.
        die: 2
        right: [54]
        result: All four are home. You win!
