//! The grades and symmetries of a set's puzzles.

use crate::Grades;
use crate::answer::Rated;
use validoku::Board;
use validoku::generate::Symmetry;

/// A board that keeps several is counted under the first. One that keeps a quarter turn also keeps a half turn.
const SYMMETRIES: [Symmetry; 4] = [
    Symmetry::Quarter,
    Symmetry::Rotate,
    Symmetry::Mirror,
    Symmetry::Diagonal,
];

/// What a setter would say of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// Only a unique puzzle has one.
    pub rated: Option<Rated>,
    /// That of the places of its clues.
    pub symmetry: Symmetry,
}

impl Appraisal {
    /// Finds the board's symmetry.
    pub fn new(board: &Board, rated: Option<Rated>) -> Self {
        let symmetry = SYMMETRIES
            .into_iter()
            .find(|symmetry| symmetry.is_kept_by(board));
        Self {
            rated,
            symmetry: symmetry.unwrap_or_default(),
        }
    }
}

/// The appraisals of a set, counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// Those of the puzzles that have a rating.
    pub grades: Grades,
    /// The word and the count of every symmetry, over all boards.
    pub symmetries: Vec<(&'static str, u64)>,
}

impl Default for Spread {
    fn default() -> Self {
        Self {
            grades: Grades::default(),
            symmetries: Symmetry::ALL
                .iter()
                .map(|symmetry| (symmetry.as_str(), 0))
                .collect(),
        }
    }
}

impl Spread {
    pub(super) fn add(&mut self, appraisal: Appraisal) {
        if let Some(rated) = appraisal.rated {
            self.grades.add(rated.grade());
        }
        for (word, count) in &mut self.symmetries {
            *count += u64::from(*word == appraisal.symmetry.as_str());
        }
    }

    /// Both sets of counts, each with its heading.
    pub fn tables(&self) -> [(&'static str, Vec<(&'static str, u64)>); 2] {
        [
            ("Grades", self.grades.counts()),
            ("Symmetries", self.symmetries.clone()),
        ]
    }
}
