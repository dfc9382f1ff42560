//! Which numbers of cells and rows can be a board.

use validoku::Shape;

/// Fewer cells than this can be a row, with a label at each end. This many can only be a board.
pub const BEYOND_ROW: usize = 28;

/// The size of the boards that have this many cells.
pub fn size_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_size(size))
}

pub fn is_size(size: usize) -> bool {
    Shape::of_size(size).is_ok()
}

/// As [`is_size`], but a prime size will do where it is the `known` one, as that of a jigsaw is.
pub fn is_size_where(size: usize, known: Option<usize>) -> bool {
    known == Some(size) || is_size(size)
}

/// The size that a damaged grid was meant to have.
pub fn intended_size(known: Option<usize>, rows: usize, width: usize) -> usize {
    match known {
        _ if rows == width => width,
        Some(size) => size,
        None if rows == 9 || !is_size(width) && is_size(rows) => rows,
        None if is_size(width) => width,
        None => 9,
    }
}

/// The most common of some numbers, and of equally common ones the largest.
pub fn most_common(numbers: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<usize> = numbers.into_iter().collect();
    numbers.sort_unstable();
    numbers
        .chunk_by(|a, b| a == b)
        .max_by_key(|run| run.len())
        .map(|run| run[0])
}
