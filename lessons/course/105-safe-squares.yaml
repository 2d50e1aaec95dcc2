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
        say: The eight purple squares are safe. Nobody can be captured there.
        show: {squares: [red 0, red 8, red 13, red 21, red 26, red 34, red 39, red 47]}
      - do: tap
        say: Four of them are stars. Tap all four.
        right: [red 8, red 21, red 34, red 47]
        every: true
        otherwise: That is not a star. There is one on each arm of the board.
        result: You found them all!
      - do: tap
        say: The other four are the starts, one beside each yard. Tap all four.
        right: [red 0, red 13, red 26, red 39]
        every: true
        otherwise: That is not a start. Look for the coloured square on the loop beside each yard.
        result: Every start is safe for every colour.

  - id: take-shelter
    help: guided
    position: red=Y,Y,2,31 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Yellow is chasing you! Reach a star with this 3.
        die: 3
        right: [31]
        wrong:
          2:
            why: That token stopped short of a star. Your front token stayed in the open, off the safe squares, and Yellow captured it with a 3.
            then: [yellow 3 2]
        result: Safe, for as long as you stay there.
      - do: watch
        say: Watch Yellow throw a 6.
        throws: [yellow 6 2]
        result: No capture. You share the star.

  - id: safe-for-rivals-too
    help: guided
    position: red=Y,Y,Y,35 yellow=Y,Y,Y,13 turn=red
    steps:
      - do: ask
        say: Yellow is on Blue's start. What happens if you throw a 4?
        choices:
          - text: I capture Yellow
            why: Yellow is still there. Blue's start is safe for every colour.
            then: [red 4 35]
          - text: I cannot move
            why: You can land there. A safe square has room for everyone.
            then: [red 4 35]
          - text: We share the square
            right: true
            why: Right. Rivals are safe there too.
            then: [red 4 35]

  - id: find-a-safe-square
    help: unaided
    position: red=Y,10,19,43 green=Y,Y,Y,4 yellow=Y,Y,Y,15 blue=Y,Y,Y,20 turn=red
    steps:
      - do: move
        say: Land on a safe square with this 3.
        die: 3
        right: [10]
        wrong:
          19:
            why: That token went one square past the star. Passing a safe square is no help, and Green captured it with a 5.
            then: [green 5 4]
          43:
            why: That token stopped one square short of the star. Yellow captured it there with a 5.
            then: [green 1 4, yellow 5 15]
        result: Green's start is as safe as a star.

  - id: the-real-capture
    help: unaided
    position: red=Y,21,29,37 yellow=Y,0,8,16 turn=red
    steps:
      - do: move
        say: Three tokens can land on Yellow with this 5. Which one captures?
        die: 5
        right: [37]
        wrong:
          29:
            why: That Yellow token is on a star, so you only share the square.
          21:
            why: That Yellow token is on its start, which is as safe as a star.
        result: Captured! That one was not on a safe square.
