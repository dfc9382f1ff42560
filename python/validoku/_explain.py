"""Why a board has its verdict, and how to mend it."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from validoku import _native
from validoku._types import Board, Box, Cell, Encoding, Regions, RuleSet, Verdict


class Conflict(NamedTuple):
    """A digit that stands more than once in a "row", "column" or "box". `index` and `cells` count from 0."""

    unit: str
    index: int  # type: ignore[assignment]  # It hides tuple.index, to have the name that it has in JSON.
    digit: int
    cells: tuple[Cell, ...]


class Violation(NamedTuple):
    """Filled cells that break a variant rule. `rule` is its f-puzzles key, its name, or "region"."""

    rule: str
    cells: tuple[Cell, ...]


class CitedRule(NamedTuple):
    """One of a puzzle's variant rules: its key or name, all its cells, and its place among the rules from 0."""

    rule: str
    cells: tuple[Cell, ...]
    index: int  # type: ignore[assignment]  # As in Conflict.


class RuleFix(NamedTuple):
    """A rule as in `CitedRule`, with a new sum or count for it, or `None` to delete it."""

    rule: str
    cells: tuple[Cell, ...]
    index: int  # type: ignore[assignment]  # As in Conflict.
    value: int | None


class Edit(NamedTuple):
    """A digit to write in a cell, or `None` to clear it."""

    cell: Cell
    digit: int | None


class ClueMove(NamedTuple):
    """A clue to move to a blank that shares an edge with it. `from_` is JSON's "from", which Python reserves."""

    from_: Cell
    to: Cell
    digit: int


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """What `explain` found. It prints as text, and draws itself in a notebook.

    The attributes are the keys of `validoku explain -o json`, with cells as (row, column) from 0. Those that do not
    apply to the verdict are empty.
    """

    verdict: Verdict
    reason: str
    incomplete: tuple[str, ...]
    conflicts: tuple[Conflict, ...]
    core: tuple[Cell, ...]
    remove: tuple[Cell, ...]
    solutions: tuple[str, ...]
    add: tuple[Edit, ...]
    fixes: tuple[Edit, ...]
    redundant: tuple[Cell, ...]
    givens: Verdict | None
    changed: tuple[Cell, ...]
    mistakes: tuple[Cell, ...]
    # A stored pickle may lack these. It then has the defaults, and still equals what it did.
    moves: tuple[ClueMove, ...] = field(default=(), compare=False)
    solved: bool = field(default=False, compare=False)
    core_marks: tuple[Cell, ...] = ()
    bad_notes: tuple[Cell, ...] = ()
    violations: tuple[Violation, ...] = ()
    core_rules: tuple[CitedRule, ...] = ()
    remove_rules: tuple[CitedRule, ...] = ()
    rule_fixes: tuple[RuleFix, ...] = ()
    svg: str = field(repr=False)
    _text: str = field(repr=False)
    _json: str = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The keys that apply, as the command writes them: cells are "r1c1", and units count from 1."""
        return dict(json.loads(self._json))

    def __str__(self) -> str:
        return self._text.rstrip()

    def _repr_svg_(self) -> str:
        return self.svg


def explain(
    board: Board,
    givens: Board | None = None,
    *,
    reveal: bool = False,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> Explanation:
    """Why the board has its verdict, and how to mend it.

    The text and the picture show a solution only with `reveal`. With `givens`, the board is a game in progress on that
    puzzle, whose pencil marks are the player's notes: the result has the `mistakes` and `bad_notes`, and no
    `solutions`. Raises `TimeoutError` if `timeout` seconds are too few for the verdict; a later search that they cut
    short is listed in `incomplete`.

    >>> found = explain("123. ...4 .... ....")
    >>> found.verdict, len(found.remove)
    ('unsolvable', 1)
    """
    return Explanation(**_native.explain(board, givens, reveal, (box, encoding, rules, regions), timeout))
