"""The reader's notes, as warnings."""

import sys
import warnings
from types import FrameType


class ReadWarning(UserWarning):
    """Two readings of the input fitted and one was chosen, or something with meaning was left out."""


def warn(message: str) -> None:
    """Warns at the first caller outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == "validoku":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, ReadWarning, stacklevel=level)
