id: sixes-undone
title: Three sixes undone
chapter: tables
summary: At some tables a third 6 also takes back the moves made with the first two.
picture:
  position: red=Y,Y,Y,13 yellow=Y,Y,Y,15 turn=red
  faces: [6, 6, 6]
  squares: [red 13]
  avoid: [red 19, red 25]
exercises:
  - id: back-you-go
    help: shown
    position: red=Y,Y,Y,10 yellow=Y,Y,Y,15 turn=red
    steps:
      - do: watch
        say: First, Classic. Watch your token as you throw three sixes in a row.
        throws: [red 6 10, red 6 16, red 6 -]
        result: The third 6 is not played, but your token keeps the 12 squares it has gained.
      - do: watch
        position: red=Y,Y,Y,10 yellow=Y,Y,Y,15 turn=red
        rules: classic third_six=undo_sixes
        say: At some tables a third 6 undoes the first two as well. Watch the same two sixes under that rule.
        throws: [red 6 10, red 6 16]
        result: So far, nothing is different.
      - do: throw
        say: Now make the third throw.
        die: 6
        result: A third 6. Both moves are taken back, and your turn ends.

  - id: a-capture-undone
    help: guided
    rules: classic third_six=undo_sixes
    position: red=Y,Y,Y,25 yellow=Y,Y,5,20 turn=red
    steps:
      - do: move
        say: You threw a 6, and Yellow is 6 squares ahead. Capture it.
        die: 6
        right: [25]
        wrong:
          Y:
            why: That brings a token out, but captures nothing. Use your token on the loop.
      - do: move
        say: Captured, and your extra throw is a second 6. Play it as you like.
        die: 6
        right: [Y, 31]
      - do: ask
        say: A third 6 would put everything back as it was before the first. What would happen to the token you captured?
        choices:
          - text: It stays in its yard
            why: The capture was made with one of the sixes, so it is undone too. Yellow gets its square back.
            then: [red 6 -]
          - text: It goes back to its square
            right: true
            why: Right. Even a capture is undone.
            then: [red 6 -]
          - text: It goes to Yellow's start
            why: It returns to the very square where you captured it, as if nothing had happened.
            then: [red 6 -]

  - id: making-it-stick
    help: guided
    rules: classic third_six=undo_sixes
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,12 turn=red
    steps:
      - do: watch
        say: Only a third 6 undoes anything. Watch two sixes bring a token out and move it on.
        throws: [red 6 Y, red 6 0]
        result: One more 6 would put that token back in the yard.
      - do: throw
        say: You must take your extra throw. Hold your breath!
        die: 2
      - do: move
        say: A 2, so there is no third 6. Move your token.
        die: 2
        right: [6]
        result: All three moves stand. After two sixes, five of the die's six numbers let you keep them.

  - id: a-rival-undone
    help: unaided
    rules: classic third_six=undo_sixes
    position: red=Y,Y,10,40 yellow=Y,Y,Y,2 turn=yellow
    steps:
      - do: watch
        say: At this table three sixes are undone. Watch Yellow's turn closely.
        throws: [yellow 6 2, yellow 6 8]
        result: Two sixes, and Yellow has captured your front token.
      - do: ask
        say: After two sixes, Yellow throws again. Which number should you hope for, to get your token back?
        choices:
          - text: A 6
            right: true
            why: Right. The rule is the same for everyone, so a third 6 gives you your token back.
            then: [yellow 6 -]
          - text: A 1
            why: Any number but a 6 makes Yellow's moves stand. Your token stays in the yard.
            then: [yellow 1 14]
          - text: No number can help
            why: One can. A third 6 undoes Yellow's moves, capture and all.
            then: [yellow 6 -]

  - id: how-far-back
    help: unaided
    rules: classic third_six=undo_sixes
    position: red=Y,Y,12,28 yellow=Y,Y,5,30 turn=red
    steps:
      - do: move
        say: Your turn begins with a 3. Find the capture.
        die: 3
        right: [28]
        wrong:
          12:
            why: That token landed on an empty square. Count 3 ahead of your other one.
        then: [red 6 31, red 6 37]
        result: The capture earns an extra throw. It was a 6, and so was the next.
      - do: tap
        say: Your front token has moved 3, 6 and 6. Suppose the next throw is a 6 too. Tap the square where that token will end up.
        right: [red 31]
        wrong:
          red 28: That is where the turn began. Only the sixes are undone, so the 3 stands.
          red 37: That takes back only one 6. Both are undone.
          red 43: It would stay there in Classic. At this table the sixes are taken back.
          red 49: A third 6 is never played, and at this table it costs you more than that.
        otherwise: Count back the squares that your token gained with its two sixes.
        result: Yes, the square where it made the capture.
      - do: throw
        say: Throw the die and see.
        die: 6
        result: The sixes are undone. Your capture stands, because you made it with the 3 before them.
