//! What a step found by one rule, as data.

use crate::variant::Rule;
use crate::{Cell, Digits, Shape, Unit};

/// One use of a rule, with all that it takes to tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleUse {
    pub(in crate::logic) rule: Rule,
    pub(in crate::logic) shape: Shape,
    pub(in crate::logic) source: Source,
    /// What the finding rests on, in reading order.
    pub(in crate::logic) grounds: Vec<Ground>,
    pub(in crate::logic) finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Source {
    /// The rule's place in the puzzle's list.
    Stated(usize),
    /// It is a cage of the cells that the cages within the units leave of them, or if `is_outside`, of those that the
    /// cages which cover the units have outside them.
    Remainder { units: Vec<Unit>, is_outside: bool },
}

/// A cell's digit, or some digits that its candidates are among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Ground {
    pub(in crate::logic) cell: Cell,
    pub(in crate::logic) digits: Digits,
    pub(in crate::logic) is_filled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Finding {
    /// Each of these cells is left only these digits.
    Left(Vec<(Cell, Digits)>),
    /// The rule cannot be kept without the digit in one of the places.
    Needs { digit: u8, places: Vec<Cell> },
    /// The unit has only these places for the digit, and each keeps it out of some cells, by a unit or by the rule.
    Reaches {
        unit: Unit,
        digit: u8,
        places: Vec<Cell>,
    },
}

impl RuleUse {
    /// The cells that it speaks of, and the rule's own unless they are spread over the grid.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let is_spread = matches!(
            self.rule,
            Rule::Named(_)
                | Rule::PositiveDiagonal
                | Rule::NegativeDiagonal
                | Rule::ExtraRegion(_)
                | Rule::RowIndexer(_)
                | Rule::ColumnIndexer(_)
                | Rule::BoxIndexer(_)
        );
        let mut cells = if is_spread {
            Vec::new()
        } else {
            self.rule.cells(self.shape)
        };
        cells.extend(self.grounds.iter().map(|ground| ground.cell));
        match &self.finding {
            Finding::Needs { places, .. } | Finding::Reaches { places, .. } => cells.extend(places),
            Finding::Left(left) if cells.is_empty() => cells.extend(left.iter().map(|left| left.0)),
            Finding::Left(_) => {}
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether it is plain from the filled cells of a stated rule.
    pub(super) fn is_from_digits(&self) -> bool {
        let are_filled = self.grounds.iter().all(|ground| ground.is_filled);
        matches!(
            (&self.source, &self.finding),
            (Source::Stated(_), Finding::Left(_))
        ) && are_filled
    }
}
