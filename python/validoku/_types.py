"""The types that signatures share."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Protocol, TypeAlias


class Array(Protocol):
    """Anything that NumPy can take as an array, such as a tensor or a data frame."""

    def __array__(self) -> Any: ...


Board: TypeAlias = str | bytes | list[Any] | tuple[Any, ...] | Array
Answer: TypeAlias = Board | Mapping[str, Any] | None
Boards: TypeAlias = Iterable[Any] | Array
Box: TypeAlias = tuple[int, int]
Cell: TypeAlias = tuple[int, int]
Encoding: TypeAlias = Literal["plain", "plus-one", "zero-based", "one-hot"]
Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "invalid", "unknown"]
Outcome: TypeAlias = Literal["unreadable", "changed_clue", "breaks_rules", "incomplete", "correct"]
