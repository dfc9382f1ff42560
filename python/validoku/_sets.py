"""A data set as the native audit takes it: files, or boards that are in memory."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from validoku import _native
from validoku._types import Boards, Box, Encoding

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DataSet: TypeAlias = "list[str | os.PathLike[str]] | tuple[int, NDArray[np.uint8], NDArray[np.uint8]]"

# How many strings may show that a list has boards, where the first is damaged.
_SAMPLE = 32


def is_path(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def data_set(
    name: str, source: Any, labels: Boards | None, box: Box | None, encoding: Encoding | None, threads: int | None
) -> DataSet:
    """The files that `source` names, or else its boards. `labels` are for those boards."""
    source = [source] if is_path(source) else list(source) if isinstance(source, Iterator) else source
    if isinstance(source, list | tuple) and not source:
        raise ValueError(f"{name} lists no file or board")
    if not _are_paths(source):
        return _in_memory(name, source, labels, box, encoding, threads)
    if labels is not None:
        raise TypeError("the labels of a file are in a file too; or give both as arrays, as from read(path)")
    return list(source)


def _are_paths(source: Any) -> bool:
    if hasattr(source, "columns") or not hasattr(source, "__iter__"):
        return False
    first = list(islice(source, _SAMPLE))
    if not first or not all(map(is_path, first)):
        return False
    return os.path.exists(first[0]) or not any(map(_is_board, first))


def _is_board(text: Any) -> bool:
    try:
        _native.is_valid(text)
    except (TypeError, ValueError):
        return False
    return True


def _in_memory(
    name: str, boards: Boards, labels: Boards | None, box: Box | None, encoding: Encoding | None, threads: int | None
) -> DataSet:
    # These import NumPy, which files do not need.
    from validoku._blocks import as_column, ask, with_answers

    call, column = _native.Batch(box, encoding, threads), as_column(boards, encoding)
    digits = ask(call.digits, column)
    if not len(digits):
        raise ValueError(f"{name} has no board")
    if labels is None:
        return call.size, digits, digits[:0]
    puzzles = column if encoding else digits.reshape(-1, call.size, call.size)
    solutions = ask(_native.Batch(box, encoding, threads).labels, *with_answers(puzzles, labels, encoding, "labels"))
    return call.size, digits, solutions
