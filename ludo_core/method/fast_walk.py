"""The method's choice on packed states. The lines come as an array, so any list can be played."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import Options, State
from ludo_core.method.fast_signs import signs_of
from ludo_core.method.lines import Line

PackedLines = NDArray[np.int64]  # a row for each line: the bits of `has`, of `lacks`, and `forbids`


def bits(signs: Iterable[int]) -> int:
    return sum(1 << sign for sign in signs)


def pack_lines(lines: Iterable[Line]) -> PackedLines:
    return np.array([(bits(one.has), bits(one.lacks), one.forbids) for one in lines], np.int64)


@compiled_inline
def rank_of(lines: PackedLines, signs: int) -> int:
    """A bit for each line that fits, the first highest: narrowing down leaves the top rank."""
    rank = 0
    for line in range(len(lines)):
        is_described = signs & (lines[line, 0] | lines[line, 1]) == lines[line, 0]
        rank = 2 * rank + (is_described != lines[line, 2])
    return rank


@compiled
def method_token(lines: PackedLines, options: Options, state: State, tokens: int, die: int) -> int:
    """The choice among the tokens whose bits are set."""
    best, best_rank = 0, 0
    for token in range(4):
        if tokens >> token & 1:
            rank = rank_of(lines, signs_of(options, state, token, die))
            if rank >= best_rank:
                best, best_rank = token, rank
    return best
