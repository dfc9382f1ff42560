import io
import json
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import validoku
from boards import PUZZLE, SOLUTION, grid, line
from polars_columns import polars_series
from validoku import batch

SMALL, SOLVED = "..3.4.....1....2", "1234432124133142"
SLIP = SOLUTION[:2] + "5" + SOLUTION[3:]

ANSWERS = [
    SOLUTION,
    SLIP,
    PUZZLE,
    None,
    "-" * 81,
    f"<think>{SOLUTION}</think><answer>I give up</answer>",
    ["no", SLIP, PUZZLE],
    [f"<think>{SOLUTION}</think>", "no"],
    [SLIP],
    [],
    [SLIP[start : start + 9] for start in range(0, 81, 9)],
    [grid(SLIP).tolist(), grid(SOLUTION).tolist()],
    [{"role": "user", "content": SOLUTION}, {"role": "assistant", "content": SLIP}],
    [[{"role": "assistant", "content": SOLUTION}], [{"role": "assistant", "content": "no"}]],
    {"choices": [{"message": {"role": "assistant", "content": SLIP, "reasoning_content": SOLUTION}}]},
]


def test_scores_agree_with_the_command(tmp_path):
    path = tmp_path / "results.jsonl"
    path.write_text("".join(json.dumps({"puzzle": PUZZLE, "reply": answer}) + "\n" for answer in ANSWERS[:-1]))
    ran = subprocess.run([sys.executable, "-m", "validoku", "score", path, path, "-o", "json"], capture_output=True)
    for answer, printed in zip(ANSWERS[:-1], map(json.loads, ran.stdout.splitlines()), strict=True):
        found = validoku.score_in_detail(PUZZLE, answer)
        for key in ("outcome", "answer", "blanks", "right"):
            assert getattr(found, key) == printed[key], answer
        assert [f"r{row + 1}c{column + 1}" for row, column in found.cells] == printed["cells"]
        assert list(found.outcomes) == printed.get("outcomes", [printed["outcome"]])


def test_arrays_hold_what_single_scores_do():
    scores = pickle.loads(pickle.dumps(batch.score_in_detail([PUZZLE] * len(ANSWERS), ANSWERS)))
    assert scores.right.tolist() == [51, 50, 0, 0, 0, 0, 0, 0, 50, 0, 50, 51, 50, 51, 50]
    assert batch.score([PUZZLE] * len(ANSWERS), ANSWERS).tolist() == scores.outcome.tolist()
    for index, answer in enumerate(ANSWERS):
        found = pickle.loads(pickle.dumps(validoku.score_in_detail(PUZZLE, answer)))
        assert validoku.score(PUZZLE, answer) == found.outcome == scores.outcome[index]
        assert line(scores.answer[index]) == (found.answer or "." * 81)
        assert tuple(map(tuple, np.argwhere(scores.cells[index]))) == found.cells
        assert (scores.outcomes[index], scores.blanks[index], scores.exact[index]) == (found.outcomes, 51, True)


def test_scores_of_many_blocks_and_of_none():
    answers = np.tile(grid(SOLVED).astype("u2"), (70_000, 1, 1))
    answers[69_999, 0, 0] = 0
    scores = batch.score_in_detail([SMALL] * 70_000, answers)
    assert np.argwhere(scores.cells).tolist() == [[69_999, 0, 0]]
    assert batch.score_in_detail([], []).answer.shape == (0, 9, 9)


@pytest.mark.parametrize("column", [list, np.array, pd.Series, polars_series, pa.array])
def test_a_column_of_lists_of_replies(column):
    scores = batch.score_in_detail([SMALL] * 2, column([[SOLVED, "no"], ["no", SMALL]]))
    assert scores.outcomes == [("correct", "unreadable"), ("unreadable", "incomplete")]


@pytest.mark.parametrize("reply", [SOLVED, grid(SOLVED).ravel().tolist()])
def test_sixteen_small_replies_are_no_large_board(reply):
    assert validoku.score_in_detail(SMALL, [reply] * 16).outcomes == ("correct",) * 16


@pytest.mark.parametrize(("puzzle", "solution"), [(SMALL, SOLVED), (PUZZLE, SOLUTION)])
@pytest.mark.parametrize("second", ["1111111111111111", ""])
def test_numbers_from_a_csv_name_the_remedy(puzzle, solution, second):
    text = f"id,solution\n1,{solution}\n2,{second}\n"
    column = pd.read_csv(io.StringIO(text))["solution"]
    if not isinstance(column[0], str):
        for answers in (column, column.to_numpy(), column.tolist()):
            with pytest.raises(TypeError, match=r"answer 0 .*dtype=str"):
                batch.score([puzzle] * 2, answers)
        with pytest.raises(TypeError, match="dtype=str"):
            validoku.score(puzzle, column[0])
    assert batch.score([puzzle] * 2, pd.read_csv(io.StringIO(text), dtype=str)["solution"])[0] == "correct"


def test_an_unknown_object_is_no_answer():
    with pytest.raises(TypeError, match="not object; give its text"):
        validoku.score(PUZZLE, object())


def test_explain_reads_the_board_that_is_marked():
    reply = f"<think>\n{SOLUTION}\n</think>\nSo: <answer>{SLIP}</answer>"
    assert validoku.explain(reply, givens=PUZZLE).mistakes == validoku.score_in_detail(PUZZLE, reply).cells == ((0, 2),)
    with pytest.raises(ValueError, match="no board"):
        validoku.explain(f"<think>{SOLUTION}</think><answer>I give up</answer>", givens=PUZZLE)
