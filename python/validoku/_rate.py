"""How hard a puzzle is for a person."""

from dataclasses import dataclass, field
from typing import Any

from validoku import _native
from validoku._types import Board, Box, Encoding, Grade, Regions, RuleSet, Verdict


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    """What `rate` found, under the keys of `validoku rate -o json`. It prints as text.

    Attributes:
        verdict: as `verdict` gives it.
        rating: on the scale of Sudoku Explainer 1.2.1, or `None` unless the board is unique under classic rules.
        more: whether the techniques ran out, so that the rating of 9.5 means "at least".
        grade: the band of the rating, or `None`.
        techniques: the number of steps of each technique, easiest first.
    """

    verdict: Verdict
    rating: float | None
    more: bool
    grade: Grade | None
    techniques: dict[str, int] = field(hash=False)
    _text: str = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that the command writes."""
        return {
            "verdict": self.verdict,
            "rating": self.rating,
            "more": self.more,
            "grade": self.grade,
            "techniques": dict(self.techniques),
        }

    def __str__(self) -> str:
        return self._text.rstrip()


def rate(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> Difficulty:
    """How hard the puzzle is for a person. Raises `TimeoutError` after `timeout` seconds.

    >>> found = rate("..3. 4... ..1. ...2")
    >>> found.rating, found.grade
    (1.2, 'easy')
    """
    return Difficulty(**_native.rate(board, (box, encoding, rules, regions), timeout))
