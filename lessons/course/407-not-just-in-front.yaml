id: not-just-in-front
title: Don't stop in front of a rival
chapter: strategy
summary: Don't overtake, or the rival will be chasing you. Look at where each token would land before you pick one.
tips: [not-just-in-front]
picture:
  position: red=33,42,56,56 yellow=9,56,56,56 turn=red
  faces: [3]
  bad_move: 33
exercises:
  - id: stay-behind
    help: shown
    position: red=33,42,56,56 yellow=9,56,56,56 turn=red
    steps:
      - do: move
        say: This 3 would take your back token past Yellow, to the purple square. Don't overtake. Move your front token instead.
        show: {squares: [red 36]}
        die: 3
        right: [42]
        wrong:
          33:
            why: You were chasing Yellow, and now it is chasing you. A 1 captures you.
            then: [yellow 1 9]
        result: Your back token is still behind Yellow. It cannot be captured from in front, and may yet capture.

  - id: a-rival-on-a-star
    help: guided
    position: red=17,31,56,56 yellow=11,47,56,56 turn=red
    steps:
      - do: move
        say: A rival that is resting on a star can still jump off it to capture. You threw a 5. Count where each token would land, and pick the safer move.
        die: 5
        right: [31]
        wrong:
          17:
            why: You stopped one square past the star. Yellow steps off it with a 1 and captures you.
            then: [yellow 1 47]
        result: Don't stop in front of a rival, even one on a star. Now both your tokens are behind Yellow.

  - id: overtake-safely
    help: guided
    position: red=Y,Y,17,36 yellow=Y,Y,12,45 turn=red
    steps:
      - do: move
        say: This 4 takes either token past a rival. That is fine if you land where you cannot be captured. Pick the safe way past.
        die: 4
        right: [17]
        wrong:
          36:
            why: That token went one square beyond Blue's start, and is in the open. A 2 captures it.
            then: [yellow 2 12]
        result: You are just in front of Yellow, but on a star.

  - id: past-the-turning
    help: unaided
    position: red=21,39,56,56 yellow=13,35,47,56 turn=red
    steps:
      - do: move
        say: Each of your tokens shares a safe square with Yellow, and one must move 4. Find the best move.
        die: 4
        right: [21]
        wrong:
          39:
            why: That Yellow token has most of its lap to go. It follows you with a 4.
            then: [yellow 4 13]
        result: You are 4 squares in front of Yellow, but just past the turn into its lane. It can never land there.

  - id: the-cheaper-risk
    help: unaided
    position: red=Y,Y,0,34 yellow=Y,Y,9,26 turn=red
    steps:
      - do: move
        say: You threw a 4, and both moves end in front of a rival. Make the best of it.
        die: 4
        right: [0]
        wrong:
          34:
            why: The chance of capture is about the same, but here you lose 38 steps instead of 4.
            then: [yellow 3 9]
        result: When some token must take a risk, pick the one with least to lose. This one has come only 4 steps.
