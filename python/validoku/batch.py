"""The questions for many boards at once. Each function returns a NumPy array with an entry for each board.

>>> from validoku import batch
>>> batch.verdict(["..3.4.....1....2", "11.............."]) == "unique"
array([ True, False])

Boards are all of one size, and come as:

- an array of any numeric type and stride, shaped (N, cells), (N, n, n) or one-hot (N, n, n, n);
- a list or other iterable of strings, nested lists or arrays;
- a column of pandas, Polars or Arrow, or a data frame with a column a cell.

`box` and `encoding` are as for one board, `threads` defaults to every core, and `timeout` bounds the search on each
board. The calls release the interpreter lock and answer Ctrl-C. The first bad board raises `ValueError` or `TypeError`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from validoku._blocks import as_column, blocks
from validoku._native import Batch
from validoku._types import Boards, Box, Encoding

__all__ = ["is_valid", "score", "solve", "verdict"]

_VERDICTS = np.array(Batch.VERDICTS)
_OUTCOMES = np.array(Batch.OUTCOMES)

_Result = TypeVar("_Result", bound=np.generic)


def is_valid(
    boards: Boards, *, box: Box | None = None, encoding: Encoding | None = None, threads: int | None = None
) -> NDArray[np.bool_]:
    """Whether each board keeps the rules."""
    return _ask(Batch(box, encoding, threads).is_valid, as_column(boards, encoding))


def verdict(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.str_]:
    """The word for each board: "unique", "multiple", "unsolvable", "invalid", or "unknown" after `timeout` seconds."""
    return _VERDICTS.take(_ask(Batch(box, encoding, threads, timeout).verdict, as_column(boards, encoding)))


def solve(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.uint8]:
    """A solution of each board as digits from 1, or all zeros where there is none.

    An array shaped (N, cells) gives the same shape, and anything else (N, n, n). Raises `TimeoutError` if a board takes
    over `timeout` seconds.

    >>> solve(["..3.4.....1....2", "11.............."])[:, 0]
    array([[1, 2, 3, 4],
           [0, 0, 0, 0]], dtype=uint8)
    """
    call, column = Batch(box, encoding, threads, timeout), as_column(boards, encoding)
    digits = _ask(call.solve, column)
    is_flat = isinstance(column, np.ndarray) and column.shape[1:] == (call.size**2,)
    return digits.reshape((-1, call.size**2) if is_flat else (-1, call.size, call.size))


def score(
    puzzles: Boards,
    answers: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    threads: int | None = None,
) -> NDArray[np.str_]:
    """The outcome of each answer, as `validoku.score` gives it. A missing or bad answer is "unreadable".

    >>> score(["..3.4.....1....2"] * 2, ["So: 1234432124133142", None]).tolist()
    ['correct', 'unreadable']
    """
    asked, answered = as_column(puzzles, encoding), as_column(answers, encoding)
    if len(asked) != len(answered):
        raise ValueError(f"{len(asked)} puzzles but {len(answered)} answers")
    return _OUTCOMES.take(_ask(Batch(box, encoding, threads).score, asked, answered))


def _ask(question: Callable[..., NDArray[_Result]], *columns: Any) -> NDArray[_Result]:
    results = [question(*block) for block in blocks(*columns)]
    return results[0] if len(results) == 1 else np.concatenate(results)
