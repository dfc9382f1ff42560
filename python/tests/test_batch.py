import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import validoku
from boards import EMPTY_25, INVALID, PUZZLE, SOLUTION, TALL_BOXES, grid, keeps_rules, line, one_hot
from polars_columns import polars_frame, polars_series
from validoku import _blocks, batch


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    """Makes the test boards span several blocks."""
    monkeypatch.setattr(_blocks, "_BLOCK_BOARDS", 1100)


@pytest.fixture(scope="module")
def verdicts(grids):
    words = [validoku.verdict(board) for board in grids]
    assert set(words) == {"unique", "multiple", "unsolvable", "invalid"}
    return words


def unaligned(grids):
    array = np.zeros(grids.size * 4 + 1, np.uint8)[1:].view(np.int32).reshape(grids.shape)
    array[...] = grids
    return array


TYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8", "longdouble", ">i4", ">f8", "O", "U1"]

ARRAYS = {
    **{name: lambda grids, name=name: grids.astype(name) for name in TYPES},
    "flat": lambda grids: grids.reshape(-1, 81),
    "fortran": np.asfortranarray,
    "reversed": lambda grids: grids[::-1].copy()[::-1],
    "strided": lambda grids: np.repeat(grids, 2, axis=2)[:, :, ::2],
    "unaligned": unaligned,
    "read-only": lambda grids: np.frombuffer(grids.tobytes(), np.uint8).reshape(-1, 81),
    "minus one": lambda grids: np.where(grids == 0, -1, grids.astype(np.int8)),
    "nan": lambda grids: np.where(grids == 0, np.nan, grids),
    "masked": lambda grids: np.ma.array(np.where(grids == 0, 7, grids), mask=grids == 0),
    "one-hot": one_hot,
    "channels first": lambda grids: np.moveaxis(np.moveaxis(one_hot(grids), 3, 1).astype("f4", order="C"), 1, 3),
    "lists": np.ndarray.tolist,
    "list of arrays": list,
    "pandas frame": lambda grids: pd.DataFrame(grids.reshape(-1, 81)),
    "polars frame": lambda grids: polars_frame(grids.reshape(-1, 81)),
    "polars arrays": lambda grids: polars_series(grids.reshape(-1, 81)),
    "arrow lists": lambda grids: pa.array(grids.tolist()),
}

COLUMNS = {
    "list": list,
    "tuple": tuple,
    "generator": iter,
    "object array": lambda lines: np.array(lines, object),
    "pandas": lambda lines: pd.Series(lines, index=range(len(lines), 0, -1)),
    "pandas objects": lambda lines: pd.Series(lines, dtype=object),
    "pandas nullable": lambda lines: pd.Series(lines, dtype="string[pyarrow]"),
    "pandas categories": lambda lines: pd.Series(lines, dtype="category"),
    "pandas frame": lambda lines: pd.DataFrame({"puzzle": lines}),
    "polars": polars_series,
    "arrow": pa.array,
    "arrow slice": lambda lines: pa.array(["x", *lines], pa.large_string())[1:],
    "arrow chunks": lambda lines: pa.chunked_array([lines[:1], [], lines[1:]], pa.string()),
    "arrow dictionary": lambda lines: pa.array(lines).dictionary_encode(),
    "arrow table": lambda lines: pa.table({"puzzle": lines}),
}


@pytest.mark.parametrize("threads", [1, 3])
def test_answers_agree_with_single_calls(grids, verdicts, threads):
    assert batch.is_valid(grids, threads=threads).tolist() == [keeps_rules(board) for board in grids]
    assert batch.verdict(grids, threads=threads).tolist() == verdicts
    solutions = batch.solve(grids, threads=threads)
    solvable = np.isin(verdicts, ["unique", "multiple"])
    assert ((batch.score(grids, solutions, threads=threads) == "correct") == solvable).all()
    assert not solutions[~solvable].any()
    answers = np.roll(grids, 1, axis=0)
    assert batch.score(grids, answers, threads=threads).tolist() == list(map(validoku.score, grids, answers))


@pytest.mark.parametrize("form", ARRAYS.values(), ids=ARRAYS)
def test_every_kind_of_array(grids, form):
    np.testing.assert_array_equal(batch.solve(form(grids)).ravel(), batch.solve(grids).ravel())


@pytest.mark.parametrize("column", COLUMNS.values(), ids=COLUMNS)
def test_every_kind_of_column(grids, verdicts, column):
    lines = [line(board) for board in grids]
    assert batch.verdict(column(lines)).tolist() == verdicts
    assert batch.score(column([PUZZLE] * 2), column([SOLUTION, None])).tolist() == ["correct", "unreadable"]
    with pytest.raises(ValueError, match=r"board 2500 .*missing"):
        batch.is_valid(column([*lines, None]))


@pytest.mark.parametrize("dtype", ["U", "S", np.dtypes.StringDType()])
def test_arrays_of_strings(dtype):
    assert batch.is_valid(np.array([PUZZLE, INVALID], dtype)).tolist() == [True, False]


def test_forms_may_be_mixed():
    boards = [PUZZLE, INVALID.replace(".", "_") + "\n", grid(PUZZLE), grid(INVALID).tolist(), PUZZLE.encode()]
    assert batch.is_valid(boards).tolist() == [True, False, True, False, True]


def test_encodings(grids, verdicts):
    assert batch.verdict(grids + 1, encoding="plus-one").tolist() == verdicts
    assert batch.verdict(grids.astype(int) - 1, encoding="zero-based").tolist() == verdicts
    assert batch.verdict(one_hot(grids).reshape(-1, 81, 9), encoding="one-hot").tolist() == verdicts
    assert batch.score([PUZZLE], grid(SOLUTION)[None] + 1, encoding="plus-one")[0] == "correct"
    assert batch.verdict([PUZZLE.replace(".", "_")], encoding="plus-one")[0] == "unique"
    with pytest.raises(ValueError, match='try encoding="one-hot"'):
        batch.is_valid(one_hot(grids).reshape(-1, 81, 9))
    with pytest.raises(ValueError, match='try encoding="plus-one"'):
        batch.is_valid(grids + 1)


@pytest.mark.parametrize("size", [4, 6, 12, 16])
def test_other_sizes(size):
    boards = np.zeros((3, size, size), int)
    boards[1, 0, :2] = size
    assert batch.verdict(boards).tolist() == ["multiple", "invalid", "multiple"]
    assert batch.is_valid([line(board) for board in boards]).tolist() == [True, False, True]
    assert batch.score(boards, one_hot(batch.solve(boards))).tolist() == ["correct", "changed_clue", "correct"]


def test_unusual_boxes():
    for boards in ([TALL_BOXES], grid(TALL_BOXES)[None]):
        assert not batch.is_valid(boards)[0]
        assert batch.score(boards, boards, box=(3, 2))[0] == "correct"


def test_results_are_plain_arrays():
    verdicts = batch.verdict([PUZZLE, INVALID])
    assert (verdicts == "unique").tolist() == [True, False]
    assert (verdicts[1], str(verdicts[1])) == ("invalid", "invalid")
    assert (pickle.loads(pickle.dumps(verdicts)) == verdicts).all()
    np.testing.assert_array_equal(batch.solve([PUZZLE]), grid(SOLUTION)[None], strict=True)
    assert batch.solve(grid(PUZZLE).reshape(1, 81)).shape == (1, 81)


@pytest.mark.parametrize("column", [list, np.array, lambda _: np.empty((0, 9, 9)), pd.Series, polars_series, pa.array])
def test_empty_batches(column):
    empty = column([])
    assert batch.is_valid(empty).shape == batch.verdict(empty).shape == batch.score(empty, empty).shape == (0,)
    assert batch.solve(empty).shape == (0, 9, 9)


@pytest.mark.parametrize(
    ("dtype", "value"), [("u1", 10), ("i1", -2), ("i8", 257), ("u2", 256), ("f4", 1.5), ("f8", np.inf), ("O", 10)]
)
def test_the_first_bad_cell_is_named(grids, dtype, value):
    boards = grids.astype(dtype)
    boards[[1500, 1501, 2400], 1, 2] = value
    with pytest.raises(ValueError, match=rf"board 1500 \(from 0\): {value} at r2c3"):
        batch.is_valid(boards, threads=3)
    assert np.flatnonzero(batch.score(grids, boards) == "unreadable").tolist() == [1500, 1501, 2400]


@pytest.mark.parametrize(
    ("boards", "error", "message"),
    [
        (PUZZLE, TypeError, "not str"),
        (None, TypeError, "not NoneType"),
        ({"puzzle": [PUZZLE]}, TypeError, "not dict"),
        (np.zeros((1, 81), complex), TypeError, "complex"),
        (np.zeros((2, 80)), ValueError, r"\[2, 80\]"),
        (np.zeros((2, 0)), ValueError, r"\[2, 0\]"),
        (grid(PUZZLE), ValueError, r"\[9, 9\]"),
        ([PUZZLE, 5], TypeError, "board 1 .*not int"),
        ([PUZZLE[1:], PUZZLE], ValueError, "board 0 .*80 cells"),
        ([PUZZLE, PUZZLE[:11] + "q" + PUZZLE[12:]], ValueError, "board 1 .*'q' at r2c3"),
        ([PUZZLE] * 1100 + [grid(TALL_BOXES)], ValueError, "board 1100 .*6x6 board where 9x9"),
        ([PUZZLE, TALL_BOXES], ValueError, "board 1 .*36 cells where 81 were expected$"),
    ],
    ids=range(12),
)
def test_bad_batches(boards, error, message):
    with pytest.raises(error, match=message):
        batch.verdict(boards)


def test_bad_arguments():
    with pytest.raises(ValueError, match="2 puzzles but 1 answers"):
        batch.score([PUZZLE] * 2, [SOLUTION])
    with pytest.raises(ValueError, match="threads cannot be 0"):
        batch.is_valid([PUZZLE], threads=0)


def test_timeouts():
    assert batch.verdict([EMPTY_25], timeout=0).tolist() == ["unknown"]
    with pytest.raises(TimeoutError, match="board 1 "):
        batch.solve(["11" + EMPTY_25[2:], EMPTY_25], timeout=0)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_long_batch_releases_the_lock_and_answers_ctrl_c(ctrl_c, threads):
    boards = np.zeros((100_000, 25, 25), np.uint8)
    with ctrl_c():
        batch.verdict(boards, threads=threads)


def test_known_verdicts(shared):
    for path in sorted(shared.glob("corpora/*.verdicts")):
        if path.stem != "25x25":
            verdicts = batch.verdict(path.with_suffix(".txt").read_text().split())
            assert verdicts.tolist() == path.read_text().split(), path.name


def test_a_bad_first_board_is_not_taken_for_9x9():
    with pytest.raises(ValueError, match=r"board 0 \(from 0\): 'q' at r2c4"):
        batch.is_valid(["..3.4..q..1....2", "..3.4.....1....2"])
    with pytest.raises(ValueError, match=r"board 0 \(from 0\): 'q' at r2c4"):
        batch.score(["..3.4..q..1....2"], ["1234432124133142"])


def test_a_mask_is_no_batch():
    boards = grid(PUZZLE)[None]
    with pytest.raises(ValueError, match="bool"):
        batch.is_valid(boards > 0)
    with pytest.raises(ValueError, match="bool"):
        batch.score(boards, boards > 0)


def test_masked_text_is_missing():
    answers = np.ma.array([SOLUTION] * 2, mask=[False, True])
    assert batch.score([PUZZLE] * 2, answers).tolist() == ["correct", "unreadable"]


def test_table_slips_name_their_remedy():
    with pytest.raises(TypeError, match="pick this table's column"):
        batch.verdict(pd.DataFrame({"puzzle": [PUZZLE], "solution": [SOLUTION]}))
    with pytest.raises(TypeError, match="load the column as text"):
        batch.verdict(pd.Series([30400000100002]))
