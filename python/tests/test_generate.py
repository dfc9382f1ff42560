import pickle

import numpy as np
import pytest

import command
import validoku
from boards import grid, keeps_rules
from validoku import generate


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({}, ""),
        ({"grade": "hard", "symmetry": "rotate"}, "--grade hard --symmetry rotate"),
        ({"rating": (2.0, 3.4), "clues": range(26, 29)}, "--rating 2.0..3.4 --clues 26..28"),
        ({"rating": (7, None)}, "--rating 7.."),
        ({"rating": 1.5, "clues": (None, 24)}, "--rating 1.5 --clues ..24"),
        ({"size": 6}, "--size 6"),
        ({"box": (3, 2), "clues": 12}, "--box 3x2 --clues 12"),
        ({"verdict": "unsolvable"}, "--verdict unsolvable"),
    ],
)
def test_a_seed_gives_the_commands_boards(keywords, flags):
    made = generate(8, seed=5, **keywords)
    assert [each.to_dict() for each in made] == command.objects(*f"generate -n 8 --seed 5 --to json {flags}".split())
    assert generate(3, seed=5, threads=1, **keywords) == made[:3]
    assert pickle.loads(pickle.dumps(made)) == made


def test_the_boards_are_what_was_asked_for():
    for made in generate(20, seed=1, symmetry="mirror", clues=(28, 32), rate=False):
        puzzle, solution = grid(made.puzzle), grid(made.solution)
        assert keeps_rules(solution)
        assert solution.all()
        assert np.array_equal(puzzle, solution * np.fliplr(puzzle > 0))
        assert 28 <= np.count_nonzero(puzzle) <= 32
        assert made.rating is None
    assert not any(keeps_rules(grid(made.puzzle)) for made in generate(30, verdict="invalid"))
    assert generate() != generate()
    assert generate(0) == []


def test_a_run_that_falls_short_keeps_its_boards():
    with pytest.raises(validoku.ShortfallError, match=r"made 36 of 40 4x4 puzzles.*only repeats") as short:
        generate(40, seed=1, size=4, timeout=None)
    assert pickle.loads(pickle.dumps(short.value)).made == generate(36, seed=1, size=4)
    with pytest.raises(TimeoutError, match=r"made 0 of 1 .* 17 clues; no new one came within timeout=0\.05"):
        generate(seed=1, clues=17, timeout=0.05)


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"clues": 16}, ValueError, "from 17 to"),
        ({"grade": "hard", "rating": 3}, ValueError, "not both"),
        ({"grade": "evil"}, ValueError, "easy, medium"),
        ({"rating": 1.25}, ValueError, "steps of 0.1"),
        ({"clues": "24..28"}, TypeError, "a pair"),
        ({"clues": (24.5, None)}, TypeError, "clues is a whole number"),
        ({"grade": 3}, TypeError, "grade is a word"),
        ({"seed": "a"}, TypeError, "as an integer"),
        ({"count": -1}, ValueError, "count cannot be -1"),
        ({"seed": -1}, ValueError, "seed cannot be -1"),
        ({"size": 9, "box": (2, 2)}, ValueError, "4x4"),
    ],
)
def test_what_cannot_be_made_is_refused(keywords, error, message):
    with pytest.raises(error, match=message):
        generate(**keywords)


def test_ctrl_c_ends_a_hopeless_search(ctrl_c):
    with ctrl_c():
        generate(seed=1, clues=17, timeout=None)
