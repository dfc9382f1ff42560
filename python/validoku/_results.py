"""The results that are more than a word, a number or a board."""

from typing import Literal, NamedTuple

from validoku._types import Cell


class Conflict(NamedTuple):
    """A digit that stands more than once in a unit. `index` and the (row, column) of `cells` count from 0."""

    unit: Literal["row", "column", "box"]
    index: int  # type: ignore[assignment]
    digit: int
    cells: tuple[Cell, ...]
