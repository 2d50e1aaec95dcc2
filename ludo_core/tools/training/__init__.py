"""Self-play training of the value networks."""
