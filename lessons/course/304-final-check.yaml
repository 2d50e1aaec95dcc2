id: final-check
title: Final check
chapter: more-rules
summary: Eight exercises on all the rules, with no hints.
picture:
  position: red=4,15,27,40 green=Y,Y,18,18 yellow=Y,Y,Y,34 blue=Y,Y,4,32 turn=red
  faces: [4]
exercises:
  - id: the-opening
    help: unaided
    position: red=Y,Y,Y,Y green=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red
    steps:
      - do: ask
        say: Three players are throwing to see who starts. What happens next?
        show: {dice: {red: 6, green: 3, yellow: 3}}
        choices:
          - text: Green and Yellow throw again
            why: Only a tie for the highest number is thrown again. Your 6 beats them both.
          - text: I bring a token out with this 6
            why: This throw only settles who goes first. It moves no tokens.
          - text: I start, with a new throw
            right: true
            why: Right. You threw highest, so you take the first turn.
      - do: ask
        say: Suppose your first throw of the game is a 5. What happens?
        choices:
          - text: My turn ends
            right: true
            why: Right. Only a 6 brings a token out, so Green throws next.
            then: [red 5 -]
          - text: A token comes out
            why: That takes a 6. With a 5 your tokens stay in the yard.
            then: [red 5 -]
          - text: I throw again
            why: A 5 that you cannot use earns nothing. The turn passes to Green.
            then: [red 5 -]

  - id: a-visitor-on-your-start
    help: unaided
    position: red=Y,Y,Y,18 yellow=Y,Y,10,26 turn=red
    steps:
      - do: ask
        say: Yellow is standing on your start. Suppose you throw a 6 and want to bring a token out. What happens?
        choices:
          - text: I come out and capture Yellow
            why: Every start is safe for every colour, so Yellow stays where it is.
            then: [red 6 Y]
          - text: I come out and share the square
            right: true
            why: Right. Your start is a safe square, and the 6 earns you an extra throw as usual.
            then: [red 6 Y]
          - text: I must wait until Yellow leaves
            why: There is no need to wait. Colours share a safe square.
            then: [red 6 Y]

  - id: one-real-capture
    help: unaided
    position: red=4,15,27,40 green=Y,Y,18,18 yellow=Y,Y,Y,34 blue=Y,Y,4,32 turn=red
    steps:
      - do: move
        say: You threw a 4. Find the capture.
        die: 4
        right: [15]
        wrong:
          4:
            why: Yellow is on a star, so you only share its square.
          40:
            why: Blue was 3 squares ahead of that token. You passed it, and passing does nothing.
        result: That Blue token was alone, 4 squares ahead and not on a safe square. Back to its yard it goes.

  - id: who-cannot-move
    help: unaided
    position: red=6,18,28,53 yellow=7,7,35,35 turn=red
    steps:
      - do: tap
        say: Suppose you throw a 5. Two of your tokens could not use it. Tap them both.
        right: [red 28, red 53]
        every: true
        wrong:
          red 6: That token can move. It would pass a block, which is allowed.
          red 18: That token can move. It would land on an empty square.
        otherwise: Tap your own red tokens. Count 5 squares ahead of each one.
        result: One would land on a block. The other needs exactly 3 to get home.

  - id: keep-the-turn-going
    help: unaided
    position: red=18,28,49,53 yellow=Y,Y,7,47 turn=red
    steps:
      - do: move
        say: You threw a 3. Earn an extra throw.
        die: 3
        right: [53]
        wrong:
          18:
            why: You landed on Yellow, but on a star. No capture means no extra throw.
          28:
            why: That token landed on an empty square, 2 short of Yellow.
          49:
            why: Entering the lane earns nothing. Only a 6, a capture or reaching home does.
        result: A token home earns an extra throw.
      - do: move
        say: Your extra throw is a 5. Use it to earn one more throw.
        die: 5
        right: [28]
        wrong:
          18:
            why: That token passed Yellow and landed on an empty square.
          49:
            why: That token needed 7 to get home, so it stopped in the lane.
        result: A capture earns an extra throw as well.

  - id: protect-both
    help: unaided
    position: red=Y,8,41,44 yellow=Y,Y,12,32 turn=red
    steps:
      - do: move
        say: You threw a 3. Leave none of your tokens open to capture on Yellow's next turn.
        die: 3
        right: [41]
        wrong:
          8:
            why: That token left its star, and now all three are in the open. Yellow captured it with a 5.
            then: [yellow 5 32]
          44:
            why: That token reached a star, but it left another alone. A 3 from Yellow captures that one.
            then: [yellow 3 12]
        result: Two tokens make a block, and the third is still on its star. Yellow cannot capture any of them.

  - id: count-the-sixes
    help: unaided
    position: red=Y,Y,Y,12 yellow=Y,Y,4,20 turn=red
    steps:
      - do: watch
        say: Watch your turn begin.
        throws: [red 6 12, red 6 18]
        result: Two sixes, and Yellow is now 6 squares ahead of you.
      - do: tap
        say: You have played two sixes. Suppose your next throw is another. Tap the square where your token on the loop will be when your turn ends.
        right: [red 24]
        wrong:
          red 30: That would need a third 6 in a row, which is not played.
          red 12: Your token does not go back. The moves made with the first two sixes stand.
          red Y: Nothing sends your token to the yard. Only a capture does that.
        otherwise: Think what a third 6 in a row does, and what it leaves alone.
        result: Yes, it stays just where it is.
      - do: throw
        say: Throw the die and see.
        die: 6
        result: The third 6 is not played, and it is Yellow's turn.

  - id: a-duel-to-finish
    help: unaided
    rules: duel
    position: red=40,51,56,56 yellow=19,19,56,56 turn=red
    steps:
      - do: move
        say: This last one is a game of Duel. You threw a 5. Send as many Yellow tokens to the yard as you can.
        die: 5
        right: [40]
        wrong:
          51:
            why: That brings a token home, but captures nothing. Think what Duel says about pairs.
        result: Duel has no blocks, so you captured both. You know all the rules!
