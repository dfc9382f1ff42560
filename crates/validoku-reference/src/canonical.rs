//! The canonical form by its definition: try every disguise, and keep the least.

use crate::Grid;

/// The least disguise of a grid. At 9x9 it tries 3,359,232 arrangements.
pub fn brute_force(grid: &Grid) -> Grid {
    let (tall, wide, size) = (grid.box_rows, grid.box_columns, grid.size());
    let (row_orders, column_orders) = (line_orders(wide, tall), line_orders(tall, wide));
    let (mut trial, mut key) = (grid.clone(), Vec::new());
    let mut least = (vec![u8::MAX], grid.clone());
    for transpose in [false, tall == wide] {
        for rows in &row_orders {
            for columns in &column_orders {
                for (line, &r) in trial.cells.chunks_mut(size).zip(rows) {
                    for (cell, &c) in line.iter_mut().zip(columns) {
                        *cell = if transpose {
                            grid.at(c, r)
                        } else {
                            grid.at(r, c)
                        };
                    }
                }
                rename(&mut trial.cells);
                write_key(&trial, &mut key);
                if key < least.0 {
                    least = (key.clone(), trial.clone());
                }
            }
        }
    }
    least.1
}

/// Boards on which the clue counts decide little or nothing.
pub fn symmetric_boards(tall: usize, wide: usize) -> Vec<Grid> {
    let size = tall * wide;
    let patterns: [&dyn Fn(usize, usize) -> usize; 10] = [
        &|_, _| 0,
        &|_, _| 1,
        &|r, _| r + 1,
        &|r, c| if r == c { 2 } else { 1 },
        &|r, c| if r == size - 1 { c + 1 } else { r + 1 },
        &|r, c| if r == c { r + 1 } else { 0 },
        &|r, c| if r == c { 0 } else { 1 },
        &|r, c| if r == 0 { c + 1 } else { r + 1 },
        &|r, c| (r % tall * wide + r / tall + c) % size + 1,
        &|r, c| r / tall * tall + c / wide + 1,
    ];
    let grid = |digit: &dyn Fn(usize, usize) -> usize| Grid {
        cells: (0..size * size)
            .map(|i| digit(i / size, i % size) as u8)
            .collect(),
        ..Grid::empty(tall, wide)
    };
    patterns.map(grid).into()
}

/// Numbers the digits in the order of their first appearance.
fn rename(cells: &mut [u8]) {
    let (mut names, mut used) = ([0; 26], 0);
    for cell in cells.iter_mut().filter(|cell| **cell != 0) {
        let name = &mut names[usize::from(*cell)];
        if *name == 0 {
            used += 1;
            *name = used;
        }
        *cell = *name;
    }
}

/// The four lists that disguises are compared by, end to end.
fn write_key(grid: &Grid, key: &mut Vec<u8>) {
    let (bands, stacks, size) = (grid.box_columns, grid.box_rows, grid.size());
    key.clear();
    key.resize(size * (1 + stacks + bands), 0);
    let (boxes, lines) = key.split_at_mut(size);
    let (rows, columns) = lines.split_at_mut(size * stacks);
    for r in 0..size {
        for c in (0..size).filter(|&c| grid.at(r, c) != 0) {
            let (band, stack) = (r / grid.box_rows, c / grid.box_columns);
            boxes[band * stacks + stack] += 1;
            rows[r * stacks + stack] += 1;
            columns[c * bands + band] += 1;
        }
    }
    key.extend(&grid.cells);
}

/// Every order of `groups` times `lines` lines that keeps each group together.
fn line_orders(groups: usize, lines: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for place in 0..groups * lines {
        let fits = |order: &[usize], line: usize| {
            !order.contains(&line)
                && (place % lines == 0 || order[place - 1] / lines == line / lines)
        };
        let extend = |order: &Vec<usize>| -> Vec<Vec<usize>> {
            let next = (0..groups * lines).filter(|&line| fits(order, line));
            next.map(|line| [&order[..], &[line]].concat()).collect()
        };
        orders = orders.iter().flat_map(extend).collect();
    }
    orders
}
