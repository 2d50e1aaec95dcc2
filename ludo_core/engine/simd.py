"""Vectors of 32 floats for compiled code.

Numba's own loops cannot keep a running sum in registers, because any two arrays might overlap.
These few operations can, and LLVM lowers them to whatever the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import config, types
from numba.extending import intrinsic, models, register_model

from ludo_core.engine.network_kind import VECTOR_WIDTH

# A browser's processor, like any generic one, takes eight registers to hold one vector.
IS_NARROW = config.CPU_NAME == "generic"

_VECTOR = ir.VectorType(ir.FloatType(), VECTOR_WIDTH)
_intrinsic: Any = intrinsic


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Vector")


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


register_model(_VectorType)(_VectorModel)
_vector = _VectorType()


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), _VECTOR.as_pointer())


def _spread(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), VECTOR_WIDTH)(None))


def _zeros(_typing: Any) -> Any:
    return _vector(), lambda *_: _VECTOR(None)


def _load(_typing: Any, array: Any, _offset: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _vector(array, types.intp), build


def _store(_typing: Any, array: Any, _offset: Any, _value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.void(array, types.intp, _vector), build


def _add(_typing: Any, _left: Any, _right: Any) -> Any:
    return _vector(_vector, _vector), lambda _c, builder, _s, arguments: builder.fadd(*arguments)


def _add_scaled(_typing: Any, _total: Any, _value: Any, _scale: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        total, value, scale = arguments
        product = builder.fmul(value, _spread(builder, scale), flags=["contract"])
        return builder.fadd(total, product, flags=["contract"])

    return _vector(_vector, _vector, types.float32), build


def _rectify(_typing: Any, _value: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        positive = builder.fcmp_ordered(">", arguments[0], _VECTOR(None))
        return builder.select(positive, arguments[0], _VECTOR(None))

    return _vector(_vector), build


def _positive_lanes(_typing: Any, _value: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = ir.IntType(64)
        bits = word(0)
        for first in range(0, VECTOR_WIDTH, 4):  # all at once stops LLVM 22's WebAssembly back end
            lanes = ir.VectorType(ir.IntType(32), 4)(list(range(first, first + 4)))
            four = builder.shuffle_vector(arguments[0], arguments[0], lanes)
            positive = builder.fcmp_ordered(">", four, four.type(None))
            found = builder.zext(builder.bitcast(positive, ir.IntType(4)), word)
            bits = builder.or_(bits, builder.shl(found, word(first)))
        return bits

    return types.int64(_vector), build


zeros = _intrinsic(_zeros)
load = _intrinsic(_load)  # load(array, flat offset)
store = _intrinsic(_store)  # store(array, flat offset, vector)
add = _intrinsic(_add)
add_scaled = _intrinsic(_add_scaled)  # total + value * scale
rectify = _intrinsic(_rectify)  # negative lanes become zero
positive_lanes = _intrinsic(_positive_lanes)  # a bit for each
