id: pairs-and-blocks
title: Pairs and blocks
chapter: more-rules
summary: Keep a pair together, and neither token can be captured. Duel rules are the exception.
picture:
  position: red=Y,Y,32,32 yellow=Y,Y,Y,3 turn=red
  squares: [red 32]
exercises:
  - id: make-a-block
    help: shown
    position: red=Y,Y,28,32 yellow=Y,Y,Y,1 turn=red
    steps:
      - do: move
        say: Two of your tokens on one square are a pair. You threw a 4. Move your back token up to join the other.
        die: 4
        right: [28]
        wrong:
          32:
            why: Now your tokens are further apart, and Yellow can capture the back one with a 1.
            then: [yellow 1 1]
        result: On a loop square that is not safe, a pair makes a block. No rival may land on a block.
      - do: watch
        say: Your pair is a block, and Yellow is 5 squares behind it. Watch it throw a 5.
        throws: [yellow 5 -]
        result: Yellow cannot land there, and has no other token out. Its turn ends without a move.

  - id: pass-a-block
    help: guided
    position: red=Y,Y,Y,28 yellow=Y,5,5,18 turn=red
    steps:
      - do: throw
        say: Rivals make blocks too. Yellow's is 3 squares ahead of you. Throw the die.
        die: 3
        result: A 3 would land on the block, so your token cannot move. Your turn ends.
      - do: watch
        say: Watch Yellow move its other token and keep the block together.
        throws: [yellow 2 18]
        result: The block is still there, and it is your turn.
      - do: move
        say: This time you threw a 5, enough to get beyond the block. Tap your token.
        die: 5
        right: [28]
        result: Straight over! You may pass a block, though you may not land on it.

  - id: no-blocks-in-duel
    help: guided
    rules: duel
    position: red=Y,Y,Y,28 yellow=Y,5,5,18 turn=red
    steps:
      - do: tell
        say: Ludo has more than one set of rules. So far you have played Classic, the common rules for a real board. The usual two-player online rules, called Duel, have no blocks.
      - do: move
        say: This is Duel, with a Yellow pair 3 squares ahead. In Classic your 3 could not be played. Try it here.
        die: 3
        right: [28]
        result: Both captured at once! In Duel a pair is no protection, for Yellow or for you.

  - id: keep-the-block
    help: unaided
    position: red=Y,10,32,32 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Back to Classic. You threw a 5, and Yellow is about to throw a 4. Do not let it capture anything.
        die: 5
        right: [10]
        wrong:
          32:
            why: Tokens move one at a time, even from a pair. The one left behind was alone, and Yellow captured it.
            then: [yellow 4 2]
        then: [yellow 4 -]
        result: Your block held, so Yellow could not use its 4. Keep a pair together while a rival is close behind.

  - id: block-or-not
    help: unaided
    position: red=Y,12,19,28 yellow=Y,6,6,42 turn=red
    steps:
      - do: move
        say: These are Classic rules, and you threw a 4. Find the capture.
        die: 4
        right: [12]
        wrong:
          19:
            why: That token landed on an empty square. Look for a Yellow token that stands alone.
        result: The lone token could be captured. The block, also 4 squares ahead of one of your tokens, could not.
      - do: ask
        position: red=Y,Y,Y,30 yellow=Y,Y,8,8 turn=red
        say: Here is a new board, with a Yellow pair on a star. What happens if you throw a 4?
        choices:
          - text: I share the star with them
            right: true
            why: Right. A pair on a safe square is not a block, so anyone may land there.
            then: [red 4 30]
          - text: I cannot move
            why: You can. A pair makes a block only on a square that is not safe.
            then: [red 4 30]
          - text: I capture them both
            why: Nobody is captured on a star. All three tokens share it.
            then: [red 4 30]
