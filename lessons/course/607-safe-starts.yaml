id: safe-starts
title: When starts are not safe
chapter: tables
summary: At some tables a start protects only its own colour, and at others it protects nobody.
picture:
  position: red=Y,Y,Y,Y yellow=Y,Y,Y,26 turn=red
  rules: classic safe_starts=own
  faces: [6]
  move: Y
exercises:
  - id: a-visitor
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,26 turn=red
    steps:
      - do: move
        say: First, Classic. Yellow is standing on your start, and you threw a 6. Bring a token out.
        die: 6
        right: [Y]
        result: You share the square. In Classic every start is safe for every colour.
      - do: move
        position: red=Y,Y,Y,Y yellow=Y,Y,Y,26 turn=red
        rules: classic safe_starts=own
        say: At some tables a start is safe only for its own colour. Play the same 6 under that rule.
        die: 6
        right: [Y]
        result: Captured! Coming out counts as landing, and your start no longer protects Yellow.

  - id: whose-start-is-it
    help: guided
    rules: classic safe_starts=own
    position: red=Y,Y,9,22 yellow=Y,Y,0,39 turn=red
    steps:
      - do: move
        say: Each start still protects only its own colour. Two Yellow tokens stand on starts, and you threw a 4. Capture the one that is not protected.
        die: 4
        right: [9]
        wrong:
          22:
            why: That is Yellow's own start, so Yellow is safe there. You are not, and a Yellow token coming out can capture you.
            then: [yellow 6 Y]
        result: Green's start does not protect Yellow. It does not protect you either.

  - id: no-safe-starts
    help: guided
    position: red=Y,Y,Y,23 yellow=Y,Y,Y,0 turn=red
    steps:
      - do: move
        say: Back to Classic for a moment. Yellow is on its own start, and you threw a 3. Tap your token.
        die: 3
        right: [23]
        result: Yellow is safe, so you share the square.
      - do: move
        position: red=Y,Y,Y,23 yellow=Y,Y,Y,0 turn=red
        rules: classic safe_starts=none
        say: At other tables no start is safe, not even for its own colour. Play the same 3 under that rule.
        die: 3
        right: [23]
        result: Captured on its own start! At this table the stars are the only safe squares on the loop.

  - id: real-shelter
    help: unaided
    rules: classic safe_starts=own
    position: red=Y,21,34,42 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: move
        say: At this table a start is safe only for its own colour. You threw a 5. Land on a square that is safe for you.
        die: 5
        right: [42]
        wrong:
          21:
            why: That is Yellow's start, and it protects only Yellow. A 6 brings a token out on top of you.
            then: [yellow 6 Y]
          34:
            why: That is Blue's start, which does not protect you even when Blue is not playing. Yellow can capture you with a 3.
            then: [yellow 3 10]
        result: A star is safe for everyone, whatever the rule about starts.

  - id: who-is-safe-now
    help: unaided
    rules: classic safe_starts=none
    position: red=0,21,39,53 yellow=Y,10,22,44 turn=yellow
    steps:
      - do: tap
        say: At this table no start is safe. Two of your tokens could be captured by a single throw of Yellow's. Tap them both.
        right: [red 0, red 39]
        every: true
        wrong:
          red 21: That token is on a star, and stars are still safe.
          red 53: That token is in your lane, where no rival can go.
        otherwise: Tap your own red tokens. Which of them have nothing to protect them?
        result: Both are on starts, with Yellow close behind. In Classic they would be safe.
      - do: watch
        say: Watch what a 4 does for Yellow.
        throws: [yellow 4 22]
        result: Captured on your own start. Always ask which squares are safe before you play at a new table.
