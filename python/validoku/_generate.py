"""Making puzzles, and faulty boards for testing other code."""

import json
import operator
import os
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal

from validoku import _native
from validoku._native import Rules
from validoku._types import Box, Grade, Regions, RuleSet, Symmetry, checked_seed


@dataclass(frozen=True, kw_only=True)
class Generated:
    """A board that `generate` made, under the keys of `validoku generate --to json`.

    Attributes:
        puzzle: its clues, on one line.
        solution: the same, or `None` for a board that is not unique.
        rating: as `rate` gives it, or `None`.
        more: whether the rating stands for "at least".
        rules: its variant rules, which `puzzle` does not hold, or `None`.
    """

    puzzle: str
    solution: str | None
    rating: float | None
    more: bool
    rules: Rules | None = None

    def to_dict(self) -> dict[str, Any]:
        """The object that the command writes."""
        keys: dict[str, Any] = {"puzzle": self.puzzle, "solution": self.solution, "rating": self.rating}
        if self.more:
            keys["more"] = True
        if self.rules is not None:
            keys["rules"] = json.loads(self.rules._field())
        return keys


class ShortfallError(TimeoutError):
    """`generate` ran out of time, or of different boards. `made` has those that it found until then."""

    made: list[Generated]


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    grade: Grade | None = None,
    rating: float | tuple[float | None, float | None] | None = None,
    clues: int | tuple[int | None, int | None] | range | None = None,
    symmetry: Symmetry | None = "none",
    verdict: Literal["unique", "multiple", "unsolvable", "invalid"] = "unique",
    size: int | None = None,
    box: Box | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    rate: bool = True,
    threads: int | None = None,
    timeout: float | None = 60,
) -> list[Generated]:
    """`count` different boards: for a seed, those of `validoku generate`. By default they are minimal, unique and 9x9.

    `rating` and `clues` are one value, or (low, high) with both ends included and `None` for no end. `rate=False`
    spares the time of rating each puzzle. What is known to be impossible raises `ValueError`. If `timeout` seconds pass
    with no new board, or only repeats come, it raises `ShortfallError`, which has the boards so far.

    >>> (made,) = generate(seed=1, size=4, clues=6)
    >>> made.puzzle.count("."), made.solution.count(".")
    (10, 0)
    """
    wanted = {
        "seed": int.from_bytes(os.urandom(8), "little") if seed is None else checked_seed(seed),
        "grade": None if grade is None else _word("grade", grade),
        "rating": _ends("rating", rating, Real),
        "clues": _ends("clues", clues, Integral),
        "symmetry": _word("symmetry", "none" if symmetry is None else symmetry),
        "verdict": _word("verdict", verdict),
        "size": None if size is None else operator.index(size),
        "hints": (box, None, rules, regions),
    }
    boards, bound, unmet = _native.generate(count, wanted, rate, threads, timeout)
    made = [
        Generated(puzzle=board[0], solution=board[1], rating=board[2], more=board[3], rules=bound) for board in boards
    ]
    if unmet is None:
        return made
    error = ShortfallError(unmet)
    error.made = made
    raise error


def _word(name: str, word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"{name} is a word, not {word!r}")
    return word


def _ends(name: str, span: object, kind: type) -> Sequence[object] | None:
    if span is None:
        return None
    if isinstance(span, kind):
        return span, span
    if isinstance(span, range) and span.step == 1 and kind is Integral:
        return span.start, span.stop - 1
    if isinstance(span, tuple | list) and len(span) == 2 and all(end is None or isinstance(end, kind) for end in span):
        return span
    number = "a whole number" if kind is Integral else "a number"
    raise TypeError(f"{name} is {number} or a pair (low, high), not {span!r}")
