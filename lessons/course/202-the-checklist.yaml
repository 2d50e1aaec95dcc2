id: the-checklist
title: The checklist
chapter: habits
summary: Eight lines that pick your move, with a card to print. They are not always right, but they win more than their share of games against Hard.
checklist: true
play: medium
picture:
  position: red=Y,0,39,52 yellow=26,30,50,56 turn=red
  faces: [4]
  move: 0
  bad_move: 52
exercises:
  - id: capture-first
    help: shown
    rules: duel
    position: red=Y,0,39,52 yellow=26,30,50,56 turn=red
    steps:
      - do: tell
        say: Which token should you move? Go down the eight lines below until one move is left, skipping any line that no move fits. These boards use Duel rules, where two tokens on one square can both be captured.
      - do: move
        say: Line 1 is to capture, line 2 to bring a token out, and line 3 to take a token home. You threw a 4. Play the move that comes first in the list.
        die: 4
        right: [0]
        wrong:
          39:
            why: That move fits none of the first three lines. Start at the top and look for a capture.
          52:
            why: Going home is line 3. A capture is line 1, and it earns the extra throw too.
        result: Line 1 settled it, so you never needed the rest.

  - id: out-before-home
    help: guided
    rules: duel
    position: red=Y,Y,34,50 yellow=Y,5,9,38 turn=red
    steps:
      - do: move
        say: You threw a 6. Ask the first three questions in order. Can you capture, come out, or get home?
        die: 6
        right: [Y]
        wrong:
          34:
            why: That captures nothing, and leaves the star to land in front of Yellow.
            then: [red 1 40, yellow 6 9]
          50:
            why: Coming out is higher on the list. With that token home, your extra throw pushes the other off its star.
            then: [red 3 34, yellow 2 9]
        result: There was no capture, so line 2 decided. Going home is not always best, but as a simple habit it earns its place on line 3.

  - id: danger
    help: guided
    rules: duel
    position: red=25,31,47,56 yellow=Y,0,17,56 turn=red
    steps:
      - do: move
        say: The first three lines do not fit this 3. Line 4 says not to land in danger, on an unsafe square 1 to 6 in front of a rival. Of the moves that are left, line 5 picks a token that is in danger now.
        die: 3
        right: [31]
        wrong:
          25:
            why: Line 4 rules that out. It lands 2 squares in front of Yellow.
            then: [yellow 2 0]
          47:
            why: That passes line 4, but not line 5. You left another token 5 squares in front of Yellow.
            then: [yellow 5 0]
        result: Line 4 left two moves, and line 5 chose between them.

  - id: stay-the-hunter
    help: guided
    rules: duel
    position: red=20,36,40,56 yellow=16,56,56,56 turn=red
    steps:
      - do: move
        say: Line 6 says not to overtake a rival, and line 7 to land 1 to 6 squares behind one. You threw a 5. Go down the list to find your move.
        die: 5
        right: [36]
        wrong:
          20:
            why: That is safe and overtakes nobody, but it lands far behind Yellow. Another move fits line 7.
          40:
            why: That overtakes Yellow and lands in danger, so line 4 had already ruled it out.
            then: [yellow 3 16]
        result: Now two of your tokens are right behind Yellow. If moves are still tied after this, line 8 picks the front token of those on unsafe squares.

  - id: the-whole-list
    help: unaided
    rules: duel
    position: red=9,21,34,47 yellow=8,24,39,53 turn=red
    steps:
      - do: move
        say: You threw a 4, and the first three lines do not fit. Go through the rest, about danger, overtaking, landing behind a rival and unsafe squares.
        die: 4
        right: [9]
        wrong:
          21:
            why: That move lasts until line 8. But this token was on a star, and line 8 prefers one on an unsafe square.
          34:
            why: Line 4 rules that out. It lands 4 squares in front of Yellow.
            then: [yellow 4 8]
          47:
            why: That overtakes the Yellow token at the entrance to your lane, so line 6 rules it out.
        result: Lines 4, 6 and 8 each ruled out a move. That is the whole list for two players.

  - id: four-run-from-danger
    help: unaided
    position: red=26,30,36,56 green=Y,Y,5,56 yellow=Y,Y,36,56 blue=Y,Y,46,56 turn=red
    steps:
      - do: tell
        say: With three or four players there are more rivals behind you, so the list changes. Lines 1 and 2 are the same, and you use it in the same way. Go back to the first list when only two of you are left.
      - do: move
        say: You threw a 5, and cannot capture or come out. Line 3 says not to move into danger. Then line 4 looks for a token that can run from it.
        die: 5
        right: [36]
        wrong:
          26:
            why: That passes line 3, but not line 4. You left another token 3 squares in front of Blue.
            then: [green 1 5, yellow 1 36, blue 3 46]
          30:
            why: Line 3 rules that out. This token was not in danger, and now it is 2 squares in front of Blue.
            then: [green 1 5, yellow 1 36, blue 2 46]
        result: Your token is now 8 squares in front of Blue, too far for one throw.

  - id: four-safe-and-chasing
    help: unaided
    position: red=5,36,38,56 green=Y,45,56,56 yellow=Y,Y,1,56 blue=Y,38,56,56 turn=red
    steps:
      - do: move
        say: You threw a 3, and no token is in danger. Line 5 looks for a safe square to land on. Line 6 says that a token close behind a rival should stay behind it.
        die: 3
        right: [36]
        wrong:
          5:
            why: The star fits line 5, but line 6 rules it out. This token was 1 square behind Green, and has gone past.
          38:
            why: That lands on an unsafe square. Two other moves fit line 5.
        result: One token is safe, and another is still right behind Green.

  - id: four-the-whole-list
    help: unaided
    position: red=42,46,48,56 green=Y,Y,16,56 yellow=Y,14,56,56 blue=Y,44,56,56 turn=red
    steps:
      - do: move
        say: You threw a 5. Go down the whole list. For line 7, look for a token just past the start of a rival who has a token in the yard.
        die: 5
        right: [42]
        wrong:
          46:
            why: That move lasts until line 7. But you left a token 3 squares past Blue's start, and Blue has a token to bring out.
          48:
            why: Line 4 rules that out. This token was not in danger, and two others could have run from Yellow.
        result: Line 4 left two moves, and line 7 chose between them. Now take the lists into a game.
