"""A program that uses the whole Python package as release 3969f18 offered it. It must also type-check.

Run as a script under that release, it stores its results.
"""

import dataclasses
import json
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd
import pytest
from numpy.typing import NDArray

import validoku
from validoku import Conflict, Edit, Explanation, batch

HERE = Path(__file__).parent
INPUT = HERE / "input"
PICKLE = HERE / "stored" / "results.pickle"

UNIQUE, SOLUTION = "..3.4.....1....2", "1234432124133142"
MULTIPLE, UNSOLVABLE, INVALID = "12343...........", "123....4........", "1..1............"
ROWS = [[0, 0, 3, 0], [4, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 2]]
SOLVED_ROWS = [[1, 2, 3, 4], [4, 3, 2, 1], [2, 4, 1, 3], [3, 1, 4, 2]]
ARRAY = np.array(ROWS)
TALL = (INPUT / "tall.txt").read_text().split()[0]
# No search counts its solutions in any time.
EMPTY = "." * 81

Verdict = Literal["unique", "multiple", "unsolvable", "invalid", "unknown"]
Outcome = Literal["unreadable", "changed_clue", "breaks_rules", "incomplete", "correct"]
Cells = tuple[tuple[int, int], ...]

FORMS: list[Any] = [
    UNIQUE,
    UNIQUE.encode(),
    "0 0 | 3 0\n4 0 | 0 0\n----+----\n0 0 | 1 0\n0 0 | 0 2",
    json.dumps(ROWS),
    ["..3.", "4...", "..1.", "...2"],
    list(UNIQUE),
    ROWS,
    tuple(map(tuple, ROWS)),
    *([[digit or blank for digit in row] for row in ROWS] for blank in (-1, None, float("nan"), "", *"._-*?")),
    ARRAY,
    ARRAY.ravel().astype(">f4"),
    np.asfortranarray(ARRAY),
    ARRAY[..., None] == np.arange(1, 5),
    (ARRAY[..., None] == np.arange(1, 5)).tolist(),
    (ARRAY[..., None] == np.arange(1, 5)).astype(int).tolist(),
    pd.DataFrame(ROWS),
]


def results() -> dict[str, Any]:
    """One of each kind of result."""
    return {
        "conflicts": validoku.conflicts(INVALID),
        "edit": Edit((0, 1), None),
        "explanations": [
            *map(validoku.explain, [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID]),
            validoku.explain("2.3.......1....2", UNIQUE),
        ],
        "audit": validoku.audit(INPUT / "test.csv", INPUT / "train.csv"),
    }


def assert_within(old: Any, new: Any) -> None:
    if isinstance(old, dict):
        for key in old:
            assert_within(old[key], new[key])
    else:
        assert old == new


def test_pickles_open_whole() -> None:
    stored, fresh = pickle.loads(PICKLE.read_bytes()), results()
    assert stored["conflicts"] == fresh["conflicts"]
    assert (type(stored["conflicts"][0]), type(stored["edit"]), stored["edit"]) == (Conflict, Edit, fresh["edit"])
    assert_within(stored["audit"], fresh["audit"])
    for old, new in zip(stored["explanations"], fresh["explanations"], strict=True):
        for name in ("verdict", "incomplete", "conflicts", "fixes", "redundant", "givens", "changed", "mistakes"):
            assert getattr(old, name) == getattr(new, name)
        # These may have several right answers, so each is held to what was stored with it.
        keys = old.to_dict()
        assert [f"r{row + 1}c{column + 1}" for row, column in old.core] == keys.get("core", [])
        assert [f"r{row + 1}c{column + 1}" for row, column in old.remove] == keys.get("remove", [])
        assert [edit.digit for edit in old.add] == [edit["digit"] for edit in keys.get("add", [])]
        assert (list(old.solutions), old.reason) == (keys.get("solutions", []), keys["reason"])
        assert old.reason in str(old)
        assert old._repr_svg_() == old.svg != ""
        assert dataclasses.asdict(old).keys() == dataclasses.asdict(new).keys()
        assert {pickle.loads(pickle.dumps(old)), dataclasses.replace(old)} == {old}
        assert repr(old).startswith("Explanation(")


def test_names() -> None:
    names = "Conflict Edit Explanation audit batch can_place canonical conflicts count_solutions explain is_solvable"
    assert {*names.split(), "is_valid", "read", "score", "solve", "verdict"} <= set(validoku.__all__)
    assert {"is_valid", "score", "solve", "verdict"} <= set(batch.__all__)
    command = [sys.executable, "-m", "validoku", "--version"]
    assert validoku.__version__ in subprocess.check_output(command, text=True)


@pytest.mark.parametrize("board", FORMS)
def test_every_form_of_board(board: Any) -> None:
    assert validoku.is_valid(board) is validoku.is_solvable(board) is True
    assert (validoku.verdict(board), validoku.count_solutions(board), validoku.conflicts(board)) == ("unique", 1, [])
    assert validoku.canonical(board) == ".......1.2..3.4."
    assert validoku.score(board, SOLUTION) == "correct"
    assert validoku.explain(board).solutions == (SOLUTION,)
    assert batch.solve([board]).tolist() == [SOLVED_ROWS]


def test_solve_answers_in_kind() -> None:
    text: list[str | None] = [validoku.solve(UNIQUE), validoku.solve(UNIQUE.encode()), validoku.solve(UNSOLVABLE)]
    assert text == [SOLUTION, SOLUTION, None]
    rows: list[Any] | None = validoku.solve(ROWS)
    assert rows == validoku.solve(tuple(map(tuple, ROWS))) == SOLVED_ROWS
    assert validoku.solve(list(UNIQUE)) == list(SOLUTION)
    assert validoku.solve(["..3.", "4...", "..1.", "...2"]) == ["1234", "4321", "2413", "3142"]
    array: NDArray[np.uint8] | None = validoku.solve(ARRAY)
    assert array is not None
    assert (array.dtype.name, array.tolist()) == ("uint8", SOLVED_ROWS)


def test_arguments_by_name() -> None:
    shifted = ARRAY + 1
    assert validoku.is_valid(board=shifted, box=(2, 2), encoding="plus-one")
    assert validoku.conflicts(board=shifted, box=(2, 2), encoding="plus-one") == []
    assert validoku.can_place(board=shifted, row=0, column=0, digit=2, box=(2, 2), encoding="plus-one")
    assert validoku.is_solvable(board=ARRAY - 1, box=(2, 2), encoding="zero-based", timeout=60)
    verdict: Verdict = validoku.verdict(board=ARRAY, box=None, encoding="plain", timeout=None)
    assert verdict == "unique"
    assert validoku.solve(board=UNIQUE, box=(2, 2), encoding="plus-one", timeout=60.0) == SOLUTION
    assert validoku.count_solutions(board="." * 16, limit=300, box=(2, 2), encoding=None, timeout=60) == 288
    outcome: Outcome = validoku.score(puzzle=shifted, answer=SOLUTION, box=(2, 2), encoding="plus-one")
    assert outcome == "correct"
    one_hot = ARRAY[..., None] == np.arange(1, 5)
    assert validoku.canonical(board=one_hot, box=(2, 2), encoding="one-hot") == validoku.canonical(UNIQUE)
    assert validoku.explain(board=shifted, givens=UNIQUE, box=(2, 2), encoding="plus-one", timeout=60).mistakes == ()
    assert (validoku.is_valid(TALL, box=(3, 2)), validoku.is_valid(TALL)) == (True, False)

    boards = shifted[None]
    assert batch.is_valid(boards=boards, box=(2, 2), encoding="plus-one", threads=1).all()
    assert batch.verdict(boards=boards, box=(2, 2), encoding="plus-one", threads=2, timeout=60)[0] == "unique"
    assert batch.solve(boards=boards, box=(2, 2), encoding="plus-one", threads=None, timeout=None).all()
    assert batch.score(puzzles=boards, answers=[SOLUTION], box=(2, 2), encoding="plus-one", threads=1)[0] == "correct"


def test_answers() -> None:
    assert [validoku.verdict(board) for board in (MULTIPLE, UNSOLVABLE, INVALID)] == [
        "multiple",
        "unsolvable",
        "invalid",
    ]
    assert (validoku.is_valid(UNSOLVABLE), validoku.is_solvable(UNSOLVABLE)) == (True, False)
    assert (validoku.count_solutions(EMPTY, 7), validoku.count_solutions(INVALID)) == (7, 0)
    assert [validoku.can_place(UNIQUE, 0, 0, digit) for digit in (1, "2", 3, "4")] == [True, True, False, False]
    answers = [None, "no idea", MULTIPLE, "333.4.....1....2", UNIQUE, f"From {UNIQUE} I get {SOLUTION}."]
    outcomes = ["unreadable", "unreadable", "changed_clue", "breaks_rules", "incomplete", "correct"]
    assert [validoku.score(UNIQUE, answer) for answer in answers] == outcomes
    assert batch.score([UNIQUE] * 6, answers).tolist() == outcomes
    assert validoku.score(UNIQUE, ["1234", "4321", "2413", "3142"]) == validoku.score(UNIQUE, SOLVED_ROWS) == "correct"
    assert validoku.score(UNIQUE, [[1, 2], [3]]) == validoku.score(UNIQUE, np.full((4, 4), 7)) == "unreadable"


def test_conflicts_and_edits_are_tuples_of_a_fixed_length() -> None:
    [conflict] = validoku.conflicts(INVALID)
    unit, index, digit, cells = conflict
    assert (unit, index, digit, cells) == ("row", 0, 1, ((0, 0), (0, 3)))
    assert conflict == Conflict(unit=conflict.unit, index=conflict.index, digit=conflict.digit, cells=conflict.cells)
    match Edit(cell=(0, 1), digit=3)._replace(digit=None):
        case Edit(cell, cleared):
            assert Edit(cell, cleared)._asdict() == {"cell": (0, 1), "digit": None}


def test_explanations() -> None:
    found: Explanation = validoku.explain(UNSOLVABLE)
    cells: list[Cells] = [found.redundant, found.changed, found.mistakes]
    words: tuple[Verdict, Verdict | None, tuple[str, ...]] = (found.verdict, found.givens, found.incomplete)
    assert (cells, words, found.solutions, found.add) == ([(), (), ()], ("unsolvable", None, ()), (), ())
    assert (len(found.remove), (1, 3) in found.core) == (1, True)
    assert found.reason in str(found)
    assert "</svg>" in found.svg
    assert found.to_dict().keys() >= {"verdict", "reason", "incomplete", "core", "remove", "fixes"}
    with pytest.raises(AttributeError):
        found.verdict = "unique"  # type: ignore[misc]

    assert Edit((0, 0), None) in validoku.explain("3" + UNIQUE[1:]).fixes
    assert validoku.explain(INVALID).conflicts == tuple(validoku.conflicts(INVALID))
    board = list(MULTIPLE)
    for (row, column), digit in validoku.explain(MULTIPLE).add:
        board[row * 4 + column] = str(digit)
    assert validoku.verdict(board) == "unique"
    game = validoku.explain("2.3.......1....2", UNIQUE)
    assert (game.givens, game.changed, game.mistakes, game.solutions) == ("unique", ((1, 0),), ((0, 0),), ())


def test_batches() -> None:
    lines = [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID]
    flat = np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], np.uint8)
    square = flat.reshape(4, 4, 4)
    one_hot = square[..., None] == np.arange(1, 5)
    for boards in (lines, iter(lines), np.array(lines), pd.Series(lines), pd.DataFrame(flat), flat, square, one_hot):
        verdicts: NDArray[np.str_] = batch.verdict(boards)
        assert (verdicts.dtype.kind, verdicts.tolist()) == ("U", ["unique", "multiple", "unsolvable", "invalid"])
    valid: NDArray[np.bool_] = batch.is_valid(square.astype(">f8")[::-1])
    assert (valid.dtype.name, valid.tolist()) == ("bool", [False, True, True, True])
    solved: NDArray[np.uint8] = batch.solve(flat)
    assert (solved.dtype.name, solved.shape, batch.solve(one_hot).shape) == ("uint8", (4, 16), (4, 4, 4))
    assert batch.score(flat, solved).tolist() == ["correct", "correct", "changed_clue", "changed_clue"]
    assert batch.is_valid([]).shape == batch.verdict(flat[:0]).shape == (0,)


def test_files() -> None:
    boards: NDArray[np.uint8] = validoku.read(INPUT / "two.txt")
    assert (boards.dtype.name, boards.shape, boards[0, 0, :3].tolist()) == ("uint8", (2, 9, 9), [0, 0, 4])
    puzzles, solutions = validoku.read(str(INPUT / "table.parquet"), labels=True)
    assert (puzzles.tolist(), solutions.tolist()) == (boards.tolist(), batch.solve(boards).tolist())
    assert not validoku.read(path=INPUT / "two.txt", labels=True)[1].any()
    for same in (
        validoku.read(INPUT / "plus-one.npy", labels=False, format="npy", encoding="plus-one"),
        validoku.read(INPUT / "two.txt", size=9, box=(3, 3), symbols="standard", column=None),
        validoku.read(INPUT / "records.jsonl", column="quiz"),
    ):
        assert same.tolist() == boards.tolist()
    assert validoku.read(INPUT / "two-columns.tsv", column=2).tolist() == boards[1:].tolist()

    report: dict[str, Any] = validoku.audit(
        path=str(INPUT / "test.csv"), against=str(INPUT / "train.csv"), threads=1, timeout=None, format="csv", size=9
    )
    assert_within({"boards": 8, "overlap": {"same": 1, "equivalent": 1, "same_solution": 1}}, report)


@pytest.mark.parametrize(
    ("kind", "call"),
    [
        (ValueError, lambda: validoku.is_valid(UNIQUE[1:])),
        (ValueError, lambda: validoku.is_valid(ARRAY + 3)),
        (ValueError, lambda: validoku.is_valid(f"{UNIQUE}\n{INVALID}")),
        (ValueError, lambda: validoku.is_valid(UNIQUE, box=(3, 3))),
        (TypeError, lambda: validoku.is_valid(5)),  # type: ignore[arg-type]
        (ValueError, lambda: validoku.can_place(UNIQUE, 4, 0, 1)),
        (ValueError, lambda: validoku.can_place(UNIQUE, 0, 0, 5)),
        (ValueError, lambda: validoku.canonical("." * 256)),
        (ValueError, lambda: validoku.explain(UNIQUE, EMPTY)),
        (TimeoutError, lambda: validoku.count_solutions(EMPTY, 10**15, timeout=0.01)),
        (ValueError, lambda: batch.is_valid([UNIQUE, EMPTY])),
        (ValueError, lambda: batch.verdict([UNIQUE, None])),
        (ValueError, lambda: batch.score([UNIQUE], [])),
        (ValueError, lambda: validoku.read(INPUT / "damaged.txt")),
        (ValueError, lambda: validoku.audit(INPUT / "damaged.txt")),
        (FileNotFoundError, lambda: validoku.read(INPUT / "absent.txt")),
        (FileNotFoundError, lambda: validoku.audit(str(INPUT / "absent.txt"))),
    ],
)
def test_errors_keep_their_kind(kind: type[Exception], call: Callable[[], object]) -> None:
    with pytest.raises(kind):
        call()


if __name__ == "__main__":
    PICKLE.write_bytes(pickle.dumps(results()))
