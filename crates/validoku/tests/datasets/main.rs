//! What data sets need of the library: partial credit, random disguises and group keys.

mod disguise;
mod group;
mod score;
mod split;

use validoku::{Board, Shape};
use validoku_reference::Grid;

fn board(grid: &Grid) -> Board {
    let shape = Shape::new(grid.box_rows, grid.box_columns).unwrap();
    Board::from_digits(shape, &grid.cells).unwrap()
}

fn grid(board: &Board) -> Grid {
    Grid {
        box_rows: board.shape().box_rows(),
        box_columns: board.shape().box_columns(),
        cells: board.digits().to_vec(),
    }
}

fn every_box_shape() -> impl Iterator<Item = (usize, usize)> {
    (2..=12).flat_map(|tall| (2..=25 / tall).map(move |wide| (tall, wide)))
}
