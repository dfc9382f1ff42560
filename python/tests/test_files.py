import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import validoku
from boards import INVALID, MULTIPLE, PUZZLE, SOLUTION, TALL_BOXES, grid, line


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "table.csv"
    disguised = line(grid(PUZZLE).T)
    rows = [(PUZZLE, SOLUTION), (PUZZLE, SOLUTION), (disguised, SOLUTION), (MULTIPLE, "")]
    pd.DataFrame(rows, columns=["puzzle", "solution"]).to_csv(path, index=False)
    return path


def test_read_gives_grids_and_labels(table):
    boards, labels = validoku.read(table, labels=True)
    np.testing.assert_array_equal(boards, validoku.read(str(table)), strict=True)
    assert (boards.shape, boards.dtype, line(boards[3])) == ((4, 9, 9), np.uint8, MULTIPLE)
    assert [line(label) for label in labels] == [SOLUTION] * 3 + ["." * 81]


def test_reading_keywords(tmp_path):
    np.save(tmp_path / "boards.npy", grid(PUZZLE)[None] + 1)
    with pytest.raises(ValueError, match='encoding="plus-one"'):
        validoku.read(tmp_path / "boards.npy")
    assert line(validoku.read(tmp_path / "boards.npy", encoding="plus-one")) == PUZZLE
    pd.DataFrame({"a": [PUZZLE], "b": [INVALID]}).to_parquet(tmp_path / "two.parquet")
    assert [line(validoku.read(tmp_path / "two.parquet", column=column)) for column in ("b", 1)] == [INVALID, PUZZLE]
    (tmp_path / "tall.gz").write_bytes(gzip.compress(TALL_BOXES.encode()))
    assert validoku.audit(tmp_path / "tall.gz", box=(3, 2))["verdicts"]["unique"] == 1


def test_audit(table, tmp_path):
    (tmp_path / "other.txt").write_text(PUZZLE)
    report = validoku.audit(table, against=tmp_path / "other.txt", threads=2)
    assert [report[key] for key in ("boards", "wrong_labels", "duplicates", "equivalents")] == [4, 1, 1, 1]
    assert report["overlap"] == {"same": 2, "equivalent": 1, "same_solution": 0}


@pytest.mark.parametrize("call", [validoku.read, validoku.audit])
def test_errors_name_the_file(call, tmp_path):
    path = tmp_path / "boards.txt"
    with pytest.raises(FileNotFoundError) as missing:
        call(path)
    assert missing.value.filename == str(path)
    path.write_text("")
    with pytest.raises(ValueError, match=r"boards\.txt: no board"):
        call(path)
    path.write_text(f"{PUZZLE}\n{PUZZLE[:40]}q{PUZZLE[41:]}\n")
    with pytest.raises(ValueError, match=r"boards\.txt:2:41: .*'q'"):
        call(path)
    path.write_bytes(gzip.compress(f"{PUZZLE}\n".encode() * 3)[:-4])
    with pytest.raises(ValueError, match="ends early"):
        call(path)
    with pytest.raises(ValueError, match=r"boards\.txt: .*ends early"):
        call(tmp_path)
    with pytest.raises(TypeError, match="colum"):
        call(path, colum=1)
    with pytest.raises(ValueError, match="format"):
        call(path, format="xlsx")


def test_a_folder_of_shards_is_one_array(tmp_path):
    pd.DataFrame({"puzzle": [MULTIPLE]}).to_parquet(tmp_path / "part-1.parquet")
    np.savez(tmp_path / "part-0.npz", solutions=grid(SOLUTION)[None], puzzles=grid(PUZZLE)[None], ratings=[1.5])
    (tmp_path / "README").write_text("Two shards.")
    boards, labels = validoku.read(tmp_path, labels=True)
    assert [*map(line, boards), *map(line, labels)] == [PUZZLE, MULTIPLE, SOLUTION, "." * 81]
    (tmp_path / "part-2.txt").write_text("." * 16)
    with pytest.raises(ValueError, match=r"part-2\.txt:1: .*one size"):
        validoku.read(tmp_path)


def test_a_conversation_in_parquet(tmp_path):
    messages = [{"role": "user", "content": f"Solve {PUZZLE}"}, {"role": "assistant", "content": f"So {SOLUTION}."}]
    pd.DataFrame({"id": [1], "messages": [messages]}).to_parquet(tmp_path / "chat")
    assert [line(boards[0]) for boards in validoku.read(tmp_path / "chat", labels=True)] == [PUZZLE, SOLUTION]


@pytest.mark.parametrize("call", [validoku.read, validoku.audit])
def test_a_note_is_a_warning_or_with_strict_an_error(call, tmp_path):
    path = tmp_path / "two.csv"
    path.write_text(f"puzzle,board\n{PUZZLE},{INVALID}\n")
    with pytest.warns(validoku.ReadWarning, match=r"two\.csv:1: .*left out; settle it with column=$") as caught:
        call(path)
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(ValueError, match="left out"):
        call(path, strict=True)


def test_a_string_has_notes_too():
    with pytest.warns(validoku.ReadWarning, match="colour"):
        assert validoku.verdict(json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "colour": "red"})) == "multiple"


def test_a_string_keeps_its_deleted_candidates():
    assert validoku.verdict(f":0000:x:{PUZZLE}:413::") == "unsolvable"


@pytest.mark.parametrize(
    "call",
    [
        validoku.is_valid,
        lambda text: validoku.score(PUZZLE, text),
        lambda text: validoku.batch.is_valid([PUZZLE, text]),
        lambda text: validoku.batch.score([PUZZLE], [text]),
    ],
)
def test_ctrl_c_ends_the_parsing_of_text(call, ctrl_c):
    endless = "a ( 1 word, and [ 2 more\n" * 1_000_000
    with ctrl_c():
        call(endless)


def test_a_file_that_claims_64_gib_does_not_end_the_interpreter(capfd):
    data = Path(__file__).parents[2] / "crates/validoku-formats/tests/data"
    for name in ["refuse/dict-count.parquet", "refuse/list-30M.parquet", "hostile/library-panic.parquet"]:
        with pytest.raises(ValueError, match="Parquet"):
            validoku.read(data / name)
    assert capfd.readouterr().err == ""


@pytest.mark.filterwarnings("error")
def test_shared_files(shared):
    listings = [*shared.glob("formats/read/*.boards"), *shared.glob("samples/*.boards")]
    assert listings
    for listing in listings:
        assert list(map(line, validoku.read(listing.with_suffix("")))) == listing.read_text().split(), listing.name
    for path in shared.glob("formats/refuse/*"):
        with pytest.raises(ValueError, match=path.name):
            validoku.read(path)
    assert validoku.audit(shared / "samples/d1_4x4_test.csv")["verdicts"]["multiple"] == 124
    report = validoku.audit(shared / "datasets/test.csv", shared / "datasets/train.csv")
    assert report["overlap"] == {"same": 8, "equivalent": 11, "same_solution": 12}
