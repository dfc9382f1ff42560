import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import validoku
from boards import PUZZLE

ROOT = Path(__file__).parents[2]
CASES = ROOT / "crates/validoku-cli/tests/cases"


@pytest.fixture(autouse=True)
def in_a_folder_with_data(tmp_path, monkeypatch):
    shutil.copy(CASES / "train.csv", tmp_path / "all.csv")
    monkeypatch.chdir(tmp_path)


def test_audit_takes_several_paths_and_finds_related_boards():
    test, train = CASES / "related-test.csv", CASES / "related-train.csv"
    assert validoku.audit([test, str(train)], related=True)["records"]["related"] == [2]
    assert validoku.audit(test, iter(["all.csv", train]), related=True)["overlap"]["related"] == 1
    assert "related" not in validoku.audit(path=test, against=train)["overlap"]
    with pytest.raises(ValueError, match="against lists no file"):
        validoku.audit(test, [])


def test_split_agrees_with_the_command():
    counts = validoku.split("all.csv", {"a": 0.7, Path("b"): 0.3}, seed=9)
    subprocess.run([sys.executable, "-m", "validoku", "split", "--seed=9", "all.csv", "c=70", "d=30"], check=True)
    assert counts == {"a": len(pd.read_csv("c")), Path("b"): len(pd.read_csv("d"))}
    assert Path("a").read_bytes() == Path("c").read_bytes()


def test_split_follows_the_definition_in_the_docs():
    names = {"itertools": itertools}
    for page, function in [("canonical.md", "hash"), ("datasets.md", "part")]:
        exec(re.search(rf"def {function}\(.*?(?=```)", (ROOT / "docs" / page).read_text(), re.DOTALL)[0], names)
    validoku.split("all.csv", {"0": 5, "1": 3, "2": 2}, seed=2**64 - 1)
    for part in range(3):
        puzzles = pd.read_csv(str(part)).puzzle
        subjects = [validoku.solve(board) if validoku.verdict(board) == "unique" else board for board in puzzles]
        forms = [validoku.canonical(subject).replace(".", "0") for subject in subjects]
        keys = [names["hash"]([3, 3, *map(int, form)]) for form in forms]
        assert {names["part"](key, [5, 3, 2], 2**64 - 1) for key in keys} == {part}


def test_a_parquet_table_keeps_its_columns():
    table = pd.read_csv("all.csv", dtype=str).assign(page=range(634), rating=1.25, used=True)
    table.to_parquet("all.parquet")
    with pytest.warns(validoku.ReadWarning, match=r"b\.csv: this file holds JSON Lines"):
        validoku.split("all.parquet", {"a.jsonl": 1, "b.csv": 1})
    parts = pd.concat(pd.read_json(name, lines=True, dtype=False) for name in ["a.jsonl", "b.csv"])
    assert parts.sort_values("page").to_dict("records") == table.to_dict("records")


@pytest.mark.parametrize(
    ("path", "shares", "error", "words"),
    [
        ("bad.txt", {"a": 1}, ValueError, r"bad\.txt:2"),
        ("missing", {"a": 1}, FileNotFoundError, "missing"),
        ("all.csv", {"a": 1, "nowhere/b": 1}, FileNotFoundError, "nowhere"),
        ("all.csv", {"a": 1, "all.csv": 1}, ValueError, "same file as the input"),
        ("all.csv", {"a": 1, "b": 0}, ValueError, "above 0"),
        ("all.csv", {}, ValueError, "above 0"),
        ("all.csv", ["a", "b"], TypeError, "map each file"),
    ],
)
def test_a_failed_split_raises_and_writes_nothing(path, shares, error, words):
    Path("bad.txt").write_text(f"{PUZZLE}\n{PUZZLE[1:]}\n")
    with pytest.raises(error, match=words):
        validoku.split(path, shares)
    assert sorted(file.name for file in Path().iterdir()) == ["all.csv", "bad.txt"]
