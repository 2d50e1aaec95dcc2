id: moving
title: Moving and extra throws
chapter: rules
summary: One throw moves one token, and a 6 earns another throw.
picture:
  position: red=Y,Y,Y,1 yellow=Y,Y,Y,Y turn=red
  faces: [3]
  move: 1
exercises:
  - id: count-the-squares
    help: shown
    position: red=Y,Y,Y,2 yellow=Y,Y,Y,6 turn=red
    steps:
      - do: throw
        say: Throw the die.
        die: 5
      - do: move
        say: A 5 moves you along the 5 purple squares. Tap your token.
        show: {squares: [red 3, red 4, red 5, red 6, red 7]}
        die: 5
        right: [2]
        result: Exactly 5 squares.

  - id: one-token-at-a-time
    help: guided
    position: red=Y,Y,14,19 yellow=Y,Y,Y,6 turn=red
    steps:
      - do: move
        say: You choose which token moves. Land on the purple square with this 4.
        show: {squares: [red 23]}
        die: 4
        right: [19]
        wrong:
          14:
            why: That token needed 9 to get there, so it fell short. Try your front token, the one that has come further.
        then: [yellow 2 6]
        result: One token takes the whole throw.
      - do: ask
        say: You want to stay on the purple square. What can you do with this 3?
        show: {squares: [red 23], dice: {red: 3}}
        choices:
          - text: Skip my turn
            why: You cannot skip a throw that a token can use. One of your two tokens has to move.
          - text: Move my other token
            right: true
            why: Right. You must move, but you choose the token.
            then: [red 3 14]
          - text: Share the 3 between both tokens
            why: A throw cannot be split. One token moves all 3 squares.

  - id: six-earns-a-throw
    help: guided
    position: red=Y,Y,Y,9 yellow=Y,Y,Y,6 turn=red
    steps:
      - do: move
        say: A 6! Bring a token out.
        die: 6
        right: [Y]
        wrong:
          9:
            why: That earns an extra throw too, but it brings no token out. Tap one in your yard.
        result: Moving with a 6 earns another throw.
      - do: throw
        say: Take your extra throw.
        die: 3
      - do: move
        say: A 3. Move either token.
        die: 3
        right: [0, 9]
        result: Now your turn ends.

  - id: find-the-square
    help: unaided
    position: red=Y,Y,Y,22 yellow=Y,Y,Y,15 turn=red
    steps:
      - do: tap
        say: Tap where a 5 would take your token.
        right: [red 27]
        wrong:
          red 26: One short. Do not count the square that your token is standing on.
          red 28: One too far. Count again, with the square in front of your token as 1.
          red 17: That is 5 squares backwards. Tokens go clockwise.
          yellow 53: That is Yellow's lane. Your token goes past its entrance and stays on the loop.
        otherwise: Count 5 squares clockwise along the loop, over the top of the board.
        result: Yes. Squares with arrows count too.
      - do: move
        say: Here is the 5. Make the move.
        die: 5
        right: [22]
        result: Just as you counted.

  - id: two-throws-one-turn
    help: unaided
    position: red=Y,Y,28,33 yellow=Y,Y,Y,20 turn=red
    steps:
      - do: move
        say: You get a 6 and then a 3. Which token can reach the purple square?
        show: {squares: [red 37]}
        die: 6
        right: [28]
        wrong:
          Y:
            why: Your other two tokens still need 4 and 9 to reach the purple square. A 3 suits neither.
          33:
            why: That token needed only 4 to get there, so it went past. It cannot come back.
        result: Tokens can pass each other.
      - do: move
        say: Now the 3.
        show: {squares: [red 37]}
        die: 3
        right: [34]
        wrong:
          33:
            why: One short. That token needed 4 to get there.
        result: That is 9 squares in one turn!
      - do: ask
        say: You threw a 6 and then a 3. Who throws next?
        choices:
          - text: Yellow
            right: true
            why: Right. A 3 earns no extra throw.
            then: [yellow 2 20]
          - text: I do
            why: A 6 earns just one extra throw, and you have had it. Yellow goes next.
            then: [yellow 2 20]
