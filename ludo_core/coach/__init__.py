"""Numbers in, words out: danger, reasons, grades, reviews and puzzles."""
