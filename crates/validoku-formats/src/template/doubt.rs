//! The boards that the general readers may take for something else, where they have to guess at a layout.

use validoku::{Board, Shape};

/// Whether the rows of these 9x9 boards can be nothing else: no pencil marks, heading, row labels or spacers.
pub fn is_beyond_doubt(digits: &[u8]) -> bool {
    let Some(first) = digits.first_chunk::<81>() else {
        return false;
    };
    // Among pencil marks, nearly every digit is in its own column.
    let mut out_of_place = 0;
    for row in first.as_chunks::<9>().0 {
        out_of_place += (1..)
            .zip(row)
            .map(|(own, &digit)| u8::from(digit != 0 && digit != own))
            .sum::<u8>();
        if out_of_place > 8 {
            break;
        }
    }
    let counts_up = |step: usize| {
        (0..8)
            .filter(|at| first[at * step] + 1 == first[(at + 1) * step])
            .count()
            > 5
    };
    let is_solved = || {
        !first.contains(&0)
            && Board::from_digits(Shape::CLASSIC, first).is_ok_and(|board| board.is_valid())
    };
    let has_spacers = || {
        digits
            .chunks(9)
            .skip(9)
            .step_by(10)
            .all(|row| row == [0; 9])
    };
    out_of_place > 2
        && (!(counts_up(1) || counts_up(9)) || (digits.len() == 81 && is_solved()))
        && (digits.len() == 81 || !has_spacers())
}
