import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import validoku
from boards import EMPTY_25, INVALID, MULTIPLE, PUZZLE, SOLUTION, TALL_BOXES, UNSOLVABLE, grid, line
from polars_columns import polars_series
from validoku import batch

BOARDS = [PUZZLE, MULTIPLE, UNSOLVABLE, INVALID, SOLUTION]


def command(*args, text=""):
    return subprocess.run([sys.executable, "-m", "validoku", *args], input=text, capture_output=True, text=True).stdout


def test_counts_and_forms_are_those_of_single_boards():
    assert batch.count_solutions(BOARDS, 5).tolist() == [validoku.count_solutions(board, 5) for board in BOARDS]
    assert batch.canonical(BOARDS).tolist() == [validoku.canonical(board) for board in BOARDS]
    assert batch.canonical([]).tolist() == batch.count_solutions([]).tolist() == batch.group_key([]).tolist() == []


def test_disguises_are_the_commands_whatever_the_blocks_and_threads():
    boards = ["..3.4.....1....2"] * 70_000
    disguised = batch.disguise(boards, 7, threads=3)
    printed = command("convert", "--to", "line", "--disguise", "7", text="\n".join(boards)).split()
    np.testing.assert_array_equal(disguised[::997], [grid(board) for board in printed[::997]])
    assert batch.disguise(disguised.reshape(-1, 16), 1).shape == (70_000, 16)


def test_disguises_keep_solutions_forms_and_keys():
    puzzles, solutions = batch.disguise([PUZZLE] * 50, 1), batch.disguise([SOLUTION] * 50, 1)
    assert len({line(puzzle) for puzzle in puzzles}) == 50
    np.testing.assert_array_equal(batch.solve(puzzles), solutions)
    assert set(batch.canonical(puzzles)) == {validoku.canonical(PUZZLE)}
    assert set(batch.group_key(puzzles)) == set(batch.group_key(solutions)) != set(batch.group_key([MULTIPLE]))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: batch.canonical([EMPTY_25]), ValueError, "board 0 .*above 9x9"),
        (lambda: batch.count_solutions(BOARDS, -1), ValueError, "limit cannot be -1"),
        (lambda: batch.count_solutions(["." * 81], 10**30, timeout=0), TimeoutError, "board 0"),
        (lambda: batch.disguise(BOARDS, -1), ValueError, "seed cannot be -1"),
        (lambda: batch.split(BOARDS, [1, 0]), ValueError, "above 0"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()


def write_table(path, **columns):
    pd.DataFrame(columns).to_csv(path, index=False)
    return path


@pytest.mark.parametrize(
    "column", [list, iter, np.array, pd.Series, polars_series, pa.array, lambda lines: np.array([*map(grid, lines)])]
)
def test_an_audit_in_memory_is_that_of_the_file(tmp_path, column):
    boards = [*BOARDS, PUZZLE, line(batch.disguise([PUZZLE], 3)[0])] * 150
    labels = [SOLUTION, None, "no idea", PUZZLE, SOLUTION, SOLUTION[1:], SOLUTION] * 150
    train = write_table(tmp_path / "train.csv", puzzle=boards, solution=labels)
    other = write_table(tmp_path / "other.csv", puzzle=[MULTIPLE, SOLUTION])
    expected = validoku.audit(train, other, related=True)
    assert (expected["labels"], expected["wrong_labels"], expected["overlap"]["same"]) == (900, 600, 300)
    assert validoku.audit(column(boards), column([MULTIPLE, SOLUTION]), labels=labels, related=True) == expected
    assert validoku.audit(column(boards), other, labels=labels, related=True) == expected


def test_an_audit_takes_what_read_gives_at_any_size_and_encoding(tmp_path):
    path = write_table(tmp_path / "t.csv", puzzle=[PUZZLE, MULTIPLE], solution=[SOLUTION, None])
    boards, labels = validoku.read(path, labels=True)
    assert validoku.audit(boards, labels=labels) == validoku.audit(path)
    assert validoku.audit(boards + 1, labels=labels + 1, encoding="plus-one") == validoku.audit(path)
    assert validoku.audit([TALL_BOXES], box=(3, 2))["verdicts"]["unique"] == 1
    assert validoku.audit(np.zeros((16, 4, 4), int))["duplicates"] == 15
    assert validoku.audit([EMPTY_25[:-2] + "PP"])["verdicts"]["invalid"] == 1


@pytest.mark.parametrize(
    ("boards", "labels", "error", "message"),
    [
        ([PUZZLE], [SOLUTION] * 2, ValueError, "1 puzzles but 2 labels"),
        ([PUZZLE[1:], PUZZLE], None, ValueError, "board 0 .*80 cells"),
        (np.zeros((0, 9, 9)), None, ValueError, "no board"),
        (["absent.csv"], None, FileNotFoundError, "absent.csv"),
        ("absent.csv", [SOLUTION], TypeError, "in a file too"),
    ],
)
def test_bad_sets(boards, labels, error, message):
    with pytest.raises(error, match=message):
        validoku.audit(boards, labels=labels)


def test_labels_that_the_content_cannot_show(tmp_path):
    table = write_table(tmp_path / "t.csv", puzzle=[PUZZLE], solution=[PUZZLE], key=[SOLUTION])
    keys, pairs = tmp_path / "keys.txt", tmp_path / "pairs.txt"
    keys.write_text(SOLUTION)
    pairs.write_text(f"{PUZZLE}\n{SOLUTION}\n" * 2)
    for path, options in [(table, {"label_column": "key"}), (table, {"labels": keys}), (pairs, {"pairs": True})]:
        boards, labels = validoku.read(path, **{"labels": True, **options})
        assert {*map(line, boards)} == {PUZZLE}
        assert {*map(line, labels)} == {SOLUTION}
        report = validoku.audit(path, **options)
        assert (report["labels"], report["wrong_labels"]) == (len(boards), 0)
    with pytest.warns(validoku.ReadWarning, match="pairs=True"):
        validoku.audit(pairs)
    with pytest.raises(ValueError, match="1 solution for 4 puzzles"):
        validoku.read(pairs, labels=keys)
    with pytest.raises(ValueError, match="pairs cannot go with"):
        validoku.read(pairs, labels=keys, pairs=True)
