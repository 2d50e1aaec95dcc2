id: teams-rules
title: "Teams: two against two"
chapter: games
summary: The player opposite is your partner. You never capture each other, and you win together.
game: teams
picture:
  position: red=Y,Y,Y,1 green=Y,Y,Y,Y yellow=Y,Y,Y,30 blue=Y,Y,Y,Y turn=red
  rules: teams
  faces: [3]
  move: 1
exercises:
  - id: find-your-partner
    help: shown
    rules: teams
    position: red=Y,Y,Y,1 green=Y,Y,Y,9 yellow=Y,Y,Y,30 blue=Y,Y,Y,4 turn=red
    steps:
      - do: tap
        say: Four people often play as two teams. Your partner sits opposite you. Tap your partner's yard.
        right: [yellow Y]
        wrong:
          green Y: Green sits next to you, so Green is a rival.
          blue Y: Blue sits next to you, and plays with Green.
        otherwise: Look across the board, in the far corner.
        result: Yes. You and Yellow play against Green and Blue.
      - do: move
        say: Yellow is 3 squares ahead of you, and you threw a 3. Land on it.
        die: 3
        right: [1]
        result: Partners never capture each other. You just share the square.

  - id: friend-or-rival
    help: guided
    rules: teams
    position: red=Y,Y,3,20 green=Y,Y,Y,11 yellow=Y,Y,Y,33 blue=Y,Y,Y,4 turn=red
    steps:
      - do: move
        say: You threw a 4, and each of your tokens can land on somebody. Make a capture.
        die: 4
        right: [20]
        wrong:
          3:
            why: That is your partner, so nothing happens. Look for a rival.
        result: Green goes back to its yard, and you throw again.

  - id: no-block-together
    help: guided
    rules: teams
    position: red=Y,Y,Y,17 green=Y,Y,Y,1 yellow=Y,Y,Y,43 blue=Y,Y,Y,4 turn=green
    steps:
      - do: ask
        say: You share a square with your partner, but a block takes two tokens of one colour. Green is 3 squares behind. What does its 3 do?
        choices:
          - text: Nothing, we are safe
            why: One red and one yellow are no block. Green captures you both.
            then: [green 3 1]
          - text: It captures us both
            right: true
            why: Right. Sharing a square with your partner protects nobody.
            then: [green 3 1]

  - id: only-your-own
    help: unaided
    rules: teams
    position: red=Y,Y,Y,Y green=Y,Y,Y,20 yellow=Y,Y,Y,4 blue=Y,Y,Y,4 turn=red
    steps:
      - do: ask
        say: You threw a 3, and your tokens are all in the yard. Your partner could capture Green with a 3. What happens?
        choices:
          - text: I move my partner's token
            why: You move only your own tokens. Your 3 is lost.
            then: [red 3 -]
          - text: My turn is over
            right: true
            why: Right. Each player throws only for their own tokens.
            then: [red 3 -]

  - id: win-together
    help: unaided
    rules: teams
    position: red=53,56,56,56 green=50,56,56,56 yellow=54,56,56,56 blue=30,56,56,56 turn=red
    steps:
      - do: move
        say: You threw a 3. Take your last token home.
        die: 3
        right: [53]
        result: You have finished, and you throw no more.
      - do: ask
        say: All your tokens are home. Has your team won?
        choices:
          - text: Yes, I finished first
            why: The game goes on. Your partner still has a token to bring home.
            then: [green 2 50]
          - text: Not until Yellow finishes too
            right: true
            why: Right. Now Yellow is home as well, and you both win!
            then: [green 2 50, yellow 2 54]
