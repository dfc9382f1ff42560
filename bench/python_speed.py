"""Times the Python package beside a vectorised NumPy check and py-sudoku, on one thread.

    pip install . py-sudoku && python bench/python_speed.py [--boards N]

The contenders run in turn on the same seeded boards, their answers are compared, and the best round of each counts.
"""

import argparse
import time
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray
from sudoku import Sudoku

import validoku

ROUNDS = 7
SINGLE_BOARDS = 1000

# Rating or making a puzzle takes far longer than checking one, so those races are this many times shorter.
BOARDS_PER_PUZZLE = 1000

# Small enough for the cache.
NUMPY_PIECE = 4096


def make_boards(count: int) -> NDArray[np.uint8]:
    """Boards of about 30 clues. One in ten has a cell overwritten, which mostly makes it invalid."""
    rng = np.random.default_rng(0)
    rows, columns = np.indices((9, 9))
    pattern = (rows * 3 + rows // 3 + columns) % 9
    names = rng.permuted(np.tile(np.arange(1, 10, dtype=np.uint8), (count, 1)), axis=1)
    boards = np.ascontiguousarray(names[:, pattern])
    boards[rng.integers(81, size=boards.shape, dtype=np.uint8) >= 30] = 0
    edited = np.arange(0, count, 10)
    row, column, digit = rng.integers(9, size=(3, len(edited)))
    boards[edited, row, column] = digit + 1
    return boards


def numpy_is_valid(boards: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """A bit for each digit: a unit repeats none exactly when the sum of its bits is their OR."""
    bits = (np.uint16(1) << boards.astype(np.uint16)) >> 1
    boxes = bits.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
    valid = np.ones(len(boards), dtype=np.bool_)
    for units, axis in ((bits, 2), (bits, 1), (boxes, 2)):
        valid &= (units.sum(axis, dtype=np.uint16) == np.bitwise_or.reduce(units, axis)).all(axis=1)
    return valid


def numpy_is_valid_transposed(boards: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """The same, tuned: in pieces, and with the boards along the last axis, so that NumPy's inner loops are long."""
    results = []
    for start in range(0, len(boards), NUMPY_PIECE):
        cells = boards[start : start + NUMPY_PIECE].reshape(-1, 81).T.astype(np.uint16, order="C")
        bits = ((np.uint16(1) << cells) >> 1).reshape(3, 3, 3, 3, -1)
        valid = np.ones(cells.shape[1], dtype=np.bool_)
        for unit in ((2, 3), (0, 1), (1, 3)):
            valid &= (bits.sum(unit, dtype=np.uint16) == np.bitwise_or.reduce(bits, unit)).all(axis=(0, 1))
        results.append(valid)
    return np.concatenate(results)


def race(title: str, count: int, contenders: Mapping[str, Callable[[], object]]) -> None:
    """Prints each contender's time for a board, and that time over the first one's."""
    best = dict.fromkeys(contenders, float("inf"))
    expected = next(iter(contenders.values()))()
    for _ in range(ROUNDS):
        for name, run in contenders.items():
            start = time.perf_counter()
            answers = run()
            best[name] = min(best[name], time.perf_counter() - start)
            if not np.array_equal(np.asarray(answers), np.asarray(expected)):
                raise SystemExit(f"{name} gives other answers")
    print(f"\n{title}\n{'':44}{'ns a board':>12}{'ratio':>9}")
    for name, seconds in best.items():
        print(f"{name:44}{seconds / count * 1e9:12.1f}{seconds / next(iter(best.values())):9.2f}")


def race_batches(boards: NDArray[np.uint8]) -> None:
    contenders = {
        "validoku.batch.is_valid": lambda: validoku.batch.is_valid(boards, threads=1),
        "NumPy bit masks": lambda: numpy_is_valid(boards),
        "NumPy bit masks, transposed and in pieces": lambda: numpy_is_valid_transposed(boards),
    }
    race(f"A uint8 array of {len(boards):,} boards", len(boards), contenders)


def race_single_calls(boards: NDArray[np.uint8]) -> None:
    lists, arrays = boards.tolist(), list(boards)
    lines = ["".join(map(str, board.flat)) for board in boards]
    built = [Sudoku(3, board=rows) for rows in lists]
    contenders = {
        "validoku.is_valid(lists)": lambda: list(map(validoku.is_valid, lists)),
        "validoku.is_valid(array)": lambda: list(map(validoku.is_valid, arrays)),
        "validoku.is_valid(string)": lambda: list(map(validoku.is_valid, lines)),
        "py-sudoku, Sudoku(3, board=lists).validate()": lambda: [Sudoku(3, board=rows).validate() for rows in lists],
        "py-sudoku, validate() alone": lambda: list(map(Sudoku.validate, built)),
    }
    race("One board a call", len(boards), contenders)


def race_questions(count: int) -> None:
    """No peer gives these answers, so each batch call is timed beside a call for each puzzle."""
    puzzles = [made.puzzle for made in validoku.generate(count, seed=0, rate=False)]
    ratings: dict[str, Callable[[], object]] = {
        "validoku.batch.rate": lambda: validoku.batch.rate(puzzles, threads=1).rating,
        "validoku.rate": lambda: [validoku.rate(puzzle).rating for puzzle in puzzles],
    }
    race("Rating a minimal puzzle", len(puzzles), ratings)
    hints: dict[str, Callable[[], object]] = {
        "validoku.batch.hint": lambda: [len(hint.steps) for hint in validoku.batch.hint(puzzles, threads=1)],
        "validoku.hint, with text and picture": lambda: [len(validoku.hint(puzzle).steps) for puzzle in puzzles],
    }
    race("Its first hint", len(puzzles), hints)


def race_generating(count: int) -> None:
    def make(rate: bool) -> list[str]:
        return [made.puzzle for made in validoku.generate(count, seed=0, rate=rate, threads=1)]

    contenders = {"validoku.generate(rate=False)": lambda: make(False), "validoku.generate": lambda: make(True)}
    race("Making a minimal puzzle", count, contenders)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time validoku beside NumPy and py-sudoku.")
    parser.add_argument("--boards", type=int, default=1_000_000, help="the length of the batch")
    boards = make_boards(parser.parse_args().boards)
    race_batches(boards)
    race_single_calls(boards[:SINGLE_BOARDS])
    puzzles = max(1, len(boards) // BOARDS_PER_PUZZLE)
    race_questions(puzzles)
    race_generating(puzzles)


if __name__ == "__main__":
    main()
