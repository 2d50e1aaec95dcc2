id: walls
title: Walls
chapter: tables
summary: At some tables nobody may pass a pair on the loop, not even its owner.
picture:
  position: red=Y,Y,Y,31 yellow=Y,Y,7,7 turn=red
  faces: [4]
  avoid: [red 34, red 35]
  squares: [yellow 7]
exercises:
  - id: no-way-past
    help: shown
    position: red=Y,Y,Y,28 yellow=Y,Y,5,5 turn=red
    steps:
      - do: move
        say: First, Classic. Yellow has a block 3 squares ahead, and you threw a 5. Tap your token.
        die: 5
        right: [28]
        result: In Classic you hop straight over a block.
      - do: throw
        position: red=Y,Y,Y,28 yellow=Y,Y,5,5 turn=red
        rules: classic pairs=wall
        say: At some tables a pair on the loop is a wall, and nobody may pass it. Throw the die on the same board.
        die: 5
        result: The same 5 cannot be played, so your turn ends. You cannot land on this wall either.

  - id: your-own-wall
    help: guided
    rules: classic pairs=wall
    position: red=4,15,18,18 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: tap
        say: A wall stops its owner too. Suppose you throw a 5. Tap your token that could not move.
        right: [red 15]
        wrong:
          red 4: That token would stop well short of the wall, so it can move.
          red 18: Those two are the wall. Either of them may walk away from it.
        otherwise: Look for a red token that would have to pass your pair.
        result: Yes. It is 3 squares behind your wall, and a 5 would take it past.
      - do: move
        say: You threw a 5. Open the way for token 2 by taking your wall apart.
        die: 5
        right: [18]
        wrong:
          4:
            why: The wall is still standing. Move one of the two tokens that make it.
        result: One token alone is no wall, so the way is clear again.

  - id: a-wall-on-a-star
    help: guided
    rules: classic pairs=wall
    position: red=Y,Y,Y,31 yellow=Y,Y,8,8 turn=red
    steps:
      - do: ask
        say: A pair is a wall even on a safe square, but there you may still land on it. Yellow's pair is on a star, 3 squares ahead. Which throws can your token on the loop use?
        choices:
          - text: Only 1 or 2
            why: A 3 works too. A star is safe, so you may share it with the pair.
            then: [red 3 31]
          - text: 1, 2 or 3
            right: true
            why: Right. You may go as far as the star, but you may not pass it in one move.
            then: [red 3 31]
          - text: Any number
            why: A 4 or more would pass the wall. With a 4, your turn just ends.
            then: [red 4 -]

  - id: hold-yellow-back
    help: unaided
    rules: classic pairs=wall
    position: red=Y,10,28,32 yellow=Y,Y,Y,3 turn=red
    steps:
      - do: move
        say: Pairs are walls at this table. You threw a 4, and Yellow is about to throw a 5. Stop Yellow from moving at all.
        die: 4
        right: [28]
        wrong:
          10:
            why: That leaves just one token in front of Yellow, and Yellow hops over it.
            then: [yellow 5 3]
          32:
            why: That token ran on alone. Nothing stands in Yellow's way.
            then: [yellow 5 3]
        then: [yellow 5 -]
        result: Your wall is 3 squares in front of Yellow, so its 5 cannot be played.

  - id: a-clear-path
    help: unaided
    rules: classic pairs=wall
    position: red=Y,10,28,40 yellow=4,4,7,19 turn=red
    steps:
      - do: move
        say: Pairs are still walls, and you threw a 5. Find the capture.
        die: 5
        right: [40]
        wrong:
          10:
            why: That token landed on an empty square. Look for a rival 5 squares ahead, with no wall in between.
        result: That path was clear. Another Yellow token was also 5 squares ahead of you, but a wall stood in the way.
