//! The group key, which `docs/canonical.md` defines. Users store keys, so no value computed here can ever change.

use crate::budget::unbounded;
use crate::shape::MAX_SIZE;
use crate::splitmix::hash;
use crate::{Board, Budget, OutOfBudget};
use std::array::from_fn;

/// What a board shares with its disguises and, if it is unique, with every unique board whose solution is the same
/// grid in disguise. See [`Board::group`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Group {
    /// A well-mixed hash, the same in every release. Other groups may share it: by chance, or above 9x9 because
    /// their lines look alike.
    pub key: u64,
    /// The [canonical form](Board::canonical) of a unique board's solution, or else of the board. `None` above 9x9.
    pub form: Option<Board>,
}

impl Board {
    /// The board's group. Splitting a data set by its key keeps equivalent and related boards on one side.
    ///
    /// A unique board is in the group of its solution, and a full grid takes no search. So where the only solution is
    /// already known, ask that for its group. `docs/canonical.md` has the definition.
    ///
    /// ```
    /// let puzzle: validoku::Board = "..3. 4... ..1. ...2".parse()?;
    /// let solution = puzzle.solve().unwrap();
    /// assert_eq!(puzzle.disguise(7, 0).group().key, puzzle.group().key);
    /// assert_eq!(solution.group(), puzzle.group());
    /// assert_eq!(solution.canonical(), puzzle.group().form);
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn group(&self) -> Group {
        unbounded(|budget| self.group_within(budget))
    }

    /// [`group`](Self::group) with a budget for finding out whether the board is unique.
    pub fn group_within(&self, budget: &Budget) -> Result<Group, OutOfBudget> {
        if self.digits().contains(&0) {
            let mut solutions = self.solutions_within(budget);
            if let Some(first) = solutions.next().transpose()?
                && solutions.next().transpose()?.is_none()
            {
                return Ok(Group::of(&first));
            }
        }
        Ok(Group::of(self))
    }
}

impl Group {
    /// The group of a board that is full or not unique.
    pub(crate) fn of(board: &Board) -> Self {
        let (tall, wide) = (board.shape().box_rows(), board.shape().box_columns());
        let boxes = [tall as u64, wide as u64].into_iter();
        let form = board.canonical();
        let key = match &form {
            Some(form) => hash(boxes.chain(form.digits().iter().map(|&digit| digit.into()))),
            None => hash(boxes.chain(hash_rows_and_columns(board))),
        };
        Self { key, form }
    }
}

/// Two numbers that no disguise changes.
fn hash_rows_and_columns(board: &Board) -> [u64; 2] {
    let (shape, rows) = (board.shape(), board.digits());
    let size = shape.size();
    let transposed = shape.cells().map(|at| rows[at.column * size + at.row]);
    let columns: Vec<u8> = transposed.collect();
    let mut hashes = [
        hash_lines(rows, size, shape.box_rows()),
        hash_lines(&columns, size, shape.box_columns()),
    ];
    if shape.box_rows() == shape.box_columns() {
        hashes.sort_unstable();
    }
    hashes
}

fn hash_lines(digits: &[u8], size: usize, band_height: usize) -> u64 {
    let line = |index: usize| &digits[index * size..][..size];
    let hash_pair = |a: usize, b: usize| {
        let same_band = a / band_height == b / band_height;
        let clues = line(b).iter().filter(|&&digit| digit != 0).count();
        let chains = hash_unordered(chain_lengths(line(a), line(b)));
        hash([same_band.into(), clues as u64, chains])
    };
    let hash_line = |a| hash_unordered((0..size).map(|b| hash_pair(a, b)));
    let hash_band = |first| hash_unordered((first..first + band_height).map(hash_line));
    hash_unordered((0..size).step_by(band_height).map(hash_band))
}

/// Each place that both lines fill is a link between two digits. Counts the links of each connected set of digits.
fn chain_lengths(a: &[u8], b: &[u8]) -> impl Iterator<Item = u64> {
    let links = a.iter().zip(b).filter(|&(&a, &b)| a != 0 && b != 0);
    let mut chain_of: [u8; MAX_SIZE + 1] = from_fn(|digit| digit as u8);
    for (&a, &b) in links.clone() {
        let (kept, merged) = (chain_of[usize::from(a)], chain_of[usize::from(b)]);
        for chain in &mut chain_of {
            *chain = if *chain == merged { kept } else { *chain };
        }
    }
    let mut lengths = [0; MAX_SIZE + 1];
    links.for_each(|(&a, _)| lengths[usize::from(chain_of[usize::from(a)])] += 1);
    lengths.into_iter().filter(|&length| length != 0)
}

fn hash_unordered(numbers: impl Iterator<Item = u64>) -> u64 {
    let mut sorted: Vec<u64> = numbers.collect();
    sorted.sort_unstable();
    hash(sorted)
}
