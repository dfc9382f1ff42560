import pickle
from pathlib import Path

import numpy as np
import pytest

import command
import validoku
from boards import MULTIPLE, PUZZLE, SOLUTION, all_4x4_grids, grid, line, one_hot
from validoku import Puzzle, batch

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
GRIDS = all_4x4_grids()

# Random candidates, with every verdict among them.
FLAGS = np.random.default_rng(3).random((300, 4, 4, 4)) < np.linspace(0.5, 0.9, 300)[:, None, None, None]


def as_lists(flags):
    return [[(np.flatnonzero(cell) + 1).tolist() for cell in row] for row in flags]


def as_text(flags):
    return "".join(
        str(digit + 1) if flag else "." for cell in flags.reshape(-1, len(flags)) for digit, flag in enumerate(cell)
    )


def solutions_of(flags):
    return GRIDS[(flags | ~one_hot(GRIDS)).all(axis=(1, 2, 3))]


def marked(board, marks):
    cells = grid(board).tolist()
    for (row, column), digits in marks.items():
        cells[row][column] = digits
    return cells


def test_every_form_counts_the_grids_that_keep_to_the_marks():
    expected = [len(solutions_of(flags)) for flags in FLAGS]
    assert {0, 1, 2} <= set(expected)
    lists = [as_lists(flags) for flags in FLAGS]
    forms = {
        "lists": lists,
        "flat": [[cell for row in rows for cell in row] for rows in lists],
        "sets": [[[set(cell) for cell in row] for row in rows] for rows in lists],
        "text": [as_text(flags) for flags in FLAGS],
        "puzzles": [Puzzle(rows) for rows in lists],
    }
    for name, boards in forms.items():
        assert [validoku.count_solutions(board) for board in boards] == expected, name
        assert batch.count_solutions(boards).tolist() == expected, name
    assert [validoku.count_solutions(flags, encoding="marks") for flags in FLAGS] == expected
    for flags in (FLAGS, FLAGS.astype(np.float32)):
        assert batch.count_solutions(flags, encoding="marks").tolist() == expected


def test_solutions_keep_to_the_marks_and_come_in_kind():
    for flags, found in zip(FLAGS, batch.solve(FLAGS, encoding="marks"), strict=True):
        right = solutions_of(flags).tolist()
        assert found.tolist() in (right or [[[0] * 4] * 4])
        assert validoku.solve(as_lists(flags)) in (right or [None])
    cells = marked(PUZZLE, {(0, 2): [1, 2, 4]})
    assert validoku.solve(cells) == grid(SOLUTION).tolist()
    assert validoku.solve(Puzzle(cells)) == SOLUTION


def test_strings_of_candidates_are_read_as_lists_are():
    cells = ["1234", *PUZZLE[1:]]
    assert Puzzle(cells).marks == {(0, 0): (1, 2, 3, 4)}
    assert validoku.verdict(cells) == "unsolvable"
    assert validoku.solve(["1235", *PUZZLE[1:]]) == list(SOLUTION)


def test_an_empty_list_is_a_blank_beside_digits_and_else_a_dead_end():
    assert Puzzle([digit or [] for digit in grid(PUZZLE).ravel().tolist()]) == Puzzle(PUZZLE)
    assert validoku.verdict([[], *[[1, 2, 3, 4]] * 15]) == "unsolvable"


def test_marks_amid_plain_boards_stay_with_their_board():
    boards = [PUZZLE] * 3000
    boards[1500] = validoku.convert(marked(PUZZLE, {(0, 2): [1, 2]}), "marks")
    boards[2999] = marked(PUZZLE, {(0, 2): [1, 2]})
    assert np.flatnonzero(batch.verdict(boards) != "unique").tolist() == [1500, 2999]
    assert np.flatnonzero(batch.score(boards, [SOLUTION] * 3000) == "changed_clue").tolist() == [1500, 2999]
    assert batch.is_valid(boards).all()


def test_the_other_questions_heed_marks():
    cells = marked(PUZZLE, {(0, 2): [1, 2, 7]})
    assert [digit for digit in range(1, 10) if validoku.can_place(cells, 0, 2, digit)] == [1, 2]
    assert (validoku.is_valid(cells), validoku.is_solvable(cells)) == (True, False)
    assert validoku.score(cells, SOLUTION) == validoku.score_in_detail(cells, SOLUTION).outcome == "changed_clue"
    assert validoku.score(PUZZLE, cells) == "unreadable"
    assert validoku.audit([PUZZLE, cells], labels=[SOLUTION, None])["verdicts"]["unsolvable"] == 1
    narrowed = [[[digit, digit % 9 + 1] for digit in row] for row in grid(SOLUTION).tolist()]
    narrowed[0][0] = 5
    assert batch.group_key([narrowed]) == batch.group_key([SOLUTION])
    for refuses in (
        validoku.canonical,
        lambda board: batch.canonical([board]),
        lambda board: batch.disguise([board], 1),
    ):
        with pytest.raises(ValueError, match="pencil marks"):
            refuses(cells)


def test_explanations_are_the_commands():
    notes, givens = EXAMPLES / "notes.txt", EXAMPLES / "puzzle.txt"
    alone, game = validoku.explain(notes.read_text()), validoku.explain(notes.read_text(), givens.read_text())
    assert [alone.to_dict()] == command.objects("explain", "-o", "json", notes)
    assert [game.to_dict()] == command.objects("explain", "-o", "json", "--givens", givens, notes)
    assert list(map(command.cell_name, alone.core_marks)) == alone.to_dict()["core_marks"] != []
    assert game.bad_notes == ((0, 4),)
    assert validoku.explain(marked(PUZZLE, {(0, 2): [1, 2]}), PUZZLE).bad_notes == ((0, 2),)


def test_an_array_leaves_marks_out_with_a_warning_and_puzzles_keep_them():
    with pytest.warns(validoku.ReadWarning, match="pencil marks are left out.*puzzles=True"):
        (clues,) = validoku.read(EXAMPLES / "notes.txt")
    (puzzle,), labels = validoku.read(EXAMPLES / "notes.txt", puzzles=True, labels=True)
    assert (puzzle.clues, labels, validoku.verdict(puzzle)) == (line(clues), [None], "unsolvable")


@pytest.mark.parametrize("form", ["json", "csv", "marks"])
def test_marks_are_written_as_the_command_writes_them(form):
    text = (EXAMPLES / "notes.txt").read_text()
    written = validoku.convert(text, form)
    assert written == command.output("convert", "--to", form, text=text).rstrip()
    assert Puzzle(written) == Puzzle(text) == Puzzle(Puzzle(text).candidates())
    with pytest.warns(validoku.ReadWarning, match="left out"):
        assert validoku.convert(text, "line") == Puzzle(text).clues


def test_a_puzzle_pickles_whole():
    puzzles = [Puzzle(flags, encoding="marks") for flags in FLAGS[:20]]
    puzzles += [Puzzle(marked(MULTIPLE, {(0, 0): [1, 3]})), Puzzle(MULTIPLE), Puzzle("." * 36, box=(3, 2))]
    assert pickle.loads(pickle.dumps(puzzles)) == puzzles
    assert len(set(puzzles)) == len(puzzles)
    assert eval(repr(puzzles)) == puzzles


@pytest.mark.parametrize("bad", [[1, 1], [0, 1], [1, 10], [1, "x"], [True, 2]])
def test_damaged_marks_name_their_cell(bad):
    with pytest.raises(ValueError, match="at r2c2"):
        validoku.verdict(marked(PUZZLE, {(0, 2): [1, 4], (1, 1): bad}))


def test_marks_are_never_guessed_from_flags_or_from_many_boards():
    with pytest.raises(ValueError, match='encoding="marks"'):
        validoku.verdict(FLAGS[-1])
    with pytest.raises(ValueError, match="not one-hot"):
        validoku.verdict([grid(SOLUTION).tolist()] * 9)
    with pytest.raises(ValueError, match="2 at r1c1 is neither 0 nor 1"):
        validoku.verdict(np.full((4, 4, 4), 2), encoding="marks")
