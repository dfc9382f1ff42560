"""Boards in files, in every format that the command reads."""

from __future__ import annotations

import json
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, overload

from validoku import _native
from validoku._types import Box, Encoding

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Path: TypeAlias = str | PathLike[str]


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
    path: Path,
    against: Path | None = None,
    *,
    threads: int | None = None,
    timeout: float | None = 60,
    **reading: Unpack[Reading],
) -> dict[str, Any]:
    """The faults of a data set, as the object that `validoku audit -o json` prints.

    It counts each verdict, wrong labels, repeats and repeats in disguise, and with `against` the boards that the other
    file has too. `timeout` bounds the search on each board. Files are read as by `read`, but never whole in memory.
    """
    return dict(json.loads(_native.audit(path, against, _every_key(reading), threads, timeout)))


def _every_key(reading: Reading) -> dict[str, Any]:
    if unknown := reading.keys() - Reading.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    column = reading.get("column")
    return {**dict.fromkeys(Reading.__optional_keys__), **reading, "column": None if column is None else str(column)}
