id: safe-squares
title: Safe squares
chapter: rules
summary: Nobody can be captured on the four stars or the four starts.
picture:
  position: red=Y,Y,Y,5 yellow=Y,Y,Y,30 turn=red
  squares: [red 8, red 13]
exercises:
  - id: eight-safe-squares
    help: shown
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tell
        say: Eight squares on the loop are safe, and no token can be captured on them. The numbers show how many steps each is from your start, which is step 0.
        show: {numbers: safe}
      - do: tap
        say: Four of the safe squares are stars, on steps 8, 21, 34 and 47. Tap all four.
        show: {numbers: safe}
        right: [red 8, red 21, red 34, red 47]
        every: true
        otherwise: That is not a star. Look for steps 8, 21, 34 and 47.
        result: Those are the stars. Each one is 8 squares after a start.
      - do: tap
        say: The other four are the starts, on steps 0, 13, 26 and 39. Tap all four.
        show: {numbers: safe}
        right: [red 0, red 13, red 26, red 39]
        every: true
        otherwise: That is not a start. Look for the coloured square on the loop beside each yard.
        result: Every start is safe for every colour, not just its own.

  - id: take-shelter
    help: guided
    position: red=Y,Y,2,31 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Yellow is close behind your front token. You threw a 3. Get a token onto a star.
        show: {numbers: safe}
        die: 3
        right: [31]
        wrong:
          2:
            why: That token stopped short of a star. Your front token stayed in the open, off the safe squares, and Yellow captured it with a 3.
            then: [yellow 3 2]
        result: Your token is on the star at step 34. It is safe for as long as it stays there.
      - do: watch
        say: Yellow is 6 squares behind you now. Watch it throw a 6.
        show: {numbers: safe}
        throws: [yellow 6 2]
        result: Yellow lands on your square and nothing happens. Different colours simply share a safe square.

  - id: safe-for-rivals-too
    help: guided
    position: red=Y,Y,Y,35 yellow=Y,Y,Y,13 turn=red
    steps:
      - do: ask
        say: Safe squares protect your rivals too. Yellow is on Blue's start, 4 squares ahead of you. What happens if you throw a 4?
        show: {numbers: safe}
        choices:
          - text: I capture Yellow
            why: Yellow is still there. Blue's start is safe for every colour.
            then: [red 4 35]
          - text: I cannot move
            why: You can land there. A safe square has room for everyone.
            then: [red 4 35]
          - text: We share the square
            right: true
            why: Right. There is no capture, so there is no extra throw either.
            then: [red 4 35]

  - id: find-a-safe-square
    help: unaided
    position: red=Y,10,19,43 green=Y,Y,Y,4 yellow=Y,Y,Y,15 blue=Y,Y,Y,20 turn=red
    steps:
      - do: move
        say: You threw a 3. Land a token on a safe square.
        show: {numbers: safe}
        die: 3
        right: [10]
        wrong:
          19:
            why: That token went one square past the star. Passing a safe square is no help, and Green captured it with a 5.
            then: [green 5 4]
          43:
            why: That token stopped one square short of the star. Yellow captured it there with a 5.
            then: [green 1 4, yellow 5 15]
        result: That is Green's start, and it protects you just as a star does.

  - id: the-real-capture
    help: unaided
    position: red=Y,16,21,37 yellow=Y,0,16,47 turn=red
    steps:
      - do: move
        say: You threw a 5, and three of your tokens can land on Yellow. Only one of those moves is a capture. Find it.
        show: {numbers: safe}
        die: 5
        right: [37]
        wrong:
          16:
            why: That Yellow token is on the star at step 21, so you only share the square.
          21:
            why: That Yellow token is on its start, step 26. A start is as safe as a star.
        result: Captured! That was the only Yellow token on the loop without a safe square under it.
