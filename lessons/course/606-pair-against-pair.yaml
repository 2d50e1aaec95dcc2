id: pair-against-pair
title: Pair against pair
chapter: tables
summary: At some tables one token may join a rival's block, and a second captures it.
picture:
  position: red=Y,Y,28,31 yellow=Y,Y,5,5 turn=red
  rules: classic pairs=pair_breaks
  faces: [3]
  move: 28
exercises:
  - id: join-the-block
    help: shown
    position: red=Y,Y,Y,28 yellow=Y,Y,5,5 turn=red
    steps:
      - do: throw
        say: First, Classic. Yellow has a block 3 squares ahead of you. Throw the die.
        die: 3
        result: In Classic you cannot land on a block, so your turn ends.
      - do: move
        position: red=Y,Y,Y,28 yellow=Y,Y,5,5 turn=red
        rules: classic pairs=pair_breaks
        say: At some tables two of your tokens can capture a block. They land on it one at a time. Play the same 3.
        die: 3
        right: [28]
        result: Your token shares the square, and nobody is captured yet. It takes a second token to break the block.

  - id: break-the-block
    help: guided
    rules: classic pairs=pair_breaks
    position: red=Y,10,27,31 yellow=Y,5,5,20 turn=red
    steps:
      - do: move
        say: One of your tokens is already sharing the square of Yellow's block. You threw a 4. Land a second one there.
        die: 4
        right: [27]
        wrong:
          10:
            why: That token is far from the block. Look 4 squares behind it.
          31:
            why: That token walked off the block's square. It must stay there until a second one arrives.
        result: Your pair captures the whole block! You earn one extra throw, as for any capture.

  - id: your-block-can-break
    help: guided
    rules: classic pairs=pair_breaks
    position: red=Y,Y,32,32 yellow=Y,Y,2,6 turn=yellow
    steps:
      - do: ask
        say: Your blocks can be broken too. One Yellow token has joined yours, and another is coming up behind. Which throw would capture your pair?
        choices:
          - text: A 3
            why: A 3 leaves the second Yellow token one square short.
            then: [yellow 3 2]
          - text: A 4
            right: true
            why: Right. A 4 lands a second Yellow token there, and both of yours go back to the yard.
            then: [yellow 4 2]
          - text: None, a block cannot be captured
            why: That is true in Classic. At this table a 4 captures both your tokens, as you saw.
            then: [yellow 4 2]

  - id: stars-stay-safe
    help: unaided
    rules: classic pairs=pair_breaks
    position: red=Y,Y,29,34 yellow=Y,Y,8,8 turn=red
    steps:
      - do: ask
        say: Pairs break blocks at this table. You share a star with two Yellow tokens, and a 5 would bring your second token there. What would happen?
        choices:
          - text: All four tokens share the star
            right: true
            why: Right. Nobody is captured on a safe square, even by a pair.
            then: [red 5 29]
          - text: I capture both Yellow tokens
            why: They are on a star, which is safe from pairs too.
            then: [red 5 29]
          - text: My token cannot land there
            why: It can. A safe square has room for any number of tokens.
            then: [red 5 29]

  - id: both-in-one-turn
    help: unaided
    rules: classic pairs=pair_breaks
    position: red=Y,12,25,28 yellow=Y,5,5,20 turn=red
    steps:
      - do: move
        say: You threw a 6, and your extra throw will be a 3. Capture Yellow's block in this one turn. Play the 6.
        die: 6
        right: [25]
        wrong:
          Y:
            why: That leaves only the 3, which can put just one token on the block. You need two there.
          12:
            why: That token is still far from the block. Each of your two throws must land a token on it.
          28:
            why: That token was only 3 squares from the block, so it went past.
        result: One token is in place.
      - do: move
        say: Now the 3. Capture the block.
        die: 3
        right: [28]
        wrong:
          12:
            why: Your token on the block's square is still alone, and your turn would end there.
          31:
            why: That token left the block's square just when its partner could have joined it.
        result: Pair against pair, and both Yellow tokens go back to their yard.
