id: who-starts
title: Who starts, and who finishes
chapter: more-rules
summary: The highest throw starts, turns go clockwise, and the rest may play on after someone wins.
picture:
  position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
  dice: {red: 3, green: 5, yellow: 2, blue: 4}
exercises:
  - id: highest-starts
    help: shown
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=green
    steps:
      - do: tap
        say: Before the game, everyone throws once and the highest number starts. Tap the yard of the player who starts.
        show: {dice: {red: 3, green: 5, yellow: 2, blue: 4}}
        right: [green Y]
        wrong:
          red Y: You threw a 3, and two players beat that.
          yellow Y: Yellow's 2 is the lowest throw. Look for the highest.
          blue Y: Blue's 4 is good, but one throw is higher.
        otherwise: Tap the big corner with the highest die in it.
        result: Green starts. These throws only settle who goes first, and they move no tokens.
      - do: watch
        say: Now the game begins, and turns pass clockwise from Green. Watch the order.
        throws: [green 3 -, yellow 1 -, blue 4 -]
        result: Green, Yellow, Blue and then you. The other opening throws make no difference to the order.

  - id: a-tie
    help: guided
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tap
        say: When players tie for the highest number, only they throw again. Tap the yard of each player who throws again.
        show: {dice: {red: 5, green: 2, yellow: 5, blue: 2}}
        right: [red Y, yellow Y]
        every: true
        wrong:
          green Y: Green tied with Blue, but not for the highest number.
          blue Y: Blue's 2 has been beaten, so Blue cannot start.
        otherwise: Tap the two yards that show the highest number.
        result: You and Yellow both threw a 5, so you two throw again.
      - do: ask
        say: Here are the second throws. Who starts?
        show: {dice: {red: 4, yellow: 1}}
        choices:
          - text: Yellow
            why: The higher number wins this time too, and Yellow threw only a 1.
          - text: I do
            right: true
            why: Right. Your 4 beats Yellow's 1.
          - text: Nobody, until someone throws a 6
            why: You need a 6 to bring a token out, but not to go first. The higher throw is enough.

  - id: where-to-sit
    help: guided
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y blue=Y,Y,Y,Y turn=red
    steps:
      - do: tap
        say: With four players, each takes a corner. With only two, they sit diagonally opposite. Tap the yard that your rival would take in a game for two.
        right: [yellow Y]
        wrong:
          green Y: Green's corner is next to yours. Look right across the board.
          blue Y: Blue's corner is beside yours, along the bottom. Go across the middle.
        otherwise: Tap the big corner that is furthest from your own.
        result: Red plays Yellow, so each start is half a loop from the other.
      - do: tap
        position: red=Y,Y,Y,4 green=Y,Y,Y,6 yellow=Y,Y,Y,3 turn=yellow
        say: Three players usually take Red, Green and Yellow, and turns skip the empty corner. Tap the yard of the player who comes after Yellow.
        right: [red Y]
        wrong:
          blue Y: Nobody is playing Blue. Carry on clockwise to the next corner.
          green Y: Green comes just before Yellow. Go round the other way.
        otherwise: Go clockwise from Yellow's corner to the next yard that has a player.
        result: Yes, it is you. The order is Red, Green, Yellow and round again.

  - id: playing-on
    help: guided
    position: red=30,54,56,56 green=55,56,56,56 yellow=Y,12,40,56 turn=green
    steps:
      - do: watch
        say: Green's last token is one square from home. Watch.
        throws: [green 1 55, yellow 3 12]
        result: Green wins and throws no more. The rest of you may play on for second place, so Yellow has taken its turn.
      - do: move
        say: Second place is still there to be won. You threw a 2. Bring another token home.
        die: 2
        right: [54]
        wrong:
          30:
            why: That token has a long way to go. The one in your lane needs exactly 2.
        result: Three home and one to go. Play goes on until only one player is left.

  - id: the-last-places
    help: unaided
    position: red=52,56,56,56 green=56,56,56,56 yellow=Y,30,56,56 turn=red
    steps:
      - do: ask
        say: Green has already won this game. Suppose you throw a 1 and move up your lane. Who throws next?
        choices:
          - text: Green
            why: Green has finished, so its turn is skipped. Yellow throws next.
            then: [red 1 52, yellow 2 30]
          - text: I do
            why: Moving up the lane earns no extra throw. The turn passes to Yellow.
            then: [red 1 52, yellow 2 30]
          - text: Yellow
            right: true
            why: Right. Turns skip a player who has finished.
            then: [red 1 52, yellow 2 30]
      - do: move
        say: Your turn again, and you threw a 3. Play it.
        die: 3
        right: [53]
      - do: ask
        say: All your tokens are home. What happens now?
        choices:
          - text: The game is over, and I am second
            right: true
            why: Right. Only Yellow is left, so it comes third without playing on.
          - text: I take an extra throw
            why: Your last token earns no extra throw. You have nothing left to move.
          - text: Yellow must play on alone
            why: There is nobody left for Yellow to race. The game ends when one player remains.
