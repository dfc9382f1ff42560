//! The rule check, as people usually write it.

use crate::Grid;
use std::collections::HashSet;

/// Checks rows, columns and boxes with one helper for any rectangle.
pub fn valid_by_rectangles(grid: &Grid) -> bool {
    let (size, tall, wide) = (grid.size(), grid.box_rows, grid.box_columns);
    (0..size).all(|i| {
        no_repeat(grid, (i, 0), (1, size))
            && no_repeat(grid, (0, i), (size, 1))
            && no_repeat(grid, (i / tall * tall, i % tall * wide), (tall, wide))
    })
}

fn no_repeat(grid: &Grid, (top, left): (usize, usize), (height, width): (usize, usize)) -> bool {
    let mut seen = HashSet::new();
    (top..top + height)
        .flat_map(|row| (left..left + width).map(move |column| grid.at(row, column)))
        .all(|digit| digit == 0 || seen.insert(digit))
}

/// Checks in one pass, with a set for each unit. At 9x9 the box index is `r/3*3 + c/3`.
pub fn valid_in_one_pass(grid: &Grid) -> bool {
    let size = grid.size();
    let [mut rows, mut columns, mut boxes] = [(); 3].map(|()| vec![HashSet::new(); size]);
    grid.cells.iter().enumerate().all(|(index, &digit)| {
        let (r, c) = (index / size, index % size);
        let b = r / grid.box_rows * grid.box_rows + c / grid.box_columns;
        digit == 0 || (rows[r].insert(digit) && columns[c].insert(digit) && boxes[b].insert(digit))
    })
}

/// Checks a line of 81 symbols with a bit mask for each unit.
pub fn valid_by_bit_masks(line: &[u8; 81]) -> bool {
    let [mut rows, mut columns, mut boxes] = [[0u16; 9]; 3];
    let mut repeats = 0;
    for r in 0..9 {
        for c in 0..9 {
            // '.' and '0' shift to bits that the mask drops, so a blank costs no branch.
            let bit = (1u16 << (line[r * 9 + c] & 15)) & 0x3FE;
            let b = r / 3 * 3 + c / 3;
            repeats |= bit & (rows[r] | columns[c] | boxes[b]);
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    repeats == 0
}

/// Whether no other cell of the row, column or box holds `digit`.
pub fn can_place(grid: &Grid, row: usize, column: usize, digit: u8) -> bool {
    let (tall, wide) = (grid.box_rows, grid.box_columns);
    let (top, left) = (row / tall * tall, column / wide * wide);
    (0..grid.size()).all(|i| {
        [(row, i), (i, column), (top + i / wide, left + i % wide)]
            .into_iter()
            .all(|(r, c)| (r, c) == (row, column) || grid.at(r, c) != digit)
    })
}
