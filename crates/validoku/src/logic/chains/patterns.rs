//! The patterns that appear as an assumption is spread, which row 27 may use as links.

use super::graph::{Graph, Id};
use crate::logic::position::Scope;
use crate::logic::{Position, Step, fish, locked, sets};

/// The position less the candidates that a spread has erased.
pub(super) struct Working<'a> {
    pub(super) position: Position<'a>,
    erased: usize,
    /// For each kind of pattern, where one may have appeared. The position itself has none.
    unsearched: [Scope; 4],
}

impl<'a> Working<'a> {
    pub(super) fn new(position: &Position<'a>) -> Self {
        let mut position = position.clone();
        position.changes = Scope::default();
        Self {
            position,
            erased: 0,
            unsearched: Default::default(),
        }
    }

    /// Every step of the first kind that has any, now that these candidates are off.
    pub(super) fn patterns(&mut self, graph: &Graph, off: &[Id]) -> Vec<Step> {
        for &id in &off[std::mem::replace(&mut self.erased, off.len())..] {
            let (cell, digit) = graph.locate(id);
            self.position.remove(cell, 1 << digit);
        }
        let changes = std::mem::take(&mut self.position.changes);
        let (position, mut steps) = (&self.position, Vec::new());
        for (kind, scope) in self.unsearched.iter_mut().enumerate() {
            scope.add(changes);
            if steps.is_empty() {
                let scope = std::mem::take(scope);
                let keep = |step| {
                    steps.push(step);
                    None::<()>
                };
                match kind {
                    0 => locked::each(position, scope, keep),
                    1 => sets::each_hidden::<2, _>(position, scope, keep),
                    2 => sets::each_naked::<2, _>(position, scope, keep),
                    _ => fish::each::<2, _>(position, scope, keep),
                };
            }
        }
        steps
    }
}
