"""The benchmark: each figure that the project claims, measured beside its target."""
