"""Rules and maps in Python's objects, as the text that the native reader takes."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

# The one field whose pairs of numbers are digits, and not cells.
_DIGITS = "values"

# No rule is nested deeper: its list, an entry, its lines, a line and a cell.
_MOST_LEVELS = 5

# Any symbols will do for the labels of a map, as long as none is a space or a dot.
_FIRST_SYMBOL = 0x4E00


def as_json(keys: Mapping[str, Any]) -> str:
    """f-puzzles keys as JSON. An underscore in a name stands for a hyphen."""
    plain = {str(key).replace("_", "-"): _plain(value, _MOST_LEVELS) for key, value in keys.items() if key != "regions"}
    if keys.get("regions") is not None:
        plain["regions"] = map_text(keys["regions"])
    return json.dumps(plain, allow_nan=False)


def _plain(value: Any, levels: int, may_be_cell: bool = True) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, str | int | float):
        return value
    if not levels or not isinstance(value, Iterable):
        raise TypeError(f"{value!r:.40} cannot be part of a rule")
    if isinstance(value, Mapping):
        return {str(name): _plain(inner, levels - 1, name != _DIGITS) for name, inner in value.items()}
    items: list[Any] = [_plain(item, levels - 1) for item in value]
    if may_be_cell and len(items) == 2 and all(type(item) is int for item in items):
        return f"R{items[0] + 1}C{items[1] + 1}"
    return items


def map_text(regions: Any) -> str:
    """A map as text. It comes as that, as the path of a file, or as a label for each cell, flat or by row."""
    if isinstance(regions, str):
        return regions
    if isinstance(regions, PathLike):
        return Path(regions).read_text(encoding="utf-8-sig")
    items = regions.tolist() if hasattr(regions, "tolist") else regions
    if not isinstance(items, list | tuple):
        raise TypeError(f"regions is a string, a path, nested lists or an array, not {type(regions).__name__}")
    if all(isinstance(row, str) and len(row) >= len(items) for row in items):
        return "\n".join(items)
    labels = [
        label
        for item in items
        for label in (item if isinstance(item, Iterable) and not isinstance(item, str) else [item])
    ]
    symbols: dict[object, str] = {None: ".", ".": "."}
    return "".join(symbols.setdefault(label, chr(_FIRST_SYMBOL + len(symbols))) for label in labels)
