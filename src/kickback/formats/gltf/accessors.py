"""Accessors as arrays, whatever their stride, component type or sparseness."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Floats, Ints
from kickback.formats.gltf.container import Container, item
from kickback.formats.gltf.limits import LARGEST, MOST_NUMBERS
from kickback.formats.gltf.schema import DTYPES, WIDTHS, Accessor


class Accessors:
    """Each array has a row for each element. `use` says what it is for, in messages."""

    def __init__(self, container: Container) -> None:
        self._container = container
        self._room = MOST_NUMBERS

    def floats(self, index: int, use: str, *types: str) -> Floats:
        accessor, array = self._read(index, use, types)
        numbers = array.astype(np.float32)
        if accessor.normalized and array.dtype.kind != "f":
            return np.asarray(np.maximum(numbers / np.iinfo(array.dtype).max, -1.0), np.float32)
        if not np.abs(numbers).max() <= LARGEST:
            raise InputError(f"{use} has a number that is not finite, or is over {LARGEST:g}")
        return numbers

    def indices(self, index: int, use: str, type_: str, below: int) -> Ints:
        array = self._read(index, use, (type_,))[1]
        if array.dtype.kind != "u":
            raise InputError(f"{use} must be unsigned integers")
        if int(array.max()) >= below:
            raise InputError(f"{use} go up to {array.max():,}, but must be below {below:,}")
        return array.astype(np.int32)

    def spend(self, numbers: int) -> None:
        self._room -= numbers
        if self._room < 0:
            raise InputError(f"it holds more than the limit of {MOST_NUMBERS:,} numbers")

    def _read(self, index: int, use: str, types: tuple[str, ...]) -> tuple[Accessor, NDArray[Any]]:
        accessor = item(self._container.document.accessors, index, "accessor")
        if accessor.type not in types:
            raise InputError(f"{use} must be {' or '.join(types)}, not {accessor.type!r:.20}")
        width, dtype = WIDTHS[accessor.type], _dtype(accessor.component_type, use, "iuf")
        self.spend(accessor.count * width)
        if accessor.buffer_view is None:
            array = np.zeros((accessor.count, width), dtype)
        else:
            array = self._rows(use, accessor.buffer_view, accessor.byte_offset, accessor.count, width, dtype)
        if (sparse := accessor.sparse) is not None:
            self.spend(sparse.count * width)
            where, values = sparse.indices, sparse.values
            kind = _dtype(where.component_type, f"the sparse indices of {use}", "u")
            rows = self._rows(use, where.buffer_view, where.byte_offset, sparse.count, 1, kind)[:, 0]
            if int(rows.max()) >= accessor.count:
                raise InputError(f"{use} has a sparse index past its {accessor.count:,} elements")
            array = array.copy()
            array[rows] = self._rows(use, values.buffer_view, values.byte_offset, sparse.count, width, dtype)
        return accessor, array

    def _rows(self, use: str, view: int, offset: int, count: int, width: int, dtype: str) -> NDArray[Any]:
        data, size = self._container.view(view), np.dtype(dtype).itemsize
        stride = self._container.document.buffer_views[view].byte_stride or size * width
        if stride < size * width:
            raise InputError(f"buffer view {view} has a stride of {stride} bytes, too short for {use}")
        if offset + stride * (count - 1) + size * width > len(data):
            raise InputError(f"{use} runs past the end of buffer view {view}")
        return np.ndarray((count, width), dtype, data, offset, (stride, size))


def _dtype(code: int, use: str, kinds: str) -> str:
    if code not in DTYPES or np.dtype(DTYPES[code]).kind not in kinds:
        raise InputError(f"{use} cannot have the component type {code}")
    return DTYPES[code]
