import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import command
import validoku
from boards import EMPTY_25, INVALID, MULTIPLE, PUZZLE, SOLUTION, UNSOLVABLE, grid
from validoku import batch

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
STUCK = validoku.Puzzle((EXAMPLES / "stuck.txt").read_text()).clues
BEYOND_THE_TECHNIQUES = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
BOARDS = [PUZZLE, STUCK, BEYOND_THE_TECHNIQUES, SOLUTION, MULTIPLE, UNSOLVABLE, INVALID]


def test_ratings_are_the_commands():
    expected = command.objects("rate", "-o", "json", text="\n".join(BOARDS))
    found = [validoku.rate(board) for board in BOARDS]
    assert [each.to_dict() for each in found] == expected
    assert [(each.rating, each.more) for each in found[1:5]] == [(6.6, False), (9.5, True), (0, False), (None, False)]
    assert str(found[1]) == command.output("rate", "--board", STUCK).rstrip()
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_is_rated_as_its_boards_are(grids, threads):
    found, each = batch.rate(grids[:600], threads=threads), [validoku.rate(board) for board in grids[:600]]
    np.testing.assert_array_equal(found.rating, np.array([one.rating for one in each], float))
    assert found.verdict.tolist() == [one.verdict for one in each]
    assert found.grade.tolist() == [one.grade or "" for one in each]
    assert found.techniques == [one.techniques for one in each]
    assert batch.rate([BEYOND_THE_TECHNIQUES, PUZZLE]).more.tolist() == [True, False]
    assert batch.rate([]).rating.shape == (0,)


def test_an_audit_has_the_commands_spread():
    (expected,) = command.objects("audit", "--rate", "-o", "json", EXAMPLES / "train.csv")
    assert validoku.audit(EXAMPLES / "train.csv", rate=True) == expected
    assert expected.keys() - validoku.audit(EXAMPLES / "train.csv").keys() == {"grades", "symmetries"}


@pytest.mark.parametrize("everything", [False, True])
def test_hints_are_the_commands(everything):
    boards = [board for board in BOARDS if board != BEYOND_THE_TECHNIQUES]
    expected = command.objects("hint", "-o", "json", *["--all"] * everything, text="\n".join(boards))
    found = [validoku.hint(board, all=everything) for board in boards]
    assert [each.to_dict() for each in found] == expected
    assert batch.hint(np.array(list(map(grid, boards))), all=everything) == found
    assert pickle.loads(pickle.dumps(found)) == found
    for step, keys in zip(found[1].steps, expected[1]["steps"], strict=True):
        assert list(map(command.cell_name, step.cells)) == keys["cells"]
        assert (step.technique, step.rating, step.reason) == (keys["technique"], keys["rating"], keys["reason"])


def test_the_steps_fill_in_the_solution_and_never_remove_its_digit():
    board, solution = grid(STUCK), validoku.solve(grid(STUCK))
    steps = validoku.hint(board, all=True).steps
    assert any(step.remove for step in steps)
    for step in steps:
        assert all(solution[cell] != digit for cell, digit in step.remove)
        for cell, digit in step.place:
            board[cell] = digit
    np.testing.assert_array_equal(board, solution)


@pytest.mark.parametrize("level", ["nudge", "technique", "full"])
def test_each_level_shows_what_the_command_does(level):
    found = validoku.hint(STUCK, level=level)
    assert str(found) == command.output("hint", "--level", level, "--board", STUCK).rstrip()
    assert ("r9c1" in found.svg) == (level == "full")
    assert ElementTree.fromstring(found._repr_svg_()).tag.endswith("svg")
    assert batch.hint([STUCK], level=level)[0].svg == found.svg


def test_no_hint_is_given_on_top_of_a_mistake():
    wrong, noted = "531" + PUZZLE[3:], [5, 3, [1, 2], *grid(PUZZLE).ravel().tolist()[3:]]
    found = batch.hint([wrong, noted, "4" + PUZZLE[1:]], PUZZLE)
    assert (found[0].mistakes, found[1].bad_notes, found[2].changed) == (((0, 2),), ((0, 2),), ((0, 0),))
    assert not any(each.steps for each in found)
    assert batch.hint([wrong, STUCK], [PUZZLE, STUCK]) == [validoku.hint(wrong, PUZZLE), validoku.hint(STUCK, STUCK)]


def test_errors_and_timeouts():
    for ask in (validoku.rate, validoku.hint):
        with pytest.raises(TimeoutError):
            ask(EMPTY_25, timeout=0)
    assert batch.rate([EMPTY_25], timeout=0).verdict.tolist() == ["unknown"]
    assert batch.hint([EMPTY_25], timeout=0)[0].to_dict() == {"verdict": "unknown", "steps": [], "solved": False}
    with pytest.raises(ValueError, match="nudge, technique, full"):
        validoku.hint(PUZZLE, level="all")
    with pytest.raises(ValueError, match=r"board 1 \(from 0\): givens: .*80 cells"):
        batch.hint([PUZZLE, PUZZLE], [PUZZLE, PUZZLE[1:]])
    with pytest.raises(ValueError, match="2 boards but 1 givens"):
        batch.hint([PUZZLE, PUZZLE], [PUZZLE])


@pytest.mark.parametrize("ask", [batch.rate, lambda boards: batch.hint(boards, all=True)], ids=["rate", "hint"])
def test_ctrl_c_ends_a_long_batch(ctrl_c, ask):
    boards = [BEYOND_THE_TECHNIQUES] * 20_000
    with ctrl_c():
        ask(boards)
