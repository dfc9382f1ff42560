//! What a draft has beside its digits: pencil marks, and a saved game's givens and notes.

use crate::cells::written::Cells;
use crate::chunk::Chunk;
use validoku::{Board, Cell, Digits, Puzzle, Shape};

/// Adds a board with these digits to the chunk, with all that its cells say of it. Marks are kept if `with_marks`.
pub fn add(chunk: &mut Chunk, shape: Shape, digits: &[u8], cells: &Cells, with_marks: bool) {
    let (index, size) = (chunk.boards().len(), shape.size());
    let board =
        |digits: &[u8]| Board::from_digits(shape, digits).expect("decoded digits fit the shape");
    let cell = |index: usize| Cell::new(index / size, index % size);
    let (mut entered, mut notes, mut puzzle) = (Vec::new(), Vec::new(), None);
    match cells {
        Cells::Marked(marked) => {
            let mut whole = Puzzle::from(board(digits));
            for &(index, marks) in marked.marks.iter().filter(|_| with_marks) {
                whole
                    .set_marks(cell(index), Some(marks))
                    .expect("decoded marks fit the shape");
                // A puzzle has a clue for a single candidate, where a game has a note.
                notes.extend((marks.len() == 1).then_some((cell(index), marks)));
            }
            (entered, puzzle) = (marked.entered.clone(), Some(whole));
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
        chunk.set_givens(index, board(&givens));
    }
}
