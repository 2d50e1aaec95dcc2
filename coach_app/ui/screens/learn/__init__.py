"""The course: its map, its lessons, and the rules on one page."""
