//! Naked and hidden singles and nothing else, on a board in each lane. It is the quick part of a rating.

use super::Clues;
use super::deduce::{CANDIDATES, Sets, sole_digit};
use crate::vector::{SimdLevel, Vectors, dispatch};
use fearless_simd::prelude::*;

/// The cells of each row, column and box.
const UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (r, c) = (cell / 9, cell % 9);
        units[3 * r][c] = cell as u8;
        units[3 * c + 1][r] = cell as u8;
        units[3 * (r / 3 * 3 + c / 3) + 2][r % 3 * 3 + c % 3] = cell as u8;
        cell += 1;
    }
    units
};

/// Fills in every digit that singles give. Each board must have a solution.
pub(crate) fn fill_singles(level: SimdLevel, boards: &mut [Clues]) {
    dispatch!(level, simd => fill_with(simd, boards));
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn fill_with<S: Vectors>(simd: S, boards: &mut [Clues]) {
    for boards in boards.chunks_mut(S::u16s::LEN) {
        let mut cells = [S::u16s::splat(simd, 0); 81];
        for (lane, board) in boards.iter().enumerate() {
            for (cell, clue) in cells.iter_mut().zip(board) {
                cell.as_mut_slice()[lane] = CANDIDATES[usize::from(clue & 15)];
            }
        }
        while sweep::<S>(&mut cells) {}
        for cell in &mut cells {
            *cell = cell.only_if(cell.without_lowest().simd_eq(0));
        }
        for (lane, board) in boards.iter_mut().enumerate() {
            for (cell, clue) in cells.iter().zip(board) {
                // An open cell is empty by now, and reads as the digit 17.
                *clue = sole_digit(cell[lane]) % 17;
            }
        }
    }
}

/// Narrows each unit in turn, and says whether anything changed.
#[cfg_attr(not(debug_assertions), inline(always))]
fn sweep<S: Vectors>(cells: &mut [S::u16s; 81]) -> bool {
    let none = cells[0].none();
    let mut changes = none;
    for unit in &UNITS {
        let [mut once, mut twice, mut placed] = [none; 3];
        for &cell in unit {
            let digits = cells[usize::from(cell)];
            twice |= once & digits;
            once |= digits;
            placed |= digits.only_if(digits.without_lowest().simd_eq(0));
        }
        for &cell in unit {
            let before = cells[usize::from(cell)];
            let hidden = before & !twice;
            let others = before & !placed.unless(before.without_lowest().simd_eq(0));
            let after = hidden.simd_eq(0).select(others, hidden);
            changes |= before ^ after;
            cells[usize::from(cell)] = after;
        }
    }
    !changes.simd_eq(0).all_true()
}
