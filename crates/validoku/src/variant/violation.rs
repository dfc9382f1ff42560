//! The first question, under variant rules: do the filled cells break one?

use super::Rules;
use super::constraint::{Case, Constraint, Index, Relation, Sum};
use crate::digits::bit_of;
use crate::{Board, Cell};
use std::ops::ControlFlow;

/// Filled cells that break a rule other than those of rows, columns and boxes.
///
/// They do so when two of them clash, when all the rule's cells are filled and it fails, or when a sum is already too
/// large.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's [`key`](super::Rule::key), or `region`.
    pub rule: &'static str,
    /// The rule's place in [`Rules::list`], or `None` for a region.
    pub index: Option<usize>,
    /// The filled cells at fault, in reading order.
    pub cells: Vec<Cell>,
}

impl Rules {
    /// The violations of a board of this shape: those of the regions, and then of each rule in turn.
    pub(crate) fn violations(&self, board: &Board) -> Vec<Violation> {
        let mut found: Vec<Violation> = Vec::new();
        let mut seen = std::collections::BTreeSet::new();
        let _ = self.find_faults(board, &mut |index, mut cells| {
            cells.sort_unstable();
            cells.dedup();
            let rule = index.map_or("region", |index| self.list()[index].key());
            let at = |&cell: &Index| self.shape().cell_at(cell.into());
            let cells: Vec<Cell> = cells.iter().map(at).collect();
            if seen.insert((index, cells.clone())) {
                found.push(Violation { rule, index, cells });
            }
            ControlFlow::Continue(())
        });
        found
    }

    /// Whether there are any [`violations`](Self::violations).
    pub(crate) fn are_violated_by(&self, board: &Board) -> bool {
        let stop = &mut |_, _| ControlFlow::Break(());
        self.find_faults(board, stop).is_break()
    }

    fn find_faults(
        &self,
        board: &Board,
        report: &mut dyn FnMut(Option<usize>, Vec<Index>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (lowered, filled) = (self.lowered(), Filled(board.digits()));
        if self.regions().is_some() {
            for region in &lowered.regions {
                filled.repeats(region, &mut |cells| report(None, cells))?;
            }
        }
        for (index, constraints) in lowered.constraints.iter().enumerate() {
            for constraint in constraints {
                filled.faults(constraint, &mut |cells| report(Some(index), cells))?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Takes the cells of one fault.
type Report<'a> = &'a mut dyn FnMut(Vec<Index>) -> ControlFlow<()>;

/// A board's digits, with 0 for a blank.
#[derive(Clone, Copy)]
struct Filled<'a>(&'a [u8]);

impl Filled<'_> {
    fn faults(self, constraint: &Constraint, report: Report) -> ControlFlow<()> {
        let fault = match constraint {
            Constraint::Distinct(cells) => return self.repeats(cells, report),
            Constraint::Pairs(pairs, relation) => {
                let mut clashes = pairs.iter().filter(|&&pair| self.clash(pair, relation));
                return clashes.try_for_each(|pair| report(pair.to_vec()));
            }
            Constraint::Ordered(cells, relation) => self.out_of_order(cells, relation),
            Constraint::OneOf(cell, digits) => {
                self.if_full(&[*cell], || self.bit(*cell) & digits == 0)
            }
            Constraint::Sum(sum) => self.wrong_sum(sum),
            Constraint::OneSetOf(cells, sets) => self.if_full(cells, || {
                let digits = cells.iter().fold(0, |set, &cell| set | self.bit(cell));
                // A repeat is reported by itself.
                digits.count_ones() as usize == cells.len() && !sets.contains(&digits)
            }),
            Constraint::Contains(cells, digits) => self.if_full(cells, || {
                let held = |digit: u8| {
                    cells
                        .iter()
                        .filter(|&&c| self.digit(c) == digit.into())
                        .count()
                };
                let listed = |digit| digits.iter().filter(|&&other| other == digit).count();
                digits.iter().any(|&digit| held(digit) < listed(digit))
            }),
            Constraint::Ends(cells, inner_digits) => self.if_full(cells, || {
                let [a, b] = [cells[0], cells[1]].map(|cell| self.digit(cell));
                // Ends that do not go together are reported by themselves.
                inner_digits(self.0.len().isqrt(), a.min(b), a.max(b)).is_some_and(|digits| {
                    cells[2..].iter().any(|&cell| self.bit(cell) & digits == 0)
                })
            }),
            Constraint::Seen(cells, count) => self.if_full(cells, || {
                let look = |(greatest, seen): (u32, u32), &cell| {
                    (
                        greatest.max(self.digit(cell)),
                        seen + u32::from(self.digit(cell) > greatest),
                    )
                };
                cells.iter().fold((0, 0), look).1 != *count
            }),
            Constraint::Cases(_, cases) => cases.iter().find_map(|case| self.wrong_case(case)),
        };
        fault.map_or(ControlFlow::Continue(()), report)
    }

    fn digit(self, cell: Index) -> u32 {
        self.0[usize::from(cell)].into()
    }

    fn bit(self, cell: Index) -> u32 {
        bit_of(self.0[usize::from(cell)])
    }

    fn if_full(self, cells: &[Index], fails: impl FnOnce() -> bool) -> Option<Vec<Index>> {
        (cells.iter().all(|&cell| self.digit(cell) != 0) && fails()).then(|| cells.to_vec())
    }

    fn clash(self, pair: [Index; 2], relation: &Relation) -> bool {
        let [a, b] = pair.map(|cell| self.digit(cell));
        a != 0 && b != 0 && !relation.holds(a, b)
    }

    /// Reports the cells of each digit that stands more than once.
    fn repeats(self, cells: &[Index], report: Report) -> ControlFlow<()> {
        let (mut seen, mut repeated) = (0, 0);
        for &cell in cells {
            repeated |= seen & self.bit(cell);
            seen |= self.bit(cell);
        }
        crate::Digits(repeated).iter().try_for_each(|digit| {
            let holds = |cell: &Index| self.digit(*cell) == digit.into();
            report(cells.iter().copied().filter(holds).collect())
        })
    }

    /// Every cell that clashes with another.
    fn out_of_order(self, cells: &[Index], relation: &Relation) -> Option<Vec<Index>> {
        let is_at_fault = |place: &usize| {
            let cell = cells[*place];
            cells[..*place]
                .iter()
                .any(|&earlier| self.clash([earlier, cell], relation))
                || cells[place + 1..]
                    .iter()
                    .any(|&later| self.clash([cell, later], relation))
        };
        let places = (0..cells.len()).filter(is_at_fault);
        Some(places.map(|place| cells[place]).collect::<Vec<_>>()).filter(|cells| !cells.is_empty())
    }

    /// A sum is wrong when one side is already the larger, and the other has no blank with which to catch up.
    fn wrong_sum(self, sum: &Sum) -> Option<Vec<Index>> {
        let (mut excess, mut can_rise, mut can_fall) = (-sum.total, false, false);
        for &(cell, weight) in &sum.terms {
            excess += i64::from(weight) * i64::from(self.digit(cell));
            can_rise |= self.digit(cell) == 0 && weight > 0;
            can_fall |= self.digit(cell) == 0 && weight < 0;
        }
        let is_wrong = excess > 0 && !can_fall || excess < 0 && !can_rise;
        is_wrong.then(|| sum.cells().filter(|&cell| self.digit(cell) != 0).collect())
    }

    fn wrong_case(self, case: &Case) -> Option<Vec<Index>> {
        let choosers = case.when.iter();
        if choosers
            .clone()
            .any(|&(cell, digits)| self.bit(cell) & digits == 0)
        {
            return None;
        }
        let mut cells = self.wrong_sum(&case.sum)?;
        cells.extend(choosers.map(|&(cell, _)| cell));
        Some(cells)
    }
}
