"""Write the arrays and Parquet tables of this folder. Needs NumPy and pyarrow."""

import os

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
OTHER = "4.....7........6...15.3...2..6.9.47..3.2.4.9....3.8...8....9.........82.1.......5"


def flat(board):
    return board and [int(cell) for cell in board.replace(".", "0")]


def nested(board):
    return board and np.reshape(flat(board), (9, 9)).tolist()


os.chdir(os.path.dirname(os.path.abspath(__file__)))
grids = np.array([nested(PUZZLE), nested(OTHER)], "int8")
small = [1, 2, 3, 4] + [0] * 12
fraction = grids.astype("float32")
fraction[0, 0, 0] = 5.5
arrays = {
    "big-endian": grids.astype(">u2"),
    "float16": grids.astype("float16").reshape(2, 81),
    "minus-one": np.where(grids == 0, -1, grids).astype("int8"),
    "column-major": np.asfortranarray(grids),
    "one-hot-column-major": np.asfortranarray(grids[..., None] == np.arange(1, 10)),
    "strings": np.array([PUZZLE, OTHER]),
    "characters": np.array([list(PUZZLE), list(OTHER)], "S1").reshape(2, 9, 9),
    "single": np.asfortranarray(grids[0]),
    "single-flat": grids[0].ravel(),
    "sixteen-small": np.array([small] * 16, "uint8"),
    "sixteen-large": np.asfortranarray(np.array([[1, 2, 3, 16] + [0] * 12] * 16, "uint8")),
    "zero-based": grids - 1,
    "fraction": fraction,
    "objects": np.array([None]),
}
for name, array in arrays.items():
    np.save(name, array)

puzzles, solutions = [PUZZLE, OTHER, PUZZLE], [SOLUTION, None, SOLUTION]
strings = {"source": ["a", "b", "c"], "answer": solutions, "question": puzzles}
tables = {name: strings for name in ["snappy", "gzip", "brotli", "lz4", "zstd"]} | {
    "lists": {"inputs": list(map(flat, puzzles)), "labels": list(map(flat, solutions))},
    "nested-lists": {"x": list(map(nested, puzzles)), "y": list(map(nested, solutions))},
    "struct": {"game": pa.table(strings).to_pylist()},
    "across": {"id": [1, 2]} | {f"c{index}": [digit] * 2 for index, digit in enumerate(small)},
    "null": {"puzzle": [PUZZLE, None, OTHER]},
}
for name, columns in tables.items():
    pq.write_table(
        pa.table(columns),
        f"{name}.parquet",
        compression=name if columns is strings else "snappy",
        row_group_size=2,
        store_schema=False,
        write_statistics=False,
    )
