//! Seeded random boards.

use crate::rules::can_place;
use crate::{Grid, Rng, solve};

/// A full, valid grid. Above 9x9 it is a disguise of one fixed pattern, since a plain search would stall.
pub fn solution(rng: &mut Rng, box_rows: usize, box_columns: usize) -> Grid {
    let size = box_rows * box_columns;
    if size > 9 {
        let digit =
            |r: usize, c: usize| ((r % box_rows * box_columns + r / box_rows + c) % size + 1) as u8;
        let cells = (0..size * size)
            .map(|i| digit(i / size, i % size))
            .collect();
        return disguise(
            rng,
            &Grid {
                box_rows,
                box_columns,
                cells,
            },
        );
    }
    loop {
        let start = valid_noise(rng, box_rows, box_columns, size);
        if let Some(full) = solve::solutions(&start, 1).pop() {
            return disguise(rng, &full);
        }
    }
}

/// The grid with all but `clues` random cells cleared.
pub fn thinned(rng: &mut Rng, grid: &Grid, clues: usize) -> Grid {
    let mut thin = grid.clone();
    shuffled(rng, grid.cells.len())
        .into_iter()
        .skip(clues)
        .for_each(|cell| thin.cells[cell] = 0);
    thin
}

/// The grid with one random cell set to a random digit.
pub fn edited(rng: &mut Rng, grid: &Grid) -> Grid {
    let mut edited = grid.clone();
    edited.cells[rng.usize(..grid.cells.len())] = rng.u8(1..=grid.size() as u8);
    edited
}

/// `clues` random digits in random cells, whatever the rules say.
pub fn noise(rng: &mut Rng, box_rows: usize, box_columns: usize, clues: usize) -> Grid {
    let mut grid = Grid::empty(box_rows, box_columns);
    grid.cells
        .fill_with(|| rng.u8(1..=(box_rows * box_columns) as u8));
    thinned(rng, &grid, clues)
}

/// Up to `clues` random digits that break no rule, solvable or not.
pub fn valid_noise(rng: &mut Rng, box_rows: usize, box_columns: usize, clues: usize) -> Grid {
    let mut grid = Grid::empty(box_rows, box_columns);
    let size = grid.size();
    for cell in shuffled(rng, size * size).into_iter().take(clues) {
        let mut digits = shuffled(rng, size).into_iter().map(|digit| digit as u8 + 1);
        grid.cells[cell] = digits
            .find(|&digit| can_place(&grid, cell / size, cell % size, digit))
            .unwrap_or(0);
    }
    grid
}

/// A board of any density and any verdict, drawn from the full grid `solution`.
pub fn any_board(rng: &mut Rng, solution: &Grid) -> Grid {
    let clues = rng.usize(..=solution.cells.len());
    let puzzle = disguise(rng, solution);
    let puzzle = thinned(rng, &puzzle, clues);
    match rng.u8(..8) {
        0 => noise(rng, solution.box_rows, solution.box_columns, clues / 4),
        1 | 2 => valid_noise(rng, solution.box_rows, solution.box_columns, clues / 2),
        3 | 4 => edited(rng, &puzzle),
        _ => puzzle,
    }
}

/// The same board with digits renamed, lines, bands and stacks swapped, and square boxes perhaps transposed.
pub fn disguise(rng: &mut Rng, grid: &Grid) -> Grid {
    let size = grid.size();
    let rows = line_order(rng, grid.box_columns, grid.box_rows);
    let columns = line_order(rng, grid.box_rows, grid.box_columns);
    let names = shuffled(rng, size);
    let transpose = grid.box_rows == grid.box_columns && rng.bool();
    let cells = (0..size * size).map(|index| {
        let (r, c) = (rows[index / size], columns[index % size]);
        match if transpose {
            grid.at(c, r)
        } else {
            grid.at(r, c)
        } {
            0 => 0,
            digit => names[usize::from(digit) - 1] as u8 + 1,
        }
    });
    Grid {
        cells: cells.collect(),
        ..*grid
    }
}

fn line_order(rng: &mut Rng, groups: usize, lines: usize) -> Vec<usize> {
    shuffled(rng, groups)
        .into_iter()
        .flat_map(|group| {
            shuffled(rng, lines)
                .into_iter()
                .map(move |line| group * lines + line)
        })
        .collect()
}

/// The numbers below `count` in a random order.
pub fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut order);
    order
}
