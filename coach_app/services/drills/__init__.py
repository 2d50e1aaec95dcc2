"""Short situations, played out against Master."""
