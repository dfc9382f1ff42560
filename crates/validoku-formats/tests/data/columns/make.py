"""Writes the files beside it. Needs pyarrow and openpyxl."""

import datetime as dt
from decimal import Decimal

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

PUZZLES = ["0030400000100002", "1000000000000000"]
NOON = dt.datetime(2024, 2, 29, 12, 30, 1, 500_000)

columns = {
    "id": [2**62 + 1, 7],
    "puzzle": PUZZLES,
    "code": ["07", None],
    "rating": pa.array([1.1, float("nan")], pa.float32()),
    "used": [True, False],
    "price": [Decimal("12.50"), Decimal("-0.01")],
    "day": [NOON.date(), dt.date(1969, 12, 31)],
    "at": pa.array([NOON, None], pa.timestamp("ms", "UTC")),
    "local": pa.array([NOON, None], pa.timestamp("ns")),
    "hash": [b"\xff\x00", b"ok"],
    "tags": [["a", None], []],
    "book": [{"page": 120, "item": "x"}, {"page": 3, "item": "y"}],
    "chat": [[{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Yes?"}], None],
}
pq.write_table(pa.table(columns), "types.parquet", store_schema=False)

book = openpyxl.Workbook()
book.active.append(["No", "Printed", "Puzzle"])
book.active.append([1, NOON.date(), PUZZLES[0]])
book.active.append([2, NOON.replace(microsecond=0), PUZZLES[1]])
book.save("dates.xlsx")

book = openpyxl.Workbook()
book.active.append(["@No", "Remark", "Puzzle"])
book.active.append([-1, "+ two\nlines", PUZZLES[0]])
book.save("remarks.xlsx")
