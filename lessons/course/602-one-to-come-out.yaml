id: one-to-come-out
title: Coming out with a 1
chapter: tables
summary: Some tables let a 1 bring a token out, either always or only when you have none out.
picture:
  position: red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
  rules: classic release=one_or_six
  faces: [1]
  move: Y
exercises:
  - id: one-or-six
    help: shown
    position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: First, Classic. You threw a 1, and only your token on the loop can use it. Tap that token.
        die: 1
        right: [10]
        result: One square on. The tokens in your yard still need a 6.
      - do: move
        position: red=Y,Y,Y,10 yellow=Y,Y,Y,7 turn=red
        rules: classic release=one_or_six
        say: At some tables a 1 brings a token out, just as a 6 does. Use the same 1 to bring one out.
        die: 1
        right: [Y]
        wrong:
          10:
            why: You may still move 1 square, but that brings nobody out. Tap a token in your yard.
        result: Out it comes. Unlike a 6, the 1 earns no extra throw, so it is Yellow's turn.

  - id: only-when-none-is-out
    help: guided
    position: red=Y,Y,Y,Y yellow=Y,Y,4,15 turn=red
    steps:
      - do: throw
        say: In Classic you can be stuck in the yard for a long time. Throw the die.
        die: 1
        result: A 1 is no use here, and your turn ends.
      - do: move
        position: red=Y,Y,Y,Y yellow=Y,Y,4,15 turn=red
        rules: classic release=one_if_none_out
        say: Other tables let a 1 bring a token out only while you have none on the loop or in your lane. Play the same 1.
        die: 1
        right: [Y]
        then: [yellow 3 4]
        result: You are in the race, and Yellow has had its turn.
      - do: ask
        say: You now have a token on the loop. What can you do with another 1?
        show: {dice: {red: 1}}
        choices:
          - text: Bring a second token out
            why: At this table the 1 does that only while you have none out. Now it just moves your token 1 square.
            then: [red 1 0]
          - text: Only move 1 square
            right: true
            why: Right. While you have a token out, the others need a 6.
            then: [red 1 0]

  - id: two-out-in-one-turn
    help: unaided
    rules: classic release=one_or_six
    position: red=Y,Y,Y,17 yellow=Y,Y,6,14 turn=red
    steps:
      - do: move
        say: At this table a 1 or a 6 always brings a token out. End this turn with three tokens on the loop. Your first throw is a 6.
        die: 6
        right: [Y]
        wrong:
          17:
            why: That leaves just one token on the loop. You need two more, so use this 6 for one of them.
      - do: move
        say: Your extra throw is a 1. You still want three tokens on the loop.
        die: 1
        right: [Y]
        wrong:
          0:
            why: That moved your new token along, so you still have only two out.
          17:
            why: That token was out already. At this table the 1 could bring out a third.
      - do: ask
        say: Three tokens are out. Who throws next?
        choices:
          - text: Yellow
            right: true
            why: Right. It is the 6 that earns an extra throw, not coming out.
            then: [yellow 2 6]
          - text: I do
            why: Coming out with a 1 earns no extra throw. Your turn is over.
            then: [yellow 2 6]

  - id: what-counts-as-out
    help: unaided
    rules: classic release=one_if_none_out
    position: red=Y,Y,55,56 yellow=Y,8,30,56 turn=red
    steps:
      - do: ask
        say: At this table a 1 brings a token out only while you have none out. Could a 1 bring one out now?
        choices:
          - text: Yes, I have none on the loop
            why: A token in your lane counts as out too. The 1 would have to go to that token.
          - text: No, because I have a token home
            why: A token that is home has finished, so it does not count as out. Look at your lane.
          - text: No, because I have one in the lane
            right: true
            why: Right. A token in the lane is still out.
      - do: move
        say: You threw a 1. Play it.
        die: 1
        right: [55]
        result: That token is home, which earns an extra throw.
      - do: move
        say: Another 1, and now you have no token on the loop or in your lane. Play it.
        die: 1
        right: [Y]
        result: Tokens that are home do not count as out, so this 1 brought a new one into the race.
