"""The types that signatures share, and the check of a seed."""

import operator
from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias

from validoku._native import Puzzle, Rules


class Array(Protocol):
    """Anything that NumPy can take as an array, such as a tensor or a data frame."""

    def __array__(self) -> Any: ...


Board: TypeAlias = str | bytes | list[Any] | tuple[Any, ...] | Array | Puzzle
Answer: TypeAlias = Board | Mapping[str, Any] | None
Boards: TypeAlias = Iterable[Any] | Array
Box: TypeAlias = tuple[int, int]
Cell: TypeAlias = tuple[int, int]
Encoding: TypeAlias = Literal["plain", "plus-one", "zero-based", "one-hot", "marks"]
RuleSet: TypeAlias = str | Collection[str] | Mapping[str, Any] | Rules
Regions: TypeAlias = str | PathLike[str] | list[Any] | tuple[Any, ...] | Array
# How to read boards, as the native code takes it.
Hints: TypeAlias = tuple[Box | None, Encoding | None, RuleSet | None, Regions | None]
Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "invalid", "unknown"]
Outcome: TypeAlias = Literal["unreadable", "changed_clue", "breaks_rules", "incomplete", "correct"]
Grade: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]
Level: TypeAlias = Literal["nudge", "technique", "full"]
Symmetry: TypeAlias = Literal["none", "rotate", "quarter", "mirror", "diagonal"]


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"seed cannot be {seed}: it must be from 0 to 2**64 - 1")
    return seed
