"""The computer's levels, and matches between them."""
