import os
import signal
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

import validoku

SHARED = Path(__file__).resolve().parents[3] / "shared"


@pytest.fixture
def shared():
    """Other people's data, where a `shared` folder stands beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def grids():
    """Seeded 9x9 boards of every density and verdict, more than one piece of them."""
    rng = np.random.default_rng(1)
    boards = []
    for _ in range(2500):
        seed = np.zeros((9, 9), np.uint8)
        seed[0] = rng.permutation(9) + 1
        board = validoku.solve(seed) * (rng.random((9, 9)) < rng.random())
        if rng.random() < 0.4:
            board[rng.integers(9), rng.integers(9)] = rng.integers(1, 10)
        boards.append(board)
    return np.array(boards)


@pytest.fixture
def ctrl_c():
    """`with ctrl_c():` expects a SIGINT to end its block. A Python thread sends it, so the lock must be released."""

    @contextmanager
    def expect():
        entered, left = threading.Event(), threading.Event()

        def press():
            # On a busy machine, starting a thread can take longer than the pause.
            entered.wait()
            if not left.wait(0.2):
                os.kill(os.getpid(), signal.SIGINT)

        threading.Thread(target=press).start()
        try:
            with pytest.raises(KeyboardInterrupt):  # noqa: PT012
                entered.set()
                yield
        finally:
            left.set()

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield expect
    signal.signal(signal.SIGINT, previous)
