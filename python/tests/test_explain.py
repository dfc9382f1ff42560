import dataclasses
import json
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import validoku
from boards import EMPTY_25, INVALID, MULTIPLE, PUZZLE, SOLUTION, UNSOLVABLE, grid


@pytest.mark.parametrize("board", [PUZZLE, MULTIPLE, UNSOLVABLE, INVALID])
def test_it_is_the_commands_explanation_and_pickles_and_draws_itself(board):
    command = [sys.executable, "-m", "validoku", "explain", "-o", "json", "--board", board]
    expected = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    found = validoku.explain(grid(board))
    assert found.to_dict() == {key: value for key, value in expected.items() if key not in ("file", "record", "line")}
    assert all(hasattr(found, key) for key in found.to_dict())
    assert found.verdict == validoku.verdict(board)
    assert found.reason in str(found)
    assert ElementTree.fromstring(found._repr_svg_()).tag.endswith("svg")
    assert pickle.loads(pickle.dumps(found)) == found
    assert b"._explain" not in pickle.dumps(found)


def test_cells_index_the_board():
    assert validoku.explain(INVALID).conflicts == tuple(validoku.conflicts(INVALID))
    assert validoku.Edit((5, 2), 5) in validoku.explain(MULTIPLE).fixes
    board = grid(UNSOLVABLE)
    (cell,) = validoku.explain(board).remove
    board[cell] = 0
    assert validoku.is_solvable(board)


def test_every_list_of_cells_agrees_with_its_json():
    def name(cell):
        return f"r{cell[0] + 1}c{cell[1] + 1}"

    boards = [validoku.explain(board) for board in (PUZZLE, MULTIPLE, UNSOLVABLE, INVALID)]
    for found in [*boards, validoku.explain("131" + PUZZLE[3:], givens=PUZZLE)]:
        keys = found.to_dict()
        for key in ("core", "remove", "redundant", "changed", "mistakes"):
            assert [name(cell) for cell in getattr(found, key)] == keys.get(key, [])
        for key in ("add", "fixes"):
            assert [{"cell": name(edit.cell), "digit": edit.digit} for edit in getattr(found, key)] == keys.get(key, [])


def test_a_pickle_from_before_an_attribute_has_its_default():
    path = Path(__file__).parents[2] / "promises/3969f18/stored/results.pickle"
    stored = pickle.loads(path.read_bytes())["explanations"][3]
    assert (stored.moves, stored.solved, "moves" in stored.to_dict()) == ((), False, False)
    # The words and the picture may change between releases.
    found = validoku.explain("1..1............")
    assert stored == dataclasses.replace(found, svg=stored.svg, _text=stored._text)


def test_a_game_keeps_its_solution_secret():
    found = validoku.explain("531" + PUZZLE[3:], givens=PUZZLE)
    assert (found.givens, found.mistakes, found.solutions, found.fixes) == ("unique", ((0, 2),), (), ())
    assert validoku.explain(SOLUTION, givens=PUZZLE).mistakes == ()


def test_a_finished_game_is_solved():
    found = validoku.explain(SOLUTION, givens=PUZZLE)
    assert found.solved is found.to_dict()["solved"] is True
    assert str(found).startswith("The game is solved")
    assert validoku.explain(PUZZLE, givens=PUZZLE).solved is False


@pytest.mark.parametrize("givens", [None, PUZZLE])
def test_only_reveal_shows_the_solution(givens):
    def digits_shown(found):
        rows = [line.partition("│")[2] for line in str(found).splitlines()]
        return "".join(filter(str.isdigit, "".join(rows)))

    hidden, revealed = validoku.explain(PUZZLE, givens), validoku.explain(PUZZLE, givens, reveal=True)
    assert digits_shown(hidden) == PUZZLE.replace(".", "")
    assert digits_shown(revealed).endswith(SOLUTION)
    assert revealed.svg.count("<text") - hidden.svg.count("<text") == PUZZLE.count(".")
    assert revealed.to_dict() == hidden.to_dict()


def test_a_clue_one_cell_off_has_its_move():
    found = validoku.explain(".5.........1.48...2.93578..1.8..9...6......9....6..1.7..57214.8...48.5.........3.")
    assert validoku.ClueMove(from_=(4, 7), to=(4, 8), digit=9) in found.moves
    assert pickle.loads(pickle.dumps(found)).moves == found.moves


def test_errors():
    with pytest.raises(ValueError, match=r"givens: .*80 cells"):
        validoku.explain(PUZZLE, givens=PUZZLE[1:])
    with pytest.raises(ValueError, match="like the givens"):
        validoku.explain(PUZZLE, givens="." * 16)
    with pytest.raises(TimeoutError):
        validoku.explain(EMPTY_25, timeout=0)
