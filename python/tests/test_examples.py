import doctest
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import dask_check
import reward
import validoku
from boards import INVALID, MULTIPLE, PUZZLE, SOLUTION, UNSOLVABLE

ROOT = Path(__file__).resolve().parents[2]


def test_rewards():
    completions = [
        f"Given {PUZZLE}, I get <answer>{SOLUTION}</answer>",
        [{"role": "assistant", "content": SOLUTION}],
        f"First {SOLUTION}, but no: 1{SOLUTION[1:]}",
        PUZZLE,
        "",
        SOLUTION[:9] + PUZZLE[9:],
    ]
    rewards = reward.sudoku_reward(completions, puzzle=[PUZZLE] * 6, prompts=["Solve"] * 6)
    assert rewards == pytest.approx([1, 1, 0, 0, 0, reward.MOST_PARTIAL * 6 / 51])


def test_every_solution_is_rewarded():
    assert reward.sudoku_reward(["1234341221434321", "1243342121344312"], puzzle=["12" + "." * 14] * 2) == [1, 1]


def test_the_reward_example_runs(capsys):
    reward.main()
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["1.00", "0.46", "0.00", "0.00"]


def test_dask_checks_every_partition_in_worker_processes(tmp_path):
    puzzles = [PUZZLE] * 7 + [MULTIPLE] * 2 + [UNSOLVABLE, INVALID]
    table = pd.DataFrame({"puzzle": puzzles, "solution": [None] + [SOLUTION] * 10, "part": [0, 1, 2, 3] * 2 + [0] * 3})
    table.to_parquet(tmp_path, partition_cols=["part"])
    with dask_check.local_client() as client:
        assert len(set(client.run(os.getpid).values()) - {os.getpid()}) == 2
        counts = dask_check.check(client, str(tmp_path), "puzzle", "solution")
    assert counts == {"unique": 7, "multiple": 2, "unsolvable": 1, "invalid": 1, "wrong_labels": 5}


def test_the_benchmark_runs_and_its_contenders_agree():
    output = subprocess.check_output([sys.executable, ROOT / "bench/python_speed.py", "--boards", "200"], text=True)
    assert "py-sudoku" in output


@pytest.mark.parametrize("module", [validoku, validoku.batch], ids=lambda module: module.__name__)
def test_docstrings(module):
    runner = doctest.DocTestRunner()
    for owner in [module, *(getattr(module, name) for name in module.__all__)]:
        runner.run(doctest.DocTestParser().get_doctest(owner.__doc__, dict(vars(module)), owner.__name__, None, 0))
    assert (runner.failures, runner.tries > 0) == (0, True)


def test_the_manual():
    manual = (ROOT / "docs/python.md").read_text().replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0))
    assert (results.failed, results.attempted > 0) == (0, True)
