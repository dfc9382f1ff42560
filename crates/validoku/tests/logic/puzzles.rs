//! Seeded random puzzles with one solution.

use validoku::{Board, Digits, Puzzle, Shape, Verdict};
use validoku_reference::{Rng, random};

/// The height and width of a box.
pub type Boxes = (usize, usize);

/// Puzzles that have lost as many clues as they can, up to `most_blanks`.
pub fn of_clues(boxes: Boxes, most_blanks: usize, count: usize) -> impl Iterator<Item = Board> {
    solutions(boxes, count).map(move |(mut rng, solution)| {
        let (mut board, mut blanks) = (solution.clone(), 0);
        let mut clues = Vec::from_iter(solution.clues());
        rng.shuffle(&mut clues);
        for (cell, digit) in clues {
            board.set(cell, None).unwrap();
            if blanks < most_blanks && board.verdict() == Verdict::Unique {
                blanks += 1;
            } else {
                board.set(cell, Some(digit)).unwrap();
            }
        }
        board
    })
}

/// Puzzles from which no clue can go.
pub fn minimal(boxes: Boxes, count: usize) -> impl Iterator<Item = Board> {
    of_clues(boxes, usize::MAX, count)
}

/// Puzzles of pencil marks. Each gains false candidates until a few, up to `patience`, have had to be refused.
pub fn sukakus(boxes: Boxes, patience: usize, count: usize) -> impl Iterator<Item = Puzzle> {
    solutions(boxes, count).map(move |(mut rng, solution)| {
        let shape = solution.shape();
        let mut marks = Vec::from_iter(solution.digits().iter().map(|&digit| vec![digit]));
        let mut refusals_left = rng.usize(1..=patience);
        for candidate in random::shuffled(&mut rng, shape.size().pow(3)) {
            let (cell, digit) = (candidate / shape.size(), candidate % shape.size() + 1);
            marks[cell].push(digit as u8);
            if of_marks(shape, &marks).verdict() != Verdict::Unique {
                marks[cell].pop();
                refusals_left -= 1;
            }
            if refusals_left == 0 {
                break;
            }
        }
        of_marks(shape, &marks)
    })
}

/// Reads a word for each cell: a clue, its pencil marks, or a dot for a plain blank.
pub fn of_text(text: &str) -> Puzzle {
    let words = Vec::from_iter(text.split_whitespace());
    let shape = Shape::of_size(words.len().isqrt()).unwrap();
    let mut puzzle = Puzzle::from(Board::empty(shape));
    for (cell, word) in shape.cells().zip(words).filter(|&(_, word)| word != ".") {
        let marks = Digits::of(word.bytes().map(|symbol| symbol - b'0'));
        puzzle.set_marks(cell, marks).unwrap();
    }
    puzzle
}

/// The puzzle whose cells have these candidates.
fn of_marks(shape: Shape, marks: &[Vec<u8>]) -> Puzzle {
    let sets = marks
        .iter()
        .map(|digits| Digits::of(digits.iter().copied()));
    Puzzle::from_candidates(shape, &Vec::from_iter(sets.flatten())).unwrap()
}

/// Full grids, each with a generator of its own.
fn solutions((rows, columns): Boxes, count: usize) -> impl Iterator<Item = (Rng, Board)> {
    let rounds = std::env::var("VALIDOKU_TEST_ROUNDS").map_or(1, |text| text.parse().unwrap());
    let shape = Shape::new(rows, columns).unwrap();
    (0..count * rounds).map(move |seed| {
        let mut rng = Rng::with_seed(seed as u64);
        let grid = random::solution(&mut rng, rows, columns);
        (rng, Board::from_digits(shape, &grid.cells).unwrap())
    })
}
