import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import command
import validoku
from boards import PUZZLE, SOLUTION, all_4x4_grids, grid, line
from validoku import Puzzle, Rules, batch

GRIDS = all_4x4_grids().astype(int)
EMPTY = "." * 16
SOLO_X = "2x2x:1_2_3_4_3k"
X_CLUES = "12343..........."
JIGSAW_4 = "AAAB ABBB CCCD CDDD"
JIGSAW_5 = "AAABB AABBB CCCCC DDDEE DDEEE"
CAGE = {"killercage": [{"cells": [(0, 0), (0, 1)], "value": 3}]}
TOP = [(0, 0), (0, 1), (0, 2)]

# Rules at 4x4, each with a plain test of a full grid.
RULES = [
    ({"diagonal-": True}, lambda g: len(set(g.diagonal())) == 4),
    ({"diagonal": True}, lambda g: len(set(g.diagonal())) == len(set(np.fliplr(g).diagonal())) == 4),
    (CAGE, lambda g: g[0, 0] + g[0, 1] == 3),
    ({"thermometer": [{"lines": [TOP]}]}, lambda g: g[0, 0] < g[0, 1] < g[0, 2]),
    ({"arrow": [{"cells": TOP[:1], "lines": [TOP]}]}, lambda g: g[0, 0] == g[0, 1] + g[0, 2]),
    ({"odd": [{"cell": (1, 2)}], "even": [{"cell": "R4C1"}]}, lambda g: g[1, 2] % 2 > g[3, 0] % 2),
    ({"xv": [{"cells": np.array(TOP[:2]), "value": "V"}]}, lambda g: g[0, 0] + g[0, 1] == 5),
    ({"clone": [{"cells": [(0, 0)], "cloneCells": [(3, 2)]}]}, lambda g: g[0, 0] == g[3, 2]),
    (
        {"quadruple": [{"cells": [(1, 1), (1, 2), (2, 1), (2, 2)], "values": (1, 1)}]},
        lambda g: (g[1:3, 1:3] == 1).sum() == 2,
    ),
    ({"skyscraper": [{"cell": (-1, 2), "value": 1}]}, lambda g: g[0, 2] == 4),
    (
        {"littlekillersum": [{"cell": (4, 0), "direction": "UR", "value": 5}]},
        lambda g: g[3, 1] + g[2, 2] + g[1, 3] == 5,
    ),
]


@pytest.mark.parametrize(("keys", "holds"), RULES, ids=lambda keys: "+".join(keys) if isinstance(keys, dict) else "")
def test_rules_in_code_keep_the_grids_that_a_plain_test_does(keys, holds):
    kept, rules = [bool(holds(each)) for each in GRIDS], Rules(keys, size=4)
    assert 0 < sum(kept) < len(GRIDS)
    lines = list(map(line, GRIDS))
    for boards in (GRIDS, GRIDS.astype(np.uint8), GRIDS.tolist(), lines, list(map(Puzzle, lines))):
        assert batch.is_valid(boards, rules=rules).tolist() == kept
    assert [not validoku.violations(each, rules=keys) for each in GRIDS] == kept
    assert (batch.score([EMPTY] * len(GRIDS), GRIDS, rules=rules) == "correct").tolist() == kept
    puzzle = Puzzle(EMPTY, rules=rules)
    for board in (puzzle, *(validoku.convert(puzzle, form) for form in ("fpuzzles", "json", "csv"))):
        assert validoku.count_solutions(board) == sum(kept)
    assert pickle.loads(pickle.dumps(rules)) == Rules(rules.to_dict(), size=4) == eval(repr(rules)) == puzzle.rules
    assert pickle.loads(pickle.dumps(puzzle)) == eval(repr(puzzle)) == puzzle != Puzzle(EMPTY)


def test_every_form_of_a_board_takes_the_rules():
    cells = grid(X_CLUES)
    forms = [X_CLUES, X_CLUES.encode(), "1234 3... .... ....", ["1234", "3...", "....", "...."], list(X_CLUES)]
    forms += [
        cells,
        cells.astype(float),
        cells.tolist(),
        tuple(cells.ravel()),
        Puzzle(cells).candidates(),
        Puzzle(cells),
    ]
    assert {validoku.verdict(board) for board in forms} == {"multiple"}
    assert {validoku.verdict(board, rules="diagonal") for board in forms} == {"unique"}
    assert set(batch.verdict(forms, rules=["diagonal"])) == {"unique"}
    assert {found.verdict for found in batch.hint(forms, rules="diagonal")} == {"unique"}


def test_every_question_takes_the_rules():
    solution = validoku.solve(SOLO_X)
    other = next(line(each) for each in GRIDS if line(each).startswith("12343") and line(each) != solution)
    assert validoku.solve(X_CLUES, rules="diagonal") == line(batch.solve([X_CLUES], rules="diagonal")) == solution
    assert (validoku.can_place(X_CLUES, 3, 3, 1), validoku.can_place(SOLO_X, 3, 3, 1)) == (True, False)
    assert validoku.is_solvable(other) > validoku.is_solvable(other, rules="diagonal")
    assert validoku.score(SOLO_X, other) == validoku.score_in_detail(X_CLUES, other, rules="diagonal").outcome
    assert batch.score_in_detail([SOLO_X] * 2, [other, solution]).outcome.tolist() == ["breaks_rules", "correct"]
    assert (validoku.rate(SOLO_X).verdict, validoku.rate(SOLO_X).rating) == ("unique", None)
    assert batch.rate([X_CLUES], rules="diagonal").verdict.tolist() == ["unique"]
    assert batch.group_key([X_CLUES], rules="diagonal") == batch.group_key([solution])
    assert [validoku.hint(SOLO_X).to_dict()] == command.objects("hint", "-o", "json", "--board", SOLO_X)
    for board in (SOLO_X, Puzzle(SOLO_X)):
        assert validoku.verdict(board, rules="classic") == "multiple"


def test_what_cannot_hold_rules_refuses_them():
    calls = [validoku.canonical, lambda board: validoku.convert(board, "line")]
    calls += [lambda board: batch.canonical([X_CLUES, board]), lambda board: batch.disguise([X_CLUES, board], 1)]
    for call in calls:
        with pytest.raises(ValueError, match="rules"):
            call(SOLO_X)


def test_a_map_comes_in_any_form(tmp_path):
    labels = np.array([ord(symbol) for symbol in JIGSAW_4.replace(" ", "")]).reshape(4, 4)
    (tmp_path / "map.txt").write_text(JIGSAW_4)
    maps = [JIGSAW_4, JIGSAW_4.split(), labels, labels.tolist(), labels.ravel(), tmp_path / "map.txt"]
    assert {Rules(regions=regions) for regions in maps} == {Rules({"regions": JIGSAW_4}, size=4)}
    solution = validoku.solve(np.zeros((4, 4)), regions=labels)
    assert all(sorted(solution[labels == label]) == [1, 2, 3, 4] for label in np.unique(labels))
    assert validoku.violations(".1.. 1... .... ....", regions=labels) == [("region", ((0, 1), (1, 0)))]
    assert validoku.conflicts("1... .1.. .... ....", regions=labels) == []


def test_a_jigsaw_may_have_a_prime_size():
    (made,) = validoku.generate(seed=1, regions=JIGSAW_5)
    cells, solution, puzzle = grid(made.puzzle), grid(made.solution), Puzzle(made.puzzle, rules=made.rules)
    rows = [line(row) for row in cells]
    for board in (made.puzzle, " ".join(rows), rows, cells, cells.ravel(), cells.astype(float), cells.tolist()):
        assert Puzzle(board, regions=JIGSAW_5) == puzzle
    assert np.array_equal(batch.solve(cells[None], regions=JIGSAW_5), [solution])
    assert {validoku.score(puzzle, answer) for answer in (made.solution, solution, solution.tolist())} == {"correct"}
    assert batch.score([puzzle], solution[None]).tolist() == ["correct"]
    assert validoku.explain(solution, givens=puzzle).solved
    assert (
        validoku.audit([made.puzzle] * 2, labels=[made.solution, line(solution.T)], regions=JIGSAW_5)["wrong_labels"]
        == 1
    )
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle == Puzzle(validoku.convert(puzzle, "fpuzzles"))
    with pytest.raises(ValueError, match="5x5"):
        validoku.verdict(cells)


@pytest.mark.parametrize("boards", [[PUZZLE, SOLO_X, PUZZLE], [SOLO_X, PUZZLE, X_CLUES]])
def test_boards_that_state_their_size_may_differ(boards):
    assert batch.verdict(boards).tolist() == list(map(validoku.verdict, boards))
    assert set(batch.score(boards, list(map(validoku.solve, boards)))) == {"correct"}
    with pytest.raises(ValueError, match=r"board 1 \(from 0\): .*an array holds one size"):
        batch.solve(boards)


@pytest.mark.parametrize("board", ["12..............", "14..............", "3..............."])
def test_explanations_are_the_commands(board):
    link = validoku.convert(board, "fpuzzles", rules=CAGE)
    found = validoku.explain(board, rules=CAGE)
    keys = found.to_dict()
    assert [keys] == command.objects("explain", "-o", "json", "--board", link)
    assert all(hasattr(found, key) for key in keys)
    for key in ("violations", "core_rules", "remove_rules", "rule_fixes"):
        cited = [(each.rule, list(map(command.cell_name, each.cells))) for each in getattr(found, key)]
        assert cited == [(each["rule"], each["cells"]) for each in keys.get(key, [])]
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_game_has_the_rules_of_either_board():
    played = "12343..........1"
    link = validoku.convert(played, "fpuzzles", rules="diagonal")
    games = [(played, SOLO_X, None), (link, X_CLUES, None), (played, X_CLUES, "diagonal"), (link, SOLO_X, None)]
    for board, givens, rules in games:
        assert validoku.explain(board, givens, rules=rules).verdict == "invalid"
        assert validoku.hint(board, givens, rules=rules).mistakes == ((3, 3),)
    with pytest.raises(ValueError, match="other rules than the givens"):
        validoku.hint(Puzzle(played, rules=CAGE), SOLO_X)


def test_a_file_of_variants_is_read_whole_or_not_at_all(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text(f"{PUZZLE} {SOLUTION}\n{SOLO_X}\n")
    with pytest.raises(ValueError, match=r"mixed.txt:2.*cannot hold this puzzle's rules; try puzzles=True"):
        validoku.read(path)
    with pytest.raises(ValueError, match="one size; try puzzles=True"):
        validoku.read(path, rules="classic")
    puzzles, labels = validoku.read(path, puzzles=True, labels=True)
    assert (puzzles, labels) == ([Puzzle(PUZZLE), Puzzle(X_CLUES, rules="diagonal")], [SOLUTION, None])
    assert validoku.audit(puzzles, labels=labels)["verdicts"] == validoku.audit(path)["verdicts"]
    assert validoku.audit(puzzles, against=path)["overlap"]["same"] == 2


def test_data_sets_take_the_rules(tmp_path):
    path, lines = tmp_path / "grids.txt", list(map(line, GRIDS))
    path.write_text("\n".join(lines))
    (expected,) = command.objects("audit", "-o", "json", "--rules", "diagonal", path)
    assert validoku.audit(path, rules="diagonal") == expected
    assert validoku.audit(GRIDS, rules="diagonal")["verdicts"] == expected["verdicts"]
    caged = validoku.audit(GRIDS, against=path, rules=CAGE)
    assert (caged["verdicts"]["unique"], caged["overlap"]["same"]) == (48, 288)
    assert validoku.read(path, puzzles=True, rules=CAGE) == [Puzzle(each, rules=CAGE) for each in lines]
    boards = [made.puzzle for made in validoku.generate(20, seed=1, size=6, rules="diagonal")]
    path.write_text("\n".join(boards))
    validoku.split(path, {tmp_path / "a.txt": 1, tmp_path / "b.txt": 1}, rules="diagonal")
    parts = batch.split(boards, [1, 1], rules="diagonal")
    assert (tmp_path / "a.txt").read_text().split() == np.array(boards)[parts == 0].tolist() != []


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"rules": "anti-king", "size": 6}, ["--rules", "anti-king", "--size", 6]),
        ({"regions": JIGSAW_5}, ["--regions", JIGSAW_5]),
    ],
)
def test_a_seed_gives_the_commands_variants(keywords, flags):
    made = validoku.generate(4, seed=2, **keywords)
    assert [each.to_dict() for each in made] == command.objects(
        "generate", "-n", 4, "--seed", 2, "--to", "json", *flags
    )
    assert all(validoku.solve(each.puzzle, rules=each.rules) == each.solution for each in made)
    assert pickle.loads(pickle.dumps(made)) == made


def test_stored_pickles_keep_their_meaning():
    puzzle, made, hint, difficulty = pickle.loads(Path(__file__).with_name("variants-1.0.pickle").read_bytes())
    assert puzzle == Puzzle([[1, 2], *EMPTY[1:]], rules=Rules("diagonal", regions=JIGSAW_4, **CAGE))
    assert validoku.solve(made.puzzle, rules=made.rules) == made.solution
    assert (hint.steps[0].place, difficulty) == ((((3, 3), 2),), validoku.rate(PUZZLE))


def test_boxes_that_differ_are_named():
    with pytest.raises(ValueError, match=r"board 1 \(from 0\): a 6x6.* where 6x6.* was expected"):
        batch.canonical([Puzzle("." * 36), Puzzle("." * 36, box=(3, 2))])


def test_rules_add_up_in_any_order():
    odd = [{"cell": (0, 0)}]
    both = Rules(Rules(CAGE, size=4), odd=odd, anti_king=True)
    assert {both} == {Rules(Rules("anti-king", size=4, odd=odd), **CAGE)} != {Rules(CAGE, size=4)}
    assert Puzzle(SOLO_X, rules=CAGE).rules == Rules("diagonal", size=4, **CAGE)


@pytest.mark.parametrize(
    ("rules", "error", "message"),
    [
        ("killer", ValueError, "killer"),
        (7, TypeError, "rules is names"),
        (iter(["diagonal"]), TypeError, "rules is names"),
        ({"cage": CAGE["killercage"]}, ValueError, "cage.* is not the key of a rule"),
        ({"killercage": [{"cells": TOP, "sum": 6}]}, ValueError, "killercage 1: .*sum.* is not one of"),
        ({"killercage": [{"cells": TOP, "value": "six"}]}, ValueError, "six"),
        ({"sandwichsum": [{"cell": (-1, 0)}]}, ValueError, "sandwichsum 1: it lacks"),
        ({"odd": [{"cell": (4, 0)}]}, ValueError, "R5C1 is off the 4x4 grid"),
        ({"regions": "AAAA"}, ValueError, "regions"),
        (Rules("diagonal"), ValueError, "16 cells where 81"),
    ],
)
def test_a_slip_in_the_rules_is_never_passed_over(rules, error, message):
    with pytest.raises(error, match=message):
        validoku.verdict(EMPTY, rules=rules)


@pytest.mark.filterwarnings("ignore::validoku.ReadWarning")
@pytest.mark.parametrize("name", ["published", "solo"])
def test_shared_variants(shared, name):
    path = shared / f"variants/{name}.jsonl"
    records = list(map(json.loads, path.read_text().splitlines()))
    puzzles = [Puzzle(record["text"]) for record in records]
    assert validoku.read(path, puzzles=True) == puzzles == pickle.loads(pickle.dumps(puzzles))
    texts, solutions = [record["text"] for record in records], [record.get("solution") for record in records]
    assert batch.score(texts, solutions).tolist() == ["correct" if each else "unreadable" for each in solutions]
