id: three-sixes
title: Three sixes
chapter: more-rules
summary: The third 6 in a row is not played, and it ends your turn.
picture:
  position: red=Y,Y,Y,12 yellow=Y,Y,Y,Y turn=red
  faces: [6, 6, 6]
  avoid: [red 18]
  squares: [red 12]
exercises:
  - id: one-six-too-many
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: A 6 earns an extra throw, but there is a limit. Here is your first 6. Bring a token out.
        die: 6
        right: [Y]
      - do: move
        say: Your extra throw is a second 6. Bring out another token, or move the first.
        die: 6
        right: [Y, 0]
      - do: throw
        say: That is two sixes in a row. Throw again.
        die: 6
        result: A third 6 in a row is not played, and your turn ends. The moves you made with the first two still stand.

  - id: rivals-too
    help: guided
    position: red=Y,Y,Y,45 yellow=Y,Y,Y,1 turn=yellow
    steps:
      - do: watch
        say: The limit is the same for everyone. Watch Yellow chase you, and count its sixes.
        throws: [yellow 6 1, yellow 6 7]
        result: Two sixes, and Yellow is now exactly 6 squares behind you.
      - do: ask
        say: Yellow has played two sixes, and throws again. What happens if it is another 6?
        choices:
          - text: Yellow captures my token
            why: A third 6 is never played, even when it would capture. Your token is still there.
            then: [yellow 6 -]
          - text: Yellow goes back 12 squares
            why: The first two moves stand. Yellow loses only the third 6.
            then: [yellow 6 -]
          - text: Nothing moves, and it is my turn
            right: true
            why: Right. The third 6 is not played, so you have a lucky escape.
            then: [yellow 6 -]

  - id: another-number-between
    help: guided
    position: red=Y,Y,12,28 yellow=Y,Y,5,20 turn=red sixes=2
    steps:
      - do: move
        say: You have played two sixes, and your third throw is a 3. A capture would keep your turn going. Find it.
        die: 3
        right: [28]
        wrong:
          12:
            why: That token landed on an empty square, so your turn would end. Look 3 squares ahead of your front token.
        result: The capture earns an extra throw. So far this turn you have thrown 6, 6 and 3.
      - do: ask
        say: Only sixes in a row count. After 6, 6 and 3, your next throw is a 6. May you play it?
        show: {dice: {red: 6}}
        choices:
          - text: "Yes"
            right: true
            why: Right. Any other number starts the count again, so this 6 is a first 6.
            then: [red 6 Y]
          - text: "No"
            why: You may, and it brought a token out. The 3 came in between, so the count started again.
            then: [red 6 Y]

  - id: counting-in-duel
    help: guided
    position: red=Y,Y,Y,25 yellow=Y,Y,5,20 turn=red sixes=1
    steps:
      - do: watch
        say: In Classic, every 6 in a row counts. You have played one already. Watch your second 6 capture, and see what becomes of the third.
        throws: [red 6 25, red 6 -]
        result: The capture stands, but the third 6 is not played.
      - do: move
        position: red=Y,Y,Y,25 yellow=Y,Y,5,20 turn=red sixes=1
        rules: duel
        say: In Duel, a 6 that captures or reaches home starts the count again. Here is the same second 6 in Duel. Make the capture.
        die: 6
        right: [25]
        wrong:
          Y:
            why: Coming out does not start the count again, so another 6 is still lost.
            then: [red 6 -]
        result: Captured, and your count of sixes is back to none.
      - do: move
        say: Another 6, and this time you may play it. Move any token.
        die: 6
        right: [Y, 31]
        result: In Duel that counted as a first 6, so you even throw again.

  - id: which-throw-gets-home
    help: unaided
    position: red=Y,Y,38,52 yellow=Y,Y,3,35 turn=red
    steps:
      - do: watch
        say: Back to Classic. Watch the first two throws of your turn.
        throws: [red 6 38, red 6 44]
        result: Two sixes have taken that token to the entrance to your lane.
      - do: ask
        say: You have just played two sixes. One token is 6 squares from home, and another is 4 away. Which number would bring a token home on your next throw?
        choices:
          - text: Only a 6
            why: That would be your third 6 in a row. It is not played, even to get home.
            then: [red 6 -]
          - text: Only a 4
            right: true
            why: Right. The 4 takes a token home, but a 6 would be your third in a row.
            then: [red 4 52]
          - text: A 4 or a 6
            why: The 4 would work. But you have just played two sixes, so a third ends your turn.
            then: [red 6 -]
