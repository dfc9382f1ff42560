//! The boards to time: read from files or made here, and disguised afresh for each run.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use validoku::batch::Boards;
use validoku::{Board, Shape, Verdict};
use validoku_reference::{Grid, Rng, random};

const GENERATED: usize = 2000;

/// Boards of one size.
pub struct Corpus {
    pub name: String,
    pub grids: Vec<Grid>,
}

impl Corpus {
    pub fn read(file: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
        let mut grids = Vec::<Grid>::new();
        for (index, line) in text
            .lines()
            .enumerate()
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        {
            let place = || format!("{}:{}", file.display(), index + 1);
            let grid = to_grid(&line.parse().with_context(place)?);
            ensure!(
                grids
                    .first()
                    .is_none_or(|first| first.size() == grid.size()),
                "{}: another size",
                place()
            );
            grids.push(grid);
        }
        ensure!(!grids.is_empty(), "{}: no board found", file.display());
        Ok(Self {
            name: file
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            grids,
        })
    }

    pub fn size(&self) -> usize {
        self.grids[0].size()
    }

    /// `count` boards spread evenly over the corpus, each in a disguise of its own.
    pub fn disguised(&self, rng: &mut Rng, count: usize) -> Vec<Grid> {
        let order = random::shuffled(rng, count).into_iter();
        order
            .map(|i| random::disguise(rng, &self.grids[i * self.grids.len() / count]))
            .collect()
    }

    /// The unique puzzles among up to `most` boards, in disguise.
    pub fn unique(&self, rng: &mut Rng, most: usize) -> Vec<Grid> {
        let mut grids = self.disguised(rng, self.grids.len().min(most));
        grids.retain(|grid| to_board(grid).verdict() == Verdict::Unique);
        grids
    }
}

/// The 9x9 corpora.
pub fn classic(corpora: &[Corpus]) -> impl Iterator<Item = &Corpus> {
    corpora.iter().filter(|corpus| corpus.size() == 9)
}

/// Unique puzzles with 36 clues, minimal puzzles, and minimal puzzles with one cell changed.
pub fn generate(rng: &mut Rng) -> Vec<Corpus> {
    let solutions: Vec<Grid> = (0..GENERATED)
        .map(|_| random::solution(rng, 3, 3))
        .collect();
    let easy = solutions
        .iter()
        .map(|solution| puzzle(rng, solution, 36))
        .collect();
    let typical: Vec<Grid> = solutions
        .iter()
        .map(|solution| puzzle(rng, solution, 0))
        .collect();
    let edited = typical
        .iter()
        .map(|grid| random::edited(rng, grid))
        .collect();
    let corpora = [("easy", easy), ("typical", typical), ("edited", edited)];
    corpora
        .map(|(name, grids)| Corpus {
            name: name.to_owned(),
            grids,
        })
        .into()
}

/// Clears cells in a random order while the puzzle stays unique, down to `clues` at the fewest.
pub fn puzzle(rng: &mut Rng, solution: &Grid, clues: usize) -> Grid {
    let mut grid = solution.clone();
    let mut left = grid.cells.len();
    for cell in random::shuffled(rng, left) {
        grid.cells[cell] = 0;
        if left > clues && to_board(&grid).verdict() == Verdict::Unique {
            left -= 1;
        } else {
            grid.cells[cell] = solution.cells[cell];
        }
    }
    grid
}

pub fn to_board(grid: &Grid) -> Board {
    let shape = Shape::new(grid.box_rows, grid.box_columns);
    shape
        .and_then(|shape| Board::from_digits(shape, &grid.cells))
        .expect("a grid is a board")
}

pub fn to_grid(board: &Board) -> Grid {
    Grid {
        box_rows: board.shape().box_rows(),
        box_columns: board.shape().box_columns(),
        cells: board.digits().to_vec(),
    }
}

/// A batch of 9x9 grids.
pub fn to_batch(grids: &[Grid]) -> Boards {
    let mut boards = Boards::new(Shape::CLASSIC);
    grids
        .iter()
        .try_for_each(|grid| boards.extend_from_digits(&grid.cells))
        .expect("9x9 grids");
    boards
}

/// A board a line.
pub fn to_text(grids: &[Grid]) -> String {
    grids
        .iter()
        .map(|grid| format!("{}\n", to_board(grid)))
        .collect()
}
