from os import PathLike
from typing import Any, ClassVar, Literal, final, overload

import numpy as np
from numpy.typing import NDArray

from validoku._blocks import Block
from validoku._explain import Conflict, Violation
from validoku._sets import DataSet
from validoku._types import Answer, Array, Board, Box, Cell, Encoding, Hints, Level, Outcome, Regions, RuleSet, Verdict

__all__ = [
    "VERSION",
    "Batch",
    "Puzzle",
    "Rules",
    "audit",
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
    "read_puzzles",
    "run_command",
    "score",
    "score_in_detail",
    "solve",
    "split",
    "verdict",
    "violations",
]

VERSION: str

def is_valid(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> bool: ...
def conflicts(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> list[Conflict]: ...
def violations(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> list[Violation]: ...
def can_place(
    board: Board,
    row: int,
    column: int,
    digit: int | str,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> bool: ...
def is_solvable(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> bool: ...
def verdict(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> Verdict: ...
@overload
def solve(
    board: str | bytes | Puzzle,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> str | None: ...
@overload
def solve(
    board: list[Any] | tuple[Any, ...],
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> list[Any] | None: ...
@overload
def solve(
    board: Array,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> NDArray[np.uint8] | None: ...
def count_solutions(
    board: Board,
    limit: int = 1000000,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
    timeout: float | None = None,
) -> int: ...
def score(
    puzzle: Board,
    answer: Answer,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> Outcome: ...
def score_in_detail(puzzle: Board, answer: Answer, hints: Hints) -> dict[str, Any]: ...
def canonical(
    board: Board,
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> str: ...
def read(
    path: str | PathLike[str], reading: dict[str, Any], labels: bool
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
def read_puzzles(
    path: str | PathLike[str], reading: dict[str, Any], labels: bool
) -> tuple[list[Puzzle], list[str | None]]: ...
def audit(
    files: DataSet,
    against: DataSet,
    extras: tuple[bool, bool],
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
    board: Board, givens: Board | None, reveal: bool, hints: Hints, timeout: float | None
) -> dict[str, Any]: ...
def hint(
    board: Board,
    givens: Board | None,
    all: bool,
    level: Level,
    hints: Hints,
    timeout: float | None,
) -> dict[str, Any]: ...
def rate(board: Board, hints: Hints, timeout: float | None) -> dict[str, Any]: ...
def generate(
    count: int, wanted: dict[str, Any], rate: bool, threads: int | None, timeout: float | None
) -> tuple[list[tuple[str, str | None, float | None, bool]], Rules | None, str | None]: ...
def convert(
    board: Board,
    to: Literal["line", "grid", "json", "csv", "rows", "marks", "fpuzzles"],
    *,
    box: Box | None = None,
    encoding: Encoding | None = None,
    rules: RuleSet | None = None,
    regions: Regions | None = None,
) -> str: ...
def run_command(args: list[str]) -> int: ...

@final
class Rules:
    def __new__(
        cls,
        rules: RuleSet | None = None,
        *,
        regions: Regions | None = None,
        size: int | None = None,
        box: Box | None = None,
        **keys: Any,
    ) -> Rules: ...
    @property
    def size(self) -> int: ...
    @property
    def regions(self) -> str | None: ...
    def to_dict(self) -> dict[str, Any]: ...
    def _field(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Puzzle:
    def __new__(
        cls,
        board: Board,
        *,
        box: Box | None = None,
        encoding: Encoding | None = None,
        rules: RuleSet | None = None,
        regions: Regions | None = None,
    ) -> Puzzle: ...
    @property
    def clues(self) -> str: ...
    @property
    def marks(self) -> dict[Cell, tuple[int, ...]]: ...
    @property
    def size(self) -> int: ...
    @property
    def box(self) -> Box | None: ...
    @property
    def rules(self) -> Rules | None: ...
    def candidates(self) -> list[list[list[int]]]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Batch:
    GRADES: ClassVar[list[str]]
    VERDICTS: ClassVar[list[str]]
    OUTCOMES: ClassVar[list[str]]
    def __new__(cls, hints: Hints, threads: int | None, timeout: float | None = None) -> Batch: ...
    @property
    def size(self) -> int: ...
    def is_valid(self, block: Block) -> NDArray[np.bool_]: ...
    def verdict(self, block: Block) -> NDArray[np.uint8]: ...
    def solve(self, block: Block) -> NDArray[np.uint8]: ...
    def score(self, puzzles: Block, answers: Block) -> NDArray[np.uint8]: ...
    def score_in_detail(self, puzzles: Block, answers: Block) -> dict[str, Any]: ...
    def rate(self, block: Block) -> dict[str, Any]: ...
    def hint(self, all: bool, level: Level | None, boards: list[Any], givens: list[Any]) -> list[dict[str, Any]]: ...
    def digits(self, block: Block) -> NDArray[np.uint8] | None: ...
    def puzzles(self, block: Block) -> list[Puzzle]: ...
    def labels(self, puzzles: Block, labels: Block) -> NDArray[np.uint8]: ...
    def count_solutions(self, limit: int, block: Block) -> NDArray[np.int64]: ...
    def canonical(self, block: Block) -> NDArray[np.uint8]: ...
    def disguise(self, seed: int, block: Block) -> NDArray[np.uint8]: ...
    def group_key(self, block: Block) -> NDArray[np.uint64]: ...
    def split(self, shares: list[float], seed: int, block: Block) -> NDArray[np.int64]: ...
