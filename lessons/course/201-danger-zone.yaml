id: danger-zone
title: The danger zone
chapter: habits
summary: A rival up to six squares behind you can capture with a single throw.
play: easy
picture:
  position: red=Y,Y,Y,33 yellow=Y,Y,Y,3 turn=red
  danger: true
exercises:
  - id: look-behind-you
    help: shown
    position: red=Y,Y,Y,33 yellow=Y,Y,3,18 turn=yellow
    steps:
      - do: tap
        say: When a token is not on a safe square, the six squares behind it are its danger zone. A rival there can capture it with one throw. Tap the rival on the shaded squares.
        show: {danger: true}
        right: [yellow 3]
        wrong:
          yellow 18: That token is ahead of you. Look at the shaded squares behind your token.
          yellow Y: Those tokens would need a 6 to come out first. Look for the one that is already on a shaded square.
        otherwise: Look for the Yellow token on one of the shaded squares.
        result: Yellow is 4 squares behind you. Counting extra throws, its chance of capturing you this turn is {risk red 33}.
      - do: watch
        say: Dotted rings mark the rivals that could reach you, some only with very lucky throws. Most of the time Yellow will miss. Watch what happens when it does get its 4.
        show: {danger: true}
        throws: [yellow 4 3]
        result: Captured. Before you move, always look six squares behind your tokens.

  - id: ahead-or-behind
    help: guided
    position: red=Y,Y,17,45 yellow=Y,Y,14,44 turn=red
    steps:
      - do: tap
        say: Both your tokens on the loop have a rival nearby. Remember that rivals only move clockwise. Tap your token that has a rival in its danger zone.
        right: [red 45]
        wrong:
          red 17: The rival next to that token is ahead of it, and cannot move backwards.
        otherwise: Tap one of your two red tokens on the loop. Which has a rival behind it?
        result: Yes, Yellow is 5 squares behind that one. The other rival is closer to you, but it has already gone past.

  - id: run-for-it
    help: guided
    position: red=Y,Y,10,32 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Yellow is 4 squares behind your front token, and the risk of capture is {risk red 32}. You threw a 5. Run, so that Yellow is more than six squares behind.
        show: {danger: true}
        die: 5
        right: [32]
        wrong:
          10:
            why: Nobody was close behind that token. Yellow is still in the other one's danger zone, and a 4 captures it.
            then: [yellow 4 2]
        result: Yellow is now 9 squares behind, and the risk falls to {risk red 37}.
      - do: watch
        say: Why is there any risk left? Watch a very lucky turn for Yellow.
        throws: [yellow 6 2, yellow 3 8]
        result: A 6 and then a 3. Extra throws can reach beyond the danger zone, but that is much rarer.

  - id: mind-where-you-land
    help: unaided
    position: red=Y,Y,6,40 yellow=Y,Y,Y,17 turn=red
    steps:
      - do: move
        say: You threw a 5. End your move with no rival in the danger zone of either token.
        die: 5
        right: [6]
        wrong:
          40:
            why: You passed Yellow and stopped 2 squares in front of it. It captured you with a 2.
            then: [yellow 2 17]
        result: Your front token stayed behind Yellow. Passing would have put Yellow in its danger zone.

  - id: check-every-token
    help: unaided
    position: red=8,19,37,45 yellow=3,17,31,39 turn=red
    steps:
      - do: tap
        say: Two of your tokens could be captured by a single throw of Yellow's. Tap them both.
        right: [red 19, red 45]
        every: true
        wrong:
          red 8: That token stands on a star, so it is safe even with Yellow close behind.
          red 37: The nearest rival behind that token is 8 squares back. One throw cannot reach it.
        otherwise: Tap your own red tokens. For each one, count six squares back.
        result: Yellow is 2 squares behind one, and 6 squares behind the other. A rival on a safe square can still move off it to capture.
      - do: tell
        say: You now know enough to play a whole game, where the coach can shade the danger zones like this. Bring your tokens out, look behind you, and race them home!
        show: {danger: true}
