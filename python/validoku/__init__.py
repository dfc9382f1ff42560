"""Checks, solves, explains, rates, scores and makes Sudoku boards from 4x4 to 25x25.

>>> import validoku
>>> validoku.is_valid("..3. 4... ..1. ...2"), validoku.verdict("..3. 4... ..1. ...2")
(True, 'unique')

A board is a string, nested lists, an array or a `Puzzle`, and may have pencil marks. Rows and columns count from 0, and
digits from 1. Every function that takes a board also takes:

- `box`: the rows and columns of a box, where they are not the usual ones;
- `encoding`: "plain" (digits from 1, and 0 or -1 for a blank), "plus-one", "zero-based", "one-hot" or "marks";
- `rules`: names such as "diagonal" or "anti-knight", or a `Rules`. A link or a killer string brings its own;
- `regions`: a jigsaw's map, with a symbol or a number for each cell.

What is not a board raises `ValueError` or `TypeError`. `validoku.batch` asks the same questions of many boards at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from validoku import _native
from validoku._explain import CitedRule, ClueMove, Conflict, Edit, Explanation, RuleFix, Violation, explain
from validoku._files import audit, read, split
from validoku._generate import Generated, ShortfallError, generate
from validoku._hint import Hint, Step, hint
from validoku._native import (
    Puzzle,
    Rules,
    can_place,
    canonical,
    conflicts,
    convert,
    count_solutions,
    is_solvable,
    is_valid,
    score,
    solve,
    verdict,
    violations,
)
from validoku._notes import ReadWarning
from validoku._rate import Difficulty, rate
from validoku._score import Score, score_in_detail

__version__ = _native.VERSION

# Pickles name a class by its module, and must still open if a private module is renamed.
ClueMove.__module__ = Conflict.__module__ = Edit.__module__ = Explanation.__module__ = ReadWarning.__module__ = __name__
Difficulty.__module__ = Generated.__module__ = Hint.__module__ = Score.__module__ = Step.__module__ = __name__
CitedRule.__module__ = RuleFix.__module__ = ShortfallError.__module__ = Violation.__module__ = __name__

__all__ = [
    "CitedRule",
    "ClueMove",
    "Conflict",
    "Difficulty",
    "Edit",
    "Explanation",
    "Generated",
    "Hint",
    "Puzzle",
    "ReadWarning",
    "RuleFix",
    "Rules",
    "Score",
    "ShortfallError",
    "Step",
    "Violation",
    "audit",
    "batch",
    "can_place",
    "canonical",
    "conflicts",
    "convert",
    "count_solutions",
    "explain",
    "generate",
    "hint",
    "is_solvable",
    "is_valid",
    "rate",
    "read",
    "score",
    "score_in_detail",
    "solve",
    "split",
    "verdict",
    "violations",
]

if TYPE_CHECKING:
    from validoku import batch
else:
    # `batch` imports NumPy, which would slow the start of the command and of scripts that check one board.
    def __getattr__(name):
        if name == "batch":
            return import_module("validoku.batch")
        raise AttributeError(f"module 'validoku' has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]
