import doctest
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import dask_check
import reward
import validoku
from boards import INVALID, MULTIPLE, PUZZLE, SOLUTION, UNSOLVABLE, line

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


def test_dask_agrees_with_the_command_on_repeats_across_shards(tmp_path):
    rng = np.random.default_rng(1)
    # Each of these has a solution grid of its own, unlike a disguise.
    starts = np.where(rng.random((400, 9, 9)) < 0.08, rng.integers(1, 10, (400, 9, 9)), 0)
    solutions = [found for found in validoku.batch.solve(starts) if found.any()][:60]
    puzzles = [found * (rng.random((9, 9)) < 0.7) for found in solutions]
    related = [found * (rng.random((9, 9)) < 0.7) for found in solutions[20:27]]
    shards = [
        ([*map(line, puzzles), UNSOLVABLE], [*map(line, solutions), None]),
        ([*map(line, puzzles[:9]), MULTIPLE, INVALID], [*map(line, solutions[:8]), SOLUTION, "?!", SOLUTION]),
        ([*map(line, validoku.batch.disguise(puzzles[10:18] + related, 1)), MULTIPLE], [None] * 16),
    ]
    folder = tmp_path / "shards"
    folder.mkdir()
    for number, (boards, labels) in enumerate(shards):
        ids = [f"s{number}-{row}" for row in range(len(boards))]
        table = pd.DataFrame({"id": ids, "puzzle": boards, "solution": labels}, dtype="string")
        table.to_parquet(folder / f"{number}.parquet")
    shares = {str(tmp_path / "train"): 2.0, str(tmp_path / "test"): 1.0}
    with dask_check.local_client() as client:
        assert len(set(client.run(os.getpid).values()) - {os.getpid()}) == 2
        counts = dask_check.check(client, str(folder), "puzzle", "solution")
        dask_check.split(client, str(folder), "puzzle", shares, seed=5)

    command = [sys.executable, "-m", "validoku"]
    report = json.loads(
        subprocess.run([*command, "audit", folder, "--related", "-o", "json"], capture_output=True).stdout
    )
    assert counts == Counter(report["verdicts"]) + Counter({name: report[name] for name in dask_check.COUNTS})
    assert (counts["duplicates"], counts["equivalents"], counts["wrong_labels"]) == (10, 8, 3)
    assert counts["related"] > 0
    subprocess.run(
        [*command, "split", "--seed", "5", folder, *(f"{out}.jsonl={share}" for out, share in shares.items())]
    )
    for out in shares:
        assert sorted(pd.read_parquet(out)["id"]) == sorted(pd.read_json(f"{out}.jsonl", lines=True)["id"]) != []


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
