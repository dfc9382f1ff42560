//! What every [`View`](super::view::View) of one puzzle shares: its units, and its rules on an allowance of work.

use crate::Shape;
use crate::budget::Deadline;
use crate::logic::Layout;
use crate::variant::{Rule, Rules};
use std::cell::Cell;

/// How many cells the rules may be applied to, all told, in the search for one proof.
const ALLOWANCE: usize = 4_000_000;

pub(super) struct Sight<'a> {
    shape: Shape,
    rules: Option<&'a Rules>,
    /// Only a jigsaw needs one of its own.
    layout: Option<Layout>,
    /// For each rule, the only cells that it can narrow, or `None` if it may be any.
    reach: Vec<Option<Vec<usize>>>,
    deadline: &'a Deadline,
    spent: Cell<usize>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(shape: Shape, rules: Option<&'a Rules>, deadline: &'a Deadline) -> Self {
        let reach = |rule: &Rule| {
            let cells = rule.cells(shape).into_iter();
            let cells = Vec::from_iter(cells.filter_map(|cell| shape.index_of(cell)));
            let looks_beyond = matches!(
                rule,
                Rule::Minimum(_)
                    | Rule::Maximum(_)
                    | Rule::RowIndexer(_)
                    | Rule::ColumnIndexer(_)
                    | Rule::BoxIndexer(_)
            );
            (!cells.is_empty() && !looks_beyond).then_some(cells)
        };
        let jigsaw = rules.filter(|rules| rules.regions().is_some());
        Self {
            shape,
            rules,
            layout: jigsaw.map(Layout::under),
            reach: rules
                .map_or(&[][..], Rules::list)
                .iter()
                .map(reach)
                .collect(),
            deadline,
            spent: Cell::new(0),
        }
    }

    pub(super) fn layout(&self) -> &Layout {
        self.layout
            .as_ref()
            .unwrap_or_else(|| Layout::of(self.shape))
    }

    /// The places of all the rules in their list.
    pub(super) fn rules(&self) -> std::ops::Range<usize> {
        0..self.reach.len()
    }

    pub(super) fn bears_on(&self, rule: usize, cells: &[usize]) -> bool {
        let reach = self.reach[rule].as_ref();
        reach.is_none_or(|reach| reach.iter().any(|cell| cells.contains(cell)))
    }

    /// As [`Rules::narrowed_by`]. Once the sight is worn out the rules say nothing, which brings a search to its end.
    pub(super) fn narrowed_by(&self, rule: usize, masks: &[u32]) -> Option<Vec<u32>> {
        let Some(rules) = self.rules.filter(|_| !self.is_worn_out()) else {
            return Some(masks.to_vec());
        };
        self.spent.set(match self.deadline.check() {
            Ok(()) => self.spent.get() + masks.len(),
            Err(_) => ALLOWANCE,
        });
        rules.narrowed_by(rule, masks)
    }

    /// Whether the work or the time ran out, so that what was found is not to be trusted.
    pub(super) fn is_worn_out(&self) -> bool {
        self.spent.get() >= ALLOWANCE
    }
}
