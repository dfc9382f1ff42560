"""Boards with known answers, and a plain rule check that shares nothing with the package."""

from itertools import permutations

import numpy as np

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
INVALID = "55" + PUZZLE[2:]
UNSOLVABLE = ".876543212........3........4........5........6........7........8........9........"
MULTIPLE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
EMPTY_25 = "." * 625

# Full and valid with boxes of 3 rows by 2 columns, but not with the usual ones.
TALL_BOXES = "142536253614361425415263526341634152"


def grid(line):
    size = round(len(line) ** 0.5)
    return np.array([0 if symbol == "." else int(symbol, 36) for symbol in line], np.uint8).reshape(size, size)


def line(board):
    return "".join(".123456789ABCDEFGHIJKLMNOP"[digit] for digit in np.ravel(board))


def one_hot(boards):
    return boards[..., None] == np.arange(1, boards.shape[-1] + 1)


def keeps_rules(board):
    boxes = [board[r : r + 3, c : c + 3].ravel() for r in (0, 3, 6) for c in (0, 3, 6)]
    clues = [[digit for digit in unit.tolist() if digit] for unit in [*board, *board.T, *boxes]]
    return all(len(unit) == len(set(unit)) for unit in clues)


def all_4x4_grids():
    """The 288 solutions of the empty 4x4 board, by trying every row."""
    grids = [[]]
    for _ in range(4):
        longer = ([*rows, row] for rows in grids for row in permutations(range(1, 5)))
        grids = [rows for rows in longer if all(len(set(column)) == len(rows) for column in zip(*rows, strict=True))]
    grids = np.array(grids, np.uint8)
    boxes = grids.reshape(-1, 2, 2, 2, 2).swapaxes(2, 3).reshape(-1, 4, 4)
    return grids[(np.sort(boxes) == [1, 2, 3, 4]).all(axis=(1, 2))]
