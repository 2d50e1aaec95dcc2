"""The analysis board: any position, set up by hand or pasted in."""
