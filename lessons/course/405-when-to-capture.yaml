id: when-to-capture
title: Capture when you can
chapter: strategy
summary: A capture is almost always the best move. The exception is a small capture that puts a lot at risk.
tips: [always-capture, biggest-capture]
picture:
  position: red=Y,Y,Y,15 yellow=Y,Y,Y,45 turn=red
  faces: [4]
  move: 15
exercises:
  - id: three-rewards
    help: shown
    position: red=Y,Y,5,30 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: Your 3 can reach a star or capture Yellow. A capture wipes out the rival's steps, makes it wait for a 6, and earns you a throw. Make the capture.
        show: {squares: [yellow 7]}
        die: 3
        right: [30]
        wrong:
          5:
            why: Nobody was close behind that token, so the star gains little. Yellow runs on, and the chance has gone.
            then: [yellow 5 7]
        result: Capture when you can. Yellow had come only 7 steps, yet this was much the best move.

  - id: capture-and-run
    help: guided
    position: red=Y,Y,26,34 yellow=Y,Y,0,4 turn=red
    steps:
      - do: move
        say: Capturing with this 4 means leaving a safe square and landing in front of Yellow. Do not be put off, because you will throw again before Yellow does.
        die: 4
        right: [26]
        wrong:
          34:
            why: You missed the capture and left your star as well. Yellow's 6 and 2 now catch that token.
            then: [yellow 6 4, yellow 2 10]
        result: You are 4 squares ahead of Yellow's other token, but it is still your turn.
      - do: move
        say: Your extra throw is another 4. Get away.
        die: 4
        right: [30]
        wrong:
          34:
            why: The wrong token ran. The one that captured is still in reach of a 4.
            then: [yellow 4 0]
        result: A capture, and both tokens safe on the star. The extra throw often gets you out of trouble.

  - id: the-bigger-prize
    help: guided
    position: red=Y,Y,14,32 yellow=11,45,56,56 turn=red
    steps:
      - do: move
        say: Your 5 can capture either Yellow token. One has come much further from Yellow's start than the other. Take that one.
        die: 5
        right: [14]
        wrong:
          32:
            why: That token had come 11 steps. The other has come 45, and a 6 takes it into its lane.
            then: [red 2 37, yellow 6 45]
        result: That wipes out 45 steps instead of 11. Measure a rival's token from its own start, not from yours. When the two are closer in value, choose by your own safety.

  - id: the-exception
    help: guided
    position: red=39,44,56,56 yellow=Y,13,14,16 turn=red
    steps:
      - do: move
        say: Here is a rare exception. Your last two tokens are nearly round, and a capture would leave both in front of two rivals. You threw a 3, so play safe.
        die: 3
        right: [44]
        wrong:
          39:
            why: You took 16 steps and put 86 in danger. Most extra throws leave at least one of your tokens in reach.
            then: [red 3 44, yellow 2 14]
        result: Both tokens are safe. Pass up a capture only when it wins little and risks a lot.

  - id: run-or-fight
    help: unaided
    position: red=Y,Y,6,10 yellow=Y,Y,Y,35 turn=red
    steps:
      - do: move
        say: Yellow is right behind your front token, and you threw a 3. Find the best move.
        die: 3
        right: [6]
        wrong:
          10:
            why: That token is safe, but Yellow keeps its 35 steps and runs on. Your other token could have captured it.
            then: [yellow 5 35]
        result: The best escape is to capture the chaser. The danger has gone, and so have Yellow's 35 steps.
