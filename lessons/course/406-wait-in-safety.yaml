id: wait-in-safety
title: Stay on a safe square
chapter: strategy
summary: Land on a safe square, and stay there while a rival goes by. Spend your throws on another token.
tips: [wait-in-safety, land-on-safety]
picture:
  position: red=Y,Y,10,34 yellow=Y,Y,Y,6 turn=red
  squares: [red 34]
exercises:
  - id: let-it-pass
    help: shown
    position: red=Y,Y,10,34 yellow=Y,Y,Y,7 turn=red
    steps:
      - do: move
        say: Yellow is right behind your front token, but cannot touch it on the star. Stay on a safe square while a rival is close. Give this 4 to your back token.
        die: 4
        right: [10]
        wrong:
          34:
            why: You stepped off the star, 5 squares in front of Yellow. A 5 captures you.
            then: [yellow 5 7]
        result: Yellow has only one token out, so it must keep moving.
      - do: watch
        say: Watch Yellow go by.
        throws: [yellow 5 7]
        result: Now you are 4 squares behind Yellow. By waiting, you have become the chaser.

  - id: find-shelter
    help: guided
    position: red=Y,Y,7,36 yellow=Y,Y,2,13 turn=red
    steps:
      - do: move
        say: A rival is 8 squares behind your front token, and closing. You threw a 3. Land on a safe square.
        die: 3
        right: [36]
        wrong:
          7:
            why: Your front token is still in the open with Yellow coming. Here a 6 and a 2 catch it.
            then: [yellow 6 2, yellow 2 8]
        result: Every start is as safe as a star, even with a rival on it. A safe square is worth most when someone is coming.

  - id: who-leaves-first
    help: guided
    position: red=Y,Y,0,10 yellow=Y,Y,Y,26 turn=red
    steps:
      - do: move
        say: Yellow shares your start. Whoever leaves first will land in front of the other. Find the best move for your 5.
        die: 5
        right: [10]
        wrong:
          0:
            why: You left first, and Yellow is 5 squares behind you.
            then: [yellow 5 26]
        then: [yellow 3 26]
        result: Yellow had no other token to move, so it left first. Now a 3 would capture it.

  - id: which-one-leaves
    help: unaided
    position: red=13,47,56,56 yellow=36,52,56,56 turn=red
    steps:
      - do: move
        say: Both your tokens are on safe squares, but one of them must use this 3. Choose which.
        die: 3
        right: [47]
        wrong:
          13:
            why: Yellow was 3 squares behind that safe square, so you stopped 6 in front of it. A 6 captured you.
            then: [yellow 6 36]
        result: No rival can follow that token. Leave a safe square when the loop behind it is empty.
