"""Cuts any collection of boards into blocks that the native code reads: lists, or contiguous arrays of numbers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from math import prod
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from validoku._types import Boards, Encoding

Block: TypeAlias = list[Any] | NDArray[Any]

_Result = TypeVar("_Result", bound=np.generic)

# These bound the memory of a converted block, and the time before Ctrl-C is seen.
_BLOCK_BOARDS = 1 << 16
_BLOCK_NUMBERS = 1 << 23

_FEWEST_CELLS = 16

_NATIVE_TYPES = [np.dtype(number) for number in (np.uint8, np.int8, np.int32, np.int64, np.float32, np.float64)]


def as_column(boards: Boards, encoding: Encoding | None) -> Any:
    """The boards as something with a length and slices, copied only if it has neither."""
    is_collection = isinstance(boards, Iterable) or hasattr(boards, "__array__")
    if not is_collection or isinstance(boards, str | bytes | Mapping | Set):
        raise TypeError(f"expected an array, a list or a column of boards, not {type(boards).__name__}")
    is_series = hasattr(boards, "to_list") or hasattr(boards, "to_pylist")
    if isinstance(boards, list | tuple) or (is_series and not hasattr(boards, "columns")):
        return boards
    if not hasattr(boards, "__array__"):
        return list(boards)
    if 1 < len(getattr(boards, "columns", ())) < _FEWEST_CELLS:
        raise TypeError("expected a column of boards, or a table with a column a cell; pick this table's column")
    array = np.asarray(boards)
    if array.dtype.kind in "cmMV" or array.ndim == 0:
        raise TypeError(f"expected an array of numbers or strings, not one of {array.dtype} shaped {array.shape}")
    # A mask given in place of its boards would read as blanks and ones.
    if array.dtype.kind == "b" and not (array.ndim == 4 if encoding in (None, "marks") else encoding == "one-hot"):
        raise ValueError('an array of bool is not digits; if it is not a mask, try encoding="one-hot"')
    if isinstance(boards, np.ma.MaskedArray):
        array = np.where(np.ma.getmaskarray(boards), np.nan if array.dtype.kind in "biuf" else np.array(None), array)
    return array[:, 0] if array.shape[1:] == (1,) and array.dtype.kind not in "biuf" else array


def with_answers(puzzles: Boards, answers: Boards, encoding: Encoding | None, noun: str = "answers") -> tuple[Any, Any]:
    """Both as columns, of one length."""
    asked, answered = as_column(puzzles, encoding), as_column(answers, encoding)
    if len(asked) != len(answered):
        raise ValueError(f"{len(asked)} puzzles but {len(answered)} {noun}")
    # A number for each puzzle is a column that was not loaded as text, which each answer's own check says.
    if isinstance(answered, np.ndarray) and answered.ndim == 1 and answered.dtype.kind in "iuf":
        answered = answered.tolist()
    return asked, answered


def ask(question: Callable[..., NDArray[_Result]], *columns: Any) -> NDArray[_Result]:
    """The answers for every block, end to end."""
    results = [question(*block) for block in blocks(*columns)]
    return results[0] if len(results) == 1 else np.concatenate(results)


def blocks(*columns: Any) -> Iterator[tuple[Block, ...]]:
    """The same stretch of each column in turn. There is always one, so that an empty batch is checked too."""
    count = len(columns[0])
    step = max(1, min(count, *map(_block_length, columns)))
    for start in range(0, max(count, 1), step):
        yield tuple(_block(column, start, start + step) for column in columns)


def _block_length(column: Any) -> int:
    if not isinstance(column, np.ndarray):
        return _BLOCK_BOARDS
    if column.dtype in _NATIVE_TYPES and column.flags.c_contiguous and column.flags.aligned:
        return len(column)
    return min(_BLOCK_BOARDS, _BLOCK_NUMBERS // max(1, prod(column.shape[1:])))


def _block(column: Any, start: int, stop: int) -> Block:
    if hasattr(column, "iloc"):
        return list(column.iloc[start:stop].to_numpy(dtype=object, na_value=None))
    part = column[start:stop]
    if isinstance(part, np.ndarray) and part.dtype.kind in "biuf" and part.shape != (0,):
        return np.require(part, _native_type(part.dtype), ["C_CONTIGUOUS", "ALIGNED"])
    for method in ("to_pylist", "to_list", "tolist"):
        if hasattr(part, method):
            return list(getattr(part, method)())
    return list(part)


def _native_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The first type that holds every value. Failing that, rounding leaves a digit as it is, and a huge number huge."""
    return next((native for native in _NATIVE_TYPES if np.can_cast(dtype, native)), np.dtype(np.float64))
