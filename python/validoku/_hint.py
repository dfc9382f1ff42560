"""The easiest way to the next digit."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from validoku import _native
from validoku._explain import Edit
from validoku._types import Board, Box, Cell, Encoding, Level, Regions, RuleSet, Verdict


class Step(NamedTuple):
    """One use of a technique. It has either one digit to `place` or candidates to `remove`; `cells` is its pattern."""

    technique: str
    rating: float
    place: tuple[Edit, ...]
    remove: tuple[Edit, ...]
    cells: tuple[Cell, ...]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Hint:
    """What `hint` found. It prints as text, and draws itself in a notebook.

    The attributes are the keys of `validoku hint -o json`, with cells as (row, column) from 0. Only a game has
    `changed`, `mistakes` or `bad_notes`, and then it has no `steps`.
    """

    verdict: Verdict
    steps: tuple[Step, ...] = ()
    solved: bool = False
    changed: tuple[Cell, ...] = ()
    mistakes: tuple[Cell, ...] = ()
    bad_notes: tuple[Cell, ...] = ()
    svg: str = field(default="", repr=False, compare=False)
    _text: str = field(repr=False, compare=False)
    _json: str = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The keys that apply, as the command writes them: cells are "r1c1"."""
        return dict(json.loads(self._json))

    def __str__(self) -> str:
        return self._text.rstrip()

    def _repr_svg_(self) -> str | None:
        return self.svg or None


def hint(
    board: Board,
    givens: Board | None = None,
    *,
    all: bool = False,
    level: Level = "full",
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> Hint:
    """The steps up to the next digit, or with `all` until the board is full. A board that is not unique gets none.

    With `givens`, the board is a game on that puzzle, whose pencil marks are the player's notes. `level` limits what
    the text and the picture give away: "nudge", "technique" or "full". Raises `TimeoutError` after `timeout` seconds.

    >>> hint("1234 4321 2413 314.").steps[0].place
    (Edit(cell=(3, 3), digit=2),)
    """
    return Hint(**_native.hint(board, givens, all, level, (box, encoding, rules, regions), timeout))
