id: bouncing-back
title: Bouncing back from home
chapter: tables
summary: At some tables a number that is too big takes a token to home and back down the lane.
picture:
  position: red=Y,Y,Y,55 yellow=Y,Y,Y,10 turn=red
  rules: classic overshoot=bounce
  faces: [5]
  move: 55
exercises:
  - id: there-and-back
    help: shown
    position: red=Y,Y,Y,54 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: throw
        say: First, Classic. Your token is 2 squares from home. Throw the die.
        die: 5
        result: A 5 is too big, so the token stays where it is.
      - do: move
        position: red=Y,Y,Y,54 yellow=Y,Y,Y,10 turn=red
        rules: classic overshoot=bounce
        say: At some tables the token goes up to home and bounces back with what is left. Play the same 5.
        die: 5
        right: [54]
        result: It went 2 squares forwards and 3 back. Now it needs a 3.

  - id: count-the-bounce
    help: guided
    rules: classic overshoot=bounce
    position: red=Y,Y,Y,52 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: tap
        say: Bouncing is the rule here, and you throw a 5. Count up to home, then count the rest backwards. Tap the square where your token will stop.
        show: {dice: {red: 5}}
        right: [red 55]
        wrong:
          red 56: Home is only 4 squares away, and it still takes the exact number. There is 1 left over.
          red 52: It would stay there in Classic. At this table it moves and bounces.
          red 54: That is one too far back. Home itself counts as a square, so only 1 is left over.
        otherwise: Count 4 squares up to home, then come back down your lane with the rest.
        result: Yes, 4 forwards and 1 back.
      - do: move
        say: Here is the 5. Make the move.
        die: 5
        right: [52]
        result: This bounce left you closer than before. The token only touched home, so there is no extra throw.

  - id: no-choice
    help: guided
    rules: classic overshoot=bounce
    position: red=55,56,56,56 yellow=Y,20,44,56 turn=red
    steps:
      - do: ask
        say: Your last token is next to home. A bounce is a move like any other. What happens if you throw a 6?
        choices:
          - text: I may stay where I am
            why: If a token can use the throw, it must. Yours goes 1 forwards and 5 back.
            then: [red 6 55]
          - text: I bounce out onto the loop
            why: Even the biggest bounce stays inside the lane. This one ends on its first square.
            then: [red 6 55]
          - text: I bounce to the lane's first square
            right: true
            why: Right. It goes 1 forwards and 5 back, and moving with a 6 earns an extra throw.
            then: [red 6 55]
      - do: move
        say: Your extra throw is a 5. Play it.
        die: 5
        right: [51]
        result: The exact number, so there is no bounce. You win!

  - id: home-not-back
    help: unaided
    rules: classic overshoot=bounce
    position: red=Y,51,53,55 yellow=Y,Y,12,35 turn=red
    steps:
      - do: move
        say: With bouncing, every token in your lane can use your 3. Bring one home.
        die: 3
        right: [53]
        wrong:
          51:
            why: That token needed 5, so it stopped short of home.
          55:
            why: That token needed only 1. It touched home and bounced back 2.
        result: Home. With or without bouncing, only the exact number gets a token in.

  - id: bounce-to-stay-safe
    help: unaided
    rules: classic overshoot=bounce
    position: red=Y,Y,34,54 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: Bouncing is the rule here, and you threw a 4. Play it so that Yellow has nothing to capture.
        die: 4
        right: [54]
        wrong:
          34:
            why: That token left its star, and Yellow can capture it with a 5. Is there another way to use the 4?
            then: [yellow 5 7]
        result: It went 2 forwards and 2 back, which still counts as a move. In Classic you would have had to leave the star.
