import subprocess
import sys

import numpy as np
import pytest

import validoku
from boards import EMPTY_25, INVALID, MULTIPLE, PUZZLE, SOLUTION, UNSOLVABLE, grid, line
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
