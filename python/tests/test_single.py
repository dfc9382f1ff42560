import pickle
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import validoku
from boards import EMPTY_25, INVALID, MULTIPLE, PUZZLE, SOLUTION, TALL_BOXES, UNSOLVABLE, grid, keeps_rules, one_hot


def rows(text):
    return [text[start : start + 9] for start in range(0, 81, 9)]


def cells(text, convert):
    return [[convert(digit) for digit in row] for row in grid(text).tolist()]


FORMS = {
    "line": lambda text: text,
    "zeros": lambda text: text.replace(".", "0") + "\n",
    "stars": lambda text: text.replace(".", "*"),
    "bytes": str.encode,
    "numpy string": np.str_,
    "grid text": lambda text: "\n".join(" ".join(row) for row in rows(text)),
    "printed lists": lambda text: str(grid(text).tolist()),
    "row strings": rows,
    "leetcode": lambda text: [list(row) for row in rows(text)],
    "flat symbols": list,
    "lists": lambda text: cells(text, int),
    "tuples": lambda text: tuple(map(tuple, cells(text, int))),
    "flat list": lambda text: grid(text).ravel().tolist(),
    "none": lambda text: cells(text, lambda digit: digit or None),
    "minus one": lambda text: cells(text, lambda digit: digit or -1),
    "numbers and dots": lambda text: cells(text, lambda digit: digit or "."),
    "empty strings": lambda text: cells(text, lambda digit: str(digit or "")),
    "nan": lambda text: cells(text, lambda digit: float(digit or "nan")),
    "numpy scalars": lambda text: cells(text, np.int16),
    "list of arrays": lambda text: list(grid(text)),
    "array": grid,
    "flat array": lambda text: grid(text).ravel(),
    "int64": lambda text: grid(text).astype(np.int64),
    "fortran": lambda text: np.asfortranarray(grid(text)),
    "big-endian floats": lambda text: np.asfortranarray(grid(text), ">f4"),
    "masked": lambda text: np.ma.array(np.maximum(grid(text), 1), mask=grid(text) == 0),
    "string array": lambda text: np.array(list(text)).reshape(9, 9),
    "one-hot": lambda text: one_hot(grid(text)),
    "data frame": lambda text: pd.DataFrame(cells(text, lambda digit: digit or None), dtype="Int64"),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_is_the_same_board(form):
    assert validoku.is_valid(form(PUZZLE)) is True
    assert validoku.is_valid(form(INVALID)) is False
    assert validoku.canonical(form(PUZZLE)) == validoku.canonical(PUZZLE)
    assert validoku.score(SOLUTION, validoku.solve(form(PUZZLE))) == "correct"


@pytest.mark.parametrize("name", ["line", "row strings", "leetcode", "flat symbols", "lists", "flat list"])
def test_a_solution_comes_back_in_kind(name):
    assert validoku.solve(FORMS[name](PUZZLE)) == FORMS[name](SOLUTION)


@pytest.mark.parametrize("name", ["array", "flat array"])
def test_an_array_gives_an_array(name):
    np.testing.assert_array_equal(validoku.solve(FORMS[name](PUZZLE)), FORMS[name](SOLUTION), strict=True)


def test_the_rule_check_agrees_with_sets(grids):
    assert [validoku.is_valid(board.tolist()) for board in grids] == [keeps_rules(board) for board in grids]


@pytest.mark.parametrize(
    ("board", "verdict", "count"),
    [(PUZZLE, "unique", 1), (MULTIPLE, "multiple", 26), (UNSOLVABLE, "unsolvable", 0), (INVALID, "invalid", 0)],
)
def test_verdicts(board, verdict, count):
    assert validoku.verdict(board) == str(validoku.verdict(board)) == verdict
    assert validoku.count_solutions(board) == count
    assert validoku.count_solutions(board, 3) == min(count, 3)
    assert validoku.is_solvable(board) is (count > 0)
    assert (validoku.solve(board) is None) is (count == 0)


def test_conflicts_count_from_zero_and_pickle():
    conflicts = validoku.conflicts(INVALID)
    assert conflicts == [validoku.Conflict(unit, 0, 5, ((0, 0), (0, 1))) for unit in ("row", "box")]
    assert pickle.loads(pickle.dumps(conflicts)) == conflicts
    assert validoku.conflicts(PUZZLE) == []


def test_can_place():
    assert [digit for digit in range(1, 10) if validoku.can_place(PUZZLE, 0, 2, digit)] == [1, 2, 4]
    assert validoku.can_place(PUZZLE, np.int64(0), 0, "5")
    assert not validoku.can_place("G" + "." * 255, 0, 9, "G")


def test_other_sizes_boxes_and_encodings():
    assert not validoku.is_valid(TALL_BOXES)
    for form in (TALL_BOXES, grid(TALL_BOXES), grid(TALL_BOXES).tolist()):
        assert validoku.is_valid(form, box=(3, 2))
    solved = validoku.solve("G" + "." * 255)
    assert validoku.score([[str(digit) for digit in row] for row in grid(solved)], grid(solved)) == "correct"
    for encoding, shift in (("plus-one", 1), ("zero-based", -1)):
        assert validoku.solve((grid(PUZZLE).astype(int) + shift).tolist(), encoding=encoding) == grid(SOLUTION).tolist()
        shifted = cells(SOLUTION, lambda digit, shift=shift: digit + shift)
        assert validoku.verdict(shifted, encoding=encoding) == "unique"


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (f"The puzzle is {PUZZLE}, so:\n" + "\n".join(rows(SOLUTION)) + "\nDone \ud83d", "correct"),
        (PUZZLE, "incomplete"),
        (SOLUTION[:2] + "5" + SOLUTION[3:], "breaks_rules"),
        ("1" + SOLUTION[1:], "changed_clue"),
        *[(bad, "unreadable") for bad in ("No idea", "", None, 7, [[1, 2]], grid(SOLUTION) + 5, grid(TALL_BOXES))],
    ],
    ids=range(11),
)
def test_outcomes(answer, outcome):
    assert validoku.score(PUZZLE, answer) == outcome
    assert validoku.batch.score([PUZZLE], [answer]).tolist() == [outcome]


def with_cell(value):
    board = grid(PUZZLE).tolist()
    board[1][2] = value
    return board


@pytest.mark.parametrize(
    ("board", "error", "message"),
    [
        (None, TypeError, "not NoneType"),
        (int(SOLUTION), TypeError, "not int"),
        ({1: 2}, TypeError, "not dict"),
        ("", ValueError, "no board"),
        (PUZZLE[:80], ValueError, "80 cells where 81"),
        (PUZZLE[:11] + "q" + PUZZLE[12:], ValueError, "'q' at r2c3"),
        (f"{PUZZLE}\n{PUZZLE}", ValueError, "board"),
        ([], ValueError, "0 cells"),
        (with_cell(10), ValueError, "10 at r2c3"),
        (with_cell(257), ValueError, "257 at r2c3"),
        (np.array(with_cell(257)), ValueError, "257 at r2c3"),
        (with_cell(-2), ValueError, "-2 at r2c3"),
        (with_cell(1.5), ValueError, "1.5 at r2c3"),
        (with_cell("q"), ValueError, "'q' at r2c3"),
        ([[*"1,2,3,4,5"]] * 9, ValueError, "',' at r1c2"),
        ([*"#" + PUZZLE[1:]], ValueError, "'#' at r1c1"),
        ("5" * 16, ValueError, "5 at r1c1[^=-]*$"),
        (with_cell([0]), TypeError, r"\[0\] at r2c3"),
        ([*with_cell(0)[:3], [0] * 8, *with_cell(0)[4:]], ValueError, "row 4 has 8 cells where 9"),
        ([*with_cell(0)[:8], None], ValueError, "row 9 is not a list"),
        (with_cell(0)[:8], ValueError, "8 rows of 9"),
        (np.zeros((7, 7)), ValueError, "no 7x7 Sudoku"),
        (np.zeros((1000, 81)), ValueError, "use validoku.batch"),
        (np.ones((9, 9, 9)), ValueError, "r1c1 is not one-hot"),
        (grid(PUZZLE) + 1, ValueError, 'try encoding="plus-one"'),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_bad_boards_say_what_and_where(board, error, message):
    with pytest.raises(error, match=message):
        validoku.is_valid(board)


def test_a_list_that_holds_itself_is_refused():
    board = []
    board.extend([board] * 9)
    with pytest.raises(ValueError, match="not one board"):
        validoku.is_valid(board)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: validoku.is_valid(PUZZLE, box=(1, 9)), "boxes cannot be 1x9"),
        (lambda: validoku.is_valid(grid(PUZZLE), box=(2, 3)), "9x9 board where 6x6"),
        (lambda: validoku.is_valid(PUZZLE, encoding="hot"), "one of plain"),
        (lambda: validoku.verdict(PUZZLE, timeout=-1), "timeout cannot be -1"),
        (lambda: validoku.count_solutions(PUZZLE, -1), "limit cannot be -1"),
        (lambda: validoku.can_place(PUZZLE, 9, 0, 1), "r10c1 is not on"),
        (lambda: validoku.can_place(PUZZLE, -1, 0, 1), "row cannot be -1"),
        (lambda: validoku.can_place(PUZZLE, 0, 0, 10), "10 at r1c1"),
        (lambda: validoku.canonical(EMPTY_25), "above 9x9"),
        (lambda: validoku.score(PUZZLE[1:], SOLUTION), "80 cells"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_search_out_of_time_is_never_called_unsolvable():
    assert validoku.verdict(EMPTY_25, timeout=0) == "unknown"
    for search in (validoku.solve, validoku.is_solvable, validoku.count_solutions):
        with pytest.raises(TimeoutError):
            search(EMPTY_25, timeout=0)


@pytest.mark.parametrize("board", ["." * 81, EMPTY_25], ids=["9x9", "25x25"])
def test_an_endless_count_answers_ctrl_c(board, ctrl_c):
    with ctrl_c():
        validoku.count_solutions(board, 10**18)


def test_one_board_needs_no_numpy():
    script = "import sys, validoku; validoku.solve([[0] * 4] * 4); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_mask_is_no_board():
    mask = grid(PUZZLE) > 0
    for board in (mask, mask.tolist(), [list(row) for row in mask]):
        with pytest.raises(TypeError, match="True at r1c1"):
            validoku.is_valid(board)


@pytest.mark.parametrize("kind", [str, list, lambda text: [text[start : start + 16] for start in range(0, 256, 16)]])
@pytest.mark.parametrize("symbols", ["123456789ABCDEFG", "0123456789ABCDEF", "abcdefghijklmnop"])
def test_a_symbol_is_placed_in_the_boards_own_alphabet(symbols, kind):
    used = symbols[0] + symbols[1] + symbols[10] + symbols[15]
    board = kind(used.ljust(256, "."))
    assert "".join(symbol for symbol in symbols if not validoku.can_place(board, 0, 9, symbol)) == used


def test_huge_numbers_are_only_large():
    huge = 10**30
    assert validoku.count_solutions("." * 16, huge) == 288
    assert validoku.batch.is_valid([PUZZLE], threads=huge).all()
    for row, digit, box in [(huge, 1, None), (-huge, 1, None), (0, huge, None), (0, 1, (huge, huge))]:
        with pytest.raises(ValueError, match=r"\d{18}"):
            validoku.can_place(PUZZLE, row, 0, digit, box=box)


def test_threads_may_share_boards_and_puzzles():
    boards = [PUZZLE, grid(MULTIPLE), grid(UNSOLVABLE).tolist(), validoku.Puzzle(INVALID)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(validoku.verdict, boards * 200))
        batches = list(pool.map(lambda _: validoku.batch.verdict(boards).tolist(), range(20)))
    expected = ["unique", "multiple", "unsolvable", "invalid"]
    assert (found, batches) == (expected * 200, [expected] * 20)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python is not free-threaded")
def test_importing_leaves_the_interpreter_lock_off():
    script = "import sys, validoku.batch; print(sys._is_gil_enabled())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
