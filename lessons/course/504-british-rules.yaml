id: british-rules
title: "British: the boxed game"
chapter: games
summary: No square on the loop is safe, only a 6 throws again, and a block stops rivals.
game: british
picture:
  position: red=Y,Y,Y,4 yellow=Y,Y,Y,34 turn=red
  rules: british
  faces: [4]
  move: 4
exercises:
  - id: no-stars
    help: shown
    position: red=Y,Y,Y,4 yellow=Y,Y,Y,34 turn=red
    steps:
      - do: move
        say: First, Classic. Yellow is on a star, 4 squares ahead. Play your 4.
        die: 4
        right: [4]
        result: A star is safe, so you share it.
      - do: move
        position: red=Y,Y,Y,4 yellow=Y,Y,Y,34 turn=red
        rules: british
        say: A traditional boxed set has no stars. Play the same 4.
        die: 4
        right: [4]
        result: Captured! Only the yards, the lanes and home are safe here.

  - id: no-safe-starts
    help: guided
    rules: british
    position: red=Y,Y,Y,16 yellow=Y,Y,10,26 turn=red
    steps:
      - do: move
        say: The starts are not safe either, and Yellow has stopped on yours. Capture it with this 6.
        die: 6
        right: [Y]
        wrong:
          16:
            why: That token landed on an empty square. Where does a token land when it comes out?
        result: Coming out captured it. Take care, because Yellow can do the same to you.

  - id: only-a-six
    help: guided
    rules: british
    position: red=Y,Y,17,53 yellow=Y,Y,4,45 turn=red
    steps:
      - do: ask
        say: Here, only one kind of throw earns another. Which is it?
        choices:
          - text: A 2, which captures
            why: That earns a throw in Classic. Here Yellow goes next.
            then: [red 2 17, yellow 3 4]
          - text: A 3, which gets a token home
            why: The token is home, but your turn is over.
            then: [red 3 53, yellow 3 4]
          - text: A 6
            right: true
            why: Right. Only a 6 throws again.
            then: [red 6 Y, red 4 0]

  - id: who-may-pass
    help: guided
    rules: british
    position: red=Y,Y,Y,28 yellow=Y,Y,5,5 turn=red
    steps:
      - do: throw
        say: Yellow's two tokens are a block, 3 squares ahead of you. Throw the die.
        die: 5
        result: You cannot pass a rival's block, or land on it. Your 5 is lost.
      - do: move
        position: red=Y,2,5,5 yellow=Y,Y,Y,5 turn=red
        say: Now the block is your own, and you may pass that. Jump over it with this 5.
        die: 5
        right: [2]
        wrong:
          5:
            why: That broke up your block. Move the token behind it.
        result: Over it goes, and your block still stands.

  - id: shut-the-road
    help: unaided
    rules: british
    position: red=Y,10,29,32 yellow=Y,Y,Y,2 turn=red
    steps:
      - do: move
        say: Yellow is right behind two of your tokens, and you threw a 3. Protect them both.
        die: 3
        right: [29]
        wrong:
          10:
            why: Both tokens are still alone in front of Yellow. A 4 captures one.
            then: [yellow 4 2]
          32:
            why: That leaves one token behind, and Yellow captures it with a 1.
            then: [yellow 1 2]
        then: [yellow 5 -]
        result: Your block cannot be captured, and Yellow's 5 cannot get past it.
