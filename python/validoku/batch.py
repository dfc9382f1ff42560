"""The questions for many boards at once. Each function gives an entry for each board, mostly in a NumPy array.

>>> from validoku import batch
>>> batch.verdict(["..3.4.....1....2", "11.............."]) == "unique"
array([ True, False])

Boards are all of one size, and come as:

- an array of any numeric type and stride, shaped (N, cells), (N, n, n) or one-hot (N, n, n, n);
- a list or other iterable of strings, nested lists, arrays or `Puzzle`s. Those and links may differ in size;
- a column of pandas, Polars or Arrow, or a data frame with a column a cell.

`box`, `encoding`, `rules` and `regions` are as for one board, `threads` defaults to every core, and `timeout` bounds
the search on each board. The calls release the interpreter lock and answer Ctrl-C. The first bad board raises
`ValueError` or `TypeError`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from validoku._blocks import as_column, ask, blocks, with_answers
from validoku._hint import Hint
from validoku._native import Batch, Puzzle
from validoku._types import Boards, Box, Encoding, Level, Outcome, Regions, RuleSet, checked_seed

__all__ = [
    "Difficulties",
    "Scores",
    "canonical",
    "count_solutions",
    "disguise",
    "group_key",
    "hint",
    "is_valid",
    "rate",
    "score",
    "score_in_detail",
    "solve",
    "split",
    "verdict",
]

_VERDICTS = np.array(Batch.VERDICTS)
_OUTCOMES = np.array(Batch.OUTCOMES)
_GRADES = np.array(["", *Batch.GRADES])


def is_valid(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Whether each board keeps the rules."""
    return ask(Batch((box, encoding, rules, regions), threads).is_valid, as_column(boards, encoding))


def verdict(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.str_]:
    """The word for each board: "unique", "multiple", "unsolvable", "invalid", or "unknown" after `timeout` seconds."""
    return _VERDICTS.take(
        ask(Batch((box, encoding, rules, regions), threads, timeout).verdict, as_column(boards, encoding))
    )


def solve(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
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
    call, column = Batch((box, encoding, rules, regions), threads, timeout), as_column(boards, encoding)
    return _as_grids(ask(call.solve, column), column, call.size)


def count_solutions(
    boards: Boards,
    limit: int = 1_000_000,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.int64]:
    """The number of solutions of each board, or `limit` where there are more. Raises `TimeoutError` as `solve` does.

    >>> count_solutions(["..3.4.....1....2", "." * 16]).tolist()
    [1, 288]
    """
    return ask(
        partial(Batch((box, encoding, rules, regions), threads, timeout).count_solutions, limit),
        as_column(boards, encoding),
    )


def canonical(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
) -> NDArray[np.str_]:
    """The canonical form of each board on one line, as `validoku.canonical` gives it. Raises `ValueError` above 9x9."""
    call = Batch((box, encoding, rules, regions), threads)
    symbols = ask(call.canonical, as_column(boards, encoding))
    return symbols.view(f"S{call.size**2}").astype(f"U{call.size**2}")


def disguise(
    boards: Boards,
    seed: int,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """Each board in a random disguise, as digits shaped as `solve` shapes them.

    The disguise depends only on the seed and the board's position, as in `validoku convert --disguise`. So solutions
    that are disguised with the same seed still solve their puzzles.
    """
    call, column = Batch((box, encoding, rules, regions), threads), as_column(boards, encoding)
    return _as_grids(ask(partial(call.disguise, checked_seed(seed)), column), column, call.size)


def group_key(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.uint64]:
    """The key by which `split` keeps equivalent and related boards together. It is the same in every release."""
    return ask(Batch((box, encoding, rules, regions), threads, timeout).group_key, as_column(boards, encoding))


def split(
    boards: Boards,
    shares: Iterable[float],
    *,
    seed: int = 0,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.int64]:
    """For each board, the index of the share that `validoku split` sends it to.

    >>> split(["..3.4.....1....2"], [1, 1, 1], seed=2).tolist()
    [2]
    """
    call = Batch((box, encoding, rules, regions), threads, timeout)
    return ask(partial(call.split, list(shares), checked_seed(seed)), as_column(boards, encoding))


def score(
    puzzles: Boards,
    answers: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
) -> NDArray[np.str_]:
    """The outcome of each answer, as `validoku.score` gives it. A missing or bad answer is "unreadable".

    >>> score(["..3.4.....1....2"] * 2, ["So: 1234432124133142", None]).tolist()
    ['correct', 'unreadable']
    """
    return _OUTCOMES.take(
        ask(Batch((box, encoding, rules, regions), threads).score, *with_answers(puzzles, answers, encoding))
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class Scores:
    """The attributes of `validoku.Score`, with an entry for each puzzle.

    `answer` is digits shaped (N, n, n), all zeros where it is unreadable, and `cells` is a mask of that shape.
    """

    outcome: NDArray[np.str_]
    answer: NDArray[np.uint8]
    blanks: NDArray[np.int64]
    right: NDArray[np.int64]
    cells: NDArray[np.bool_]
    outcomes: list[tuple[Outcome, ...]]
    exact: NDArray[np.bool_]


def score_in_detail(
    puzzles: Boards,
    answers: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
) -> Scores:
    """The outcome of each answer with partial credit, as `validoku.score_in_detail` gives it.

    >>> found = score_in_detail(["..3.4.....1....2"] * 2, ["12344321241331.2", "..3.4.....1....2"])
    >>> found.right.tolist(), found.blanks.tolist()
    ([11, 0], [12, 12])
    """
    call = Batch((box, encoding, rules, regions), threads)
    parts = [call.score_in_detail(*block) for block in blocks(*with_answers(puzzles, answers, encoding))]
    joined = partial(_joined, parts)
    return Scores(
        outcome=_OUTCOMES.take(joined("outcome")),
        answer=joined("answer").reshape(-1, call.size, call.size),
        blanks=joined("blanks"),
        right=joined("right"),
        cells=joined("cells").reshape(-1, call.size, call.size),
        outcomes=[outcomes for part in parts for outcomes in part["outcomes"]],
        exact=joined("exact"),
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class Difficulties:
    """The attributes of `validoku.Difficulty`, with an entry for each board. No rating is NaN, and no grade is ""."""

    verdict: NDArray[np.str_]
    rating: NDArray[np.float64]
    more: NDArray[np.bool_]
    grade: NDArray[np.str_]
    techniques: list[dict[str, int]] = field(repr=False)


def rate(
    boards: Boards,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Difficulties:
    """How hard each puzzle is, as `validoku.rate` says. One that takes over `timeout` seconds is "unknown".

    >>> found = rate(["..3.4.....1....2", "." * 16])
    >>> found.rating.tolist(), found.grade.tolist()
    ([1.2, nan], ['easy', ''])
    """
    call = Batch((box, encoding, rules, regions), threads, timeout)
    parts = [call.rate(*block) for block in blocks(as_column(boards, encoding))]
    return Difficulties(
        verdict=_VERDICTS.take(_joined(parts, "verdict")),
        rating=_joined(parts, "rating"),
        more=_joined(parts, "more"),
        grade=_GRADES.take(_joined(parts, "grade")),
        techniques=[counts for part in parts for counts in part["techniques"]],
    )


def hint(
    boards: Boards,
    givens: Boards | str | Puzzle | None = None,
    *,
    all: bool = False,
    level: Level | None = None,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Hint]:
    """A hint for each board, as `validoku.hint` gives it. One that takes over `timeout` seconds is "unknown".

    `givens` has a puzzle for each board, or is one string or `Puzzle` for them all. Only with a `level` are the hints
    drawn; otherwise each prints as its digits alone.

    >>> [str(found) for found in hint(["123443212413314.", "." * 16])]
    ['r4c4=2', 'multiple']
    """
    call, games = Batch((box, encoding, rules, regions), threads, timeout), as_column(boards, encoding)
    is_shared = givens is None or isinstance(givens, str | bytes | Puzzle)
    puzzles = [givens] * len(games) if is_shared else as_column(cast(Boards, givens), encoding)
    if len(puzzles) != len(games):
        raise ValueError(f"{len(games)} boards but {len(puzzles)} givens")
    parts = (call.hint(all, level, list(played), list(on)) for played, on in blocks(games, puzzles))
    return [Hint(**fields) for part in parts for fields in part]


def _joined(parts: list[dict[str, Any]], name: str) -> NDArray[Any]:
    return np.concatenate([part[name] for part in parts])


def _as_grids(digits: NDArray[np.uint8], column: Any, size: int) -> NDArray[np.uint8]:
    is_flat = isinstance(column, np.ndarray) and column.shape[1:] == (size**2,)
    return digits.reshape((-1, size**2) if is_flat else (-1, size, size))
