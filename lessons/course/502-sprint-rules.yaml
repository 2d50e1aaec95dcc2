id: sprint-rules
title: "Sprint: the phone game"
chapter: games
summary: Two tokens start out. Capture once, then get one token home to win.
game: sprint
picture:
  position: red=Y,Y,0,0 yellow=Y,Y,0,0 turn=red
  rules: sprint
  squares: [red 0, red 51]
exercises:
  - id: two-start-out
    help: shown
    rules: sprint
    position: red=Y,Y,0,0 yellow=Y,Y,0,0 turn=red
    steps:
      - do: move
        say: Many phone apps have a short game like this one. Two of your tokens start out, so you can play this 4 at once.
        die: 4
        right: [0]
        result: Off you go! The two tokens in your yard still need a 6.

  - id: the-padlock
    help: guided
    rules: sprint
    position: red=Y,Y,Y,48 yellow=Y,Y,0,10 turn=red
    steps:
      - do: tap
        say: Your lane is locked until you capture a token. Tap your padlock.
        right: [red 51]
        wrong:
          yellow 51: That one locks Yellow's lane. Yours is on the red lane.
        otherwise: Look at the bottom of the red lane.
        result: Yes. No token can get past it yet.
      - do: move
        say: You threw a 5. Move your token and watch where it goes.
        die: 5
        right: [48]
        result: It missed the lane, and must go all the way round again.

  - id: open-the-lock
    help: guided
    rules: sprint
    position: red=Y,Y,15,46 yellow=Y,Y,0,45 turn=red
    steps:
      - do: move
        say: One capture opens the lock for good. You threw a 4. Open it.
        die: 4
        right: [15]
        wrong:
          46:
            why: That captures nothing, so the padlock stays. Look 4 squares ahead of your other token.
        result: The padlock has gone! Any of your tokens may go in now.
      - do: move
        say: Your extra throw is a 5. Take a token into the lane.
        die: 5
        right: [46]
        wrong:
          19:
            why: That token is a long way from the lane. Try your front token.
        result: In it goes, though the other token made the capture.

  - id: who-is-nearer
    help: unaided
    rules: sprint
    position: red=Y,Y,Y,52 yellow=20,30,44,48 turn=red captured=red
    steps:
      - do: ask
        say: In Sprint, the first token home wins the game. Who is nearer to winning?
        choices:
          - text: Yellow, with four tokens out
            why: Yellow's lane is still locked. Its front token just goes round again.
            then: [red 5 -, yellow 5 48]
          - text: Me, with only one
            right: true
            why: Right. One token home, and you have won.
            then: [red 4 52]

  - id: win-at-once
    help: unaided
    rules: sprint
    position: red=Y,Y,14,53 yellow=Y,Y,43,54 turn=red captured=red,yellow
    steps:
      - do: move
        say: Both lanes are open, and you threw a 3. Find the best move.
        die: 3
        right: [53]
        wrong:
          14:
            why: You captured, but you could have won. Now Yellow gets a token home first.
            then: [red 5 17, yellow 2 54]
        result: You win! Apps differ a little, so check the rules in yours.
