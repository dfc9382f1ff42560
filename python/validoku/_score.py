"""Partial credit for an answer."""

from dataclasses import dataclass

from validoku import _native
from validoku._types import Answer, Board, Box, Cell, Encoding, Outcome, Regions, RuleSet


@dataclass(frozen=True, kw_only=True)
class Score:
    """How an answer fares, cell by cell, against the nearest solution. Of a list of replies, it is the best one's.

    Attributes:
        outcome: what `score` gives.
        answer: the board that was read, on one line, or `None`.
        blanks: the number of blanks in the puzzle.
        right: how many of those the answer fills as the nearest solution does.
        cells: the cells to write in for the answer to become that solution.
        outcomes: the outcome of each reply.
        exact: false if the search for the nearest solution gave up, so that `right` may be too low.
    """

    outcome: Outcome
    answer: str | None
    blanks: int
    right: int
    cells: tuple[Cell, ...]
    outcomes: tuple[Outcome, ...]
    exact: bool


def score_in_detail(
    puzzle: Board,
    answer: Answer,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> Score:
    """Marks an answer as `score` does, and gives partial credit.

    >>> found = score_in_detail("..3. 4... ..1. ...2", "<answer>1234 4321 2413 3112</answer>")
    >>> found.outcome, found.right, found.blanks, found.cells
    ('breaks_rules', 11, 12, ((3, 2),))
    """
    return Score(**_native.score_in_detail(puzzle, answer, (box, encoding, rules, regions)))
