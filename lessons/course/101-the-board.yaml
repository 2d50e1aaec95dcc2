id: the-board
title: The board and the aim
chapter: rules
summary: Race four tokens from your yard, round the loop and up your lane to home.
picture:
  position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
exercises:
  - id: yard-and-start
    help: shown
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tell
        say: Ludo is a race for two to four players. Each has four pieces, called tokens. You are Red, and the other colours are your rivals.
      - do: tell
        say: The aim is to take all your tokens once round the board and into your triangle in the middle, called home. The first player to do that wins.
        show: {squares: [red 56]}
      - do: tap
        say: Your tokens wait in your yard, the big red corner. Tap it.
        right: [red Y]
        wrong:
          green Y: That is Green's yard. Yours is just below it.
          yellow Y: That is Yellow's yard. Yours is in the opposite corner.
          blue Y: That is Blue's yard. Yours is in the other bottom corner.
        otherwise: Look for the four red tokens at the bottom left.
        result: That is your yard. Every token begins the game in its own colour's yard.
      - do: tap
        say: A token joins the race on its start. Yours is the red square with the white arrow, beside your yard. Tap it.
        show: {squares: [red 0]}
        right: [red 0]
        wrong:
          red 50: That square has a red arrow. Your start is red, with a white arrow.
          red 51: Nearly. Your start is one square to the left, with the white arrow.
        otherwise: Look near the bottom of the board, right beside your yard.
        result: That is your start. All four of your tokens will set off from here.

  - id: the-loop
    help: shown
    position: red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
    steps:
      - do: tell
        say: The path that runs round the board is the loop, and tokens follow it clockwise. These numbers show your way. They count the steps from your start, step 0, to home, step 56.
        show: {numbers: all}
      - do: throw
        position: red=Y,Y,Y,0 yellow=Y,Y,Y,0 turn=red
        say: Your only rival this time is Yellow. One of your tokens is on your start, ready to go. Throw the die.
        die: 3
      - do: move
        say: A 3 moves a token 3 squares along the loop. The number on a token is only its name. Tap token 4, on your start.
        die: 3
        right: [0]
        result: Off you go! Your token went from step 0 to step 3.
      - do: watch
        say: Players take turns. Watch Yellow set off from its own start, at the top.
        throws: [yellow 2 0]
        result: Yellow goes clockwise too. Everyone shares the same loop.

  - id: lane-and-home
    help: guided
    position: red=Y,Y,Y,48 yellow=Y,Y,Y,9 turn=red
    steps:
      - do: tap
        say: Your token has been nearly all the way round. Next comes your lane, the line of five red squares that leads to the middle. Tap any of them.
        right: [red 51, red 52, red 53, red 54, red 55]
        wrong:
          red 0: That is your start. The lane is the line of red squares beside it.
        otherwise: Look for five red squares in a line, from near the bottom up to the middle.
        result: That is your lane. Each colour has its own.
      - do: move
        say: You threw a 5, and the purple frame shows where your token will land. Tap the token and see it turn into the lane.
        die: 5
        right: [48]
        then: [yellow 2 9]
        result: Your token has left the loop. Yellow has had its turn, so it is yours again.
      - do: move
        say: The lane ends at home, in the middle of the board. You threw a 3, and home is 3 squares away. Tap your token.
        die: 3
        right: [53]
        result: Home! That token has finished its journey and stays there.

  - id: which-way
    help: unaided
    position: red=Y,Y,Y,15 green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tap
        say: One of your tokens is out on the loop. Which way is it going? Tap the very next square on its journey.
        right: [red 16]
        wrong:
          red 14: That square is behind it. Tokens go clockwise, the way the hands of a clock turn.
          green 53: That is Green's lane. Your token stays on the loop until it reaches your own lane.
        otherwise: Pick a square that touches your token, going clockwise round the loop.
        result: Yes. It goes right, then up to the top of the board and down the other side.
      - do: tap
        say: Every colour's journey has the same shape. Tap the square where Blue's tokens join the race.
        right: [blue 0]
        wrong:
          red 0: That is your own start. Blue has a start of its own.
          blue Y: That is Blue's yard, where its tokens wait. They join the race on a square of the loop.
          blue 51: That is the beginning of Blue's lane, which comes near the end of the journey.
        otherwise: Look for the one blue square on the loop, beside Blue's yard.
        result: That is Blue's start. Each colour has just as far to go from its start to its home.

  - id: the-aim
    help: unaided
    position: red=54,56,56,56 yellow=Y,14,40,56 turn=red
    steps:
      - do: ask
        say: The first player with every token home wins. Look at the board. How many more tokens must you bring home?
        choices:
          - text: None, I have won
            why: Not yet. One of your tokens is still in the lane, and the lane is not home.
          - text: One
            right: true
            why: Right. Three are home, and the last is in your lane.
          - text: Three
            why: The three in the middle are home already. Count the ones that are still on their way.
      - do: throw
        say: Your last token is nearly there. Throw the die.
        die: 2
      - do: move
        say: A 2. Finish the race.
        die: 2
        right: [54]
        result: All four tokens are home, so you win! That is the whole journey, from yard to start, loop, lane and home.
