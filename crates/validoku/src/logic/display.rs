//! What a picture of a step needs: where to look, which candidates matter, and a chain's links.

use super::Step;
use super::rules::{Finding, Source};
use super::step::{Escape, Node, Pattern};
use crate::{Cell, Unit};

/// The part that a candidate plays in a step: see [`Step::role_of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the pattern.
    Pattern,
    /// It is one of several, of which the pattern shows that at least one is right.
    Alternative,
}

/// A statement in a chain: that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Claim {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: u8,
    /// Whether the cell is said to hold it.
    pub holds: bool,
}

/// A link of a chain. In a dynamic chain a claim may need several links together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// What is known or supposed.
    pub from: Claim,
    /// What follows.
    pub to: Claim,
}

impl Link {
    /// Whether it leads from a false candidate to a true one. A weak link rules a candidate out.
    pub fn is_strong(&self) -> bool {
        self.to.holds
    }
}

impl Node {
    pub(super) fn claim(&self) -> Claim {
        Claim {
            cell: self.cell,
            digit: self.digit,
            holds: self.holds,
        }
    }
}

impl Step {
    /// The units in which the pattern is found. One that is found by its cells, such as a wing or a chain, has none.
    ///
    /// Where a puzzle has regions, a [`Unit::Box`] is the region of that number.
    pub fn units(&self) -> Vec<Unit> {
        match &self.pattern {
            Pattern::OnlyPlace { unit }
            | Pattern::NakedSet { unit, .. }
            | Pattern::HiddenSet { unit, .. } => vec![*unit],
            Pattern::Locked { base, then, .. } => [*base].into_iter().chain(*then).collect(),
            Pattern::Fish { base, .. } => base.clone(),
            Pattern::Rule(used) => match (&used.source, &used.finding) {
                (Source::Remainder { units, .. }, _) => units.clone(),
                (_, Finding::Reaches { unit, .. }) => vec![*unit],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The variant rule that it uses, as a place in [`Rules::list`](crate::variant::Rules::list).
    pub fn rule(&self) -> Option<usize> {
        match &self.pattern {
            Pattern::Rule(used) => match used.source {
                Source::Stated(index) => Some(index),
                Source::Remainder { .. } => None,
            },
            _ => None,
        }
    }

    /// The part that this digit plays in this cell, if it is a candidate there. For a chain, see
    /// [`links`](Self::links).
    pub fn role_of(&self, cell: Cell, digit: u8) -> Option<Role> {
        let is_own = self.cells.contains(&cell);
        let belongs = match &self.pattern {
            Pattern::Locked { digit: own, .. } | Pattern::Fish { digit: own, .. } => {
                is_own && digit == *own
            }
            Pattern::NakedSet { digits, .. } | Pattern::HiddenSet { digits, .. } => {
                is_own && digits.contains(digit)
            }
            Pattern::Wing { digit: own, .. } if is_own && digit == *own => {
                return Some(Role::Alternative);
            }
            Pattern::Wing { .. } => is_own,
            Pattern::Rule(used) => match &used.finding {
                Finding::Needs { digit: own, places }
                | Finding::Reaches {
                    digit: own, places, ..
                } if digit == *own && places.contains(&cell) => return Some(Role::Alternative),
                _ => {
                    used.grounds.iter().any(|ground| ground.cell == cell)
                        && !self.remove.contains(&(cell, digit))
                }
            },
            Pattern::Exclusion { excluders, .. } => excluders.contains(&cell),
            Pattern::Loop { extras, .. } | Pattern::Grave { extras, .. }
                if (extras.iter()).any(|&(at, extras)| at == cell && extras.contains(digit)) =>
            {
                return Some(Role::Alternative);
            }
            Pattern::Loop { escape, .. } => is_own || escape.has(cell, digit),
            Pattern::Grave { escape, .. } => match escape {
                Escape::Confined { digit: own, .. } => is_own && digit == *own,
                _ => escape.has(cell, digit),
            },
            _ => false,
        };
        belongs.then_some(Role::Pattern)
    }

    /// The links of its chains, each after those that lead to it. Any other step has none.
    pub fn links(&self) -> Vec<Link> {
        let Pattern::Chains { branches, .. } = &self.pattern else {
            return Vec::new();
        };
        let mut links = Vec::new();
        for branch in branches {
            for node in branch {
                links.extend(node.parents.iter().map(|&parent| Link {
                    from: branch[parent].claim(),
                    to: node.claim(),
                }));
            }
        }
        links
    }
}

impl Escape {
    /// Whether this candidate is in the set that the extras complete.
    fn has(&self, cell: Cell, digit: u8) -> bool {
        match self {
            Self::NakedSet { digits, others, .. } | Self::HiddenSet { digits, others, .. } => {
                others.contains(&cell) && digits.contains(digit)
            }
            _ => false,
        }
    }
}
