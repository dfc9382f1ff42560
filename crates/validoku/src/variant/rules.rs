//! All the rules of a puzzle.

use super::engine::Models;
use super::lower::Lowered;
use super::validate::validate;
use super::{Regions, Rule, RuleError};
use crate::{Cell, Shape};
use std::collections::HashSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// How many cells the rules may name between them, which bounds the memory of a search. It is 32 grids of 25x25.
pub(super) const MAX_CELLS: usize = 20_000;

/// What a solution must keep: no repeat in a row, a column or a region, and a list of further rules.
///
/// Cloning is cheap, and clones share the work of preparing for a search. Rules are equal when they have the same
/// shape, regions and list.
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

struct Shared {
    stated: Stated,
    lowered: OnceLock<Lowered>,
    models: Models,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stated {
    shape: Shape,
    regions: Option<Regions>,
    list: Vec<Rule>,
    /// Places in the list, in order.
    left_out: Vec<usize>,
}

impl Rules {
    /// Rows, columns and the shape's boxes, and nothing else.
    pub fn classic(shape: Shape) -> Self {
        Self::from_stated(Stated {
            shape,
            regions: None,
            list: Vec::new(),
            left_out: Vec::new(),
        })
    }

    /// These rules and some more. It copies the list, so add many at a time.
    pub fn with(&self, more: impl IntoIterator<Item = impl Into<Rule>>) -> Result<Self, RuleError> {
        let mut stated = self.0.stated.clone();
        stated.list.extend(more.into_iter().map(Into::into));
        Self::from_stated(stated).validated()
    }

    /// These rules with `regions` in place of the boxes. A map of the boxes themselves gives the boxes back.
    pub fn with_regions(&self, regions: Regions) -> Result<Self, RuleError> {
        let shape = self.shape();
        let (found, expected) = (regions.shape().size(), shape.size());
        if found != expected {
            return Err(RuleError::MapSize { found, expected });
        }
        let differs = |cell| regions.region_of(cell) != shape.box_of(cell);
        let regions = shape.cells().any(differs).then_some(regions);
        let stated = self.0.stated.clone();
        Self::from_stated(Stated { regions, ..stated }).validated()
    }

    /// The same shape and regions, with another list.
    pub(crate) fn with_only(
        &self,
        list: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, RuleError> {
        let stated = Stated {
            shape: self.shape(),
            regions: self.regions().cloned(),
            list: list.into_iter().collect(),
            left_out: Vec::new(),
        };
        Self::from_stated(stated).validated()
    }

    fn from_stated(stated: Stated) -> Self {
        Self(Arc::new(Shared {
            stated,
            lowered: OnceLock::new(),
            models: Models::default(),
        }))
    }

    fn validated(self) -> Result<Self, RuleError> {
        let mut cells = 0;
        for rule in self.list() {
            cells += validate(rule, &self)?;
            if cells > MAX_CELLS {
                return Err(RuleError::TooMany);
            }
        }
        Ok(self)
    }

    /// These rules with those at some places of the list not in force, for finding out which are at fault.
    ///
    /// The list stays whole, and each other rule keeps its meaning: a dot that is left out still lifts a negative
    /// constraint. So leaving out more never loses a solution.
    pub(crate) fn without(&self, places: impl IntoIterator<Item = usize>) -> Self {
        let mut stated = self.0.stated.clone();
        stated.left_out.extend(places);
        stated.left_out.sort_unstable();
        stated.left_out.dedup();
        Self::from_stated(stated)
    }

    pub(crate) fn is_left_out(&self, place: usize) -> bool {
        self.0.stated.left_out.binary_search(&place).is_ok()
    }

    pub(super) fn lowered(&self) -> &Lowered {
        self.0.lowered.get_or_init(|| Lowered::new(self))
    }

    pub(super) fn models(&self) -> &Models {
        &self.0.models
    }

    /// The grid's size, and its boxes unless there are [`regions`](Self::regions).
    pub fn shape(&self) -> Shape {
        self.0.stated.shape
    }

    /// The regions, if they are not the shape's boxes.
    pub fn regions(&self) -> Option<&Regions> {
        self.0.stated.regions.as_ref()
    }

    /// The region or box of a cell, or `None` if it is in none or off the grid.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        match self.regions() {
            Some(regions) => regions.region_of(cell),
            None => self.shape().box_of(cell),
        }
    }

    /// The further rules, in the order in which they were added.
    pub fn list(&self) -> &[Rule] {
        &self.0.stated.list
    }

    /// Whether they state all that `other` does, in any order, and by name or by key.
    pub(crate) fn include(&self, other: &Self) -> bool {
        let keys = |rules: &Self| {
            HashSet::<Rule>::from_iter(
                rules
                    .list()
                    .iter()
                    .flat_map(|rule| rule.unnamed(rules.shape())),
            )
        };
        other
            .regions()
            .is_none_or(|regions| self.regions() == Some(regions))
            && keys(other).is_subset(&keys(self))
    }

    /// Whether they say no more and no less than the shape does.
    pub fn is_classic(&self) -> bool {
        self.regions().is_none() && self.list().is_empty()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.stated == other.0.stated
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.stated.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("shape", &self.shape())
            .field("regions", &self.regions())
            .field("list", &self.list())
            .finish()
    }
}
