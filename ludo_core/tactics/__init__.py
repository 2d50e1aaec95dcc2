"""What can be counted on a board: reach, threats, capture risk and the race."""
