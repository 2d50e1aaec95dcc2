id: captures
title: Captures
chapter: rules
summary: Land on a rival and it goes back to its yard.
picture:
  position: red=Y,Y,Y,28 yellow=Y,Y,Y,5 turn=red
  faces: [3]
  move: 28
exercises:
  - id: first-capture
    help: shown
    position: red=Y,Y,Y,28 yellow=Y,Y,Y,5 turn=red
    steps:
      - do: throw
        say: Land exactly on a rival and you capture it. Yellow is 3 squares ahead of you. Throw the die.
        die: 3
      - do: move
        say: A 3, just what you need. Tap your token.
        die: 3
        right: [28]
        result: Captured! Yellow's token goes back to its yard and needs a 6 to start again.

  - id: passing-does-nothing
    help: guided
    position: red=Y,Y,Y,28 yellow=Y,Y,Y,4 turn=red
    steps:
      - do: ask
        say: Yellow is 2 squares ahead of you. Suppose you throw a 5. What happens to Yellow's token?
        choices:
          - text: It is captured
            why: Your token jumped over it, and it is still there. Only landing on a token captures it.
            then: [red 5 28]
          - text: Nothing
            right: true
            why: Right. Passing a rival does nothing to it. You must land on the very same square.
            then: [red 5 28]
          - text: It stops you from passing
            why: A lone token never stands in your way. Yours hopped straight over it.
            then: [red 5 28]

  - id: capture-earns-a-throw
    help: guided
    position: red=Y,Y,12,33 yellow=Y,Y,11,15 turn=red
    steps:
      - do: move
        say: You threw a 4. One of your tokens can capture with it. Which one?
        die: 4
        right: [33]
        wrong:
          12:
            why: That token landed on an empty square. Count 4 squares ahead of your other token.
        result: A capture also earns you another throw.
      - do: throw
        say: Take your extra throw. The next Yellow token is 4 squares further on.
        die: 4
      - do: move
        say: Another 4. Capture again.
        die: 4
        right: [37]
        wrong:
          12:
            why: That lets Yellow off. The token that has just captured is exactly 4 squares behind the next one.
        result: Two captures in one turn, and you would now throw yet again.

  - id: rivals-capture-too
    help: unaided
    position: red=Y,Y,5,31 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Rivals can capture you too, and Yellow is about to throw a 3. You threw a 5. Move so that Yellow's 3 captures nothing.
        die: 5
        right: [31]
        wrong:
          5:
            why: You left a token 3 squares in front of Yellow, and Yellow landed on it. That cost you 31 steps.
            then: [yellow 3 2]
        then: [yellow 3 2]
        result: Yellow's 3 landed on the square that you had just left.

  - id: pick-the-capture
    help: unaided
    position: red=Y,3,17,40 green=Y,Y,Y,9 yellow=Y,Y,Y,18 blue=Y,Y,Y,19 turn=red
    steps:
      - do: move
        say: Four players now, and you may capture any colour. You threw a 5. Find the capture.
        die: 5
        right: [17]
        wrong:
          3:
            why: That token jumped over Blue, which was only 3 squares ahead. Count exactly 5.
          40:
            why: One square too far. Yellow was 4 squares ahead of that token, not 5.
        result: Green was exactly 5 squares ahead, and now starts again from its yard.
