"""Polars has no build for a free-threaded Python, so there its cases are skipped."""

import pytest


def polars_series(values):
    return pytest.importorskip("polars").Series(values)


def polars_frame(values):
    return pytest.importorskip("polars").DataFrame(values)
