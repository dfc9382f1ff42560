//! What a draft has beside its digits: rules, pencil marks, and a saved game's givens and notes.

use crate::cells::written::Cells;
use crate::chunk::Chunk;
use validoku::variant::Rules;
use validoku::{Board, Cell, Digits, Puzzle, Shape};

/// A board under any rules, which have its shape.
pub fn under(board: Board, rules: Option<&Rules>) -> Puzzle {
    let puzzle = Puzzle::from(board);
    match rules {
        Some(rules) => puzzle
            .with_rules(rules.clone())
            .expect("the rules have the board's shape"),
        None => puzzle,
    }
}

/// Adds a board with these digits to the chunk, with all that its cells say of it. Marks are kept if `with_marks`.
pub fn add(
    chunk: &mut Chunk,
    shape: Shape,
    digits: &[u8],
    cells: &Cells,
    rules: Option<&Rules>,
    with_marks: bool,
) {
    let (index, size) = (chunk.boards().len(), shape.size());
    let cell = |index: usize| Cell::new(index / size, index % size);
    let (mut entered, mut notes, mut marks) = (Vec::new(), Vec::new(), &[][..]);
    match cells {
        Cells::Marked(marked) => {
            marks = if with_marks { &marked.marks } else { &[] };
            // A puzzle has a clue for a single candidate, where a game has a note, unless a setter gave it.
            let singles = marks
                .iter()
                .filter(|marks| marks.1.len() == 1 && marked.rules.is_none());
            notes.extend(
                singles
                    .chain(&marked.notes)
                    .map(|&(index, digits)| (cell(index), digits)),
            );
            entered.clone_from(&marked.entered);
        }
        Cells::Written(cells) if cells.len() == digits.len() => {
            let fits = |notes: Digits| notes.iter().all(|digit| usize::from(digit) <= size);
            for (index, (written, &digit)) in cells.iter().zip(digits).enumerate() {
                if written.entered && digit != 0 {
                    entered.push(index);
                } else if digit == 0 && !written.notes.is_empty() && fits(written.notes) {
                    notes.push((cell(index), written.notes));
                }
            }
        }
        _ => {}
    }
    let whole = |digits: &[u8], marks: &[(usize, Digits)]| {
        let mut puzzle = under(
            Board::from_digits(shape, digits).expect("decoded digits fit the shape"),
            rules,
        );
        for &(index, marks) in marks.iter().filter(|marks| digits[marks.0] == 0) {
            puzzle
                .set_marks(cell(index), Some(marks))
                .expect("decoded marks fit the shape");
        }
        puzzle
    };
    let puzzle = (rules.is_some() || !marks.is_empty()).then(|| whole(digits, marks));
    let shown = puzzle
        .as_ref()
        .map_or(digits, |puzzle| puzzle.board().digits());
    chunk
        .boards_mut(shape)
        .extend_from_digits(shown)
        .expect("decoded digits fit the shape");
    if let Some(puzzle) = puzzle.filter(|puzzle| !puzzle.is_plain()) {
        chunk.set_puzzle(index, puzzle);
    }
    if !notes.is_empty() {
        chunk.set_player_notes(index, notes);
    }
    if !entered.is_empty() {
        let mut givens = digits.to_vec();
        entered.into_iter().for_each(|index| givens[index] = 0);
        // Only a setter's marks are part of the givens.
        chunk.set_givens(
            index,
            whole(&givens, if cells.rules().is_some() { marks } else { &[] }),
        );
    }
}
