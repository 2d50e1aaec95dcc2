"""A game against the computer or other people, with the coach beside it."""
