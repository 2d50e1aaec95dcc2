id: capture-first
title: Capture before going home
chapter: tables
summary: At some tables your lane stays shut until you have captured a rival.
picture:
  position: red=Y,Y,Y,48 yellow=Y,Y,Y,10 turn=red
  rules: classic capture_first=true
  faces: [5]
  move: 48
  avoid: [red 51, red 52, red 53]
exercises:
  - id: the-lane-is-shut
    help: shown
    position: red=Y,Y,Y,48 yellow=Y,Y,Y,10 turn=red
    steps:
      - do: move
        say: First, Classic. You have captured nobody in this game, and you threw a 5. Tap your token.
        die: 5
        right: [48]
        result: It turns into your lane, as usual.
      - do: move
        position: red=Y,Y,Y,48 yellow=Y,Y,Y,10 turn=red
        rules: classic capture_first=true
        say: Many families add rules of their own, called house rules. One keeps your lane shut until you have made a capture. Play the same 5 under that rule.
        die: 5
        right: [48]
        result: Your token goes past the entrance and sets off round the loop again.

  - id: open-the-lane
    help: guided
    rules: classic capture_first=true
    position: red=Y,Y,28,49 yellow=Y,Y,5,15 turn=red
    steps:
      - do: move
        say: One capture opens the lane for all your tokens. You have captured nobody yet, and you threw a 3. Open your lane.
        die: 3
        right: [28]
        wrong:
          49:
            why: The lane was still shut, so that token went past it. Your other token has a rival 3 squares ahead.
        result: Captured! Your lane is open for the rest of the game.
      - do: move
        say: Your extra throw is a 4. Take a token into the lane.
        die: 4
        right: [49]
        wrong:
          31:
            why: That token is far from the lane. Your front token may go in, though it did not make the capture.
        result: In it goes. Any of your tokens may enter, whichever one made the capture.

  - id: count-past-the-lane
    help: guided
    rules: classic capture_first=true
    position: red=Y,Y,Y,48 yellow=Y,Y,6,15 turn=red
    steps:
      - do: tap
        say: You have made no capture, so your token must stay on the loop. Tap the square where a 3 would take it.
        right: [red -1]
        wrong:
          red 51: That is in your lane, which is shut until you capture.
          red 0: One too far. There is one more square between your lane's entrance and your start.
        otherwise: Count 3 squares along the bottom of the board, without turning into the lane.
        result: Yes, the square just behind your start, which counts as step -1. In Classic your tokens never use it.
      - do: move
        say: Here is the 3. Make the move.
        die: 3
        right: [48]
        result: It has passed the entrance. Even if you capture now, this token must go all the way round again.

  - id: whose-capture-counts
    help: unaided
    rules: classic capture_first=true
    position: red=Y,Y,31,49 yellow=Y,Y,Y,2 turn=yellow
    steps:
      - do: watch
        say: Lanes are shut until a capture, and nobody has made one yet. Watch Yellow's turn.
        throws: [yellow 3 2, yellow 2 5]
        result: Yellow has made the first capture of the game.
      - do: ask
        say: Yellow has captured one of your tokens. Whose lane is open now?
        choices:
          - text: Both lanes
            why: Each player needs a capture of their own. With a 4, your token still goes past your lane.
            then: [red 4 49]
          - text: Only mine
            why: Being captured does not count. Your lane is still shut, as a 4 shows.
            then: [red 4 49]
          - text: Only Yellow's
            right: true
            why: Right. Yellow has captured, but you still need a capture of your own.

  - id: capture-on-the-way-past
    help: unaided
    rules: classic capture_first=true
    position: red=Y,16,30,49 yellow=Y,10,28,47 turn=red
    steps:
      - do: move
        say: Your lane is shut until you capture, and you threw a 5. Open the lane.
        die: 5
        right: [49]
        wrong:
          16:
            why: Yellow is safe on that star. Sharing a square is not a capture, so your lane stays shut.
          30:
            why: One short. Yellow was 6 squares ahead of that token.
        result: That token went past your lane and captured on the far side. It must go round again, but your lane is open.
