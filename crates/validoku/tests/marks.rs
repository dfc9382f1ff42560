//! Puzzles with pencil marks, held to the reference: the solutions of the clues that also keep to the marks.

mod common;

use common::{board_of, grid_of};
use validoku::batch::puzzles;
use validoku::explain::Game;
use validoku::{Board, BoardError, Budget, Cell, Digits, Outcome, Puzzle, Shape, Verdict};
use validoku_reference::{Rng, random, solve};

/// Boxes, and enough clues for the reference to list every solution.
const SHAPES: [(usize, usize, usize); 5] =
    [(2, 2, 3), (2, 3, 11), (4, 2, 28), (3, 3, 35), (3, 4, 100)];

fn digit_at(board: &Board, cell: Cell) -> u8 {
    board.get(cell).unwrap()
}

/// Some marks in about half the blanks. One puzzle in three has lost a right digit.
fn random_puzzle(rng: &mut Rng, (tall, wide, clues): (usize, usize, usize)) -> Puzzle {
    let solution = random::solution(rng, tall, wide);
    let mut puzzle = Puzzle::from(board_of(&random::thinned(rng, &solution, clues)));
    let (solution, mut loses) = (board_of(&solution), rng.u8(..3) == 0);
    for cell in puzzle.shape().cells() {
        if puzzle.board().get(cell).is_none() && rng.bool() {
            let (right, lost) = (digit_at(&solution, cell), std::mem::take(&mut loses));
            let all = Digits::all(puzzle.shape()).iter();
            let marks =
                Digits::of(all.filter(|&digit| if digit == right { !lost } else { rng.bool() }));
            puzzle.set_marks(cell, marks).unwrap();
        }
    }
    puzzle
}

fn random_puzzles(seed: u64, shapes: &[(usize, usize, usize)], count: usize) -> Vec<Puzzle> {
    let rng = &mut Rng::with_seed(seed);
    let shapes = shapes.iter().cycle().take(count);
    shapes.map(|&shape| random_puzzle(rng, shape)).collect()
}

fn reference(puzzle: &Puzzle) -> Vec<Board> {
    let grid = grid_of(puzzle.board());
    let keeps = |board: &Board| {
        board
            .clues()
            .all(|(cell, digit)| puzzle.marks(cell).is_none_or(|marks| marks.contains(digit)))
    };
    let all = solve::solutions(&grid, usize::MAX);
    all.iter().map(board_of).filter(keeps).collect()
}

fn edited(puzzle: &Puzzle, edits: impl IntoIterator<Item = (Cell, Option<u8>)>) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for (cell, digit) in edits {
        puzzle
            .set_marks(cell, digit.and_then(|digit| Digits::of([digit])))
            .unwrap();
    }
    puzzle
}

/// The puzzle with only these cells' clues and marks.
fn only(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let others = puzzle.shape().cells().filter(|cell| !cells.contains(cell));
    edited(puzzle, others.map(|cell| (cell, None)))
}

#[test]
fn the_solutions_are_those_of_the_clues_that_keep_to_the_marks() {
    let (list, budget) = (random_puzzles(1, &SHAPES, 150), &Budget::unlimited());
    let counts = puzzles::count_solutions_within(&list, u64::MAX, budget);
    let (verdicts, solved) = (
        puzzles::verdict_within(&list, budget),
        puzzles::solve_within(&list, budget),
    );
    for (index, puzzle) in list.iter().enumerate() {
        let (expected, found) = (reference(puzzle), Vec::from_iter(puzzle.solutions()));
        assert_eq!(found.len(), expected.len(), "{puzzle}");
        assert!(
            expected.iter().all(|board| found.contains(board)),
            "{puzzle}"
        );
        assert_eq!(counts[index], Ok(expected.len() as u64), "{puzzle}");
        assert_eq!(verdicts[index], Ok(puzzle.verdict()));
        assert_eq!(solved[index], Ok(found.first().cloned()));
    }
    for verdict in [Verdict::Unique, Verdict::Multiple, Verdict::Unsolvable] {
        assert!(verdicts.contains(&Ok(verdict)), "{verdict}");
    }
}

#[test]
fn a_large_count_keeps_to_the_marks() {
    let clues: Board = format!("123456{}", ".".repeat(30)).parse().unwrap();
    let mut puzzle = Puzzle::from(clues.clone());
    puzzle
        .set_marks(Cell::new(1, 0), Digits::of([2, 4]))
        .unwrap();
    // r2c1 is 4, 5 or 6 equally often.
    let third = clues.count_solutions(u64::MAX) / 3;
    assert_eq!(puzzle.count_solutions(third + 1), third);
}

#[test]
fn text_reads_back_at_every_size() {
    let rng = &mut Rng::with_seed(2);
    for shape in (4..=25).filter_map(|size| Shape::of_size(size).ok()) {
        let mut marks = |_| Digits::of(Digits::all(shape).iter().filter(|_| rng.bool())).unwrap();
        let puzzle =
            Puzzle::from_candidates(shape, &Vec::from_iter(shape.cells().map(&mut marks))).unwrap();
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        assert_eq!(puzzle.to_string().replace('.', "0").parse(), Ok(puzzle));
    }
    let eight: Puzzle = format!("1234{}", ".".repeat(60)).parse().unwrap();
    assert_eq!((eight.shape().size(), eight.is_plain()), (8, true));
}

#[test]
fn marks_that_do_not_fit_are_refused() {
    let error = format!("13.......{}", "123456789".repeat(80))
        .parse::<Puzzle>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "'3' stands in the place of 2 among the pencil marks of r1c1"
    );
    let mut puzzle = Puzzle::from(Board::empty(Shape::CLASSIC));
    let too_large = puzzle.set_marks(Cell::new(0, 0), Digits::of([1, 10]));
    assert!(matches!(
        too_large,
        Err(BoardError::Digit { digit: 10, .. })
    ));
    assert!(puzzle.set_marks(Cell::new(9, 0), None).is_err());
    assert_eq!([Digits::of([0]), Digits::of([26])], [None, None]);
}

#[test]
fn a_cell_with_no_candidate_is_its_own_reason() {
    let mut puzzle = Puzzle::from("..3. 4... ..1. ...2".parse::<Board>().unwrap());
    puzzle.set_marks(Cell::new(0, 0), Digits::of([])).unwrap();
    let found = puzzle.explain();
    assert_eq!(
        (found.verdict, &found.core_marks[..]),
        (Verdict::Unsolvable, &[Cell::new(0, 0)][..])
    );
    assert!(found.core.is_empty() && found.remove.is_empty() && found.fixes.is_empty());
    assert!(
        found
            .reason()
            .starts_with("r1c1 has no digit left: its pencil marks")
    );
}

#[test]
fn a_core_and_a_proof_name_all_that_they_need() {
    let mut blamed = 0;
    for puzzle in random_puzzles(3, &SHAPES, 100) {
        let found = puzzle.explain();
        assert_eq!(found.verdict, puzzle.verdict());
        if found.verdict != Verdict::Unsolvable {
            continue;
        }
        let core = [&found.core[..], &found.core_marks].concat();
        assert!(!only(&puzzle, &core).is_solvable(), "{puzzle}");
        for &cell in &core {
            assert!(
                edited(&only(&puzzle, &core), [(cell, None)]).is_solvable(),
                "{puzzle}"
            );
        }
        if let Some(proof) = &found.proof {
            assert!(!only(&puzzle, &[&proof.clues[..], &proof.marks].concat()).is_solvable());
            assert_eq!(
                found.reason().contains("pencil marks"),
                !proof.marks.is_empty()
            );
        }
        let cleared =
            |cells: Vec<Cell>| edited(&puzzle, cells.into_iter().map(|cell| (cell, None)));
        let without_clues = cleared(puzzle.board().clues().map(|clue| clue.0).collect());
        assert_eq!(
            cleared(found.remove).is_solvable(),
            without_clues.is_solvable(),
            "{puzzle}"
        );
        blamed += usize::from(!found.core_marks.is_empty());
    }
    assert!(blamed > 10, "{blamed}");
}

#[test]
fn the_fixes_are_every_edit_within_the_marks_that_makes_it_unique() {
    for puzzle in random_puzzles(4, &[(2, 2, 0), (2, 2, 1), (2, 2, 3), (2, 3, 9)], 120) {
        let found = puzzle.explain();
        if found.verdict == Verdict::Unique {
            continue;
        }
        let digits = || {
            [None]
                .into_iter()
                .chain(Digits::all(puzzle.shape()).iter().map(Some))
        };
        let edits = puzzle
            .shape()
            .cells()
            .flat_map(|cell| digits().map(move |digit| (cell, digit)));
        let is_fix = |&(cell, digit): &(Cell, Option<u8>)| {
            let is_allowed = puzzle
                .marks(cell)
                .is_none_or(|marks| digit.is_some_and(|digit| marks.contains(digit)));
            is_allowed && edited(&puzzle, [(cell, digit)]).verdict() == Verdict::Unique
        };
        assert_eq!(
            found.fixes,
            Vec::from_iter(edits.filter(is_fix)),
            "{puzzle}"
        );
        let added = edited(
            &puzzle,
            found.add.iter().map(|&(cell, digit)| (cell, Some(digit))),
        );
        assert_eq!(
            added.verdict() == Verdict::Unique,
            found.verdict == Verdict::Multiple,
            "{puzzle}"
        );
    }
}

#[test]
fn notes_bind_nothing_and_the_bad_ones_are_listed() {
    let mut bad = 0;
    for played in random_puzzles(5, &SHAPES[..4], 120) {
        let givens = Puzzle::from(played.board().clone());
        let found = Game::on_puzzle(givens.clone(), played.clone())
            .unwrap()
            .explain();
        assert_eq!(found.verdict, givens.verdict());
        assert!(found.mistakes.is_empty() && found.solutions.is_empty());
        if !givens.is_solvable() {
            continue;
        }
        let rubbed_out = |cells: &[Cell]| edited(&played, cells.iter().map(|&cell| (cell, None)));
        assert!(
            !reference(&rubbed_out(&found.bad_notes)).is_empty(),
            "{played}"
        );
        for spared in 0..found.bad_notes.len() {
            let mut others = found.bad_notes.clone();
            others.remove(spared);
            assert!(reference(&rubbed_out(&others)).is_empty(), "{played}");
        }
        bad += found.bad_notes.len();
    }
    assert!(bad > 10, "{bad}");
}

#[test]
fn an_answer_or_an_entry_must_keep_to_the_marks_of_the_puzzle() {
    let mut puzzle = Puzzle::from("..34 3412 ..43 4321".parse::<Board>().unwrap());
    puzzle
        .set_marks(Cell::new(0, 0), Digits::of([2, 3]))
        .unwrap();
    let [right, other]: [Board; 2] =
        ["2134341212434321", "1234341221434321"].map(|text| text.parse().unwrap());
    assert_eq!(puzzle.score(&right), Outcome::Correct);
    let score = puzzle.score_in_detail(&other);
    assert_eq!(
        (score.outcome, score.right, score.cells.len()),
        (Outcome::ChangedClue, 0, 4)
    );
    let found = Game::on_puzzle(puzzle, other.into()).unwrap().explain();
    assert_eq!((found.solved, found.mistakes), (false, score.cells));
}
