//! The patterns that the places of the clues may keep.

use crate::{Board, Shape};
use std::fmt;
use std::str::FromStr;

/// What leaves the places of the clues as they were. It prints and parses as its word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing has to.
    #[default]
    None,
    /// A half turn.
    Rotate,
    /// A quarter turn.
    Quarter,
    /// Swapping left and right.
    Mirror,
    /// Swapping rows and columns, about the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate,
        Self::Quarter,
        Self::Mirror,
        Self::Diagonal,
    ];

    /// The symmetry's word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate => "rotate",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// Whether the places of a board's clues have this symmetry. Every board keeps [`None`](Self::None).
    pub fn is_kept_by(self, board: &Board) -> bool {
        let (size, digits) = (board.shape().size(), board.digits());
        (0..digits.len()).all(|cell| (digits[cell] == 0) == (digits[self.image(size, cell)] == 0))
    }

    fn image(self, size: usize, cell: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        match self {
            Self::None => cell,
            Self::Rotate => (last - row) * size + last - column,
            Self::Quarter => column * size + last - row,
            Self::Mirror => row * size + last - column,
            Self::Diagonal => column * size + row,
        }
    }

    /// Splits the cells into the sets that are clues or blanks together.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let orbit_from = |first: usize| {
            let mut orbit = Orbit::default();
            let next =
                |&cell: &usize| Some(self.image(shape.size(), cell)).filter(|&next| next != first);
            for cell in std::iter::successors(Some(first), next) {
                orbit.cells[orbit.len()] = cell as u16;
                orbit.len += 1;
            }
            orbit.cells().all(|cell| cell >= first).then_some(orbit)
        };
        (0..shape.cell_count()).filter_map(orbit_from).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Symmetry {
    type Err = SymmetryError;

    fn from_str(text: &str) -> Result<Self, SymmetryError> {
        let mut all = Self::ALL.iter().copied();
        all.find(|symmetry| symmetry.as_str().eq_ignore_ascii_case(text))
            .ok_or_else(|| SymmetryError(text.to_owned()))
    }
}

/// Text that is not a [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry: none, rotate, quarter, mirror or diagonal")]
pub struct SymmetryError(String);

/// A cell and its images under a symmetry.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Orbit {
    cells: [u16; 4],
    len: u8,
}

impl Orbit {
    pub(super) fn len(self) -> usize {
        self.len.into()
    }

    pub(super) fn cell(&self, place: usize) -> usize {
        self.cells[place].into()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells[..self.len()].iter().map(|&cell| cell.into())
    }
}

/// The numbers of cells that some of these orbits have together, in order.
pub(super) fn possible_counts(orbits: &[Orbit]) -> Vec<usize> {
    let mut is_possible = vec![true];
    for orbit in orbits {
        is_possible.resize(is_possible.len() + orbit.len(), false);
        for count in (orbit.len()..is_possible.len()).rev() {
            is_possible[count] |= is_possible[count - orbit.len()];
        }
    }
    Vec::from_iter((0..is_possible.len()).filter(|&count| is_possible[count]))
}
