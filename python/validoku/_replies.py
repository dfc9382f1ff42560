"""A model's replies as JSON, which the native code asks for."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

# No file is read deeper than this either.
_MOST_LEVELS = 15


def as_json(answer: object) -> str:
    """A conversation or a list of replies as a file would hold it, for the native reader."""
    return json.dumps(_plain(answer, _MOST_LEVELS), ensure_ascii=False)


def _plain(value: Any, levels: int) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, float):
        return value if math.isfinite(value) else None if math.isnan(value) else str(value)
    if value is None or isinstance(value, str | int):
        return value
    if levels and isinstance(value, Mapping):
        return {str(name): _plain(inner, levels - 1) for name, inner in value.items()}
    if levels and isinstance(value, Sequence):
        return [_plain(inner, levels - 1) for inner in value]
    return type(value).__name__
