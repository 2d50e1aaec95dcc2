"""All that compiled code needs of a compiler: Numba's, or in a browser the module built from it."""

import sys

if sys.platform == "emscripten":
    from ludo_core.engine.prebuilt import compiled, compiled_entry

    also_compiled = compiled_inline = compiled
    # Only compiled code uses these, and Python never runs it.
    IS_NARROW = add = add_scaled = load = positive_lanes = rectify = store = zeros = None
    trailing_zeros = None
else:
    from numba.cpython.unsafe.numbers import trailing_zeros

    from ludo_core.engine.jit import also_compiled, compiled, compiled_entry, compiled_inline
    from ludo_core.engine.simd import (
        IS_NARROW,
        add,
        add_scaled,
        load,
        positive_lanes,
        rectify,
        store,
        zeros,
    )

__all__ = [
    "IS_NARROW",
    "add",
    "add_scaled",
    "also_compiled",
    "compiled",
    "compiled_entry",
    "compiled_inline",
    "load",
    "positive_lanes",
    "rectify",
    "store",
    "trailing_zeros",
    "zeros",
]
