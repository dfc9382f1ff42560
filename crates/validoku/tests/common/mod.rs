//! What several of the test programs need.
#![allow(dead_code, reason = "each program uses only some")]

use validoku::{Board, Shape};
use validoku_reference::Grid;

pub fn board_of(grid: &Grid) -> Board {
    let shape = Shape::new(grid.box_rows, grid.box_columns).unwrap();
    Board::from_digits(shape, &grid.cells).unwrap()
}

pub fn grid_of(board: &Board) -> Grid {
    Grid {
        box_rows: board.shape().box_rows(),
        box_columns: board.shape().box_columns(),
        cells: board.digits().to_vec(),
    }
}

/// The height and width of each.
pub fn every_box_shape() -> impl Iterator<Item = (usize, usize)> {
    (2..=12).flat_map(|tall| (2..=25 / tall).map(move |wide| (tall, wide)))
}
