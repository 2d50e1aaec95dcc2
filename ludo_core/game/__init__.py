"""The rules of Ludo: board, positions, moves, dice, games and their notation."""
