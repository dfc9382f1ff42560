"""Boards in files, in every format that the command reads."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, overload

from validoku import _native
from validoku._types import Box, Encoding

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
    encoding: Encoding | None
    sheet: str | None
    strict: bool


@overload
def read(path: Path, *, labels: Literal[False] = False, **reading: Unpack[Reading]) -> NDArray[np.uint8]: ...
@overload
def read(
    path: Path, *, labels: Literal[True], **reading: Unpack[Reading]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
def read(
    path: Path, *, labels: bool = False, **reading: Unpack[Reading]
) -> NDArray[np.uint8] | tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The boards of a file or a folder, as an array shaped (N, n, n) with 0 for a blank.

    With `labels=True` it gives the boards and their solutions, which are all zeros where a record has none.

    The format is recognised from the content. `format`, `size`, `box`, `symbols`, `column` (a name, or a position from
    1), `encoding` and `sheet` settle what is ambiguous, as the command's flags do. The first record that cannot be read
    raises `ValueError` with its place. A note is a `ReadWarning`, or with `strict=True` an error.
    """
    boards, solutions = _native.read(path, _every_key(reading), labels)
    return (boards, solutions) if labels else boards


def audit(
    path: Path | Iterable[Path],
    against: Path | Iterable[Path] | None = None,
    *,
    related: bool = False,
    threads: int | None = None,
    timeout: float | None = 60,
    **reading: Unpack[Reading],
) -> dict[str, Any]:
    """The faults of a data set, as the object that `validoku audit -o json` prints.

    It counts each verdict, wrong labels, repeats and repeats in disguise, and with `against` the boards that the other
    set has too. Several paths are one set. `related=True` also counts unique boards whose solutions are one grid in
    disguise. `timeout` bounds the search on each board. Files are read as by `read`, but never whole in memory.
    """
    others = [] if against is None else _paths("against", against)
    report = _native.audit(_paths("path", path), others, related, _every_key(reading), threads, timeout)
    return dict(json.loads(report))


def split(
    path: Path,
    shares: Mapping[Out, float],
    *,
    seed: int = 0,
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
    if not 0 <= seed < 2**64:
        raise ValueError(f"seed must be from 0 to 2**64 - 1, not {seed}")
    counts = _native.split(path, list(shares.items()), seed, _every_key(reading), threads, timeout)
    return dict(zip(shares, counts, strict=True))


def _paths(name: str, paths: Path | Iterable[Path]) -> list[Path]:
    found = [paths] if isinstance(paths, str | bytes | PathLike) else list(paths)
    if not found:
        raise ValueError(f"{name} lists no file")
    return found


def _every_key(reading: Reading) -> dict[str, Any]:
    if unknown := reading.keys() - Reading.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    column = reading.get("column")
    return {**dict.fromkeys(Reading.__optional_keys__), **reading, "column": None if column is None else str(column)}
