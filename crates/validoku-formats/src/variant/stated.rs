//! What the reader of a variant's format gives.

use crate::cells::marked::Marked;
use crate::problem::Problem;
use validoku::Shape;
use validoku::variant::Rules;

/// A puzzle with rules of its own, and all that came with it.
#[derive(Clone, Debug)]
pub struct Variant {
    /// They fix its shape too.
    pub rules: Rules,
    /// Its clues, its given pencil marks and a player's entries.
    pub cells: Marked,
    /// The stated solution: its digits, or the text that should have been those.
    pub solution: Option<Result<Vec<u8>, String>>,
    /// Why its rules could not be read, in which case `rules` are the classic ones. It is an error unless they are dropped.
    pub flaw: Option<Problem>,
    /// What may have a meaning that the rules lack.
    pub doubt: Option<Problem>,
}

impl Variant {
    /// An empty grid under these rules.
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            cells: Marked::new(rules.shape().size()),
            rules,
            flaw: None,
            solution: None,
            doubt: None,
        }
    }
}

/// How many bytes a reader took from the start of a text, and what it made of them.
pub type Taken = (usize, Result<Variant, Problem>);

pub fn shape_of_size(size: usize) -> Result<Shape, Problem> {
    Shape::of_any_size(size).map_err(|_| {
        Problem::limit(format!(
            "the grid is {size}x{size}, and only sizes from 4 to 25 are read"
        ))
    })
}
