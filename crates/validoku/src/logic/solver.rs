//! The table of the scale, and the loop that takes its first step.

use super::chains::{self, Depth, Graph};
use super::position::Scope;
use super::{Position, Rating, Step, exclusion, fish, grave, locked, loops, sets, singles, wings};
use crate::OutOfBudget;
use crate::budget::Deadline;
use std::cell::OnceCell;

/// What a row searches.
struct Search<'a> {
    position: &'a Position<'a>,
    deadline: &'a Deadline,
    is_classic: bool,
    graph: OnceCell<Graph<'a>>,
}

impl<'a> Search<'a> {
    fn graph(&self) -> &Graph<'a> {
        self.graph.get_or_init(|| Graph::new(self.position))
    }

    fn forcing(&self, depth: Depth, digits: u32) -> Found {
        chains::best_forcing(self.graph(), depth, digits, self.deadline)
    }
}

type Found = Result<Option<Step>, OutOfBudget>;

/// The least value of a row in tenths, and its search. That may keep to the scope, outside of which nothing has
/// changed since it last found nothing.
type Row = (u8, fn(&Search, Scope) -> Found);

/// Rows 3 to 27. The first two are [`singles::hidden`].
const ROWS: [Row; 25] = [
    (17, |at, scope| Ok(locked::direct(at.position, scope))),
    (20, |at, scope| {
        Ok(sets::direct_hidden::<2>(at.position, scope))
    }),
    (23, |at, _| Ok(singles::naked(at.position))),
    (25, |at, scope| {
        Ok(sets::direct_hidden::<3>(at.position, scope))
    }),
    (26, |at, scope| Ok(locked::each(at.position, scope, Some))),
    (30, |at, scope| {
        Ok(sets::each_naked::<2, _>(at.position, scope, Some))
    }),
    (32, |at, scope| {
        Ok(fish::each::<2, _>(at.position, scope, Some))
    }),
    (34, |at, scope| {
        Ok(sets::each_hidden::<2, _>(at.position, scope, Some))
    }),
    (36, |at, scope| {
        Ok(sets::each_naked::<3, _>(at.position, scope, Some))
    }),
    (38, |at, scope| {
        Ok(fish::each::<3, _>(at.position, scope, Some))
    }),
    (40, |at, scope| {
        Ok(sets::each_hidden::<3, _>(at.position, scope, Some))
    }),
    (42, |at, _| Ok(wings::find::<2>(at.position))),
    (44, |at, _| Ok(wings::find::<3>(at.position))),
    (45, |at, _| {
        if at.is_classic {
            loops::find(at.position, at.deadline)
        } else {
            Ok(None)
        }
    }),
    (50, |at, scope| {
        Ok(sets::each_naked::<4, _>(at.position, scope, Some))
    }),
    (52, |at, scope| {
        Ok(fish::each::<4, _>(at.position, scope, Some))
    }),
    (54, |at, scope| {
        Ok(sets::each_hidden::<4, _>(at.position, scope, Some))
    }),
    (56, |at, _| {
        Ok(grave::find(at.position).filter(|_| at.is_classic))
    }),
    (62, |at, _| Ok(exclusion::find::<2>(at.position))),
    (65, |at, _| Ok(chains::best_single_line(at.graph()))),
    (75, |at, _| Ok(exclusion::find::<3>(at.position))),
    (75, |at, scope| at.forcing(Depth::Nishio, scope.digits)),
    (80, |at, _| at.forcing(Depth::Static, u32::MAX)),
    (85, |at, _| at.forcing(Depth::Dynamic, u32::MAX)),
    (90, |at, _| at.forcing(Depth::WithPatterns, u32::MAX)),
];

/// Finds the steps of a position that has exactly one solution.
#[derive(Clone)]
pub(super) struct Solver<'a> {
    pub(super) position: Position<'a>,
    /// Under other rules two digits cannot simply trade places, so the techniques that count on that are wrong.
    pub(super) is_classic: bool,
    unsearched: [Scope; ROWS.len()],
}

impl<'a> Solver<'a> {
    pub(super) fn new(position: Position<'a>) -> Self {
        Self {
            position,
            is_classic: true,
            unsearched: Default::default(),
        }
    }

    /// The first step of the rows that can rate `most` or less, in a position with no hidden single.
    pub(super) fn step_after_hidden_singles(&mut self, most: Rating, deadline: &Deadline) -> Found {
        deadline.check()?;
        let changes = std::mem::take(&mut self.position.changes);
        self.unsearched
            .iter_mut()
            .for_each(|scope| scope.add(changes));
        let search = Search {
            position: &self.position,
            deadline,
            is_classic: self.is_classic,
            graph: OnceCell::new(),
        };
        let rows = ROWS.iter().take_while(|(least, _)| *least <= most.tenths());
        for ((_, find), scope) in rows.zip(&mut self.unsearched) {
            if let Some(step) = find(&search, *scope)? {
                return Ok(Some(step));
            }
            *scope = Scope::default();
        }
        Ok(None)
    }
}
