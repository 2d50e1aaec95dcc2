id: three-ways-to-play
title: Classic, Quick and Duel
chapter: games
summary: See how the same throw plays out at a table, with two tokens, and online.
picture:
  position: red=Y,12 yellow=Y,9 turn=red
  rules: quick
exercises:
  - id: classic-and-quick
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,7 turn=red
    steps:
      - do: throw
        say: Ludo's rules vary, so agree on them before you play. This is Classic, the common table rules, with four tokens each. Throw the die.
        die: 1
        result: In Classic only a 6 brings a token out, so your turn ends.
      - do: move
        position: red=Y,Y yellow=Y,7 turn=red
        rules: quick
        say: This is Quick, with two tokens each. Either a 1 or a 6 brings a token out. Play the same 1.
        die: 1
        right: [Y]
        result: Your token is in the race. Those two changes are all there is to Quick. The short game on phones is a different one, Sprint.

  - id: pairs-in-duel
    help: guided
    position: red=Y,Y,Y,14 yellow=Y,Y,44,44 turn=red
    steps:
      - do: throw
        say: Duel, met in many online games for two, differs from Classic in three ways. The first is pairs. Throw the die in Classic, with a pair 4 squares ahead.
        die: 4
        result: In Classic, and in Quick, that pair is a block. You cannot land on it.
      - do: move
        position: red=Y,Y,Y,14 yellow=Y,Y,44,44 turn=red
        rules: duel
        say: Now the same board and the same 4 in Duel. Tap your token.
        die: 4
        right: [14]
        result: Duel has no blocks, so both tokens are captured.

  - id: an-unused-six
    help: guided
    position: red=51,54,56,56 yellow=Y,15,40,56 turn=red
    steps:
      - do: throw
        say: The second difference is a 6 that no token can use. Throw the die in Classic first.
        die: 6
        result: A 6 is too big for both tokens in your lane. In Classic your turn ends.
      - do: throw
        position: red=51,54,56,56 yellow=Y,15,40,56 turn=red
        rules: duel
        say: Now throw on the same board in Duel.
        die: 6
        result: Nothing moves, but in Duel you still throw again. This 6 does count towards three in a row.
      - do: move
        say: Your extra throw is a 2. Bring a token home with it.
        die: 2
        right: [54]
        wrong:
          51:
            why: That token needed 5. Your front token is exactly 2 squares from home.
        result: One more token home, with a throw that Classic would not have given you.

  - id: the-count-starts-again
    help: guided
    position: red=Y,Y,Y,44 yellow=Y,Y,5,35 turn=red
    steps:
      - do: watch
        say: The third difference is how sixes are counted. Watch three in a row in Classic, where the second takes a token home.
        throws: [red 6 44, red 6 50, red 6 -]
        result: In Classic the third 6 is not played.
      - do: watch
        position: red=Y,Y,Y,44 yellow=Y,Y,5,35 turn=red
        rules: duel
        say: In Duel, a 6 that captures or reaches home starts the count again. Watch the same first two sixes.
        throws: [red 6 44, red 6 50]
        result: The second 6 reached home, so your count is back to none.
      - do: move
        say: Here comes the next 6. Bring a token out with it.
        die: 6
        right: [Y]
        result: In Duel that was a first 6, so you played it and you throw again.

  - id: keep-your-sixes
    help: unaided
    rules: duel
    position: red=Y,15,30,46 yellow=Y,Y,10,47 turn=red sixes=1
    steps:
      - do: move
        say: This is Duel, and you have thrown your second 6 in a row. Play it so that your next throw would not be lost if it were a 6 too.
        die: 6
        right: [30]
        wrong:
          Y:
            why: Coming out does not start the count again. The next 6 is a third, and is lost.
            then: [red 6 -]
          15:
            why: Yellow is safe on that star, so there is no capture. Another 6 ends your turn.
            then: [red 6 -]
          46:
            why: That token reached the lane, but not home. The next 6 is still your third.
            then: [red 6 -]
        then: [red 6 Y]
        result: The capture started the count again, so the next 6 could bring a token out.

  - id: quick-or-duel
    help: unaided
    rules: quick
    position: red=Y,27 yellow=5,5 turn=red
    steps:
      - do: ask
        say: This is Quick, and Yellow's pair is 4 squares ahead of you. Which of these can you do with your next throw?
        choices:
          - text: Capture the pair with a 4
            why: That is a Duel rule. Quick has blocks, so a 4 cannot be played.
            then: [red 4 -]
          - text: Bring a token out with a 1
            right: true
            why: Right. Quick lets you out with a 1, and keeps Classic's blocks.
            then: [red 1 Y]
          - text: Bring a token out with any number
            why: Only a 1 or a 6 will do. A 2, say, must go to your token on the loop.
            then: [red 2 27]
