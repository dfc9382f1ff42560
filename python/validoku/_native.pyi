from os import PathLike
from typing import Any, ClassVar, final, overload

import numpy as np
from numpy.typing import NDArray

from validoku._blocks import Block
from validoku._explain import Conflict
from validoku._types import Array, Board, Box, Encoding, Outcome, Verdict

__all__ = [
    "VERSION",
    "Batch",
    "audit",
    "can_place",
    "canonical",
    "conflicts",
    "count_solutions",
    "explain",
    "is_solvable",
    "is_valid",
    "read",
    "run_command",
    "score",
    "solve",
    "split",
    "verdict",
]

VERSION: str

def is_valid(board: Board, *, box: Box | None = None, encoding: Encoding | None = None) -> bool: ...
def conflicts(board: Board, *, box: Box | None = None, encoding: Encoding | None = None) -> list[Conflict]: ...
def can_place(
    board: Board, row: int, column: int, digit: int | str, *, box: Box | None = None, encoding: Encoding | None = None
) -> bool: ...
def is_solvable(
    board: Board, *, box: Box | None = None, encoding: Encoding | None = None, timeout: float | None = None
) -> bool: ...
def verdict(
    board: Board, *, box: Box | None = None, encoding: Encoding | None = None, timeout: float | None = None
) -> Verdict: ...
@overload
def solve(
    board: str | bytes, *, box: Box | None = None, encoding: Encoding | None = None, timeout: float | None = None
) -> str | None: ...
@overload
def solve(
    board: list[Any] | tuple[Any, ...],
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    timeout: float | None = None,
) -> list[Any] | None: ...
@overload
def solve(
    board: Array, *, box: Box | None = None, encoding: Encoding | None = None, timeout: float | None = None
) -> NDArray[np.uint8] | None: ...
def count_solutions(
    board: Board,
    limit: int = 1000000,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    timeout: float | None = None,
) -> int: ...
def score(
    puzzle: Board, answer: Board | None, *, box: Box | None = None, encoding: Encoding | None = None
) -> Outcome: ...
def canonical(board: Board, *, box: Box | None = None, encoding: Encoding | None = None) -> str: ...
def read(
    path: str | PathLike[str], reading: dict[str, Any], labels: bool
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
def audit(
    paths: list[str | PathLike[str]],
    against: list[str | PathLike[str]],
    related: bool,
    reading: dict[str, Any],
    threads: int | None,
    timeout: float | None,
) -> str: ...
def split(
    path: str | PathLike[str],
    parts: list[tuple[str | PathLike[str], float]],
    seed: int,
    reading: dict[str, Any],
    threads: int | None,
    timeout: float | None,
) -> list[int]: ...
def explain(
    board: Board, givens: Board | None, reveal: bool, box: Box | None, encoding: Encoding | None, timeout: float | None
) -> dict[str, Any]: ...
def run_command(args: list[str]) -> int: ...

@final
class Batch:
    VERDICTS: ClassVar[list[str]]
    OUTCOMES: ClassVar[list[str]]
    def __new__(
        cls, box: Box | None, encoding: Encoding | None, threads: int | None, timeout: float | None = None
    ) -> Batch: ...
    @property
    def size(self) -> int: ...
    def is_valid(self, block: Block) -> NDArray[np.bool_]: ...
    def verdict(self, block: Block) -> NDArray[np.uint8]: ...
    def solve(self, block: Block) -> NDArray[np.uint8]: ...
    def score(self, puzzles: Block, answers: Block) -> NDArray[np.uint8]: ...
