"""Position in, numbers out: exact tables, the value network, search and rollouts."""
