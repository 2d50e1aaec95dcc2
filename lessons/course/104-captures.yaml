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
        say: Land on a rival to capture it. Throw the die.
        die: 3
      - do: move
        say: Just what you need! Tap your token.
        die: 3
        right: [28]
        result: Captured! It goes back to its yard.

  - id: passing-does-nothing
    help: guided
    position: red=Y,Y,Y,28 yellow=Y,Y,Y,4 turn=red
    steps:
      - do: ask
        say: What happens to Yellow if you throw a 5?
        choices:
          - text: It is captured
            why: Your token jumped over it, and it is still there. Only landing on a token captures it.
            then: [red 5 28]
          - text: Nothing
            right: true
            why: Right. You must land on it.
            then: [red 5 28]
          - text: It stops you from passing
            why: A lone token never stands in your way. Yours hopped straight over it.
            then: [red 5 28]

  - id: capture-earns-a-throw
    help: guided
    position: red=Y,Y,12,33 yellow=Y,Y,11,15 turn=red
    steps:
      - do: move
        say: Which token can capture with this 4?
        die: 4
        right: [33]
        wrong:
          12:
            why: That token landed on an empty square. Count 4 squares ahead of your other token.
        result: A capture earns another throw.
      - do: throw
        say: Take your extra throw.
        die: 4
      - do: move
        say: Another 4. Capture again.
        die: 4
        right: [37]
        wrong:
          12:
            why: That lets Yellow off. The token that has just captured is exactly 4 squares behind the next one.
        result: Two captures in one turn!

  - id: rivals-capture-too
    help: unaided
    position: red=Y,Y,5,31 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Rivals capture too, and Yellow will throw a 3. Get away with your 5.
        die: 5
        right: [31]
        wrong:
          5:
            why: You left a token 3 squares in front of Yellow, and Yellow landed on it. That cost you 31 steps.
            then: [yellow 3 2]
        then: [yellow 3 2]
        result: Just in time!

  - id: pick-the-capture
    help: unaided
    position: red=Y,3,17,40 green=Y,Y,Y,9 yellow=Y,Y,Y,18 blue=Y,Y,Y,19 turn=red
    steps:
      - do: move
        say: Find the capture with this 5.
        die: 5
        right: [17]
        wrong:
          3:
            why: That token jumped over Blue, which was only 3 squares ahead. Count exactly 5.
          40:
            why: One square too far. Yellow was 4 squares ahead of that token, not 5.
        result: Back to its yard goes Green!
