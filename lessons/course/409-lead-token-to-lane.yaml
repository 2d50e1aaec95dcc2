id: lead-token-to-lane
title: Head for the lane
chapter: strategy
summary: Your lead token has the most to lose. Hurry it into the lane when it is chased, and not otherwise.
tips: [lane-when-chased, into-the-lane, always-front-token]
picture:
  position: red=Y,Y,29,47 yellow=Y,Y,Y,19 turn=red
  faces: [5]
  move: 47
exercises:
  - id: safe-for-good
    help: shown
    position: red=29,46,53,56 yellow=17,36,56,56 turn=red
    steps:
      - do: move
        say: Your lead token, the front one on the loop, has come 46 steps, and Yellow is 3 squares behind it. You threw a 5. Head for the lane.
        show: {danger: true}
        die: 5
        right: [46]
        wrong:
          29:
            why: You reached a star with a token that nobody threatened. A 3 wipes out the other's 46 steps.
            then: [yellow 3 17]
        result: A star is safe only until you leave it. In the lane, those steps are yours for good.

  - id: before-it-gets-close
    help: guided
    position: red=32,48,56,56 yellow=15,56,56,56 turn=red
    steps:
      - do: move
        say: Yellow is 7 squares behind your lead token, and will be closer next turn. You threw a 4. Do not wait for the danger to grow.
        die: 4
        right: [48]
        wrong:
          32:
            why: Yellow closes in with a 4. Your next throw is only a 1, which cannot reach the lane, and you are caught.
            then: [yellow 4 15, red 1 48, yellow 4 19]
        result: Your lead token is out of the chase. The other is behind Yellow and in no danger.

  - id: the-last-star
    help: guided
    position: red=25,47,56,56 yellow=19,56,56,56 turn=red
    steps:
      - do: ask
        say: Your lead token is on the last star, with Yellow close behind. What is the smallest throw that takes it into the lane?
        choices:
          - text: A 3
            why: A 3 stops at the entrance, which is still part of the loop.
          - text: A 4
            right: true
            why: Right. A 4, 5 or 6 goes straight from the star to the lane.
          - text: A 6
            why: You need no special number to turn in. Count the squares to the first one in your lane.
      - do: move
        say: You threw a 3. Keep your lead token safe.
        die: 3
        right: [25]
        wrong:
          47:
            why: You left the star and fell one square short of the lane. A 5 captures you.
            then: [yellow 5 19]
        result: With a rival close behind, stay on the last star until one throw can take you in.

  - id: no-hurry
    help: unaided
    position: red=Y,Y,30,48 yellow=Y,Y,0,44 turn=red
    steps:
      - do: move
        say: You threw a 4, enough to take your lead token into the lane. Find the best move.
        die: 4
        right: [30]
        wrong:
          48:
            why: No rival was anywhere near that token. Your back one had Yellow 4 squares behind it.
            then: [yellow 4 0]
        result: The lead token can go in on a later throw. With nobody chasing it, another token needed this one more.

  - id: which-goes-in
    help: unaided
    position: red=Y,47,49,56 yellow=Y,Y,19,29 turn=red
    steps:
      - do: move
        say: Your 4 can take either of two tokens into the lane. Choose one.
        die: 4
        right: [49]
        wrong:
          47:
            why: That token was safe on its star. The one in the open is captured by a 4.
            then: [yellow 4 19]
        result: One is in the lane and the other on a star. Take in the token that is in the open first.
