"""Saved games, and the review of one."""
