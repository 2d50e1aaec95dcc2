id: keep-a-hunter
title: Chase from behind
chapter: strategy
summary: You can capture only from behind. Keep a token where a rival has to run in front of it.
tips: [keep-a-hunter]
picture:
  position: red=Y,Y,Y,18 yellow=Y,Y,Y,49 turn=red
  faces: [3]
  move: 18
  squares: [yellow 49]
exercises:
  - id: do-not-run-past
    help: shown
    position: red=21,51,54,56 yellow=50,56,56,56 turn=red
    steps:
      - do: move
        say: Your token on the star is 3 squares behind Yellow's last token. Chase from behind, because a token that runs past cannot come back. Use this 5 in your lane.
        show: {squares: [red 21]}
        die: 5
        right: [51]
        wrong:
          21:
            why: That square is safe, but the chase is over. Yellow walks into its lane with nothing to fear.
            then: [yellow 4 50]
        result: A token is home, and your chaser is still in place for the extra throw.
      - do: move
        say: Your extra throw is a 3. Tap your chaser.
        die: 3
        right: [21]
        result: Yellow loses 50 steps. You will not always be so lucky, but a chaser that runs past has no chance at all.

  - id: close-in
    help: guided
    position: red=9,33,56,56 yellow=42,56,56,56 turn=red
    steps:
      - do: move
        say: Yellow's last token is 7 squares ahead of your back token, just out of reach. You threw a 5. Close in without passing.
        die: 5
        right: [9]
        wrong:
          33:
            why: There is nobody ahead of that token to capture. Yellow moves on, and is now 11 squares clear of your chaser.
            then: [yellow 4 42]
        then: [yellow 4 42]
        result: You closed to 2 squares behind. Even after Yellow's 4, a 6 would capture it.

  - id: lie-in-wait
    help: guided
    position: red=0,29,54,56 yellow=22,56,56,56 turn=red
    steps:
      - do: move
        say: Yellow's last token must come past your start. A chaser can wait when the rival is on the way. Play your 3 and keep the chaser waiting.
        die: 3
        right: [29]
        wrong:
          0:
            why: Your chaser left its safe square and stayed ahead of Yellow. Now Yellow does the chasing.
            then: [yellow 3 22, red 2 29, yellow 4 25]
        then: [yellow 5 22]
        result: Yellow has gone by and is right in front of your start. Your chaser waited in safety, and now it gets a shot.

  - id: two-hunters
    help: unaided
    position: red=31,31,36,56 yellow=Y,Y,12,56 turn=red
    steps:
      - do: move
        say: You threw a 4. Give yourself the best chance of a capture next turn.
        die: 4
        right: [31]
        wrong:
          36:
            why: Your nearest chaser ran past its target. Yellow captures it with a 2.
            then: [yellow 2 12]
        result: Two chasers on different squares have two numbers that capture. As the board stands, they are a 2 and a 3.

  - id: the-hunter-hunted
    help: unaided
    position: red=Y,Y,23,35 yellow=Y,8,12,34 turn=red
    steps:
      - do: move
        say: Your front token is 3 squares behind a rival, and you threw a 4. Keep it there or move it, whichever is better.
        die: 4
        right: [35]
        wrong:
          23:
            why: Your chaser had a rival right behind it, and Yellow throws first. A 1 captures it.
            then: [yellow 1 8]
        result: It was right to run. That token had come 35 steps and was in danger, while its target had come only 12. Chase with a token that is safe or has little to lose.
