"""Boards in files, in every format that the command reads."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, cast, overload

from validoku import _native
from validoku._native import Puzzle
from validoku._sets import data_set, is_path
from validoku._types import Boards, Box, Encoding, Regions, RuleSet, checked_seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Path: TypeAlias = str | PathLike[str]
Out = TypeVar("Out", bound=Path)


class Reading(TypedDict, total=False):
    """The command's reading flags, as keyword arguments."""

    format: str | None
    size: int | None
    box: Box | None
    symbols: str | None
    column: str | int | None
    label_column: str | int | None
    pairs: bool
    encoding: Encoding | None
    sheet: str | None
    strict: bool
    rules: RuleSet | None
    regions: Regions | None


@overload
def read(
    path: Path, *, labels: Literal[False] = False, puzzles: Literal[False] = False, **reading: Unpack[Reading]
) -> NDArray[np.uint8]: ...
@overload
def read(
    path: Path, *, labels: Literal[True] | Path, puzzles: Literal[False] = False, **reading: Unpack[Reading]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
@overload
def read(
    path: Path, *, labels: Literal[False] = False, puzzles: Literal[True], **reading: Unpack[Reading]
) -> list[Puzzle]: ...
@overload
def read(
    path: Path, *, labels: Literal[True] | Path, puzzles: Literal[True], **reading: Unpack[Reading]
) -> tuple[list[Puzzle], list[str | None]]: ...
def read(path: Path, *, labels: bool | Path = False, puzzles: bool = False, **reading: Unpack[Reading]) -> object:
    """The boards of a file or a folder, as an array shaped (N, n, n) with 0 for a blank.

    An array holds only clues, so it leaves out pencil marks with a `ReadWarning`, and a record with rules of its own
    or of another size raises `ValueError`. `puzzles=True` gives a list with a whole `Puzzle` for each record instead,
    under any `rules` and `regions`, and the solutions as strings or `None`.

    With `labels=True` it gives the boards and their solutions, which are all zeros where a record has none.
    `label_column` names their column, and `pairs=True` takes the records for puzzle and solution by turns. `labels` may
    also be the path of a file with a solution for each record.

    The format is recognised from the content. `format`, `size`, `box`, `symbols`, `column` (a name, or a position from
    1), `encoding` and `sheet` settle what is ambiguous, as the command's flags do. The first record that cannot be read
    raises `ValueError` with its place. A note is a `ReadWarning`, or with `strict=True` an error.
    """
    reader = _native.read_puzzles if puzzles else _native.read
    boards, solutions = reader(path, _every_key(reading, labels if is_path(labels) else None), bool(labels))
    return (boards, solutions) if labels else boards


def audit(
    path: Path | Iterable[Path] | Boards,
    against: Path | Iterable[Path] | Boards | None = None,
    *,
    labels: Path | Boards | None = None,
    related: bool = False,
    rate: bool = False,
    threads: int | None = None,
    timeout: float | None = 60,
    **reading: Unpack[Reading],
) -> dict[str, Any]:
    """The faults of a data set, as the object that `validoku audit -o json` prints.

    It counts each verdict, wrong labels, repeats and repeats in disguise, and with `against` the boards that the other
    set has too. Several paths are one set. `related=True` also counts unique boards whose solutions are one grid in
    disguise, and `rate=True` the puzzles of each grade and symmetry. `timeout` bounds the search on each board. Files
    are read as by `read`, but never whole in memory.

    Either set may be boards in memory, as `validoku.batch` takes them. `labels` is then their solutions, where one that
    is missing or all zeros is none. For any set it may be the path of a file.

    >>> audit(["..3.4.....1....2"] * 2, labels=["1234432124133142", None])["duplicates"]
    1
    """
    keys = _every_key(reading, labels)
    keys["label_file"] = labels if is_path(labels) else None
    hints = (keys["box"], keys["encoding"], keys["rules"], keys["regions"])
    boards = data_set("path", path, None if is_path(labels) else cast("Boards | None", labels), hints, threads)
    others = [] if against is None else data_set("against", against, None, hints, threads)
    if keys["encoding"] == "marks" and (isinstance(boards, tuple) or isinstance(others, tuple)):
        # It has been applied to the arrays, and is no encoding of a file.
        keys["encoding"] = None
    report = _native.audit(boards, others, (related, rate), keys, threads, timeout)
    return dict(json.loads(report))


def split(
    path: Path,
    shares: Mapping[Out, float],
    *,
    seed: int = 0,
    labels: Path | None = None,
    threads: int | None = None,
    timeout: float | None = 60,
    **reading: Unpack[Reading],
) -> dict[Out, int]:
    """Divides a data set between files as `validoku split` does, and gives the number of records in each.

    `shares` has a share for each file, such as `{"train.csv": 80, "test.csv": 20}`, and its order counts. Equivalent
    and related boards go to the same file. If a record cannot be read, or a search takes longer than `timeout`, an
    error is raised and no file is written.
    """
    if not isinstance(shares, Mapping):
        raise TypeError('shares must map each file to its share, as in {"train.csv": 80, "test.csv": 20}')
    keys = _every_key(reading, None if labels is None else fspath(labels))
    counts = _native.split(path, list(shares.items()), checked_seed(seed), keys, threads, timeout)
    return dict(zip(shares, counts, strict=True))


def _every_key(reading: Reading, labels: object) -> dict[str, Any]:
    if unknown := reading.keys() - Reading.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    keys: dict[str, Any] = {**dict.fromkeys(Reading.__optional_keys__), **reading, "label_file": labels}
    if keys["pairs"] and (labels is not None or keys["label_column"] is not None):
        raise ValueError("pairs cannot go with labels or label_column")
    return keys | {name: str(keys[name]) for name in ("column", "label_column") if keys[name] is not None}
