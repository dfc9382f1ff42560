"""A data set as the native audit takes it: files, or boards that are in memory."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from validoku import _native
from validoku._types import Boards, Hints

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Digits: TypeAlias = "NDArray[np.uint8]"
DataSet: TypeAlias = "list[str | os.PathLike[str]] | tuple[int, Digits, Digits] | tuple[list[_native.Puzzle], Digits]"

# How many strings may show that a list has boards, where the first is damaged.
_SAMPLE = 32


def is_path(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def data_set(name: str, source: Any, labels: Boards | None, hints: Hints, threads: int | None) -> DataSet:
    """The files that `source` names, or else its boards. `labels` are for those boards."""
    source = [source] if is_path(source) else list(source) if isinstance(source, Iterator) else source
    if isinstance(source, list | tuple) and not source:
        raise ValueError(f"{name} lists no file or board")
    if not _are_paths(source, hints):
        return _in_memory(name, source, labels, hints, threads)
    if labels is not None:
        raise TypeError("the labels of a file are in a file too; or give both as arrays, as from read(path)")
    return list(source)


def _are_paths(source: Any, hints: Hints) -> bool:
    if hasattr(source, "columns") or not hasattr(source, "__iter__"):
        return False
    first = list(islice(source, _SAMPLE))
    if not first or not all(map(is_path, first)):
        return False
    return os.path.exists(first[0]) or not any(_is_board(text, hints) for text in first)


def _is_board(text: Any, hints: Hints) -> bool:
    _, _, rules, regions = hints
    try:
        _native.is_valid(text, rules=rules, regions=regions)
    except (TypeError, ValueError):
        return False
    return True


def _in_memory(name: str, boards: Boards, labels: Boards | None, hints: Hints, threads: int | None) -> DataSet:
    # These import NumPy, which files do not need.
    import numpy as np

    from validoku._blocks import as_column, ask, blocks, with_answers

    _, encoding, _, _ = hints

    def solutions(puzzles: Boards) -> Digits:
        if labels is None:
            return np.zeros(0, np.uint8)
        # Whole puzzles have their rules already.
        reader = _native.Batch((hints[0], encoding, None, None), threads)
        return ask(reader.labels, *with_answers(puzzles, labels, encoding, "labels"))

    reader, column = _native.Batch(hints, threads), as_column(boards, encoding)
    if not len(column):
        raise ValueError(f"{name} has no board")
    parts = [reader.digits(*block) for block in blocks(column)]
    if len(plain := [part for part in parts if part is not None]) == len(parts):
        digits = plain[0] if len(plain) == 1 else np.concatenate(plain)
        return reader.size, digits, solutions(column if encoding else digits.reshape(-1, reader.size, reader.size))
    puzzles = [puzzle for block in blocks(column) for puzzle in reader.puzzles(*block)]
    return puzzles, solutions(puzzles)
