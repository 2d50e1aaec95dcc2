"""Seeded random numbers for compiled games (SplitMix64): number n depends on the seed and n."""

import hashlib

import numpy as np

from ludo_core.engine.compiler import compiled_inline


def stream(*labels: object) -> int:
    """A seed of its own for each purpose, so that training and testing never share dice."""
    return int.from_bytes(hashlib.sha256(repr(labels).encode()).digest()[:7])


@compiled_inline
def draw(seed: int, number: int) -> int:
    """53 random bits."""
    bits = np.uint64(seed) + np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))  # type: ignore[return-value]


@compiled_inline
def throw(seed: int, number: int) -> int:
    return draw(seed, number) % 6 + 1


@compiled_inline
def pick_bit(bits: int, random: int) -> int:
    """The index of one of the four low bits that are set, each equally likely."""
    skip = random % ((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1))
    for index in range(3):
        if bits >> index & 1:
            if skip == 0:
                return index
            skip -= 1
    return 3
