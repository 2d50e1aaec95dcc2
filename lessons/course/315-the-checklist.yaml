id: the-checklist
title: The checklist
chapter: strategy
summary: Eight lines to take to a real table. They are not always right, but they are enough to beat Hard more often than not under Duel rules.
checklist: true
play: hard
exercises:
  - id: capture-first
    help: shown
    rules: duel
    position: red=Y,0,39,52 yellow=26,30,50,56 turn=red
    steps:
      - do: tell
        say: The course boils down to the eight lines below, practised here under Duel rules. Go down them until one move is left. Skip any line that none of your moves fits.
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
        say: The first three lines do not fit this 3. Line 4 says not to land in danger. Of the moves that are left, line 5 picks a token that is in danger now.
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
        say: Line 6 says not to jump over a rival, and line 7 to land 1 to 6 steps behind one. You threw a 5. Go down the list to find your move.
        die: 5
        right: [36]
        wrong:
          20:
            why: That is safe and jumps nobody, but it lands far behind Yellow. Another move fits line 7.
          40:
            why: That jumps over Yellow and lands in danger, so line 4 had already ruled it out.
            then: [yellow 3 16]
        result: Now two of your tokens are right behind Yellow. If moves are still tied after this, line 8 picks the front token of those on unsafe squares.

  - id: the-whole-list
    help: unaided
    rules: duel
    position: red=9,21,34,47 yellow=8,24,39,53 turn=red
    steps:
      - do: move
        say: You threw a 4, and the first three lines do not fit. Go through the rest, about danger, jumping, landing behind a rival and unsafe squares.
        die: 4
        right: [9]
        wrong:
          21:
            why: That move lasts until line 8. But this token was on a star, and line 8 prefers one on an unsafe square.
          34:
            why: Line 4 rules that out. It lands 4 squares in front of Yellow.
            then: [yellow 4 8]
          47:
            why: That jumps over the Yellow token at the entrance to your lane, so line 6 rules it out.
        result: Lines 4, 6 and 8 each ruled out a move. Now take the list into a game against Hard.
